"""What matters at a loop's head: which states are the same there, and which can be invented."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from webapp.checking.report import Budget
from webapp.checking.trials.values import Candidates
from webapp.engine import limits
from webapp.language.compiling.compiler import Code
from webapp.language.compiling.flow import Flow, Names, assigned
from webapp.language.compiling.formula import Formula
from webapp.language.kinds import ARRAY, BOOLEAN, Kind
from webapp.language.reading import syntax as tree
from webapp.language.reading.syntax import free
from webapp.language.running.machine import HeadVisit, Loop, Machine, Move, Reading
from webapp.language.running.store import OverLimit, Undefined, Value

LONGEST_GROWN = 3  # of an invented array whose length the loop can change


def heads(code: Code, hidden: Collection[str]) -> Iterator["Head"]:
    """`hidden` are the variables that only the setting's functions can see."""
    for body in code.bodies:
        if body.loops:
            statements = body.node.body
            uses = Uses(code.flow.reads(*statements), code.flow.changes(*statements), hidden)
            yield from (Head(code.flow, uses, loop, body is code.main) for loop in body.loops)


class Uses(NamedTuple):
    """The names of a whole body."""

    mentioned: Names
    written: Names
    hidden: Collection[str]


class Head:
    def __init__(self, flow: Flow, uses: Uses, loop: Loop, is_main: bool) -> None:
        scope, (mentioned, written, hidden) = loop.scope, uses
        self.loop = loop
        self._variables = {**scope.globals, **scope.inner}
        live, changed = flow.live(loop.node), flow.changes(loop.node)
        own = scope.globals if is_main else scope.inner
        self._dead = {name for name in own if name in written and name not in live}
        self._globals = [
            n for n in (*scope.globals, *hidden) if n in scope.inner or n not in self._dead
        ]
        self._locals = [name for name in scope.inner if name not in self._dead]
        self._remembers = "old" in mentioned
        self._grown = assigned(loop.node)
        # In the order of the invariant, so that its early clauses rule out states early.
        named = dict.fromkeys(
            [*(n for c in loop.node.invariant for n in free(c)), *self._variables]
        )
        varied = [n for n in named if n in self._variables and n in changed and n not in self._dead]
        self._varied = sorted(varied, key=lambda n: self._variables[n].kind.settled is not ARRAY)
        self._steady = [
            name
            for name in (*self._variables, *hidden)
            if name not in (*self._dead, *varied) and (is_main or name in mentioned)
        ]
        # Each clause is tested as soon as the last of its variables has a value.
        self._tests: list[list[Formula]] = [[] for _ in range(len(varied) + 1)]
        self._solved: dict[str, Formula] = {}  # A clause `x = E` leaves only one x to try.
        for claim in loop.invariant:
            reads = flow.reads(claim.compiled.node)
            last = max((n + 1 for n, name in enumerate(self._varied) if name in reads), default=0)
            self._tests[last].append(claim.compiled)
            match claim.compiled.node:
                case tree.Chain([tree.Name(name), other], ["="]) if last:
                    if name == self._varied[last - 1] and name not in flow.reads(other):
                        self._solved[name] = Formula(other, scope, Kind())

    def state(self, machine: Machine) -> tuple[Hashable, ...]:
        """Two machines here with the same state have the same future."""
        return (
            self,
            machine.callers[-1] if machine.callers else None,
            *self._history(machine),
            *map(machine.variables.get, self._globals),
            *map(machine.locals.get, self._locals),
        )

    def values_in(self, states: Iterable[Hashable]) -> dict[str, set[Value]]:
        """What each variable that the loop changes has been, in the states at this head."""
        names = [*self._globals, *self._locals]
        found: dict[str, set[Value]] = {name: set() for name in self._varied}
        places = {name: place - len(names) for place, name in enumerate(names) if name in found}
        for state in states:
            if isinstance(state, tuple) and state[0] is self:
                row = state[:-1] if isinstance(state[-1], Loop) else state
                for name, place in places.items():
                    found[name] |= {row[place]} - {None}
        return found

    def context(self, machine: Machine) -> Hashable:
        """What the loop cannot change, and so what its invented states keep."""
        now = machine.visible
        lengths = (
            len(now[n]) for n in self._varied if type(now.get(n)) is tuple and n not in self._grown
        )
        return (
            self,
            machine.size.value,
            *self._history(machine),
            *lengths,
            *map(now.get, self._steady),
        )

    def _history(self, machine: Machine) -> tuple[Hashable, ...]:
        outer = [visit.reading.value for visit in machine.visits[:-1]]
        if self._remembers:
            return *outer, *machine.old[0].values(), *machine.old[1].values()
        return tuple(outer)

    def invent(
        self, arrival: Machine, values: Candidates, budget: Budget
    ) -> Iterator[Machine | None]:
        """The states that the invariant allows in an arrival's context. None asks for a pause."""
        draft, loop = arrival.fork(), self.loop
        draft.variables = {n: v for n, v in draft.variables.items() if n in self._globals}
        draft.locals = {n: v for n, v in draft.locals.items() if n in self._locals}
        draft.move = Move("suppose", loop.line, loop=loop, head=loop)
        draft.move.to, draft.tested, draft.origins, draft.spent = arrival.at, (), {}, 0
        now = arrival.visible

        def fill(depth: int) -> Iterator[Machine | None]:
            if depth == len(self._varied):
                yield self._finished(draft)
                return
            name, tests = self._varied[depth], self._tests[depth + 1]
            home = draft.locals if name in loop.scope.inner else draft.variables
            kind = self._variables[name].kind.settled
            candidates: Iterable[Value]
            if kind is ARRAY:
                grown = name in self._grown
                lengths = range(LONGEST_GROWN + 1) if grown else [len(now.get(name, ()))]
                candidates = values.arrays(name, lengths)
            elif kind is BOOLEAN:
                candidates = (False, True)
            elif name in self._solved:
                candidates = filter(values.allows, _solutions(self._solved[name], draft))
                budget.spent += limits.STEP_WORK - draft.work
            else:
                candidates = values.numbers(name)
            for candidate in candidates:
                home[name] = candidate
                allowed = _allows(tests, draft)
                if budget.spend(2 + limits.STEP_WORK - draft.work):
                    yield None
                if allowed:
                    yield from fill(depth + 1)

        return fill(0) if _allows(self._tests[0], draft) else iter(())

    def _finished(self, draft: Machine) -> Machine | None:
        machine, measure = draft.fork(), self.loop.measure
        machine.variables, machine.locals = dict(draft.variables), dict(draft.locals)
        try:
            reading = measure.read(machine, None) if measure else Reading()
        except OverLimit:
            return None
        machine.visits = (*draft.visits[:-1], HeadVisit(reading, ()))
        return machine


def _solutions(formula: Formula, draft: Machine) -> list[int]:
    draft.work = limits.STEP_WORK
    try:
        return [formula.value(draft)]
    except (Undefined, OverLimit):
        return []


def _allows(clauses: Sequence[Formula], draft: Machine) -> bool:
    """A state in which the invariant has no value is not one of its states."""
    draft.work = limits.STEP_WORK
    try:
        for clause in clauses:
            if not clause.value(draft):
                return False
    except (Undefined, OverLimit):
        return False
    return True
