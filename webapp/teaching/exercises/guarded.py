"""Grading an answer in the notation, by checking the program that it makes."""

from collections.abc import Mapping

from msgspec import structs

from webapp.checking import check
from webapp.checking.report import Failure, Obligation, Report, failure, on_inputs
from webapp.checking.trials.paths import obligation
from webapp.engine.address import Address
from webapp.engine.derivation import Hole
from webapp.engine.errors import BadInput
from webapp.engine.jobs import Job
from webapp.engine.run import Run
from webapp.engine.running.snapshot import snapshot
from webapp.engine.views.extent import FIRST_FAILURE
from webapp.exhibits import read_link
from webapp.language.reading.holes import changed_by, fill, hole_at, read_answer
from webapp.language.reading.parser import parse
from webapp.language.reading.syntax import Procedure, ProgramError
from webapp.teaching.exercises.exercise import Exercise, Grade, Miss, inputs_in_words

WAYS: dict[Obligation, str] = {
    "initially": "The invariant is false at the start",
    "preserved": "An iteration breaks the invariant",
    "sufficient": "The postcondition fails",
    "decreases": "The measure does not fall",
    "bounded": "The measure goes below 0",
    "assertion": "An assertion fails",
    "defined": "The program cannot go on",
}


def read_guarded(exercise: Exercise, hole: Hole, text: str) -> str:
    """Unless its author says otherwise, a gap may change what the model does, and new variables."""
    if hole.changes or hole.kind == "expression":
        return read_answer(hole, text)
    address, program = exercise.address(exercise.model), parse(exercise.model)
    given = {"swap", *address.inputs, *address.exhibit.plan(address).constants["program"]["given"]}
    for each in program.declarations:
        given.update(each.parameters if isinstance(each, Procedure) else ())
    return read_answer(hole, text, keeps=given - set(changed_by(program)))


def address_of(exercise: Exercise, answers: Mapping[str, str]) -> Address:
    try:
        return exercise.address(fill(exercise.skeleton, answers))
    except ProgramError as error:
        raise BadInput(hole_at(exercise.skeleton, answers, error.at), error.problem) from None


def grade_guarded(exercise: Exercise, answers: dict[str, str]) -> Job[tuple[Grade, Report]]:
    """The gaps that have no answer keep the model's."""
    address = address_of(exercise, answers)
    report: Report = yield from check(address)

    def wrong(message: str, found: Failure | None) -> tuple[Grade, Report]:
        return Grade(False, message, answers, address.link, found, miss=miss_of(found)), report

    if report.failures:  # The precondition is not the student's to change.
        return wrong(report.failures[0].message, structs.replace(report.failures[0], offer=None))
    if report.verdict != "holds":
        return wrong(report.missing[0].message, None)
    for query in exercise.trials:
        if found := (yield from failure_of(exercise.address(address.program or "", query))):
            return wrong(found.message, found)
    message = (
        "Your answer is proved for every input."
        if report.proved
        else "The prover could not decide, so your answer passes on trials alone. "
        f"No counterexample turned up in {report.bound}, nor in some larger runs."
    )
    return Grade(True, message, answers, address.link, None, report.proved), report


def miss_of(found: Failure | None) -> Miss:
    if found is None:
        return Miss("", "Cannot be checked in full")
    if found.link is None:
        return Miss("", "The invariant is too weak")
    address = read_link(found.link).address
    names = [name for name, text in address.spelled.items() if text or address.inputs[name] == ()]
    return Miss(inputs_in_words(address, names), WAYS[found.obligation])


def failure_of(address: Address) -> Job[Failure | None]:
    run = Run(address)
    cursor = yield from run.cursor_at(FIRST_FAILURE)
    broken = cursor.record.broken
    if not broken and cursor.reason == "done":
        return None
    frame, again = snapshot(cursor, run.listing()), cursor.count("iterations") > 0
    name = obligation(broken[0], again, after_loop=cursor.ended) if broken else "defined"
    given = {name: text for name, text in address.spelled.items() if text}
    where = on_inputs(address, given, frame.step)
    message = f"That fits the small inputs, but not a larger one. {where} {frame.say}"
    return failure(name, run, frame, message, frame.line)
