"""Grading that is not recorded: of an exercise that a page sends, or of homework as it starts."""

from flask import Blueprint, Response
from msgspec import Struct

from webapp.engine.errors import BadInput, quote
from webapp.teaching.exercises import grade
from webapp.teaching.exercises.reading import Source
from webapp.teaching.homework import handouts
from webapp.teaching.lessons.blocks import Challenge
from webapp.web.routes.links import require
from webapp.web.routes.replies import json_reply, read_body
from webapp.web.services import services

blueprint = Blueprint("exercises", __name__)


class Attempt(Struct):
    exercise: Source
    answers: dict[str, str]


class Start(Struct):
    task: str


@blueprint.post("/api/exercises/attempts")
def attempt() -> Response:
    given = read_body(Attempt)
    return json_reply(services().pacer.do(grade(given.exercise.read(), given.answers)))


@blueprint.post("/api/homework/<id>/starts")
def grade_start(id: str) -> Response:
    """To see a bug fail is the way to start looking for it, so this costs no attempt."""
    wanted = read_body(Start).task
    require("answer homework", id)
    with services().database.reading() as connection:
        tasks = handouts.find(connection, id).tasks
    for task in tasks:
        if isinstance(task, Challenge) and task.id == wanted:
            return json_reply(services().pacer.do(grade(task.exercise, {})))
    raise BadInput("task", f"This homework has no exercise {quote(wanted)}.")
