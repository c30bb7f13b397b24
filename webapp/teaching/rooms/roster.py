"""Who is in a room. Each server vouches for its own students now and then, so that those of a
server that has died fade away by themselves."""

from collections.abc import Collection
from time import time

from msgspec import Struct
from sqlalchemy import Connection, bindparam, func, select, update

from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.storage.database import upsert
from webapp.storage.schema import students

VOUCH_EVERY = 10  # seconds
FADE = 25

IN_ROOM = students.c.room == bindparam("code")
HERE = students.c.seen > bindparam("since")
STUDENT = select(students).where(IN_ROOM, students.c.student == bindparam("student"))
EVER = select(func.count()).where(IN_ROOM)
OTHERS = select(func.count()).where(IN_ROOM, HERE, students.c.student != bindparam("student"))
PRESENT = select(students.c.name).where(IN_ROOM, HERE).order_by(students.c.joined)
REACHED = select(students.c.student).where(IN_ROOM, students.c.elsewhere).limit(1)


class Roster(Struct, frozen=True):
    here: int
    names: list[str]  # of those here who gave one
    reached: bool  # whether any other device has ever got through


def admit(
    connection: Connection, code: str, student: str, name: str | None, elsewhere: bool
) -> str:
    """Returns the student's name, which None leaves as it was."""
    now, who = time(), {"code": code, "student": student}
    # The first count reads only the index, and nearly always settles it.
    counts = (connection.execute(count, who | {"since": now - FADE}) for count in (EVER, OTHERS))
    if all(count.scalar_one() >= limits.STUDENTS_IN_ROOM for count in counts):
        raise BadInput("code", f"This class is full: it has {limits.STUDENTS_IN_ROOM:,} students.")
    known = connection.execute(STUDENT, who).first()
    if name is None:
        name = known.name if known else ""
    row = {"name": name, "elsewhere": elsewhere, "joined": known.joined if known else now}
    upsert(connection, students, room=code, student=student, seen=now, **row)
    return name


def mark(connection: Connection, code: str, which: Collection[str], here: bool) -> None:
    if which:
        among = update(students).where(students.c.room == code, students.c.student.in_(which))
        connection.execute(among.values(seen=time() if here else 0))


def roster(connection: Connection, code: str) -> Roster:
    names = connection.scalars(PRESENT, {"code": code, "since": time() - FADE}).all()
    reached = connection.scalar(REACHED, {"code": code}) is not None
    return Roster(len(names), [name for name in names if name], reached)
