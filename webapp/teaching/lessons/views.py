"""How much of a lesson is sent to whom. See static/js/features/lessons/types.js."""

from typing import Any

from msgspec import to_builtins

from webapp.engine.running.pauses import paced, pausing
from webapp.teaching import exercises
from webapp.teaching.lessons.blocks import Asked, Block, Challenge, Lesson, Note, Task

OPEN = ("kind", "text", "options", "code", "takes", "link")
SECRET = ("right", "reasons", "played", "moves", "cased", "typeset")


@pausing()
def view(lesson: Lesson, *, notes: bool, answers: bool) -> dict[str, Any]:
    slides = [
        {
            "title": slide.title,
            "html": slide.html,
            "line": slide.line,
            "optional": slide.optional,
            "blocks": [
                block_view(block, answers)
                for block in paced(slide.blocks)
                if notes or not isinstance(block, Note)
            ],
        }
        for slide in paced(lesson.slides)
    ]
    return {"title": lesson.title, "minutes": lesson.minutes, "slides": slides}


def block_view(block: Block, answers: bool) -> dict[str, Any]:
    shown: dict[str, Any] = to_builtins(block)
    if isinstance(block, Asked):
        shown["question"] = {name: shown["question"][name] for name in OPEN}
        shown["question"]["typeset"] = block.question.typeset_with()
    if isinstance(block, Challenge):
        del shown["copy"]
        if not answers:
            del shown["source"]
        shown["challenge"] = exercises.posed(block.exercise)
    if answers and isinstance(block, Task):
        shown["solution"] = solution(block)
    return shown


def solution(task: Task) -> object:
    if isinstance(task, Challenge):
        return exercises.solution(task.exercise)
    return {name: getattr(task.question, name) for name in SECRET}
