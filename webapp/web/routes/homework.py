"""The pages and the API of homework. A key travels in the Authorization header."""

from typing import Annotated

from flask import Blueprint, Response
from msgspec import Meta, Struct

from webapp.engine import limits
from webapp.engine.errors import BadInput, quote
from webapp.teaching.homework import handouts, sheets
from webapp.teaching.homework.marking import Given, is_open, mark, standing
from webapp.teaching.homework.results import Results, results, rows
from webapp.teaching.lessons.blocks import Lesson
from webapp.teaching.lessons.views import view
from webapp.teaching.spreadsheet import csv_text
from webapp.web.routes.lessons import page
from webapp.web.routes.links import require, visitor
from webapp.web.routes.replies import csv_reply, json_reply, read_body
from webapp.web.services import services

blueprint = Blueprint("homework", __name__)


class HandOut(Struct):
    lesson: str


class Start(Struct):
    name: str


class Removal(Struct):
    sheets: Annotated[list[str], Meta(max_length=limits.STUDENTS_IN_HOMEWORK)]


class Answer(Struct):
    task: str
    answer: Given


def find_lesson(id: str) -> Lesson:
    with services().database.reading() as connection:
        return handouts.find(connection, id)


@blueprint.get("/homework/<id>", strict_slashes=False)
def student_page(id: str) -> Response:
    lesson = find_lesson(id)
    return page("homework", lesson.title, id=id, lesson=view(lesson, notes=False, answers=False))


@blueprint.get("/homework/<id>/results")
def results_page(id: str) -> Response:
    return page("homework-results", f"Results of {find_lesson(id).title}", id=id)


@blueprint.post("/api/homework")
def hand_out() -> Response:
    require("create")
    library = services().library
    lesson = library.sound(library.source(read_body(HandOut).lesson))
    with services().database.writing() as connection:
        id, key = handouts.hand_out(connection, lesson)
    return json_reply({"id": id, "key": key}, 201)


@blueprint.delete("/api/homework/<id>")
def remove(id: str) -> Response:
    require("manage homework", id)
    with services().database.writing() as connection:
        handouts.remove(connection, id)
    return json_reply({})


@blueprint.post("/api/homework/<id>/sheets")
def start(id: str) -> Response:
    name = read_body(Start).name
    require("start homework", id)
    with services().database.writing() as connection:
        handouts.key_digest(connection, id)  # Homework that is gone says so.
        key = sheets.start(connection, id, name)
    return json_reply({"key": key}, 201)


@blueprint.post("/api/homework/<id>/removals")
def remove_sheets(id: str) -> Response:
    require("manage homework", id)
    unwanted = read_body(Removal).sheets
    with services().database.writing() as connection:
        count = sheets.remove(connection, id, unwanted)
    services().rates.starts.reset(id)
    return json_reply({"removed": count})


@blueprint.get("/api/homework/<id>/sheet")
def resume(id: str) -> Response:
    require("answer homework", id)
    with services().database.reading() as connection:
        lesson, sheet = handouts.find(connection, id), sheets.find(connection, id, visitor().key)
    standings = {task.id: standing(task, sheet.attempts[task.id]) for task in lesson.tasks}
    return json_reply({"name": sheet.name, "standings": standings})


@blueprint.post("/api/homework/<id>/attempts")
def attempt(id: str) -> Response:
    given = read_body(Answer)
    task = next((task for task in find_lesson(id).tasks if task.id == given.task), None)
    if task is None:
        raise BadInput("task", f"This homework has no task {quote(given.task)}.")
    require("answer homework", id)
    marked, graded = services().pacer.do(mark(task, given.answer))
    with services().database.writing() as connection:
        made = sheets.record(connection, id, visitor().key, task.id, marked, is_open(task))
    return json_reply(standing(task, made) | ({"grade": graded} if graded else {}))


@blueprint.get("/api/homework/<id>/results")
def results_data(id: str) -> Response:
    return json_reply(find_results(id))


@blueprint.get("/api/homework/<id>/results.csv")
def results_file(id: str) -> Response:
    return csv_reply(services().pacer.do(csv_text(rows(find_results(id)))), "homework-results.csv")


def find_results(id: str) -> Results:
    require("manage homework", id)
    lesson, pacer = find_lesson(id), services().pacer
    return pacer.do(results(lesson, pacer.do(sheets.read_all(services().database, id))))
