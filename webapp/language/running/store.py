"""The state of a running program, and the two ways in which evaluating a formula can fail."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from webapp.engine import limits
from webapp.language.showing.printer import clipped, literal

# An int, a bool, or a tuple of ints. Kinds are checked before a program runs, so not here.
Value: TypeAlias = Any
Variables: TypeAlias = dict[str, Value]


class Undefined(Exception):
    """A formula has no value. The message is a sentence that says why."""


class OverLimit(Exception):
    """The message is a sentence that names the limit."""


class Store:
    """An assignment replaces a dictionary, and arrays are tuples, so states can share them."""

    __slots__ = ("bound", "compared", "known", "locals", "nesting", "old", "variables", "work")

    def __init__(self, variables: Mapping[str, Value], work: int = limits.STEP_WORK) -> None:
        self.variables: Variables = dict(variables)
        self.locals: Variables = {}  # of the innermost call
        self.old: tuple[Variables, Variables] = (self.variables, {})  # as that call began
        self.work = work
        # The rest matter only in the middle of a formula.
        self.bound: Variables = {}  # dummies, and the parameters of a definition
        self.known: dict[object, Value] = {}  # what recursive definitions have come to
        self.nesting = 0
        self.compared = False  # whether a comparison has read an element

    def copy(self, work: int) -> "Store":
        copy = Store(self.variables, work)
        copy.locals, copy.old = self.locals, self.old
        return copy

    def spend(self, work: int) -> None:
        self.work -= work
        if self.work < 0:
            raise out_of_work()


Closure: TypeAlias = Callable[[Store], Value]


def out_of_work() -> OverLimit:
    return OverLimit(f"One step needs more than the limit of {limits.STEP_WORK:,} units of work.")


def spell(value: Value) -> str:
    """A value, short enough for a sentence."""
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = "".join(value) or "(empty)"
    if isinstance(value, tuple | list):
        more = ", …" if len(value) > 12 else ""
        return f"[{', '.join(map(spell, value[:12]))}{more}]"
    if isinstance(value, str):  # An exhibit's picture may spell a variable for itself.
        return clipped(value)
    text = literal(value)
    return text if len(text) <= 40 else f"{text[:6]}…{text[-6:]} ({len(str(abs(value))):,} digits)"
