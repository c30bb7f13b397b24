"""The pages and the API of lessons."""

from functools import cache, lru_cache
from typing import Any

from flask import Blueprint, Response, make_response, render_template, request

from webapp.engine.errors import BadInput
from webapp.engine.inputs import read_integer
from webapp.teaching.lessons import shelf
from webapp.teaching.lessons.blocks import Lesson
from webapp.teaching.lessons.preparing import prepare
from webapp.teaching.lessons.shelf import LECTURES, Stored
from webapp.teaching.lessons.source import decode, read_lesson
from webapp.teaching.lessons.views import view
from webapp.web.headers import allow_framing
from webapp.web.rates import allow_creation, bearer
from webapp.web.replies import boot, json_reply
from webapp.web.runs import runs
from webapp.web.storage import database

blueprint = Blueprint("lessons", __name__)


def find_source(id: str) -> str:
    if id.lower() in LECTURES:
        return LECTURES[id.lower()]
    with database().reading() as connection:
        return shelf.find(connection, id.lower()).source


def read(source: str) -> Lesson:
    return prepare(runs.pacer.do(read_lesson(source), source), runs.do)


# A class opens one lesson many times. Drafts in the editor are read once, and not kept.
prepared = lru_cache(maxsize=32)(read)


def sound(source: str) -> Lesson:
    """The lesson, unless it is empty or has a problem."""
    lesson = prepared(source)
    if lesson.problems:
        first = lesson.problems[0]
        raise BadInput("lesson", f"Line {first.line}: {first.message}")
    if not lesson.slides:
        raise BadInput("lesson", "The lesson is empty. Start with a title, as in “# Recursion”.")
    return lesson


@blueprint.app_template_global()
@cache
def lectures() -> list[dict[str, Any]]:
    return [
        {"id": id, "title": lesson.title, "minutes": lesson.minutes, "tasks": len(lesson.tasks)}
        for id, source in LECTURES.items()
        for lesson in [prepared(source)]
    ]


@blueprint.get("/lessons", strict_slashes=False)
def index() -> str:
    return render_template("lessons/index.html")


@blueprint.get("/lessons/<id>", strict_slashes=False)
def reading_page(id: str) -> Response:
    lesson, notes = prepared(find_source(id)), request.args.get("notes") == "1"
    data = {"id": id.lower(), "notes": notes, "lesson": view(lesson, notes=notes, answers=True)}
    embed = request.args.get("embed") == "1"
    page = render_template("lessons/lesson.html", title=lesson.title, embed=embed, boot=boot(data))
    return make_response(page) if notes else allow_framing(make_response(page))


@blueprint.get("/lessons/<id>.md")
def source_file(id: str) -> Response:
    return Response(find_source(id), mimetype="text/markdown")


@blueprint.get("/lessons/new")
def new_lesson_page() -> str:
    original = request.args.get("copy")
    data = {"id": None, "copy": original, "source": original and find_source(original)}
    return render_template("lessons/editor.html", boot=boot(data))


@blueprint.get("/lessons/<id>/edit")
def editing_page(id: str) -> str:
    with database().reading() as connection:
        stored = shelf.find(connection, id)
    data = {"id": id, "source": stored.source, "version": stored.version}
    return render_template("lessons/editor.html", boot=boot(data))


@blueprint.post("/api/lessons/preview")
def preview() -> Response:
    lesson = read(source := decode(request.get_data()))
    shown = view(lesson, notes=True, answers=True)
    return json_reply({"source": source, "lesson": shown, "problems": lesson.problems})


@blueprint.post("/api/lessons")
def create() -> Response:
    allow_creation()
    sound(source := decode(request.get_data()))
    with database().writing() as connection:
        id, key = shelf.add(connection, source)
    return json_reply({"id": id, "key": key, "version": 1}, 201)


@blueprint.put("/api/lessons/<id>")
def save(id: str) -> Response:
    version = read_integer("version", request.args.get("version", ""), 1, 2**30)
    sound(source := decode(request.get_data()))
    with database().writing() as connection:
        stored = shelf.save(connection, id, bearer(), Stored(source, version))
    if stored.source == source:
        return json_reply({"version": stored.version})
    message = "This lesson has been saved from somewhere else since you opened it."
    return json_reply({"error": {"input": "version", "message": message, "stored": stored}}, 409)


@blueprint.delete("/api/lessons/<id>")
def remove(id: str) -> Response:
    with database().writing() as connection:
        shelf.remove(connection, id, bearer())
    return json_reply({})
