"""What an exhibit gives its program, and how it words and draws what the program does."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from webapp.engine.errors import Caution
from webapp.engine.words import Tone
from webapp.language.compiling.scope import Function
from webapp.language.kinds import Kind
from webapp.language.running.store import Variables

Inputs: TypeAlias = Mapping[str, Any]

Happening = Literal[
    "start", "assign", "swap", "skip", "print",
    "choice",  # one is about to be made
    "guard",  # a true one is taken
    "exit",  # a loop finds no guard true
    "call", "return", "back",
    "suppose",  # the checker has invented this state
    "end", "stuck", "limit",
]  # fmt: skip


class Event(NamedTuple):
    """A step, for an exhibit to put into words. `text` is its statement or guard, as typeset."""

    kind: Happening
    text: str
    now: Variables
    before: Variables
    part: str = ""  # the name that ⟦name: …⟧ gives it, or that of the flaw which has replaced it


class Meaning(NamedTuple):
    """One of an exhibit's functions, as two formulas in x."""

    value: str
    domain: str = "true"  # where it has that value


@dataclass(frozen=True)
class Theory:
    """What a proof may assume of an exhibit, in the notation. Tests hold it to the real thing."""

    meanings: Mapping[str, Meaning] = field(default_factory=dict)
    hidden: Mapping[str, Kind] = field(default_factory=dict)  # variables of these formulas alone
    facts: str = "true"  # at the start of every run
    linkable: str = "true"  # at a start for which `inputs` gives ones that a link can hold
    inputs: Callable[[Variables], Inputs] = dict  # those that make a run start so
    words: str = "every input"


@dataclass(frozen=True, eq=False)
class Setting:
    given: Mapping[str, Kind]  # the variables that have a value at the start
    # Their values. Any others that it returns are seen only by `functions`, and must be hashable.
    start: Callable[[Inputs], Variables] = dict
    fixed: tuple[str, ...] = ()  # which of them may not be assigned
    functions: Mapping[str, Function] = field(default_factory=dict)
    array: str = ""  # the one that `swap(i, j)` changes
    tones: Mapping[str, Tone] = field(default_factory=dict)  # by name, or by a clause as typeset
    # A sentence in place of the general one. An edited program gets only general ones.
    say: Callable[[Event], str | None] = lambda _: None
    # The question behind which a measure starts hidden, by the measure as typeset.
    riddles: Mapping[str, str] = field(default_factory=dict)
    # These two must allow for an edited program that lacks some of the usual variables.
    result: Callable[[Variables], str] | None = None  # printed at the end
    picture: Callable[[Variables], dict[str, Any]] = lambda _: {}  # added to a frame's state
    constants: Callable[[Inputs], dict[str, Any]] = lambda _: {}
    open: bool = False  # whether a name that nothing explains is a variable
    theory: Theory = field(default_factory=Theory)
    # Where inputs were inferred: the variables that may have no value, and other doubts.
    unassigned: tuple[Caution, ...] = ()
    warnings: tuple[Caution, ...] = ()
