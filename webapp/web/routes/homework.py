"""The pages and the API of homework. A key travels in the Authorization header."""

from flask import Blueprint, Response
from msgspec import Struct

from webapp.engine import limits
from webapp.engine.errors import BadInput, quote
from webapp.teaching.challenges import Grade, find_challenge, grade
from webapp.teaching.homework import handouts, sheets
from webapp.teaching.homework.marking import Attempt, mark_grade, mark_option, standing
from webapp.teaching.homework.results import Results, results, rows
from webapp.teaching.lessons.blocks import Asked, Challenge, Lesson, Task
from webapp.teaching.lessons.views import view
from webapp.web.rates import HOUR, Rate, address, allow_creation, bearer
from webapp.web.routes.lessons import find_source, page, sound
from webapp.web.routes.replies import csv_reply, json_reply, read_body
from webapp.web.server.runs import runs
from webapp.web.server.upkeep import chores, database

blueprint = Blueprint("homework", __name__)
starts = Rate("new starts on homework", limits.HOMEWORK_STARTS_AN_HOUR, HOUR)
chores.append(handouts.expire)


class HandOut(Struct):
    lesson: str


class Start(Struct):
    name: str


class Answer(Struct):
    task: str
    answer: str | dict[str, str]


def find_lesson(id: str) -> Lesson:
    with database().reading() as connection:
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
    allow_creation()
    lesson = sound(find_source(read_body(HandOut).lesson))
    with database().writing() as connection:
        id, key = handouts.hand_out(connection, lesson)
    return json_reply({"id": id, "key": key}, 201)


@blueprint.delete("/api/homework/<id>")
def remove(id: str) -> Response:
    with database().writing() as connection:
        handouts.remove(connection, id, bearer())
    return json_reply({})


@blueprint.post("/api/homework/<id>/sheets")
def start(id: str) -> Response:
    name = read_body(Start).name
    starts.spend(address())
    with database().writing() as connection:
        handouts.find(connection, id)
        return json_reply({"key": sheets.start(connection, id, name)}, 201)


@blueprint.get("/api/homework/<id>/sheet")
def resume(id: str) -> Response:
    with database().reading() as connection:
        lesson, sheet = handouts.find(connection, id), sheets.find(connection, id, bearer())
    standings = {task.id: standing(task, sheet.attempts[task.id]) for task in lesson.tasks}
    return json_reply({"name": sheet.name, "standings": standings})


@blueprint.post("/api/homework/<id>/attempts")
def attempt(id: str) -> Response:
    given = read_body(Answer)
    task = next((task for task in find_lesson(id).tasks if task.id == given.task), None)
    if task is None:
        raise BadInput("task", f"This homework has no task {quote(given.task)}.")
    marked, graded = mark(task, given.answer)
    with database().writing() as connection:
        made = sheets.record(connection, id, bearer(), task.id, marked)
    return json_reply(standing(task, made) | ({"grade": graded} if graded else {}))


def mark(task: Task, answer: str | dict[str, str]) -> tuple[Attempt, Grade | None]:
    """An answer that cannot be read is refused, so a slip of the finger costs no attempt."""
    if isinstance(task, Asked) and isinstance(answer, str):
        return mark_option(task.question, answer), None
    if isinstance(task, Challenge) and isinstance(answer, dict):
        job = grade(find_challenge(task.name), answer)
        graded = runs.pacer.do(job, f"grade {id(job)}")
        return mark_grade(graded), graded
    raise BadInput("answer", "A question takes an option’s id, and a challenge a text per hole.")


@blueprint.get("/api/homework/<id>/results")
def results_data(id: str) -> Response:
    return json_reply(find_results(id))


@blueprint.get("/api/homework/<id>/results.csv")
def results_file(id: str) -> Response:
    return csv_reply(rows(find_results(id)), "homework-results.csv")


def find_results(id: str) -> Results:
    with database().reading() as connection:
        lesson, found = handouts.find(connection, id, bearer()), sheets.read_sheets(connection, id)
    return runs.pacer.do(results(lesson, found), id)
