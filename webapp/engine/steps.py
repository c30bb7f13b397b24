"""What a stepper yields. These records are cheap; words are made only for a step that is shown."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, TypeVar

from msgspec import Struct

from webapp.engine.words import Tone

T = TypeVar("T")

Kind = Literal["start", "call", "return", "test", "choice", "action", "end"]
Reason = Literal["done", "waiting", "stuck", "limit"]
Role = Literal[
    "precondition", "invariant", "assertion", "postcondition", "contract", "measure", "defined"
]

# Called with the world and then the step's facts.
Wording: TypeAlias = Callable[..., str]


@dataclass(frozen=True, eq=False)
class Check:
    """Something that should be true. The stepper tests it, and names it in `broken` if not."""

    name: str
    role: Role
    formula: str
    words: str
    tone: Tone = "teal"
    # Called with the world and the Moment, to say what makes the check false.
    witness: Callable[..., str] | None = None


SMALLER = Check(
    "smaller",
    "measure",
    "1 ≤ size < caller’s size",
    "Each call has a smaller job than its caller, and at least 1, so the recursion ends.",
    "violet",
    lambda _, moment: f"This call’s size is {moment.calls[-1].size}: the recursion may never end.",
)


@dataclass(frozen=True, eq=False)
class StepKind:
    """One thing that a stepper can do, declared once.

    mark    names its line in the listing
    counts  the counters that it raises by one, besides `actions`, `printed` and `calls`
    checks  those that are due at it
    prunes  its label in the call tree, if it gives up an attempt
    weighs  the counter that it raises by its step's `amount`
    """

    kind: Kind
    mark: str
    say: Wording
    counts: tuple[str, ...] = ()
    checks: tuple[Check, ...] = ()
    prints: Wording | None = None
    prunes: Wording | None = None
    weighs: str = ""


class Step(Struct, gc=False):
    """Yielded after the thing is done. A run's first is of kind `start`."""

    kind: StepKind
    facts: tuple[Any, ...] = ()
    broken: tuple[Check, ...] = ()
    amount: int = 0


class End(Struct, gc=False):
    """A run's last step, which any of its steppers may yield. Its sentence is the message."""

    kind: StepKind
    facts: tuple[Any, ...] = ()
    broken: tuple[Check, ...] = ()
    reason: Reason = "done"


class Choose(Struct, gc=False):
    """A choice point. The stepper is sent the id of an option, or a number of a range, as text.

    Unless the viewer is `who`, the choice is made as the address's `choose` says, or else by
    `rule`, or else it is the first option. A `fixed` rule is the algorithm, and ignores `choose`.
    """

    kind: StepKind
    who: str
    options: Mapping[str, str] | range
    facts: tuple[Any, ...] = ()
    broken: tuple[Check, ...] = ()
    rule: str | None = None
    fixed: bool = False


AT_RANDOM = "?"  # A rule for Choose.


class Return(Struct, gc=False):
    """What a routine's stepper returns, unless it returns None by the routine's usual `exit`."""

    kind: StepKind
    value: Any = None
    facts: tuple[Any, ...] = ()  # If there are none, the call's arguments stand in.
    broken: tuple[Check, ...] = ()


@dataclass(frozen=True, eq=False)
class Routine:
    """A recursive function. Each callable takes the world, and last the call's arguments.

    `promise` is its contract in words. `breaches` is also given what the world saved at the call,
    and the result, and returns the checks that the call broke. `effect` does to the world what a
    whole call would; stating it says that all calls of one `size` do the same amount of work.
    """

    name: str
    mark: str
    stepper: Callable[..., "Stepper[Return | None]"]
    params: tuple[str, ...]
    exit: StepKind
    label: Wording
    promise: Wording
    locals: tuple[str, ...] = ()
    size: Callable[..., int] | None = None
    breaches: Callable[..., tuple[Check, ...]] | None = None
    effect: Callable[..., None] | None = None


class Call(Struct, gc=False):
    """The stepper is sent the result. `kind` marks the caller's line; `facts` are the arguments."""

    kind: StepKind
    routine: Routine
    facts: tuple[Any, ...]
    broken: tuple[Check, ...] = ()


class Block(Struct):
    """A call that is not a step and is not shown, but that can be skipped like any other."""

    stepper: "Stepper[Any]"


class Pause(Struct):
    """Not a step. It ends the slice of work early, after steps that were costly."""


Record: TypeAlias = Step | End | Choose | Call | Return
Stepper: TypeAlias = Generator[Step | End | Choose | Call | Block | Pause, Any, T]


def unless(holds: bool, check: Check) -> tuple[Check, ...]:
    """A step's `broken`: nothing if the check holds."""
    return () if holds else (check,)


def repeat(iteration: Callable[[], Stepper[bool]]) -> Stepper[None]:
    """Run `iteration` until it returns False, in ever larger blocks that a seek can skip.

    Whatever one iteration leaves for the next must be in what the world saves.
    """

    def block(level: int) -> Stepper[bool]:
        for _ in range(16):
            if not ((yield Block(block(level - 1))) if level else (yield from iteration())):
                return False
        return True

    level = 0
    while (yield Block(block(level))):
        level += 1
