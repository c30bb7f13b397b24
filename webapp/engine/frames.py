"""Frames as plain data, and their JSON."""

from typing import Any

import msgspec
from msgspec import Struct

from webapp.engine.inputs import Offered
from webapp.engine.steps import Kind, Reason, Role
from webapp.engine.words import Tone

LARGEST_EXACT = 2**53  # in JavaScript


class Count(int):
    """A step number or a counter's value: an integer in Python, a string in JSON.

    These pass 2^53, so JavaScript computes with `BigInt(count)`.
    """


class Verdict(Struct, omit_defaults=True):
    """A check, as it stands at one step."""

    name: str
    role: Role
    formula: str
    words: str
    holds: bool | None  # None where it is not due
    tone: Tone  # ties it to its part of the picture
    values: str | None = None  # the formula with the values put in
    witness: str | None = None  # what makes it false, or why it is true of an empty range
    # Its part of the picture, in terms that the scene knows. A program's has an `array`, and either
    # the `cells` that it reads, or a band `from` one index `to` just before another, with the index
    # that makes it false as `witness`.
    region: Any = None


class Measure(Struct, omit_defaults=True):
    formula: str
    value: Count
    words: str
    riddle: str | None = None  # the question behind which the measure starts hidden
    later: list[Count] = []  # the parts of a lexicographic measure after the first, its `value`
    tested: list[Count] = []  # in Python or C, its values at the last few tests of this loop


class Guard(Struct):
    line: int
    text: str
    holds: bool
    statement: int = 0  # the first line of its `if` or `do`


class StackEntry(Struct, omit_defaults=True):
    name: str
    args: dict[str, Any]
    locals: dict[str, Any]
    line: int  # where the call is, or waits
    step: Count  # that made the call, which is also its id in the tree
    contract: str  # what the call promises, in words
    result: str | None = None  # on its return, if it has a result


class Choice(Struct, omit_defaults=True):
    """`counters.choices` includes a choice that was taken, so to choose anew, keep one fewer."""

    who: str
    taken: str | None  # None on the last frame of a run that waits
    options: list[Offered] | None = None
    range: list[int | str] | None = None  # its two ends, both included, in place of options


class Ending(Struct):
    reason: Reason
    message: str


class Frame(Struct):
    """All that is needed to show one step."""

    step: Count
    kind: Kind
    line: int  # of the listing, from 1; a call is at its routine's first line
    say: str
    phrases: list[tuple[str, Tone | None]]  # `say`, cut where its colour changes
    state: dict[str, Any]  # the exhibit's own, whose scene has the type
    stack: list[StackEntry]  # outermost first; on a return, the returning call is still on top
    checks: list[Verdict]
    measure: Measure | None
    guards: list[Guard]  # those last evaluated, while their truth is still relevant
    counters: dict[str, Count]  # with `actions`, `printed`, `failures` and `choices`
    output: str | None
    choice: Choice | None  # where the viewer chooses
    end: Ending | None


def portable(value: Any) -> Any:
    """A copy of some data, with strings for the integers that JavaScript would round."""
    if isinstance(value, int):
        return value if -LARGEST_EXACT <= value <= LARGEST_EXACT else str(value)
    if isinstance(value, dict):
        return {key: portable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [portable(item) for item in value]
    return value


def spell_count(value: object) -> str:
    if not isinstance(value, Count):
        raise NotImplementedError(type(value))
    return str(value)


to_json = msgspec.json.Encoder(enc_hook=spell_count).encode
