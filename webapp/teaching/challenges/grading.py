"""Grades answers by checking the program that they make, so that any right answer passes."""

from collections.abc import Mapping, Sequence

from msgspec import Struct, structs

from webapp.checking import check
from webapp.checking.report import Failure, Report, failure, on_inputs
from webapp.checking.rows import Row
from webapp.checking.trials.paths import obligation
from webapp.engine import limits
from webapp.engine.address import Address
from webapp.engine.derivation import Skeleton
from webapp.engine.errors import BadInput, quote
from webapp.engine.jobs import Job
from webapp.engine.link import Link
from webapp.engine.run import Run
from webapp.engine.running.snapshot import snapshot
from webapp.engine.views.extent import FIRST_FAILURE
from webapp.exhibits import split_link
from webapp.language.reading.holes import fill, hole_at, read_answer
from webapp.language.reading.syntax import ProgramError
from webapp.teaching.challenges.challenge import Challenge


class Grade(Struct):
    passed: bool
    message: str
    answers: dict[str, str]  # typeset
    link: str  # runs the program that they make
    failure: Failure | None
    proved: bool = False  # for every input, and not only on those that were tried
    rows: list[Row] = []  # in a derivation, what the last answer had to show


class Solution(Struct):
    answers: dict[str, str]
    link: str
    moral: str


def grade(challenge: Challenge, typed: Mapping[str, str]) -> Job[Grade]:
    """Raises BadInput, naming the hole, for an answer that cannot stand in it."""
    typed = {hole.name: hole.start for hole in challenge.skeleton.holes} | dict(typed)
    graded, _ = yield from grade_holes(challenge.link, challenge.skeleton, typed, challenge.trials)
    if graded.passed:
        graded.message = f"{challenge.moral} {graded.message}"
    return graded


def link_of(challenge: Challenge, typed: Mapping[str, str]) -> str:
    typed = {hole.name: hole.start for hole in challenge.skeleton.holes} | dict(typed)
    return _filled(challenge.link, challenge.skeleton, typed)[2].link


def solution(challenge: Challenge) -> Solution:
    answers = {hole.name: hole.model for hole in challenge.skeleton.holes}
    link = _address(challenge.link, fill(challenge.skeleton, answers)).link
    return Solution(answers, link, challenge.moral)


def grade_holes(
    link: str, skeleton: Skeleton, typed: Mapping[str, str], trials: Sequence[str]
) -> Job[tuple[Grade, Report]]:
    """The holes that have no answer keep the model's."""
    answers, program, address = _filled(link, skeleton, typed)
    report: Report = yield from check(address)
    found = report.failures[0] if report.failures else None
    if found:  # The precondition is not the student's to change.
        found = structs.replace(found, offer=None)
    if report.verdict != "holds":
        message = found.message if found else report.missing[0].message
        return Grade(False, message, answers, address.link, found), report
    for query in trials:
        if found := (yield from _failure_of(_address(f"{link}?{query}", program))):
            return Grade(False, found.message, answers, address.link, found), report
    message = (
        "Your answer is proved for every input."
        if report.proved
        else "The prover could not decide, so your answer passes on trials alone. "
        f"No counterexample turned up in {report.bound}, nor in some larger runs."
    )
    return Grade(True, message, answers, address.link, None, report.proved), report


def _filled(
    link: str, skeleton: Skeleton, typed: Mapping[str, str]
) -> tuple[dict[str, str], str, Address]:
    """The answers typeset, the program that they make, and its address."""
    answers = _read(skeleton, typed)
    program = fill(skeleton, answers)
    try:
        return answers, program, _address(link, program)
    except ProgramError as error:
        raise BadInput(hole_at(skeleton, answers, error.at), error.problem) from None


def _read(skeleton: Skeleton, typed: Mapping[str, str]) -> dict[str, str]:
    holes = {hole.name: hole for hole in skeleton.holes}
    for name, text in typed.items():
        if name not in holes:
            raise BadInput(None, f"There is nothing called {quote(name)} to answer.")
        if len(text) > limits.ANSWER_CHARACTERS:
            raise BadInput(
                name, f"An answer may have at most {limits.ANSWER_CHARACTERS} characters."
            )
    return {name: read_answer(holes[name], text) for name, text in typed.items()}


def _address(link: str, program: str) -> Address:
    return Link.read(*split_link(link), program=program).address


def _failure_of(address: Address) -> Job[Failure | None]:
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
