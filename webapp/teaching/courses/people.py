"""Who is in a course, and whose a key is."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from webapp.engine import limits
from webapp.engine.errors import BadInput, Missing, quote
from webapp.storage.keys import digest, new_key, opens
from webapp.storage.locks import lock
from webapp.storage.schema import assistants, enrolments, sheets
from webapp.teaching.courses import store
from webapp.teaching.homework.results import folded
from webapp.teaching.lessons.store import new_id
from webapp.teaching.typed import read_line

Role = Literal["owner", "assistant", "student"]


class Member(NamedTuple):
    role: Role
    name: str
    key_digest: str
    id: str = ""  # of the assistant or the enrolment

    def key_to(self, item: str) -> str:
        """It opens only that item, since an editor or a class shows its own link to be shared.

        It stops working when the member's key does.
        """
        return digest(f"{self.key_digest} {item}")[:32]


class Enrolment(Struct):
    id: str
    course: str
    student: str  # the roster's student number, or else e-mail address
    name: str
    fields: dict[str, str]  # the roster's identifying columns
    key_digest: str
    opened: bool = False  # whether the key has been used
    dropped: bool = False


def staff(connection: Connection, course: str) -> list[Member]:
    """The owner first."""
    owner = Member("owner", "", store.find(connection, course).key_digest)
    rows = connection.execute(select(assistants).filter_by(course=course).order_by("name", "id"))
    return [owner, *(Member("assistant", row.name, row.key_digest, row.id) for row in rows)]


def member(connection: Connection, course: str, key: str, item: str = "") -> Member | None:
    """With `item`, a key to that item alone will do too."""
    if course.isalnum():
        enrolled = select(enrolments).filter_by(key_digest=digest(key), course=course)
        if (row := connection.execute(enrolled).first()) and not row.dropped:
            return Member("student", row.name, row.key_digest, row.id)
    for each in staff(connection, course):
        if opens(key, each.key_digest) or (item and opens(key, digest(each.key_to(item)))):
            return each
    return None


def add_assistant(connection: Connection, course: str, typed_name: str) -> tuple[str, str]:
    """Returns their id and their key."""
    if not (name := read_line("name", typed_name, limits.NAME_CHARACTERS)):
        raise BadInput("name", "Type the assistant’s name.")
    if len(staff(connection, course)) > (most := limits.ASSISTANTS_IN_COURSE):
        raise BadInput("name", f"A course may have at most {most} assistants.")
    id, key = new_id(), new_key()
    row = {"id": id, "course": course, "name": name, "key_digest": digest(key)}
    connection.execute(insert(assistants).values(row))
    return id, key


def revoke(connection: Connection, course: str, id: str) -> None:
    revoking = delete(assistants).filter_by(course=course, id=id)
    if not (id.isalnum() and connection.execute(revoking).rowcount):
        raise Missing("assistant", "This course has no such assistant.")


def enrolled(connection: Connection, course: str) -> list[Enrolment]:
    """By name, and with those who were dropped."""
    rows = connection.execute(select(enrolments).filter_by(course=course))
    found = [Enrolment(*row) for row in rows]
    return sorted(found, key=lambda each: (folded(each.name), each.student))


def find_student(connection: Connection, course: str, student: str) -> Enrolment:
    wanted = select(enrolments).filter_by(course=course, student=student)
    if not (row := student.isprintable() and connection.execute(wanted).first()):
        raise Missing("student", f"This course has no student {quote(student)}.")
    return Enrolment(*row)


def replace_keys(connection: Connection, students: Sequence[Enrolment]) -> list[str]:
    keys = [new_key() for _ in students]
    rows = [
        {"whose": each.id, "key_digest": digest(key), "opened": False}
        for each, key in zip(students, keys, strict=True)
    ]
    if rows:
        connection.execute(update(enrolments).where(enrolments.c.id == bindparam("whose")), rows)
    return keys


def note_opened(connection: Connection, enrolment: str) -> None:
    connection.execute(update(enrolments).filter_by(id=enrolment, opened=False).values(opened=True))


def remove_student(connection: Connection, enrolment: str) -> None:
    """With all their work."""
    lock(connection, enrolment)
    connection.execute(delete(sheets).filter_by(enrolment=enrolment))
    connection.execute(delete(enrolments).filter_by(id=enrolment))
