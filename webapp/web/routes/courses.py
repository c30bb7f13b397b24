"""The pages and the API of a course as a whole: its weeks, its assistants and its zip."""

from flask import Blueprint, Response, request
from msgspec import Struct

from webapp.engine import limits
from webapp.engine.errors import BadInput, Denied, Missing
from webapp.exhibits import read_link
from webapp.teaching.access import Action, Visitor
from webapp.teaching.courses import items, people, store
from webapp.teaching.courses.items import Kind
from webapp.teaching.courses.packing import pack
from webapp.teaching.courses.unpacking import unpack
from webapp.teaching.courses.views import course_view, is_expiring
from webapp.teaching.homework import handouts
from webapp.teaching.lessons import store as lessons
from webapp.web.routes.lessons import lectures, page, require_sound, sent_source
from webapp.web.routes.links import member, require, visitor
from webapp.web.routes.replies import json_reply, read_body
from webapp.web.services import services

blueprint = Blueprint("courses", __name__)

PROOF: dict[Kind, Action] = {
    "lesson": "delete lesson",
    "room": "delete room",
    "homework": "delete homework",
}


class NewCourse(Struct):
    title: str
    term: str = ""


class Changes(Struct):
    title: str | None = None
    term: str | None = None
    weeks: list[str] | None = None


class NewAssistant(Struct):
    name: str


class NewItem(Struct):
    kind: Kind
    id: str
    key: str = ""  # its own, to show that it is the sender's to move in
    week: int | None = None


class NewClass(Struct):
    lesson: str
    week: int | None = None


class Placing(Struct):
    week: int | None = None
    shown: bool | None = None


@blueprint.get("/courses", strict_slashes=False)
def index() -> Response:
    return page("courses", "Your courses")


@blueprint.get("/courses/<id>", strict_slashes=False)
def staff_page(id: str) -> Response:
    return page("course", find(id).title, id=id, lectures=lectures())


@blueprint.get("/courses/<id>/me")
def student_page(id: str) -> Response:
    return page("course-student", find(id).title, id=id)


def find(id: str) -> store.Course:
    with services().database.reading() as connection:
        return store.find(connection, id)


@blueprint.post("/api/courses")
def create() -> Response:
    require("create")
    wanted = read_body(NewCourse)
    with services().database.writing() as connection:
        id, key = store.create(connection, wanted.title, wanted.term)
    return json_reply({"id": id, "key": key}, 201)


@blueprint.get("/api/courses/<id>")
def show(id: str) -> Response:
    who, course, database = (
        member(id, "owner", "assistant", "student"),
        find(id),
        services().database,
    )
    with database.writing() as connection:
        store.note_use(connection, id)
        if who.role == "student":
            people.note_opened(connection, who.id)
    with database.reading() as connection:
        return json_reply(course_view(connection, course, who))


@blueprint.get("/api/courses/<id>/expiry")
def expiry(id: str) -> Response:
    """To ask is not to use it, so a list of courses can warn of one that nobody opens."""
    require("teach course", id)
    course = find(id)
    return json_reply({"deleted": course.kept_until if is_expiring(course) else None})


@blueprint.patch("/api/courses/<id>")
def change(id: str) -> Response:
    require("teach course", id)
    wanted = read_body(Changes)
    with services().database.writing() as connection:
        course = store.hold(connection, id)
        title = course.title if wanted.title is None else wanted.title
        term = course.term if wanted.term is None else wanted.term
        weeks = course.weeks if wanted.weeks is None else wanted.weeks
        described = store.described(title, term, weeks)
        if (last := items.last_week_used(connection, id)) > len(weeks):
            raise BadInput("weeks", f"Week {last} is not empty. Move what is in it first.")
        store.change(connection, id, **described)
    return json_reply({})


@blueprint.post("/api/courses/<id>/key")
def replace_key(id: str) -> Response:
    require("own course", id)
    with services().database.writing() as connection:
        return json_reply({"key": store.replace_key(connection, id)})


@blueprint.delete("/api/courses/<id>")
def remove(id: str) -> Response:
    require("own course", id)
    site = services()
    with site.database.writing(upkeep=True) as connection:
        codes = [item.target for item in items.listed(connection, id) if item.kind == "room"]
        store.remove(connection, id)
    site.database.erase_deleted()
    for code in codes:
        site.announce(code)
    return json_reply({})


@blueprint.post("/api/courses/<id>/assistants")
def add_assistant(id: str) -> Response:
    require("own course", id)
    name = read_body(NewAssistant).name
    with services().database.writing() as connection:
        assistant, key = people.add_assistant(connection, id, name)
    return json_reply({"id": assistant, "key": key}, 201)


