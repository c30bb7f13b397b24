"""Looks for a counterexample to each case that has no proof: on a real run, if it can."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from webapp.checking.proofs import terms as t
from webapp.checking.proofs.attempt import Attempt
from webapp.checking.proofs.replaying import Replays
from webapp.checking.proofs.solver import Solver
from webapp.checking.proofs.state import Case, Visit
from webapp.checking.proofs.statements import Walk
from webapp.checking.proofs.terms import Term, Value
from webapp.checking.proofs.walks import Unrolled
from webapp.checking.report import OVER_BUDGET, UNMET, Obligation, Report
from webapp.checking.trials.counterexamples import counterexample
from webapp.checking.trials.paths import Breach
from webapp.checking.trials.programs import beyond_the_small
from webapp.engine import limits
from webapp.engine.address import Address
from webapp.engine.cases import size_of_case
from webapp.engine.jobs import Job
from webapp.engine.steps import Check
from webapp.language.running.machine import Amount
from webapp.language.setting import Inputs

MOST_CASES = 8
UNROLLED_CHARACTERS = 50_000  # in the query for one obligation


class Suggestion(NamedTuple):
    """Values that the solver has found against a goal."""

    case: Inputs
    chosen: list[int]
    others: list[Any]


class Refuter:
    """It adds to the trials' failures, and puts a real run in place of an invented state."""

    def __init__(self, address: Address, attempt: Attempt, tried: Report) -> None:
        self._address, self._attempt, self._code = address, attempt, attempt.walk.code
        self._solver, self._replays = Solver(limits.PROOF_WORK // 3), Replays(address, self._code)
        self.failures = {each.obligation: each for each in tried.failures}
        is_unfinished = any(gap in (UNMET, OVER_BUDGET) for gap in tried.missing)
        self._small_runs_pass = not (is_unfinished or any(each.link for each in tried.failures))
        self.refuted: dict[Case, Check | None] = {}  # each with the check that its replay broke

    def can_start(self) -> bool:
        """Whether some input is seen to meet the precondition. If none does, a proof is empty."""
        bounds = self._address.exhibit.bounds
        cases = [{}, *islice(bounds.cases() if bounds else (), 50)]
        if any(map(self._replays.meets_precondition, cases)):
            return True
        walk = self._attempt.walk
        found = self._suggestion(walk, [fact.term for fact in walk.start.facts], ())
        return found is not None and self._replays.meets_precondition(found.case)

    def refute(self) -> Job[None]:
        cases = self._attempt.open_cases[:MOST_CASES]
        suggestions = {case: self._against(case) for case in cases}
        whole = {}
        for name in dict.fromkeys(case.obligation for case in cases):
            own = [(case, found) for case, found in suggestions.items() if case.obligation == name]
            runs: list[tuple[Case | None, Suggestion | None]] = [*own]
            runs += [] if self._fails_really(name) else [(None, self._in_first_steps(name))]
            found_runs = [(case, found) for case, found in runs if found]
            for case, found in sorted(found_runs, key=lambda run: size_of_case(run[1].case)):
                breaches, whole[case] = yield from self._replays.run(found.case, found.chosen)
                if case and name in breaches and not case.state.visits:
                    self.refuted[case] = breaches[name].check
                for each, breach in breaches.items():
                    if not self._fails_really(each):
                        yield from self._note(each, breach, True)
        for case, suggestion in suggestions.items():
            if suggestion:
                yield from self._from_heads(case, suggestion, whole[case])

    def _from_heads(self, case: Case, suggestion: Suggestion, is_whole: bool) -> Job[None]:
        """The outermost or earliest loop that allows a bad state is the one to blame."""
        values = iter(suggestion.others)
        for visit in case.state.visits:
            read = [(key.name, next(values), next(values)) for key in visit.now]
            variables = {name: value for name, value, assigned in read if assigned}
            measures = [_amount([next(values) for _ in parts]) for parts in visit.measures]
            outcome = yield from self._replays.suppose(
                suggestion.case, suggestion.chosen, visit.loop, variables, measures
            )
            if breach := outcome.breaches.get(case.obligation):
                self.refuted[case] = breach.check
                if case.obligation not in self.failures:
                    yield from self._note(case.obligation, breach, is_whole)
                return

    def _note(self, name: Obligation, breach: Breach, is_whole: bool) -> Job[None]:
        runs_pass = is_whole and not any(each.link for each in self.failures.values())
        self.failures[name] = yield from counterexample(
            self._address, self._code, name, breach, runs_pass, is_unreached=is_whole
        )
        if self.failures[name].link and self._small_runs_pass and breach.path.case:
            self.failures[name].message += beyond_the_small(breach.path.case)

    def _fails_really(self, name: Obligation) -> bool:
        return name in self.failures and bool(self.failures[name].link)

    def _against(self, case: Case) -> Suggestion | None:
        attempt = self._attempt
        wrong = t.negated(t.both(*(goal.term for goal in attempt.unproved(case))))
        others = [value for visit in case.state.visits for value in _values_at(visit)]
        return self._suggestion(
            attempt.walk, [*attempt.facts(case), wrong], case.state.chosen, others
        )

    @cached_property
    def _unrolled(self) -> Unrolled:
        return Unrolled(self._code)

    def _in_first_steps(self, name: Obligation) -> Suggestion | None:
        """Where an annotation stands for a loop or a call, the inputs may have no bearing on it."""
        if not (self._code.procedures or self._code.main.loops):
            return None
        ways, chosen, room = [], list[Term](), UNROLLED_CHARACTERS
        for case in (each for each in self._unrolled.cases if each.obligation == name):
            facts, goals = [f.term for f in case.state.facts], [goal.term for goal in case.goals]
            room -= sum(len(term.text) for term in facts + goals)
            if room < 0:
                break
            ways.append(t.both(*facts, t.negated(t.both(*goals))))
            chosen += [term for term in case.state.chosen if term not in chosen]
        return self._suggestion(self._unrolled, [t.either(*ways)], chosen)

    def _suggestion(
        self, walk: Walk, facts: list[Term], chosen: Sequence[Term], others: Sequence[Value] = ()
    ) -> Suggestion | None:
        linkable = walk.meanings.own(self._code.setting.theory.linkable, walk.start.context)
        groups = [list(walk.inputs.values()), chosen, others]
        found = self._solver.smallest(walk.symbols, [*facts, linkable], groups)
        case = found and self._replays.case(dict(zip(walk.inputs, found[0], strict=True)))
        return Suggestion(case, *found[1:]) if found and isinstance(case, dict) else None


def _values_at(visit: Visit) -> list[Value]:
    variables = [part for meant in visit.now.values() for part in meant]
    return variables + [part for parts in visit.measures for part in parts]


def _amount(parts: list[int]) -> Amount | None:
    return tuple(parts) if len(parts) > 1 else next(iter(parts), None)
