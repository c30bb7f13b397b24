"""How much of a lesson is sent to whom. See static/js/lessons/types.js."""

from typing import Any

from msgspec import to_builtins

from webapp.teaching.lessons.blocks import Asked, Block, Lesson, Note
from webapp.teaching.questions import Question

OPEN = ("kind", "text", "options", "code", "link")


def view(lesson: Lesson, *, notes: bool, answers: bool) -> dict[str, Any]:
    slides = [
        {
            "title": slide.title,
            "line": slide.line,
            "blocks": [
                block_view(block, answers)
                for block in slide.blocks
                if notes or not isinstance(block, Note)
            ],
        }
        for slide in lesson.slides
    ]
    return {"title": lesson.title, "minutes": lesson.minutes, "slides": slides}


def block_view(block: Block, answers: bool) -> dict[str, Any]:
    shown: dict[str, Any] = to_builtins(block)
    if isinstance(block, Asked):
        shown["question"] = {name: shown["question"][name] for name in OPEN}
        if answers:
            shown["solution"] = solution(block.question)
    return shown


def solution(question: Question) -> dict[str, Any]:
    return {name: getattr(question, name) for name in ("right", "reasons", "played", "moves")}
