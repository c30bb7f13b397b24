"""Wrong answers for a number, where no particular mistake is known."""

import re
from collections.abc import Iterator
from zlib import crc32

from webapp.teaching.questions.question import OPTIONS


def near_misses(text: str) -> Iterator[tuple[str, str]]:
    """The text with its last number a little out, as a miscounted loop would leave it."""
    numbers = list(re.finditer(r"(?<![\w.])-?\d{1,30}\b", text))
    if not numbers:
        return
    last = numbers[-1]
    value = int(last[0])
    # The answer may be anywhere among its neighbours, so being in the middle is no clue.
    lowest = value - crc32(text.encode()) % OPTIONS
    lowest = max(lowest, min(0, value))
    for miss in range(lowest, lowest + OPTIONS):
        why = f"{miss} is {abs(miss - value)} too {'high' if miss > value else 'low'}."
        yield f"{text[: last.start()]}{miss}{text[last.end() :]}", why
