"""Grading an answer in Python or C: its checks must hold, and it must agree with the model."""

import re
from bisect import bisect_right
from collections.abc import Mapping

from msgspec import structs

from webapp.checking.report import Obligation, failure
from webapp.checking.trials.traced import TRIAL_STEPS
from webapp.code import languages
from webapp.code.annotations import read_annotations
from webapp.code.language import RETURN, Outcome
from webapp.code.memory import Memory
from webapp.code.seeking.run import CodeRun
from webapp.engine import limits
from webapp.engine.address import Address
from webapp.engine.errors import BadInput
from webapp.engine.frames import Frame
from webapp.engine.jobs import Job
from webapp.engine.running.tally import END, Goal
from webapp.engine.views.extent import FIRST_FAILURE
from webapp.engine.words import counted
from webapp.language.reading.holes import fill
from webapp.language.reading.syntax import Place
from webapp.teaching.exercises.answers import gap_lines, vet
from webapp.teaching.exercises.comparing import difference, printed_alike
from webapp.teaching.exercises.exercise import Exercise, Grade, Miss, inputs_in_words
from webapp.teaching.exercises.model import (
    Case,
    Trial,
    each_outcome,
    expected,
    is_done,
    on_case,
    outcomes,
    ran_out,
)

BATCH = 100
PATIENT_STEPS = 200_000  # or ten times the model's, after which an answer is taken not to end
LOOPING_STEP = 100  # by which a run that does not end is usually going round
BROKEN_MODEL = "This exercise cannot be graded, since its own model fails. Tell your teacher."
UNREACHED = "Skips a check"
WAYS = {
    "invariant": "Breaks the invariant",
    "measure": "Breaks the measure",
    "precondition": "Breaks a precondition",
    "postcondition": "Breaks the postcondition",
    "contract": "Breaks a contract",
}


def grade_traced(exercise: Exercise, answers: dict[str, str]) -> Job[Grade]:
    yield from languages.prepare(exercise.language)
    vet(exercise, answers)
    model = expected(exercise)
    if not model.trials:
        raise BadInput(None, BROKEN_MODEL)
    address = exercise.address(fill(exercise.skeleton, answers))
    cases, steps, judged, remark = [trial.case for trial in model.trials], 0, set[int](), ""
    wanted = fixed_clauses(exercise, {}), fixed_clauses(exercise, answers)
    tried = each_outcome(address, cases, BATCH)
    for number, (trial, (case, outcome)) in enumerate(zip(model.trials, tried, strict=True)):
        if ran_out(outcome) and outcome.steps >= TRIAL_STEPS:
            [outcome] = outcomes(address, [case], max(PATIENT_STEPS, 10 * trial.outcome.steps))
        lines = {line for line, _ in outcome.judged}
        miss = difference(trial.outcome, outcome) if is_done(outcome) and exercise.compare else None
        if miss or not is_done(outcome):
            return (yield from failed(address, answers, trial, outcome, miss))
        if wanted[0] & {line for line, _ in trial.outcome.judged} and not wanted[1] & lines:
            return (yield from failed(address, answers, trial, outcome, Miss("", UNREACHED)))
        if (steps := steps + outcome.steps) > limits.CHECK_WORK:
            spent = f"{limits.CHECK_WORK:,} steps on the first {counted(number, 'input')}"
            message = f"Your answer is too slow to be checked: it takes over {spent}."
            return Grade(False, message, answers, address.link, None, miss=Miss("", "Is too slow"))
        judged |= lines
        remark = remark or (outcome.ending.message if outcome.ending else "")
        yield 100 * number // len(cases)
    message = " ".join(filter(None, [passing(exercise, address, len(cases), model.small), remark]))
    return Grade(True, message, answers, address.link, None)


