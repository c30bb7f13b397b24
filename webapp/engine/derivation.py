"""What an exhibit declares so that a student can derive its program, or fill a gap in one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec import Struct

from webapp.engine.words import Tone

# All but `lines` take one line. In the notation, only `lines` may hold a loop.
HoleKind = Literal["expression", "statements", "command", "lines"]


class Hole(Struct, frozen=True):
    """A gap in a program, which its text marks as ⟦name⟧."""

    name: str
    label: str
    kind: HoleKind
    model: str  # one right answer
    start: str = ""  # what stands in it to begin with, if the task is to find a bug
    changes: tuple[str, ...] = ()  # the variables that it may assign, and `swap` if it may swap


class Skeleton(Struct, frozen=True):
    text: str
    holes: tuple[Hole, ...]


class Cell(NamedTuple):
    """What the invariant says of one place in a row."""

    text: str
    tone: Tone


class Clause(NamedTuple):
    """A clause of the invariant, and what it comes to with the boundaries where they are."""

    formula: str
    reading: str
    tone: Tone


class Goal(NamedTuple):
    """Somewhere to bring the boundaries, and what the invariant turns into there."""

    task: str
    reached: Callable[[int, int], bool]
    formula: str
    moral: str


@dataclass(frozen=True)
class Sketch:
    """The invariant as a picture of a row, with two boundaries that can be moved."""

    boundaries: tuple[str, str]
    ends: tuple[str, str]  # the names of the first place and the last
    start: tuple[int, int]
    cells: int
    between: bool  # whether a boundary stands between two cells, and not on one
    allowed: Callable[[int, int], bool]
    cell: Callable[[int, int, int], Cell]  # of an index and the boundaries
    clauses: Callable[[int, int], list[Clause]]
    goals: tuple[Goal, ...]


class Lead(NamedTuple):
    """The words that lead a student to the answer for one hole."""

    hole: str
    task: str
    hint: str
    unmet: tuple[str, ...] = ()  # the variables that only later leads bring in
    stand_in: str = ""  # a skeleton's text without them, in which to check the answers so far


@dataclass(frozen=True)
class Derivation:
    sketch: Sketch
    skeleton: Skeleton
    leads: tuple[Lead, ...]
