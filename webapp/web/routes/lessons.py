"""The pages and the API of lessons."""

from functools import cache
from typing import Any

from flask import Blueprint, Response, make_response, render_template, request

from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.engine.inputs import read_integer
from webapp.engine.running.caches import cached, weight
from webapp.teaching.lessons import store
from webapp.teaching.lessons.blocks import Lesson
from webapp.teaching.lessons.preparing import prepare
from webapp.teaching.lessons.source import decode, read_lesson
from webapp.teaching.lessons.store import LECTURES, Stored
from webapp.teaching.lessons.views import view
from webapp.web.rates import allow_creation, bearer
from webapp.web.routes.replies import boot, json_reply
from webapp.web.server.headers import allow_framing
from webapp.web.server.runs import runs
from webapp.web.server.upkeep import database

blueprint = Blueprint("lessons", __name__)


def find_source(id: str) -> str:
    return LECTURES.get(id.lower()) or find_stored(id).source


def find_stored(id: str) -> Stored:
    with database().reading() as connection:
        return store.find(connection, id.lower())


def read(source: str) -> Lesson:
    return prepare(read_lesson(source), runs.do_in_series)


# A class opens one lesson many times. Drafts in the editor are read once, and not kept.
prepared = cached(limits.LARGE_CACHE_BYTES, lambda lesson, source: weight((source, lesson)))(read)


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
    lesson = prepared(find_source(id))
    notes, embed = (request.args.get(name) == "1" for name in ("notes", "embed"))
    shown = view(lesson, notes=notes, answers=True)
    reply = page("lesson", lesson.title, id=id.lower(), lesson=shown, notes=notes, embed=embed)
    return reply if notes else allow_framing(reply)


@blueprint.get("/lessons/<id>.md")
def source_file(id: str) -> Response:
    return Response(find_source(id), mimetype="text/markdown")


@blueprint.get("/lessons/new")
def new_lesson_page() -> Response:
    original = request.args.get("copy")
    return page("lesson-editor", "New lesson", id=None, source=original and find_source(original))


@blueprint.get("/lessons/<id>/edit")
def editing_page(id: str) -> Response:
    found = find_stored(id)
    title = prepared(found.source).title
    return page("lesson-editor", title, id=id, source=found.source, version=found.version)


def page(entry: str, title: str, **data: object) -> Response:
    told = boot({"title": title, **data})
    return make_response(render_template("lessons/page.html", entry=entry, title=title, boot=told))


@blueprint.get("/api/lessons/<id>")
def stored_lesson(id: str) -> Response:
    return json_reply(find_stored(id))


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
        id, key = store.add(connection, source)
    return json_reply({"id": id, "key": key, "version": 1}, 201)


@blueprint.put("/api/lessons/<id>")
def save(id: str) -> Response:
    version = read_integer("version", request.args.get("version", ""), 1, 2**30)
    sound(source := decode(request.get_data()))
    with database().writing() as connection:
        stored = store.save(connection, id, bearer(), Stored(source, version))
    if stored.source == source:
        return json_reply({"version": stored.version})
    message = "This lesson has been saved from somewhere else since you opened it."
    return json_reply({"error": {"input": "version", "message": message}}, 409)


@blueprint.delete("/api/lessons/<id>")
def remove(id: str) -> Response:
    with database().writing() as connection:
        store.remove(connection, id, bearer())
    return json_reply({})