def fixed_clauses(exercise: Exercise, answers: Mapping[str, str]) -> set[int]:
    """With no comparison, these `ensures` are all that stands between an answer and a tick."""
    if exercise.compare:
        return set()
    clauses = read_annotations(fill(exercise.skeleton, answers), exercise.language).clauses
    promised = {clause.line for clause in clauses if clause.keyword == "ensures"}
    return promised - gap_lines(exercise.skeleton, answers).keys()


def passing(exercise: Exercise, address: Address, count: int, small: int) -> str:
    did = "agrees with the model" if exercise.compare else "passes its checks"
    inputs = counted(count, "input")
    if small:
        inputs = f"{counted(small, 'small input')} and {counted(count - small, 'other')}"
    told = f"Your answer {did} on {inputs}. That is a test, and not a proof."
    if hides_invariant(exercise):
        told += " Your invariant was true each time. Whether it says enough was not checked."
    return told


def hides_invariant(exercise: Exercise) -> bool:
    return bool(re.search(r"invariant\s*:.*⟦", exercise.skeleton.text, re.I))


def failed(
    address: Address, answers: dict[str, str], trial: Trial, outcome: Outcome, miss: Miss | None
) -> Job[Grade]:
    """The link is to the answer's own run, so nothing of the model is in it."""
    run = CodeRun(on_case(address, trial.case))
    is_endless = ran_out(outcome) and outcome.steps >= TRIAL_STEPS
    if miss:
        yield from run.seek(END)
        goal = Goal("step", telling_step(run, trial.outcome, miss))
    else:
        goal = Goal("step", LOOPING_STEP) if is_endless else FIRST_FAILURE
    position = yield from run.seek(goal)
    frame = yield from run.frame_of(position, run.listing())
    name: Obligation = "assertion" if miss else "defined"
    if miss and miss.way == UNREACHED:
        said = "your program ends without reaching its ensures: check."
    elif miss:
        said = f"your program {miss.way[0].lower()}{miss.way[1:]}."
    elif is_endless:
        miss = Miss("", "Does not end")
        took = f"The model takes {trial.outcome.steps:,}."
        said = f"your program has not ended after {outcome.steps:,} steps. {took}"
    else:
        miss, said = Miss("", way_of(frame)), f"at step {frame.step:,}: {frame.say}"
    inputs = words_for(run.address, trial.case)
    message = f"With {inputs}, {said}" if inputs else said[0].upper() + said[1:]
    found = failure(name, run, frame, message, frame.line, Place(frame.line, 1))
    miss = structs.replace(miss, inputs=inputs)
    return Grade(False, message, answers, address.link, found, miss=miss)


def words_for(address: Address, case: Case) -> str:
    return inputs_in_words(address, [name for name in case if name != "eof"])


def telling_step(run: CodeRun, model: Outcome, miss: Miss) -> int:
    """Where the output first goes wrong, or else the last return, which still has its variables."""
    trace, last = run.record.trace, run.record.last
    if miss.way.startswith("Prints"):
        alike = printed_alike(model.output, trace.output)
        wrong = bisect_right(trace.writes, alike, key=lambda write: write[1])
        return trace.writes[wrong][0] if wrong < len(trace.writes) else last
    return last - 1 if trace.kinds[last - 1] == RETURN else last


def way_of(frame: Frame) -> str:
    """It names no variable, so that like mistakes are grouped however they were written."""
    memory, said = frame.state.get("$"), frame.end.message if frame.end else ""
    if raised := re.search(r"\b[A-Z]\w*(?:Error|Exception)\b", said):
        return f"Raises {raised[0]}"
    if isinstance(memory, Memory) and memory.fault:
        return f"An access {memory.fault.words}"
    false = [check.role for check in frame.checks if check.holds is False]
    if false and false[0] != "defined":
        return WAYS.get(false[0], "Fails a check")
    if said.startswith("Stack overflow"):
        return "Recurses without end"
    ways = {"waiting": "Waits for input", "limit": "Reaches a limit"}
    return ways.get(frame.end.reason if frame.end else "", "Cannot go on")
