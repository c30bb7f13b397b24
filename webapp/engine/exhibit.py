"""What an exhibit declares, and the plan that it makes for one address."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import urlencode

from msgspec import Struct

from webapp.engine import limits
from webapp.engine.derivation import Derivation
from webapp.engine.errors import Caution
from webapp.engine.inputs import Input
from webapp.engine.listing import Listing
from webapp.engine.running.tally import Goal
from webapp.engine.world import World

if TYPE_CHECKING:
    from webapp.engine.address import Address
    from webapp.engine.questions import QuestionKind
    from webapp.engine.run import Run

COMMON_COUNTERS = ("actions", "printed", "failures", "choices")


class Topic(NamedTuple):
    title: str
    tagline: str


RECURSION = Topic("Recursion", "Trust the smaller call.")
LOOPS = Topic("Loops and invariants", "Find what stays true.")


class Preset(Struct, frozen=True):
    title: str
    link: str


class Flaw(Struct, frozen=True):
    name: str
    title: str
    link: str  # to a run that fails


class Comparison(Struct, frozen=True):
    """Two runs that are worth seeing side by side."""

    title: str
    a: str
    b: str

    @property
    def link(self) -> str:
        return f"/compare?{urlencode({'a': self.a, 'b': self.b})}"


class Level(Struct, frozen=True):
    """One level of the call tree, and its line of the unrolled recurrence."""

    calls: str
    text: str


class Curve(NamedTuple):
    """A function of the size, to plot beside the counts."""

    name: str
    at: Callable[[int], float]


@dataclass(frozen=True)
class Recurrence:
    formula: str
    growth: str
    size: str
    counter: str
    levels: Sequence[Level]
    samples: Mapping[int, Mapping[str, str]]  # for each size to plot, the inputs that give it
    current: int
    curves: Sequence[Curve] = ()


@dataclass(frozen=True)
class Bounds:
    """The small inputs on which an exhibit is checked, smallest first."""

    words: str  # as in "every n up to 50"
    cases: Callable[[], Iterable[Mapping[str, Any]]]  # the values of the inputs that vary
    me: tuple[str, ...] = ()  # whose choices are all tried, if the exhibit is not a program
    # Some cases beyond the small ones, given the numbers that the program's text holds.
    larger: Callable[[Sequence[int]], Iterable[Mapping[str, Any]]] = lambda _: ()


def milestones(counter: str, word: str) -> dict[Goal, str]:
    """Marks at a counter's first few values, and then at round ones."""
    values = (1, 2, 3, 4, 5, 10, 20, 50, 100, 200, 500, 1000)
    return {Goal(counter, value): f"{word} {value}" for value in values}


@dataclass(frozen=True)
class Plan:
    """All that the engine needs to make one run."""

    world: Callable[[], World]
    listings: Mapping[str, Listing]  # by language, the default first
    # None is for a run whose routines all state their effects, so that any step is quick to reach.
    limit: int | None = limits.STEPS
    slice: int = 1_500  # steps between pauses: about a millisecond's worth
    constants: Any = None
    source: str | None = None
    marks: Mapping[Goal, str] = field(default_factory=dict)  # notable steps
    recurrence: Callable[[], Recurrence] | None = None
    warnings: Sequence[Caution] = ()  # about its source


class OwnPrograms(NamedTuple):
    """How an exhibit with listings in Python and C takes a program in place of one.

    Each is given the language first.
    """

    starter: Callable[[str, Sequence[str]], str]  # a listing's lines, as a program that runs
    adapt: Callable[[str, str], "Exhibit"]


@dataclass(frozen=True, eq=False)
class Exhibit:
    """One algorithm as taught. Each mapping is from an id to the words for it."""

    name: str
    title: str
    topic: Topic
    blurb: str
    scene: str
    explanation: Path  # Markdown
    inputs: tuple[Input, ...]
    plan: Callable[["Address"], Plan]
    shuffle: Callable[[Random], Mapping[str, str]]
    presets: tuple[Preset, ...]
    flaws: tuple[Flaw, ...]
    poster: str  # a link to its picture on the home page
    counters: Mapping[str, str]
    strides: Mapping[str, str]
    stride: str
    panels: tuple[str, ...]
    opens: tuple[str, ...]
    roles: Mapping[str, str] = field(default_factory=dict)
    questions: tuple["QuestionKind", ...] = ()  # its own, the most telling first
    variables: tuple[str, ...] = ()  # the parts of its state that a table shows, if not all
    comparisons: tuple[Comparison, ...] = ()  # besides those of each flaw with the right program
    bounds: Bounds | None = None  # without any, it is checked on the inputs given
    # For each role, the inputs that it needs in order to have something to choose.
    implied: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    derivation: Derivation | None = None
    blank: bool = False  # whether its card on the home page opens the editor
    editable: bool = False  # whether it takes `program`
    # Makes the exhibit for an edited program, whose inputs and panels may differ.
    adapt: Callable[[str], "Exhibit"] | None = None
    own: OwnPrograms | None = None
    language: str | None = None  # if that is part of its address
    # The same exhibit in each language, if it has a program in several. It is one of them.
    editions: Mapping[str, "Exhibit"] = field(default_factory=dict, repr=False)
    run_class: "type[Run] | None" = None  # for one whose steps are not made by steppers
    # Its poster's frame, as JSON, if making it would need a worker.
    stored_poster: Path | None = None

    @property
    def counter_names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.counters, *COMMON_COUNTERS)))
