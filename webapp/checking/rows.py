"""A proof as the book sets it out: a row for each guarded command, as plain data."""

from typing import Literal

from msgspec import Struct

from webapp.engine.words import Tone
from webapp.language.reading.syntax import Place

Obligation = Literal[
    "initially", "preserved", "sufficient", "decreases", "bounded", "assertion", "defined"
]
# "open" is neither proved nor tried: its obligation fails elsewhere, or the trials did not finish.
Strength = Literal["proved", "tried", "open", "failed"]


class Assumed(Struct):
    """In a formula, ⟦ and ⟧ enclose what has been put in place of a variable."""

    formula: str
    source: str  # as in "the invariant"
    tone: Tone


class Demand(Struct):
    """One clause to be shown."""

    formula: str
    tone: Tone
    strength: Strength
    needs: list[int] | None  # which of the row's assumptions its proof used, if that is known
    unchanged: bool  # whether it is one of those assumptions, word for word


class SketchBand(Struct):
    start: int
    stop: int
    tone: Tone


class SketchMarker(Struct):
    text: str
    at: int
    was: int  # where it stood before the command


class SketchSide(Struct):
    bands: list[SketchBand]
    markers: list[SketchMarker]
    seen: list[SketchBand]  # the cells that the guards look at, each with its guard's tone


class RowSketch(Struct):
    """One array that the assumptions allow, before the command and after it."""

    cells: int
    before: SketchSide
    after: SketchSide


class Row(Struct):
    """What one way through the program must show, for one obligation."""

    obligation: Obligation
    line: int  # in the listing
    place: Place  # in the text as typed
    title: str
    strength: Strength
    assumed: list[Assumed]
    changes: list[str]  # as in "⟦r+1⟧ in place of r"
    demands: list[Demand]
    impossible: bool  # whether its assumptions contradict each other, so that no run comes this way
    sketch: RowSketch | None
