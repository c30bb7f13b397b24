"""Frames as plain data, and their JSON. static/js/wire.js describes each field."""

from typing import Any

import msgspec
from msgspec import Struct

from webapp.engine.steps import Kind, Reason, Role
from webapp.engine.words import Tone

LARGEST_EXACT = 2**53  # in JavaScript


class Count(int):
    """A step number or a counter's value: an integer in Python, a string in JSON."""


class Verdict(Struct, omit_defaults=True):
    name: str
    role: Role
    formula: str
    words: str
    holds: bool | None
    tone: Tone
    values: str | None = None
    witness: str | None = None
    region: Any = None


class Measure(Struct, omit_defaults=True):
    formula: str
    value: Count
    words: str
    riddle: str | None = None
    later: list[Count] = []  # the parts of a lexicographic measure after the first, its `value`


class Guard(Struct):
    line: int
    text: str
    holds: bool
    statement: int = 0  # the first line of its `if` or `do`


class StackEntry(Struct, omit_defaults=True):
    name: str
    args: dict[str, Any]
    locals: dict[str, Any]
    line: int
    step: Count
    contract: str
    result: str | None = None


class Choice(Struct, omit_defaults=True):
    who: str
    taken: str | None
    options: list[dict[str, str]] | None = None
    range: list[int | str] | None = None


class Ending(Struct):
    reason: Reason
    message: str


class Frame(Struct):
    step: Count
    kind: Kind
    line: int
    say: str
    phrases: list[tuple[str, str | None]]
    state: dict[str, Any]
    stack: list[StackEntry]
    checks: list[Verdict]
    measure: Measure | None
    guards: list[Guard]
    counters: dict[str, Count]
    output: str | None
    choice: Choice | None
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
