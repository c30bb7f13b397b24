"""Checks an exhibit that is written in Python. Its states cannot be invented, only reached."""

from collections import deque
from dataclasses import replace

from webapp.checking.report import (
    OVER_BUDGET,
    UNMET,
    Budget,
    Failure,
    Obligation,
    OutOfWork,
    Report,
    failure,
    on_inputs,
    report,
)
from webapp.checking.trials.paths import STEP_COST, obligation
from webapp.engine.address import Address
from webapp.engine.exhibit import Bounds
from webapp.engine.jobs import Job
from webapp.engine.run import Run
from webapp.engine.running.cursor import Cursor
from webapp.engine.running.snapshot import snapshot
from webapp.engine.steps import Check
from webapp.engine.views.extent import FIRST_FAILURE
from webapp.engine.words import counted
from webapp.language.setting import Inputs

RUN_COST = 200  # of setting one up


class Replays:
    """A generator cannot be copied, so each choice is tried by running up to it again."""

    def __init__(self, address: Address) -> None:
        self.address, self.budget = address, Budget()
        self.failures: dict[Obligation, Failure] = {}
        self.checks: set[Check] = set()  # all that have been met with

    def explore(self, case: Inputs) -> Job[bool]:
        """Returns whether the case meets the precondition."""
        start = replace(self.address, inputs={**self.address.inputs, **case})
        waiting, seen = deque([start]), set()
        while waiting:
            run = Run(waiting.popleft())
            cursor = run.cursor()
            for _ in cursor.advance(FIRST_FAILURE):
                self.budget.spend(0)
                yield self.budget.percent
            self.budget.spend(RUN_COST + STEP_COST * cursor.effort)
            if any(check.role == "precondition" for check in cursor.record.broken):
                return False
            kinds = (*run.weights, cursor.record.kind)
            self.checks.update(cursor.world.checks, *(kind.checks for kind in kinds))
            if cursor.record.broken or cursor.reason in ("stuck", "limit"):
                self._note(run, cursor, case)
            elif cursor.reason == "waiting" and (point := cursor.asked):
                state = repr((point.kind.mark, point.facts, cursor.world.save()))
                if state not in seen:
                    seen.add(state)
                    made = run.address.choices
                    waiting += (replace(start, choices=(*made, str(o))) for o in point.options)
        return True

    def _note(self, run: Run, cursor: Cursor, case: Inputs) -> None:
        looping = "iterations" in run.address.exhibit.counters
        again = cursor.count("iterations" if looping else "step") > 0
        names = [_obligation(check, again) for check in cursor.record.broken]
        for name in names or ["defined" if cursor.reason == "stuck" else "decreases"]:
            if name not in self.failures:
                frame = snapshot(cursor, run.listing())
                message = f"{on_inputs(run.address, case, frame.step)} {frame.say}"
                self.failures[name] = failure(name, run, frame, message, frame.line)


def _obligation(check: Check, again: bool) -> Obligation:
    return obligation(check, again, after_loop=check.role == "postcondition")


def check_stepper(address: Address, bounds: Bounds) -> Job[Report]:
    replays, cases, gaps = Replays(replace(address, me=bounds.me)), list(bounds.cases()), []
    bound, met = f"real runs on {bounds.words}", False
    for tried, case in enumerate(cases):
        replays.budget.percent = 100 * tried // len(cases)
        try:
            met |= yield from replays.explore(case)
        except OutOfWork:
            bound = f"real runs on the first {counted(tried, 'input')} of {bounds.words}"
            gaps.append(OVER_BUDGET)
            break
    if not (met or gaps):
        gaps.append(UNMET)
    checks = (check for check in replays.checks if check.role != "precondition")
    applicable = {_obligation(check, again) for check in checks for again in (False, True)}
    failures = list(replays.failures.values())
    # A run is followed only to its first failure, so what comes after goes unchecked.
    return report(
        bound, failures, gaps, {*applicable, "defined"}, not (gaps or failures), len(cases)
    )
