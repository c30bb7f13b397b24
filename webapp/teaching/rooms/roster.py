"""Who is in a room.

Each server marks its own students as present now and then. So if a server dies, its students soon
stop being counted.
"""

from collections.abc import Callable, Collection
from time import time

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, select, update

from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.storage.database import upsert
from webapp.storage.schema import room_answers, students, votes

# In seconds.
MARK_EVERY = 10
PRESENT_FOR = 25  # after the last mark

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
    connection: Connection,
    code: str,
    student: str,
    name: str | None,
    elsewhere: bool,
    if_new: Callable[[], None] = lambda: None,
) -> str:
    """Returns the student's name, which None leaves as it was. `if_new` may refuse a newcomer."""
    now = time()
    who = {"code": code, "student": student, "since": now - PRESENT_FOR}
    most = limits.STUDENTS_IN_ROOM
    # The first count reads only the index, and nearly always settles it.
    ever = connection.execute(EVER, who).scalar_one()
    if ever >= most and connection.execute(OTHERS, who).scalar_one() >= most:
        raise BadInput("code", f"This class is full: it has {most:,} students.")
    if not (known := connection.execute(STUDENT, who).first()):
        if ever >= limits.STUDENTS_EVER_IN_ROOM:
            problem = f"This class has had {limits.STUDENTS_EVER_IN_ROOM:,} students."
            raise BadInput("code", f"{problem} Ask its teacher to remove those who have left.")
        if_new()
    if name is None:
        name = known.name if known else ""
    row = {"name": name, "elsewhere": elsewhere, "joined": known.joined if known else now}
    upsert(connection, students, room=code, student=student, seen=now, **row)
    return name


def mark(connection: Connection, code: str, which: Collection[str], here: bool) -> None:
    if which:
        among = update(students).where(students.c.room == code, students.c.student.in_(which))
        connection.execute(among.values(seen=time() if here else 0))


def everyone(connection: Connection, code: str) -> set[str]:
    return set(connection.scalars(select(students.c.student).where(students.c.room == code)))


def remove(connection: Connection, code: str, names: Collection[str], idle: bool) -> int:
    """Delete students with their votes: by name, and if `idle` all who left without voting."""
    unwanted: ColumnElement[bool] = students.c.name.in_(names)
    if idle:
        voted: ColumnElement[bool] = students.c.student.in_(
            select(votes.c.student).where(votes.c.room == code)
        )
        answered = select(room_answers.c.student).where(room_answers.c.room == code)
        voted |= students.c.student.in_(answered)
        unwanted |= (students.c.seen <= time() - PRESENT_FOR) & ~voted
    unwanted &= students.c.room == code
    theirs = votes.c.student.in_(select(students.c.student).where(unwanted).correlate(None))
    connection.execute(delete(votes).where(votes.c.room == code, theirs))
    return connection.execute(delete(students).where(unwanted)).rowcount


def roster(connection: Connection, code: str) -> Roster:
    names = connection.scalars(PRESENT, {"code": code, "since": time() - PRESENT_FOR}).all()
    reached = connection.scalar(REACHED, {"code": code}) is not None
    return Roster(len(names), [name for name in names if name], reached)
