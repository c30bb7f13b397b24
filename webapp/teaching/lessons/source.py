"""A lesson's source: its text, and the format in which that is read."""

import re
from typing import NamedTuple

from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.engine.running.pauses import pausing
from webapp.teaching.lessons.blocks import FORMAT, Lesson
from webapp.teaching.lessons.first import reader as first
from webapp.teaching.lessons.reading.reader import Reader


class Source(NamedTuple):
    text: str
    format: int = FORMAT


def decode(raw: bytes) -> str:
    """A lesson's file as text with plain line ends and spaces."""
    if len(raw) > limits.LESSON_BYTES:
        raise BadInput("lesson", f"A lesson may have at most {limits.LESSON_BYTES:,} bytes.")
    try:
        text = raw.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise BadInput("lesson", f"Line {line} is not UTF-8. Save the file as UTF-8.") from None
    if "\0" in text:
        raise BadInput("lesson", "This is not a text file. Save it as Markdown, in UTF-8.")
    return re.sub("\r\n?", "\n", text)


@pausing()
def read_lesson(text: str, format: int = FORMAT) -> Lesson:
    return first.Reader(text).read() if format == 1 else Reader(text).read()
