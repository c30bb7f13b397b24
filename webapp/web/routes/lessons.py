"""The pages and the API of lessons."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import Blueprint, Response, make_response, render_template, request

from webapp.engine import limits
from webapp.engine.errors import BadInput, Denied, Missing, TooOften
from webapp.engine.inputs import read_integer
from webapp.teaching.access import Withheld
from webapp.teaching.courses import items
from webapp.teaching.exercises.reviewing import Review
from webapp.teaching.homework.terms import lookups
from webapp.teaching.lessons import pictures, store
from webapp.teaching.lessons.blocks import FORMAT, Lesson
from webapp.teaching.lessons.lectures import Summary, editions_of, summaries
from webapp.teaching.lessons.reviews import add_to_view, review_lesson
from webapp.teaching.lessons.source import Source, decode
from webapp.teaching.lessons.store import Stored
from webapp.teaching.lessons.views import view
from webapp.web.routes.links import require
from webapp.web.routes.replies import boot, json_reply, refusal, wants_json
from webapp.web.server.headers import allow_framing
from webapp.web.server.pacing import OverBudget
from webapp.web.services import services

TOO_MUCH_WORK = (
    f"A lesson may take at most {limits.LESSON_SECONDS} seconds of work to prepare. "
    "Ask its questions at earlier steps or of smaller runs, or split it in two."
)
NEEDS_PASSWORD = (
    "Previewing a lesson that takes this much work needs the server’s password. "
    "Save the lesson first, which asks for it."
)

blueprint = Blueprint("lessons", __name__)


@contextmanager
def within(seconds: float, refusal: BadInput) -> Iterator[None]:
    """Only new text has a budget. A lesson that is stored opens however slow the server is."""
    try:
        with services().pacer.budget(seconds):
            yield
    except OverBudget:
        raise refusal from None


def sent_source(usual: int = FORMAT) -> Source:
    """The request's body, in the format that it names."""
    format = read_integer("format", request.args.get("format", str(usual)), 1, FORMAT)
    return Source(decode(request.get_data()), format)


def require_sound(source: Source) -> None:
    with within(limits.LESSON_SECONDS, BadInput("lesson", TOO_MUCH_WORK)):
        lesson = services().library.sound(source)
        if problems := services().pacer.do(review_lesson(lesson)).problems:
            raise BadInput("lesson", f"Line {problems[0].line}: {problems[0].message}")


def read_draft(source: Source) -> tuple[Lesson, dict[str, Review]]:
    seconds: float = limits.LESSON_SECONDS
    refusal = BadInput("lesson", TOO_MUCH_WORK)
    try:
        require("preview at length", request.args.get("lesson", ""))
    except (Denied, Missing, TooOften):
        seconds, refusal = limits.STRANGERS_LESSON_SECONDS, Denied("password", NEEDS_PASSWORD)
    with within(seconds, refusal):
        lesson = services().library.read(source)
        reviews = services().pacer.do(review_lesson(lesson))
    lesson.problems = sorted(lesson.problems + reviews.problems)
    lesson.warnings = lesson.warnings + reviews.warnings
    return lesson, reviews.by_task


@blueprint.app_template_global()
def lectures() -> list[Summary]:
    return summaries()


@blueprint.app_errorhandler(Withheld)
def withheld(error: Withheld) -> Response:
    if wants_json():
        return json_reply({"error": refusal(error)}, 403)
    id = (request.view_args or {}).get("id") or request.args.get("copy")
    reply = page("withheld", "Not yet", id=id, message=error.message)
    reply.status_code = 403
    return reply


@blueprint.get("/lessons", strict_slashes=False)
def index() -> str:
    return render_template("lessons/index.html")


