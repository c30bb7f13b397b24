"""Checks a run's clauses when they are due, and says how they stand at any step."""

from typing import Any, NamedTuple

from webapp.code.annotations import Clause, ignored
from webapp.code.c import types
from webapp.code.c.compiling.program import Program
from webapp.code.c.running.faults import OverLimit
from webapp.code.c.running.machine import Machine
from webapp.code.c.showing.formulas import Bound
from webapp.code.c.showing.inspector import Inspector
from webapp.code.c.showing.picture import place_of
from webapp.code.language import TESTS_SHOWN, Judgement, Problem
from webapp.engine import limits
from webapp.language.reading.syntax import ProgramError
from webapp.language.running import store as notation
from webapp.language.running.store import Store, Undefined

Clauses = list[list[Bound]]  # for each annotated function or loop


def bind(
    program: Program, clauses: list[Clause], inputs: dict[str, type]
) -> tuple[Clauses, list[Problem]]:
    owners = program.survey.annotated
    bound: Clauses = [[] for _ in owners]
    warnings = []
    for clause in clauses:
        for_loop = clause.keyword in ("invariant", "measure")
        found = (
            n for n, it in enumerate(owners) if (it.first, it.is_loop) == (clause.above, for_loop)
        )
        if (number := next(found, None)) is None:
            place = "a loop" if for_loop else "a function"
            warnings.append(
                ignored(clause.line, f"“{clause.keyword}:” belongs just above {place}.")
            )
            continue
        try:
            bound[number].append(Bound(clause, owners[number], program, inputs))
        except ProgramError as mistake:
            warnings.append(ignored(clause.line, mistake.problem))
    return bound, warnings


Tests = tuple[dict[Bound, Any], ...]  # the values of a loop's clauses, at each of its latest tests


class _Verdict(NamedTuple):
    bound: Bound
    store: Store
    holds: bool | None
    value: Any = None
    previous: Any = None
    first: bool = False


