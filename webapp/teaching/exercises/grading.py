"""Grading an answer in any language. The program that it makes is judged, and not its text."""

from collections.abc import Mapping

from webapp.engine import limits
from webapp.engine.errors import BadInput, quote
from webapp.engine.jobs import Job
from webapp.engine.words import listed
from webapp.language.reading.editing import ROOM_TO_SHOW
from webapp.teaching.exercises.answers import read_code
from webapp.teaching.exercises.exercise import Exercise, Grade
from webapp.teaching.exercises.guarded import address_of, grade_guarded, read_guarded
from webapp.teaching.exercises.traced import grade_traced
from webapp.workers import in_worker


def grade(exercise: Exercise, typed: Mapping[str, str]) -> Job[Grade]:
    """Raises BadInput, naming the gap, for an answer that cannot stand in it."""
    return in_worker(
        grade_here,
        exercise,
        typed,
        subject=exercise.skeleton.text,
        seconds=limits.GRADING_SECONDS,
    )


def grade_here(exercise: Exercise, typed: Mapping[str, str]) -> Job[Grade]:
    answers = read_answers(exercise, with_starts(exercise, typed))
    runnable_link(exercise, answers)
    if exercise.language == "guarded":
        graded, _ = yield from grade_guarded(exercise, answers)
    else:
        graded = yield from grade_traced(exercise, answers)
    if graded.passed:
        graded.message = f"{exercise.moral} {graded.message}".strip()
    return graded


def link_of(exercise: Exercise, typed: Mapping[str, str]) -> str:
    """To the program that an answer makes. Nothing is graded."""
    return runnable_link(exercise, read_answers(exercise, with_starts(exercise, typed)))


def with_starts(exercise: Exercise, typed: Mapping[str, str]) -> dict[str, str]:
    """A gap that is left out must never be filled from the model."""
    return {hole.name: hole.start for hole in exercise.skeleton.holes} | dict(typed)


def read_answers(exercise: Exercise, typed: Mapping[str, str]) -> dict[str, str]:
    holes, answers = {hole.name: hole for hole in exercise.skeleton.holes}, {}
    if stray := [name for name in typed if name not in holes]:
        gaps = f"The gaps are {listed(holes, 'and')}."
        raise BadInput(None, f"There is nothing called {quote(stray[0])} to answer. {gaps}")
    for name, text in typed.items():
        hole = holes[name]
        most = limits.LONG_ANSWER_CHARACTERS if hole.kind == "lines" else limits.ANSWER_CHARACTERS
        if len(text) > most:
            raise BadInput(name, f"An answer may have at most {most:,} characters.")
        if exercise.language == "guarded":
            answers[name] = read_guarded(exercise, hole, text)
        else:
            answers[name] = read_code(hole, text, exercise.language)
    return answers


def runnable_link(exercise: Exercise, answers: Mapping[str, str]) -> str:
    link = address_of(exercise, answers).link
    if len(link) > limits.LINK_BYTES - ROOM_TO_SHOW:
        message = f"With this answer, the program’s link passes {limits.LINK_BYTES:,} bytes."
        raise BadInput(None, f"{message} Shorten it.")
    return link