@blueprint.get("/lessons/<id>", strict_slashes=False)
def reading_page(id: str) -> Response:
    require("read lesson", id)
    library = services().library
    lesson = library.prepared(library.source(id))
    notes, embed = (request.args.get(name) == "1" for name in ("notes", "embed"))
    shown = view(lesson, notes=notes, answers=True) | {"editions": editions_of(id.lower())}
    reply = page("lesson", lesson.title, id=id.lower(), lesson=shown, notes=notes, embed=embed)
    return reply if notes else allow_framing(reply)


@blueprint.get("/lessons/<id>.md")
def source_file(id: str) -> Response:
    require("read lesson", id)
    return Response(services().library.source(id).text, mimetype="text/markdown")


@blueprint.get("/lessons/new")
def new_lesson_page() -> Response:
    original = request.args.get("copy")
    require("read lesson", original or "")
    source = original and services().library.source(original).text
    return page("lesson-editor", "New lesson", id=None, source=source, format=FORMAT)


@blueprint.get("/lessons/<id>/edit")
def editing_page(id: str) -> Response:
    require("read lesson", id)
    found = services().library.stored(id)
    title = services().library.prepared(found.source).title
    source, format = found.source
    return page("lesson-editor", title, id=id, source=source, format=format, version=found.version)


def page(entry: str, title: str, **data: object) -> Response:
    told = boot({"title": title, **data})
    return make_response(render_template("lessons/page.html", entry=entry, title=title, boot=told))


@blueprint.get("/api/lessons/<id>")
def stored_lesson(id: str) -> Response:
    require("read lesson", id)
    found = services().library.stored(id)
    return json_reply({"source": found.source.text, "version": found.version})


@blueprint.post("/api/lessons/preview")
def preview() -> Response:
    lesson, reviews = read_draft(source := sent_source())
    add_to_view(shown := view(lesson, notes=True, answers=True), reviews)
    warnings = lesson.warnings + services().library.lost_pictures(source.text)
    with services().database.reading() as connection:
        if items.course_of(connection, "lesson", request.args.get("lesson", "")):
            warnings += lookups(lesson)
    told = {"problems": lesson.problems, "warnings": sorted(warnings, key=lambda each: each.line)}
    return json_reply({"source": source.text, "lesson": shown, **told})


@blueprint.post("/api/lessons")
def create() -> Response:
    require("create")
    require_sound(source := sent_source())
    with services().database.writing() as connection:
        id, key = store.add(connection, source)
    return json_reply({"id": id, "key": key, "version": 1}, 201)


@blueprint.put("/api/lessons/<id>")
def save(id: str) -> Response:
    version = read_integer("version", request.args.get("version", ""), 1, 2**30)
    require("edit lesson", id)
    # A tab that was opened before an upgrade must not undo it.
    format = services().library.stored(id).source.format
    text, asked = sent_source(format)
    require_sound(source := Source(text, max(format, asked)))
    title = services().library.prepared(source).title
    with services().database.writing() as connection:
        stored = store.save(connection, id, Stored(source, version))
        if stored.source == source:
            items.retitle(connection, "lesson", id, title)
    if stored.source == source:
        return json_reply({"version": stored.version})
    message = "This lesson has been saved from somewhere else since you opened it."
    return json_reply({"error": {"input": "version", "message": message}}, 409)


@blueprint.delete("/api/lessons/<id>")
def remove(id: str) -> Response:
    require("delete lesson", id)
    with services().database.writing() as connection:
        store.remove(connection, id)
    return json_reply({})


@blueprint.post("/api/pictures")
def add_picture() -> Response:
    require("add picture", request.args.get("lesson", ""))
    data = request.get_data()
    with services().database.writing() as connection:
        return json_reply({"path": pictures.add(connection, data)}, 201)


@blueprint.get("/pictures/<name>")
def picture(name: str) -> Response:
    with services().database.reading() as connection:
        data = pictures.find(connection, name)
    reply = Response(data, mimetype=f"image/{name.partition('.')[2]}")
    reply.headers["Cache-Control"] = "max-age=31536000, immutable"
    return reply