class Judge:
    def __init__(self, machine: Machine, clauses: Clauses) -> None:
        self._machine, self._clauses = machine, clauses
        self._due: list[_Verdict] = []
        self._step = -1
        self.judged: set[tuple[int, bool]] = set()  # as in an Outcome
        # By the depth of a loop's call, and its number.
        self._loops: dict[tuple[int, int], Tests] = {}
        # For each open call of a function, its sizes, and the stores that `old` looks at.
        self._calls: list[list[dict[Bound, Any]]] = [[] for _ in clauses]

    def reach_loop(self, number: int) -> None:
        self._loops.pop((self._machine.names["depth"], number), None)

    def loop(self, number: int) -> list[Bound]:
        """The clauses that do not hold. `call` and `returning` give the same."""
        key, call = (self._machine.names["depth"], number), self._call()
        tests = self._loops.get(key, ())
        earlier = tests[-1] if tests else {}
        due = [self._verdict(each, call, earlier) for each in self._clauses[number]]
        self._loops[key] = (*tests[1 - TESTS_SHOWN :], {each.bound: each.value for each in due})
        return self._settled([verdict._replace(first=not tests) for verdict in due])

    def call(self, number: int) -> list[Bound]:
        call, open, kept, due = self._call(), self._calls[number], {}, []
        for bound in self._clauses[number]:
            if bound.clause.keyword == "ensures":
                kept[bound] = self._store(bound, call).variables
            else:
                due.append(self._verdict(bound, call, open[-1] if open else {}))
                kept[bound] = due[-1].value
        open.append(kept)
        return self._settled(due)

    def returning(self, number: int) -> list[Bound]:
        call, kept = self._call(), self._calls[number].pop()
        promises = (each for each in self._clauses[number] if each.clause.keyword == "ensures")
        return self._settled([self._verdict(each, call, {}, kept[each]) for each in promises])

    def judgements(self, step: int, call: Inspector) -> list[Judgement]:
        verdicts = list(self._due) if step == self._step else []
        owners = self._machine.program.survey.annotated
        around = [
            number
            for number, (owner, clauses) in enumerate(zip(owners, self._clauses, strict=True))
            if owner.is_loop and clauses and owner.routine is call.site.routine
            if owner.first <= call.site.line <= owner.last
        ]
        for bound in self._clauses[around[-1]] if around else ():
            if not any(verdict.bound is bound for verdict in verdicts):
                store = bound.store(call, self._machine.inputs)
                value = bound.formula.quick_value(store) if bound.is_measure else None
                verdicts.append(_Verdict(bound, store, None, value))
        key = self._machine.names["depth"], around[-1] if around else -1
        return [_judgement(verdict, call, self._loops.get(key, ())) for verdict in verdicts]

    def _call(self) -> Inspector:
        return Inspector(self._machine, next(self._machine.frames()))

    def _settled(self, due: list[_Verdict]) -> list[Bound]:
        self._due, self._step = due, len(self._machine.steps) - 1
        self.judged.update((verdict.bound.clause.line, verdict.first) for verdict in due)
        return [verdict.bound for verdict in due if not verdict.holds]

    def _store(self, bound: Bound, call: Inspector) -> Store:
        store = bound.store(call, self._machine.inputs)
        cells = sum(len(value) for value in store.variables.values() if isinstance(value, tuple))
        self._machine.storage.spend(50 + cells)
        return store

    def _verdict(
        self, bound: Bound, call: Inspector, earlier: dict[Bound, Any], old: Any = None
    ) -> _Verdict:
        store, previous = self._store(bound, call), earlier.get(bound)
        if old is not None:
            store.old = old, {}
        try:
            value = bound.formula.value(store)
        except Undefined:
            return _Verdict(bound, store, False)
        except notation.OverLimit as limit:
            raise OverLimit(str(limit)) from None
        self._machine.storage.spend(2 * (limits.STEP_WORK - store.work))
        if not bound.is_measure:
            return _Verdict(bound, store, bool(value))
        least = min(value) if isinstance(value, tuple) else value
        return _Verdict(
            bound, store, least >= 0 and (previous is None or value < previous), value, previous
        )


def _judgement(verdict: _Verdict, call: Inspector, tests: Tests) -> Judgement:
    bound, store, holds, value, previous, first = verdict
    formula, witness = bound.formula, None
    region = formula.region(store)
    if holds:
        witness = formula.emptiness(store)
    elif holds is not None and value is None:
        witness, index = formula.refutation(store)
        if region and "from" in region and index is not None:
            region["witness"] = index
    if isinstance(value, tuple):  # The part that decides is the one to show.
        pairs = list(zip(value, previous or [None] * len(value), strict=True))
        negative = [pair for pair in pairs if pair[0] < 0]
        changed = [pair for pair in pairs if pair[0] != pair[1]]
        value, previous = (negative or changed or pairs[-1:])[0]
    filled = formula.filled(store)
    values = filled if filled != formula.text else None
    return Judgement(
        bound.clause.line,
        holds,
        values,
        witness,
        _placed(region, bound, call),
        value,
        previous,
        first,
        [test[bound] for test in tests if isinstance(test.get(bound), int)],
    )


def _placed(region: dict[str, Any] | None, bound: Bound, call: Inspector) -> dict[str, Any] | None:
    """The region in the picture's terms. A pointer may start in the middle of its block."""
    held = region and region["array"] and bound.held(region["array"], call)
    if not (region and held and held.value):
        return None
    target = getattr(types.decayed(held.type), "target", None)
    if (start := place_of(call.storage, held.value, target)) is None:
        return None

    def moved(index: int) -> int:
        return max(-(2**40), min(2**40, start.index + index))

    placed: dict[str, Any] = {
        key: moved(region[key]) for key in ("from", "to", "witness") if key in region
    }
    if "cells" in region:
        placed["cells"] = list(map(moved, region["cells"]))
    return {"array": start.block, **placed}
