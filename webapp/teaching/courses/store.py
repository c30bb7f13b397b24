"""Making, finding and deleting courses."""

import logging
import time
from collections.abc import Sequence

from msgspec import Struct
from sqlalchemy import Connection, delete, insert, select, update

from webapp.engine import limits
from webapp.engine.errors import BadInput, Missing, quote
from webapp.storage import expiry
from webapp.storage.expiry import DAY
from webapp.storage.keys import digest, new_key
from webapp.storage.schema import course_items, courses, homework, lessons, picture_uses, rooms
from webapp.teaching.lessons import pictures
from webapp.teaching.lessons.store import new_id
from webapp.teaching.typed import read_line


class Course(Struct):
    id: str
    key_digest: str
    title: str
    term: str
    weeks: list[str]  # their titles
    headings: dict[str, str]  # of the roster's identifying columns, by field
    used: float
    hidden: float | None

    @property
    def kept_until(self) -> float:
        """If nobody opens it."""
        return self.used + (limits.COURSE_DAYS + limits.HIDDEN_DAYS) * DAY


def create(connection: Connection, title: str, term: str) -> tuple[str, str]:
    """Returns its id and the owner's key."""
    id, key = new_id(), new_key()
    row = {"id": id, "key_digest": digest(key), "headings": {}, "used": time.time()}
    connection.execute(insert(courses).values(row | described(title, term, [""])))
    return id, key


def described(title: str, term: str, weeks: Sequence[str]) -> dict[str, object]:
    if not (title := read_line("title", title, limits.TITLE_CHARACTERS)):
        raise BadInput("title", "Give the course a title.")
    if not 1 <= len(weeks) <= (most := limits.WEEKS_IN_COURSE):
        raise BadInput("weeks", f"A course has from 1 to {most} weeks.")
    return {
        "title": title,
        "term": read_line("term", term, limits.TITLE_CHARACTERS),
        "weeks": [read_line("week", week, limits.TITLE_CHARACTERS) for week in weeks],
    }


def find(connection: Connection, id: str) -> Course:
    """Even one that has expired, so that its link brings it back until it is really deleted."""
    wanted = select(courses).where(courses.c.id == id)
    if not (row := id.isalnum() and connection.execute(wanted).first()):
        raise Missing("course", f"There is no course {quote(id)}. Was its link cut short?")
    return Course(**row._asdict())


def change(connection: Connection, id: str, **columns: object) -> None:
    connection.execute(update(courses).where(courses.c.id == id).values(columns))


def hold(connection: Connection, id: str) -> Course:
    """Note that it is in use. Others who would change it wait until the transaction ends."""
    change(connection, id, used=time.time(), hidden=None)
    return find(connection, id)


def note_use(connection: Connection, id: str) -> None:
    """At most once a day, so that a whole class does not queue for one row."""
    stale = update(courses).where(courses.c.id == id, courses.c.used < time.time() - DAY)
    connection.execute(stale.values(used=time.time(), hidden=None))


def replace_key(connection: Connection, id: str) -> str:
    change(connection, id, key_digest=digest(key := new_key()))
    return key


def remove(connection: Connection, id: str) -> None:
    """With all its lessons, classes and homework, and the pictures that nothing else shows."""
    change(connection, id, used=time.time())
    shown: set[str] = set()
    for kind, key in (
        ("lesson", lessons.c.id),
        ("room", rooms.c.code),
        ("homework", homework.c.id),
    ):
        own = select(course_items.c[kind]).where(course_items.c.course == id)
        shown.update(
            connection.scalars(select(picture_uses.c.picture).where(picture_uses.c[kind].in_(own)))
        )
        connection.execute(delete(key.table).where(key.in_(own)))
    connection.execute(delete(courses).where(courses.c.id == id))
    pictures.remove_unused(connection, shown)


def expire(connection: Connection) -> None:
    now = time.time()
    doomed = select(courses.c.id).where(
        courses.c.used < now - limits.COURSE_DAYS * DAY,
        courses.c.hidden < now - limits.HIDDEN_DAYS * DAY,
    )
    for id in connection.scalars(doomed).all():
        remove(connection, id)
        logging.warning("Course %s is deleted: it had expired, and nobody opened it.", id)
    expiry.expire(connection, courses, limits.COURSE_DAYS)
