"""The ends M and N, and the part of the interval between them that the plot shows."""

import re
from contextlib import suppress
from typing import Any

from webapp.engine.errors import BadInput, quote
from webapp.engine.inputs import Control, Input, tidy, whole_number
from webapp.engine.limits import SMALL_CACHE_BYTES
from webapp.engine.running.caches import cached, weight
from webapp.exhibits import limits
from webapp.exhibits.programs.search.function import F, value_at
from webapp.language.running.store import Undefined, Variables
from webapp.language.setting import Inputs

USUAL_WIDTH = 1024  # for an expression with no N
POWER_OF_TEN = re.compile(r"(?:10 ?(?:\^|\*\*) ?|1[eE]\+?)(\d\d?)")
RAISED = re.compile("[⁰¹²³⁴-⁹]+")
LOWERED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")

SAMPLES = 32  # gaps between the points that are drawn for an expression
NARROWEST = 16
HIGHEST = 10**300  # that a float can still draw


def end_input(name: str) -> Input:
    """Left empty, its value is None."""
    allowed = f"a whole number from 0 to 10^{limits.DIGITS_OF_X}, or empty"

    def read(text: str) -> int | None:
        typed = RAISED.sub(lambda run: "^" + run[0].translate(LOWERED), tidy(text))
        power = POWER_OF_TEN.fullmatch(typed)
        end: int | None = 10 ** int(power[1]) if power else whole_number(typed)
        if typed and (end is None or not 0 <= end <= 10**limits.DIGITS_OF_X):
            raise BadInput(name, f"{name} must be {allowed}, not {quote(text)}.")
        return end

    control = Control(type="text", placeholder="auto")
    return Input(
        name, name, "", allowed, read, lambda end: "" if end is None else str(end), control
    )


def start(inputs: Inputs) -> Variables:
    """Refuses an f that has no value at a point that the first picture would show."""
    f, low = inputs["f"], inputs["M"] or 0
    usual = low + USUAL_WIDTH if isinstance(f, str) else len(f) - 1
    high = usual if inputs["N"] is None else inputs["N"]
    if isinstance(f, str):
        first, last = sorted((low, high))
        try:
            for x in spaced(first, last, USUAL_WIDTH if last - first <= USUAL_WIDTH else SAMPLES):
                value_at(f, x)
        except Undefined as undefined:
            raise BadInput("f", str(undefined)) from None
    else:
        for name, end in (("M", low), ("N", high)):
            if end > usual:
                problem = f"{name} is {end:,}, but the values of f end at f({usual:,})."
                raise BadInput(name, f"{problem} Leave {name} empty to use them all.")
    return {"f": f, "M": low, "N": high}


def spaced(low: int, high: int, gaps: int) -> list[int]:
    return list(dict.fromkeys(low + (high - low) * n // gaps for n in range(gaps + 1)))


def window(low: int, high: int, i: int, j: int) -> tuple[int, int]:
    """All from `low` to `high`, or a part around i and j. It zooms in four times at a go."""
    if high - low <= SAMPLES or not low <= i <= j <= high:
        return low, high
    width = NARROWEST
    while width * 3 < (j - i) * 4:
        width *= 4
    if width >= high - low:
        return low, high
    # Starting on a grid keeps the picture still while the interval shrinks within it.
    grid = width // 4
    first = low + (i - low) // grid * grid
    if j <= first + width - grid:
        first -= grid  # There is room for a margin on the left.
    first = max(low, min(first, high - width))
    return first, first + width


def picture(variables: Variables) -> dict[str, Any]:
    f = variables["f"]
    marks = {name: variables[name] for name in "ijk" if type(variables.get(name)) is int}
    low, high = sorted((variables["M"], variables["N"]))
    first, last = window(low, high, marks.get("i", low), marks.get("j", high))
    at = heights(f, list(marks.values()))
    return {
        "window": [first, last],
        "samples": samples(f, first, last) if isinstance(f, str) else [],
        "heights": {name: at[x] for name, x in marks.items() if x in at},
    }


# One window serves many frames.
@cached(SMALL_CACHE_BYTES, lambda found, expression, *_: weight([found, expression]))
def samples(expression: str, first: int, last: int) -> list[list[float]]:
    return [[x, y] for x, y in heights(expression, spaced(first, last, SAMPLES)).items()]


def heights(f: F, xs: list[int]) -> dict[int, float]:
    found = {}
    for x in xs:
        with suppress(Undefined):
            found[x] = float(max(-HIGHEST, min(value_at(f, x)[0], HIGHEST)))
    return found
