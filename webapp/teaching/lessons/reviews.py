"""Checking the models of a lesson's own exercises, which is done only for text that is new."""

from typing import Any, NamedTuple

from webapp.engine.jobs import Job
from webapp.teaching.exercises.reading import Marked
from webapp.teaching.exercises.reviewing import Review, review
from webapp.teaching.lessons.blocks import Caution, Challenge, Lesson, Problem


class Reviews(NamedTuple):
    by_task: dict[str, Review]
    problems: list[Problem]
    warnings: list[Caution]


def add_to_view(shown: dict[str, Any], by_task: dict[str, Review]) -> None:
    for block in (block for slide in shown["slides"] for block in slide["blocks"]):
        if block.get("id") in by_task:
            block["review"] = by_task[block["id"]]


def review_lesson(lesson: Lesson) -> Job[Reviews]:
    found = Reviews({}, [], [])
    for task in lesson.tasks:
        if isinstance(task, Challenge) and task.source:
            found.by_task[task.id] = made = yield from review(task.exercise)
            found.warnings.extend(Caution(task.line, message) for message in made.warnings)
            if not made.sound:
                numbers = Marked(task.source.text).numbers
                below = numbers[made.line - 1] if 0 < made.line <= len(numbers) else 0
                found.problems.append(Problem(task.line + below, made.message))
    return found
