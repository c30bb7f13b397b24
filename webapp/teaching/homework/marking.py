"""Grading one answer, and what a student may know of a task after their attempts."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from webapp.engine.errors import BadInput, quote
from webapp.engine.words import listed
from webapp.teaching.lessons.blocks import Asked, Task
from webapp.teaching.lessons.views import solution
from webapp.teaching.questions import Question


class Attempt(Struct, frozen=True):
    answer: str  # an option's id, or what was written for a challenge
    correct: bool
    link: str  # to the step that shows it right or wrong, or empty


def mark_option(question: Question, option: str) -> Attempt:
    ids = [each.id for each in question.options]
    if option not in ids:
        raise BadInput("answer", f"answer must be {listed(ids)}, not {quote(option)}.")
    return Attempt(option, option in question.right, question.link)


def standing(task: Task, attempts: Sequence[Attempt]) -> dict[str, Any]:
    """A question's solution is kept back until the student has found it."""
    finished = any(attempt.correct for attempt in attempts)
    told: dict[str, Any] = {"tried": [attempt.answer for attempt in attempts], "finished": finished}
    if isinstance(task, Asked):
        told["reasons"] = {option: task.question.reasons[option] for option in told["tried"]}
        told["solution"] = solution(task.question) if finished else None
    return told