@blueprint.delete("/api/courses/<id>/assistants/<assistant>")
def revoke(id: str, assistant: str) -> Response:
    require("own course", id)
    with services().database.writing() as connection:
        people.revoke(connection, id, assistant)
    return json_reply({})


@blueprint.post("/api/courses/<id>/items")
def move_in(id: str) -> Response:
    require("teach course", id)
    wanted, site = read_body(NewItem), services()
    target = wanted.id.upper() if wanted.kind == "room" else wanted.id.lower()
    if not target.isalnum() or (wanted.kind == "lecture" and target not in lessons.LECTURES):
        raise Missing("id", f"There is no such {wanted.kind}.")
    if wanted.kind in PROOF:
        try:
            site.access.require(Visitor(visitor().address, wanted.key), PROOF[wanted.kind], target)
        except Denied:
            raise Denied("item", "To move this in takes its own secret link.") from None
    title = title_of(wanted.kind, target)
    with site.database.writing() as connection:
        items.add(connection, id, wanted.kind, target, title, wanted.week)
    return json_reply({}, 201)


def title_of(kind: Kind, target: str) -> str:
    site = services()
    if kind == "homework":
        with site.database.reading() as connection:
            return handouts.find(connection, target).title
    if kind == "room":
        return read_link(site.rooms.stored(target).room.link).address.exhibit.title
    return site.library.prepared(site.library.source(target)).title


@blueprint.post("/api/courses/<id>/lessons")
def add_lesson(id: str) -> Response:
    who, site = member(id, "owner", "assistant"), services()
    site.rates.creations.spend(visitor().address)
    week = request.args.get("week", type=int)
    require_sound(source := sent_source())
    title = site.library.prepared(source).title
    with site.database.writing() as connection:
        lesson, _ = lessons.add(connection, source)
        items.add(connection, id, "lesson", lesson, title, week)
    return json_reply({"id": lesson, "key": who.key_to(lesson)}, 201)


@blueprint.post("/api/courses/<id>/classes")
def start_class(id: str) -> Response:
    """Its own key is thrown away, so that an assistant's goes with their link."""
    who, site = member(id, "owner", "assistant"), services()
    site.rates.creations.spend(visitor().address)
    wanted = read_body(NewClass)
    require("read lesson", wanted.lesson)
    items.checked_week(find(id), wanted.week)
    code, _ = site.rooms.create("", wanted.lesson or "-")
    title = title_of("lesson", wanted.lesson)
    with site.database.writing() as connection:
        items.add(connection, id, "room", code, title, wanted.week)
    return json_reply({"code": code, "key": who.key_to(code)}, 201)


@blueprint.patch("/api/courses/<id>/items/<item>")
def place(id: str, item: str) -> Response:
    require("teach course", id)
    wanted = read_body(Placing)
    with services().database.writing() as connection:
        if wanted.week is not None:
            items.move(connection, id, item, wanted.week)
        if wanted.shown is not None:
            items.show(connection, items.find(connection, id, item), wanted.shown)
    return json_reply({})


@blueprint.delete("/api/courses/<id>/items/<item>")
def remove_item(id: str, item: str) -> Response:
    require("own course", id)
    with services().database.writing() as connection:
        items.remove(connection, found := items.find(connection, id, item))
    services().announce(found.target)
    return json_reply({})


@blueprint.get("/api/courses/<id>.zip")
def download(id: str) -> Response:
    require("own course", id)
    reply = Response(services().pacer.do(pack(services().database, id)), mimetype="application/zip")
    reply.headers.set("Content-Disposition", "attachment", filename=f"course-{id}.zip")
    reply.cache_control.no_store = True
    return reply


@blueprint.post("/api/courses/import")
def upload() -> Response:
    require("create")
    request.max_content_length = most = limits.COURSE_ZIP_BYTES
    if (request.content_length or 0) > most:
        raise BadInput("zip", f"A course’s zip may have at most {most:,} bytes.")
    sent = (
        next(iter(request.files.values()), None)
        if request.mimetype == "multipart/form-data"
        else None
    )
    return made_from(sent.read() if sent else request.get_data())


@blueprint.post("/api/courses/<id>/copy")
def copy(id: str) -> Response:
    require("own course", id)
    site = services()
    site.rates.creations.spend(visitor().address)
    return made_from(site.pacer.do(pack(site.database, id, for_next_term=True)))


def made_from(archive: bytes) -> Response:
    site = services()
    id, key = site.pacer.do(unpack(site.database, archive))
    site.grader.wake()
    return json_reply({"id": id, "key": key}, 201)
