"""What a model in Python or C does on each input, which is what an answer is held to.

The model and an answer never share a sandbox. Only their outcomes meet, out here.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from webapp.checking.trials.traced import LARGER_STEPS, TRIAL_STEPS, code_of
from webapp.code import languages
from webapp.code.language import Outcome
from webapp.code.plan import CodePlan
from webapp.code.seeking.run import CodeRun
from webapp.engine import limits
from webapp.engine.address import Address
from webapp.engine.cases import size_of_case
from webapp.engine.jobs import finish
from webapp.engine.running.caches import cached
from webapp.engine.views.extent import FIRST_FAILURE
from webapp.teaching.exercises.exercise import Exercise, Query

Case = Mapping[str, Any]

BATCH, LARGER_BATCH = 250, 20
CASE_BYTES = 600


class Trial(NamedTuple):
    case: Case
    outcome: Outcome  # the model's


class Expected(NamedTuple):
    trials: list[Trial]  # in the order in which an answer is tried, which is smallest first
    small: int  # how many of them lie within the declared ranges
    failed: Case | None = None  # the first input on which the model must be right, and is not
    left_out: Sequence[Case] = ()  # larger inputs on which it fails
    over_budget: bool = False


def on_case(address: Address, case: Case) -> Address:
    return replace(address, inputs={**address.inputs, **case})


def outcomes(address: Address, cases: Sequence[Case], steps: int) -> list[Outcome]:
    """A run that meets a false check has no ending."""
    plans = [address.exhibit.plan(on_case(address, case)) for case in cases]
    invocations = [plan.invocation for plan in plans if isinstance(plan, CodePlan)]
    plan = plans[0]
    assert isinstance(plan, CodePlan)
    found = languages.attempt(plan.language, invocations, steps)
    if not plan.watch:
        return found
    # A picture's checks see only a traced run, which is slow, so none follows the first failure.
    for number, (case, outcome) in enumerate(zip(cases, found, strict=True)):
        position = None
        if outcome.admitted and not ran_out(outcome):
            position = finish(CodeRun(on_case(address, case)).seek(FIRST_FAILURE))
        if position and position.count("failures"):
            return [*found[:number], Outcome(position.count(), None)]
    return found


def is_done(outcome: Outcome) -> bool:
    return outcome.ending is not None and outcome.ending.reason == "done"


def ran_out(outcome: Outcome) -> bool:
    return outcome.ending is not None and outcome.ending.reason == "limit"


def each_outcome(address: Address, cases: Sequence[Case], size: int) -> Iterator[Trial]:
    """Batches start small, since a program that fails tends to fail at once."""
    done = 0
    while done < len(cases):
        batch = cases[done : done + min(size, 4 + 3 * done)]
        found = outcomes(address, batch, TRIAL_STEPS)
        yield from map(Trial, batch, found)
        done += len(found)


def changes(exercise: Exercise, query: Query, varied: Sequence[str]) -> Case:
    """One of the author's own inputs. What it gives as the standard input is all that there is."""
    usual, given = (exercise.address(exercise.model, each).inputs for each in ((), query))
    case = {name: value for name, value in given.items() if name in varied or value != usual[name]}
    return case | {"eof": True} if "stdin" in case else case


def weight(found: Expected, exercise: Exercise) -> int:
    return sum(CASE_BYTES + 2 * len(trial.outcome.output) for trial in found.trials)


@cached(limits.LARGE_CACHE_BYTES, weight)
def expected(exercise: Exercise) -> Expected:
    """The model must be right on the small inputs, the one on show, and its author's own."""
    address = exercise.address(exercise.model)
    bounds = address.exhibit.bounds
    small = list(bounds.cases()) if bounds else []
    names = list(small[0]) if small else []
    tries = [changes(exercise, query, names) for query in exercise.trials]
    # With nothing typed, a program that reads its input would only wait.
    shown = [{name: address.inputs[name] for name in names}] if bounds or not tries else []
    own = [case for case in (*shown, *tries) if case not in small]

    trials, steps = list[Trial](), 0
    for case, outcome in each_outcome(address, [*small, *own], BATCH):
        if ran_out(outcome):
            [outcome] = outcomes(address, [case], limits.EXERCISE_STEPS // 4)
        if (steps := steps + outcome.steps) > limits.EXERCISE_STEPS:
            return Expected([], 0, over_budget=True)
        if is_done(outcome):
            trials.append(Trial(case, outcome))
        elif outcome.admitted or case in tries:
            return Expected([], 0, case)
    within = [trial for trial in trials if trial.case not in own]
    beyond, left_out, steps = trials[len(within) :], [], 0

    constants = [int(digits) for digits in re.findall(r"\b\d{1,9}\b", code_of(exercise.model))]
    larger = [case for case in bounds.larger(constants) if case not in own] if bounds else []
    for case, outcome in each_outcome(address, larger, LARGER_BATCH):
        if is_done(outcome):
            beyond.append(Trial(case, outcome))
        elif outcome.admitted and not ran_out(outcome):
            left_out.append(case)
        if (steps := steps + outcome.steps) > LARGER_STEPS:
            break
    beyond.sort(key=lambda trial: size_of_case(trial.case))
    return Expected(within + beyond, len(within), None, left_out)
