"""Grading one answer, and what a student may know of a task after their attempts."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, json

from webapp.engine.errors import BadInput
from webapp.engine.jobs import Job
from webapp.teaching.exercises import Grade, grade, link_of
from webapp.teaching.exercises.groups import Written
from webapp.teaching.lessons.blocks import Asked, Challenge, Task
from webapp.teaching.lessons.views import solution
from webapp.teaching.questions import Question, answers

Given = answers.Given | dict[str, str]  # an answer as a student sends it


class Attempt(Struct, frozen=True):
    answer: str  # as `read_answer` spells it, or for a challenge a Written as JSON
    correct: bool
    link: str  # to the step that shows it right or wrong, or empty


def mark(task: Task, answer: Given) -> Job[tuple[Attempt, Grade | None]]:
    """An answer that cannot be read is refused, so a slip of the finger costs no attempt."""
    if isinstance(task, Asked) and not isinstance(answer, dict):
        return mark_answer(task.question, answer), None
    if isinstance(task, Challenge) and isinstance(answer, dict):
        graded = yield from grade(task.exercise, answer)
        return mark_grade(graded), graded
    raise BadInput("answer", "A question takes an option’s id, and a challenge a text per hole.")


def run_link(task: Task, answer: Given) -> str:
    """To a player of the program that an answer makes. Nothing is graded."""
    if isinstance(task, Challenge) and isinstance(answer, dict):
        return link_of(task.exercise, answer)
    raise BadInput("answer", "Only a program can be run, and it takes a text per hole.")


def mark_answer(question: Question, given: answers.Given) -> Attempt:
    """An open answer is never right, since nothing checks it."""
    answer = answers.read_answer(question, given)
    return Attempt(answer, answers.is_right(question, answer), question.link)


def is_open(task: Task) -> bool:
    return isinstance(task, Asked) and task.question.takes == "open"


def mark_grade(graded: Grade) -> Attempt:
    return Attempt(json.encode(Written.of(graded)).decode(), graded.passed, graded.step_link)


def standing(task: Task, attempts: Sequence[Attempt]) -> dict[str, Any]:
    """A task's solution is kept back until the student has found one."""
    finished = any(attempt.correct or is_open(task) for attempt in attempts)
    told: dict[str, Any] = {"finished": finished, "solution": solution(task) if finished else None}
    if isinstance(task, Asked):
        told["tried"] = [attempt.answer for attempt in attempts]
        # Of several options, a reason would tell which was the wrong one.
        reasons = task.question.reasons if task.question.takes == "one" else {}
        told["reasons"] = {each: reasons[each] for each in told["tried"] if each in reasons}
        if typeset := task.question.typeset_with(told["reasons"].values()):
            told["typeset"] = typeset
    else:
        told["tried"] = [json.decode(attempt.answer, type=Written).holes for attempt in attempts]
    return told
