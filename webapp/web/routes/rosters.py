"""A course's students: the roster, and their personal links."""

from typing import Annotated

from flask import Blueprint, Response, request
from msgspec import Meta, Struct

from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.engine.jobs import Job
from webapp.storage.keys import digest
from webapp.teaching.courses import people, store
from webapp.teaching.courses.enrolling import enrol
from webapp.teaching.courses.people import Enrolment
from webapp.teaching.courses.roster import read_roster
from webapp.teaching.spreadsheet import csv_text
from webapp.web.routes.links import require, share, site_url
from webapp.web.routes.replies import csv_reply, json_reply, read_body
from webapp.web.services import services

blueprint = Blueprint("rosters", __name__, url_prefix="/api/courses/<id>")


class Keys(Struct):
    keys: Annotated[list[str], Meta(max_length=limits.STUDENTS_IN_COURSE)]


class Student(Struct):
    id: str
    name: str
    email: str
    opened: bool  # whether they have used their link
    dropped: bool


def sent_roster() -> bytes:
    """A gradebook's export has a column for every assignment, so it may be large."""
    request.max_content_length = most = limits.ROSTER_BYTES
    if (request.content_length or 0) > most:
        raise BadInput("roster", f"A roster may have at most {most:,} bytes.")
    return request.get_data()


def email_of(student: Enrolment) -> str:
    """Canvas exports no address, but its login is often one."""
    login = student.fields.get("login", "")
    return student.fields.get("email") or (login if "@" in login else "")


@blueprint.get("/roster")
def show(id: str) -> Response:
    require("teach course", id)
    with services().database.reading() as connection:
        found = people.enrolled(connection, id)
    listed = [Student(s.student, s.name, email_of(s), s.opened, s.dropped) for s in found]
    return json_reply({"students": listed})


@blueprint.post("/roster/preview")
def preview(id: str) -> Response:
    require("own course", id)
    roster = read_roster(sent_roster())
    with services().database.reading() as connection:
        return json_reply(enrol(connection, id, roster, keep=False))


@blueprint.put("/roster")
def keep(id: str) -> Response:
    require("own course", id)
    roster = read_roster(sent_roster())
    with services().database.writing() as connection:
        store.hold(connection, id)
        return json_reply(enrol(connection, id, roster, keep=True))


@blueprint.post("/students/<path:student>/key")
def replace_key(id: str, student: str) -> Response:
    require("own course", id)
    with services().database.writing() as connection:
        [key] = people.replace_keys(connection, [people.find_student(connection, id, student)])
    return json_reply({"key": key})


@blueprint.post("/keys")
def replace_unused_keys(id: str) -> Response:
    require("own course", id)
    with services().database.writing() as connection:
        students = [s for s in people.enrolled(connection, id) if not (s.opened or s.dropped)]
        return json_reply({"keys": people.replace_keys(connection, students)})


@blueprint.delete("/students/<path:student>")
def remove(id: str, student: str) -> Response:
    require("own course", id)
    with services().database.writing() as connection:
        people.remove_student(connection, people.find_student(connection, id, student).id)
    services().database.erase_deleted()
    return json_reply({})


def personal_links(id: str) -> list[tuple[Enrolment, str]]:
    """Of those of the keys that still work. The server has only digests, so it is sent them."""
    require("own course", id)
    keys = {digest(key): key for key in read_body(Keys).keys}
    with services().database.reading() as connection:
        found = [
            s for s in people.enrolled(connection, id) if s.key_digest in keys and not s.dropped
        ]
    return [(each, f"/courses/{id}/me#key={keys[each.key_digest]}") for each in found]


@blueprint.post("/links.csv")
def mail_merge(id: str) -> Response:
    links, site = personal_links(id), site_url()
    rows = [(each.name, email_of(each), each.student, site + link) for each, link in links]
    text = services().pacer.do(csv_text([("Name", "Email", "Student", "Link"), *rows]))
    return csv_reply(text, "personal-links.csv")


@blueprint.post("/slips")
def slips(id: str) -> Response:
    def job(links: list[tuple[Enrolment, str]]) -> Job[list[object]]:
        made: list[object] = []
        for student, link in links:
            made.append({"id": student.student, "name": student.name, **share(link)})
            yield len(made)
        return made

    return json_reply({"slips": services().pacer.do(job(personal_links(id)))})
