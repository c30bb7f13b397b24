"""A program in mid-run, and the moves that take it from one instruction to the next."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from webapp.engine.steps import Check, Kind, StepKind
from webapp.language.compiling.claim import Claim, Located, false_among
from webapp.language.compiling.formula import Formula
from webapp.language.compiling.scope import Scope
from webapp.language.reading import syntax as tree
from webapp.language.running.store import Store, Undefined, Variables, spell
from webapp.language.setting import Happening

if TYPE_CHECKING:
    from webapp.language.running.instructions import Branch, Enter, Instruction

_KINDS: dict[Happening, Kind] = {"guard": "test", "exit": "test", "back": "test"}
_KINDS |= {"start": "start", "suppose": "start", "choice": "choice"}
_KINDS |= {"call": "call", "return": "return", "end": "end", "stuck": "end", "limit": "end"}

Amount: TypeAlias = int | tuple[int, ...]  # the value of a measure, which may be lexicographic


class Reading(NamedTuple):
    """A measure's value, if it has one, and the value that it should be below."""

    value: Amount | None = None
    previous: Amount | None = None


def parts_of(amount: Amount) -> tuple[int, ...]:
    return amount if isinstance(amount, tuple) else (amount,)


def spell_amount(amount: Amount) -> str:
    return f"({', '.join(map(spell, amount))})" if isinstance(amount, tuple) else spell(amount)


@dataclass(frozen=True, eq=False)
class Progress:
    """A loop's measure, or a procedure's size."""

    formula: Formula
    words: str
    decreases: Located
    bounded: Located

    @property
    def checks(self) -> tuple[Check, Check]:
        return self.decreases, self.bounded

    def read(self, store: Store, previous: Amount | None) -> Reading:
        try:
            return Reading(self.formula.value(store), previous)
        except Undefined:
            return Reading(None, previous)

    def broken(self, reading: Reading) -> tuple[Check, ...]:
        value, previous = reading
        if value is None:
            return (self.bounded,)
        now = parts_of(value)
        rose = (self.decreases,) if previous is not None and now >= parts_of(previous) else ()
        return (*rose, self.bounded) if min(now) < 0 else rose


@dataclass(eq=False)
class Loop:
    node: tree.Do
    line: int
    stop: str  # its stopping condition, typeset
    scope: Scope
    invariant: tuple[Claim, ...]
    measure: Progress | None


class HeadVisit(NamedTuple):
    """How a loop stood when it was last at its head."""

    reading: Reading
    broken: tuple[Check, ...]  # of its invariant


@dataclass(eq=False)
class Move:
    """One step. The compiler fills in its checks and `to` when it reaches the next statement."""

    happening: Happening
    line: int
    text: str = ""
    loop: Loop | None = None  # whose invariant is on show
    tests: Loop | None = None  # whose guards these are
    size: Progress | None = None  # of the procedure that it calls
    claims: tuple[Claim, ...] = ()
    head: Loop | None = None  # at which it arrives
    again: bool = False  # whether it arrives there from the loop's body
    prints: bool = False
    at: tree.Place | None = None  # where its statement or guard was typed
    to: Instruction = field(init=False, repr=False)

    @cached_property
    def due(self) -> tuple[Check, ...]:
        due: list[Check] = [*(self.tests.invariant if self.tests else ()), *self.claims]
        due += self.size.checks if self.size else ()
        if self.head:
            due += self.head.invariant
            if measure := self.head.measure:
                due += measure.checks if self.again else [measure.bounded]
        return tuple(due)

    @cached_property
    def kind(self) -> StepKind:
        return StepKind(
            _KINDS.get(self.happening, "action"),
            str(self.line),
            lambda world, *_: world.sentence(),
            counts=("iterations",) * self.again + ("swaps",) * (self.happening == "swap"),
            checks=self.due,
            prints=(lambda world, *_: world.output()) if self.prints else None,
        )

    @cached_property
    def comparing(self) -> StepKind:
        """Its kind when it compares an element. That counts once, however many guards do it."""
        return replace(self.kind, counts=(*self.kind.counts, "comparisons"))


@dataclass(eq=False, slots=True)
class Caller:
    """A procedure that waits for a call, or the main program."""

    enter: Enter
    locals: Variables
    old: tuple[Variables, Variables]
    visits: tuple[HeadVisit, ...]
    size: Reading


class Machine(Store):
    __slots__ = (
        "at",
        "before",
        "callers",
        "detail",
        "move",
        "origins",
        "printed",
        "size",
        "spent",
        "tested",
        "visits",
    )  # fmt: skip

    at: Instruction  # what comes next
    move: Move  # what it has just done

    def __init__(self, variables: Variables) -> None:
        super().__init__(variables)
        self.callers: tuple[Caller, ...] = ()
        self.visits: tuple[HeadVisit, ...] = ()  # of the loops that it is in, outermost first
        self.size = Reading()
        self.spent = 0
        # The rest are only for showing the last step.
        self.before = self.old
        self.tested: tuple[tuple[Branch, list[bool]], ...] = ()
        self.origins: dict[str, tuple[int, ...]] = {}  # where swapped elements began, by array
        self.detail: Any = None  # what it swapped or printed, or why it stopped
        self.printed: str | None = None  # the last line so far

    @property
    def visible(self) -> Variables:
        return self.variables | self.locals

    @property
    def visible_before(self) -> Variables:
        """As they were before the last step, if that was one that changes them."""
        variables, locals_ = self.before
        return variables | locals_ if self.move.happening in ("assign", "swap") else self.visible

    def broken_measure(self) -> tuple[Check, ...]:
        """What the measure fails at the head that it has reached."""
        loop = self.move.head
        return loop.measure.broken(self.visits[-1].reading) if loop and loop.measure else ()

    def fork(self) -> Machine:
        """An independent machine in the same state."""
        copy = Machine.__new__(Machine)
        copy.variables, copy.locals, copy.old = self.variables, self.locals, self.old
        copy.work, copy.bound, copy.known, copy.nesting = self.work, {}, {}, 0
        copy.at, copy.move, copy.callers, copy.visits = (
            self.at,
            self.move,
            self.callers,
            self.visits,
        )
        copy.size, copy.spent, copy.before = self.size, self.spent, self.before
        copy.tested, copy.origins, copy.detail = self.tested, self.origins, self.detail
        copy.printed, copy.compared = self.printed, False
        return copy

    def arrive(self, move: Move) -> tuple[Check, ...]:
        """Finish a step: make the checks on the way to the next, and return those that fail."""
        self.move, self.at = move, move.to
        broken: tuple[Check, ...] = ()
        if move.tests:
            broken = self.visits[-1].broken
            if move.happening == "exit":
                self.visits = self.visits[:-1]
        if move.claims:
            broken += false_among(move.claims, self)
        if move.size:
            broken += move.size.broken(self.size)
        if loop := move.head:
            outer = self.visits[:-1] if move.again else self.visits
            false, reading = false_among(loop.invariant, self), Reading()
            broken += false
            if measure := loop.measure:
                reading = measure.read(self, self.visits[-1].reading.value if move.again else None)
                broken += measure.broken(reading)
            self.visits = (*outer, HeadVisit(reading, false))
        return broken

    def resume(self) -> None:
        """After a return, go back to the caller with the result."""
        caller = self.callers[-1]
        enter, returned = caller.enter, self.locals
        self.callers, self.locals, self.old = self.callers[:-1], caller.locals, caller.old
        self.visits, self.size, self.tested = caller.visits, caller.size, ()
        if enter.result:
            self.locals = {**self.locals, enter.result: returned[enter.procedure.result]}
        self.at = enter.onward.to
