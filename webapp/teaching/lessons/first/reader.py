"""Reading a lesson's source into slides. A bad line becomes a problem, and the rest is read."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

from webapp.engine.errors import BadInput
from webapp.engine.running.pauses import pause
from webapp.teaching.lessons.blocks import (
    Asked,
    BadLine,
    Derived,
    Lesson,
    Player,
    Problem,
    Prose,
    Slide,
)
from webapp.teaching.lessons.first.forms import KEYWORD, read_form
from webapp.teaching.lessons.first.links import read_figure
from webapp.teaching.lessons.first.prose import outline, to_html, to_text

QUOTED = re.compile(r"\s*(?:> ?)?")
NESTED_QUOTE = re.compile(r"[-*+\d.)\s>]*>\s*")
MISPLACED = "Start this line with “>” at the left margin, or students will see it as it stands."


class Reader:
    def __init__(self, source: str) -> None:
        self.lines = re.sub("[\xa0\u202f]", " ", source).split("\n")
        self.references: dict[str, Any] = {}
        self.slides = [Slide("", 1, [])]
        self.problems: list[Problem] = []
        self.picture = ""  # the player that a question without a link would be about

    def read(self) -> Lesson:
        for kind, start, end, title in outline("\n".join(self.lines), self.references):
            if kind == "heading_open":
                self.slides.append(Slide(to_text(title), start + 1, []))
                self.picture = ""
            elif kind == "blockquote_open":
                self.quotation(start, end)
            elif kind == "fence":
                self.prose(start, end)
            else:
                self.passage(start, end)
        slides = self.slides if self.slides[0].blocks else self.slides[1:]
        return Lesson(slides, self.problems, format=1)

    def passage(self, start: int, end: int) -> None:
        """Prose, cut wherever a line is a link alone."""
        for index in range(start, end):
            pause()
            text, figure, bad = self.lines[index], None, len(self.problems)
            with self.reporting(index):
                refuse_misplaced_form(text, index + 1)
                figure = read_figure(text, index + 1)
            if figure or len(self.problems) > bad:
                self.prose(start, index)
                start = index + 1
            if figure:
                self.slides[-1].blocks.append(figure)
                self.picture = figure.link if isinstance(figure, Player) else ""
        self.prose(start, end)

    def quotation(self, start: int, end: int) -> None:
        """Each keyword opens a form, even with no blank line before it."""
        bare = {i: QUOTED.sub("", self.lines[i], count=1) for i in range(start, end)}
        opens = [i for i, text in bare.items() if KEYWORD.match(text.strip())]
        self.passage(start, opens[0] if opens else end)
        for first, after in pairwise([*opens, end]):
            pause()
            with self.reporting(first):
                lines = [bare[i] for i in range(first, after)]
                form = read_form(lines, first + 1, self.picture, self.references)
                self.slides[-1].blocks.append(form)
                if isinstance(form, Derived) or (isinstance(form, Asked) and form.pictured):
                    self.picture = ""

    def prose(self, start: int, end: int) -> None:
        with self.reporting(start):
            text = "\n".join(self.lines[start:end]) + "\n"
            if html := to_html(text, start + 1, self.references):
                self.slides[-1].blocks.append(Prose(start + 1, html))

    @contextmanager
    def reporting(self, index: int) -> Iterator[None]:
        try:
            yield
        except BadLine as error:
            self.problems.append(error.problem)
        except BadInput as error:
            self.problems.append(Problem(index + 1, error.message))


def refuse_misplaced_form(text: str, line: int) -> None:
    """A note inside a list, or without its `>`, would otherwise be shown to students."""
    nested = NESTED_QUOTE.match(text)
    keyword = KEYWORD.match(text[nested.end() :] if nested else text.strip())
    if keyword and (nested or keyword["word"].lower() == "teacher"):
        raise BadLine(line, MISPLACED)
    if re.match(r"\s*[-*+] \[[xX]\] ", text):
        raise BadLine(line, "This option belongs to no question. " + MISPLACED)
