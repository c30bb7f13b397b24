"""The pages and the API of homework. A key travels in the Authorization header."""

import time
from typing import Annotated

from flask import Blueprint, Response
from msgspec import Meta, Struct

from webapp.engine import limits
from webapp.engine.errors import BadInput, quote
from webapp.engine.running.pauses import pausing
from webapp.teaching.homework import handouts, sheets
from webapp.teaching.homework.marking import Given, is_open, mark, run_link, standing
from webapp.teaching.homework.results import Results, results, rows
from webapp.teaching.homework.submitting import Submission
from webapp.teaching.lessons.blocks import Lesson
from webapp.teaching.lessons.views import view
from webapp.teaching.spreadsheet import csv_text
from webapp.web.routes.assignments import assignment_or_none, own_sheet, take_attempt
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
    shown = view(lesson, notes=False, answers=False)
    if assignment := assignment_or_none(id):
        return page("assignment", lesson.title, id=id, course=assignment.course, lesson=shown)
    return page("homework", lesson.title, id=id, lesson=shown)


@blueprint.get("/homework/<id>/results")
def results_page(id: str) -> Response:
    return page("homework-results", f"Results of {find_lesson(id).title}", id=id)


@blueprint.post("/api/homework")
def hand_out() -> Response:
    require("create")
    library = services().library
    require("read lesson", wanted := read_body(HandOut).lesson)
    lesson = library.sound(library.source(wanted))
    with services().database.writing() as connection:
        id, key = handouts.hand_out(connection, lesson)
    return json_reply({"id": id, "key": key}, 201)


@blueprint.delete("/api/homework/<id>")
def remove(id: str) -> Response:
    require("delete homework", id)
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
    require("delete homework", id)
    unwanted = read_body(Removal).sheets
    with services().database.writing() as connection:
        count = sheets.remove(connection, id, unwanted)
    services().rates.starts.reset(id)
    return json_reply({"removed": count})


@blueprint.get("/api/homework/<id>/sheet")
def resume(id: str) -> Response:
    if assignment := assignment_or_none(id):
        return own_sheet(assignment)
    require("answer homework", id)
    with services().database.reading() as connection:
        lesson, sheet = handouts.find(connection, id), sheets.find(connection, id, visitor().key)
    standings = {task.id: standing(task, sheet.attempts[task.id]) for task in lesson.tasks}
    return json_reply({"name": sheet.name, "standings": standings})


def sent_answer(id: str) -> Submission:
    given, arrived = read_body(Answer), time.time()
    task = next((task for task in find_lesson(id).tasks if task.id == given.task), None)
    if task is None:
        raise BadInput("task", f"This homework has no task {quote(given.task)}.")
    return Submission(task, given.answer, arrived)


@blueprint.post("/api/homework/<id>/runs")
def run(id: str) -> Response:
    """To try a program on one's own inputs, which uses up no attempt."""
    require("answer homework", id)
    task, answer, *_ = sent_answer(id)
    with pausing():
        return json_reply({"link": run_link(task, answer)})


@blueprint.post("/api/homework/<id>/attempts")
def attempt(id: str) -> Response:
    task, answer, *_ = sent = sent_answer(id)
    if assignment := assignment_or_none(id):
        return take_attempt(assignment, sent)
    require("answer homework", id)
    marked, graded = services().pacer.do(mark(task, answer))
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
