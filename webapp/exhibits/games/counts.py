"""How many there are of each of three kinds, as people type it and read it."""

from itertools import product
from typing import TypeAlias

from webapp.engine.errors import BadInput, quote
from webapp.engine.exhibit import Bounds
from webapp.engine.inputs import Input, items, whole_number

Counts: TypeAlias = tuple[int, ...]

MOST = 200
KINDS = ("red", "blue", "white")
SMALL_COUNTS = Bounds(
    "all counts up to 6",
    lambda: ({"counts": counts} for counts in sorted(product(range(7), repeat=3), key=sum)),
)


def counts_input(default: str) -> Input:
    allowed = f"three whole numbers from 0 to {MOST}, for red, blue and white"

    def read(text: str) -> Counts:
        parts = items(text.strip().strip("()[]"))
        if len(parts) != len(KINDS):
            raise BadInput("counts", f"counts must be {allowed}, not {quote(text)}.")
        return tuple(map(read_count, KINDS, parts))

    return Input("counts", "Red, blue, white", default, allowed, read, spell_counts)


def read_count(kind: str, text: str) -> int:
    count = whole_number(text)
    if count is None or not 0 <= count <= MOST:
        message = f"The count of {kind} must be a whole number from 0 to {MOST}, not {quote(text)}."
        raise BadInput("counts", message)
    return count


def spell_counts(counts: Counts) -> str:
    return ",".join(map(str, counts))


def say_counts(counts: Counts) -> str:
    return ", ".join(f"{count} {kind}" for count, kind in zip(counts, KINDS, strict=True))
