"""The lessons, classes and homework in a course's weeks. Each belongs to one course at most."""

import time
from typing import Literal

from msgspec import Struct
from sqlalchemy import Connection, delete, func, insert, select, update

from webapp.engine import limits
from webapp.engine.errors import BadInput, Missing
from webapp.storage.schema import course_items, homework, lessons, rooms
from webapp.teaching.courses import store
from webapp.teaching.lessons.store import new_id

Kind = Literal["lecture", "lesson", "room", "homework"]  # A lecture is one of our own lessons.
KINDS: tuple[Kind, ...] = ("lecture", "lesson", "room", "homework")
KEYS = {"lesson": lessons.c.id, "room": rooms.c.code, "homework": homework.c.id}


class Item(Struct):
    id: str
    kind: Kind
    target: str  # its own id or code
    week: int  # from 1
    title: str
    added: float
    shown: bool  # to students. A lesson has its answers in it, so it waits until a teacher says.


def course_of(connection: Connection, kind: Kind, target: str) -> str | None:
    wanted = select(course_items.c.course).where(course_items.c[kind] == target)
    return connection.scalar(wanted) if target.isalnum() else None


def listed(connection: Connection, course: str) -> list[Item]:
    rows = connection.execute(
        select(course_items).filter_by(course=course).order_by("week", "added")
    )
    return [
        Item(
            row.id,
            kind,
            target,
            row.week,
            row.title,
            row.added,
            kind != "lesson" or bool(row.shown),
        )
        for row in rows
        for kind in KINDS
        if (target := getattr(row, kind))
    ]


def add(
    connection: Connection, course: str, kind: Kind, target: str, title: str, week: int | None
) -> None:
    """With no `week`, to the last. Adding something twice adds it once."""
    week = checked_week(store.hold(connection, course), week)
    present = listed(connection, course)
    if any((each.kind, each.target) == (kind, target) for each in present):
        return
    if kind != "lecture" and course_of(connection, kind, target):
        raise BadInput(kind, "This is in another course already.")
    if len(present) >= (most := limits.ITEMS_IN_COURSE):
        raise BadInput(kind, f"A course may have at most {most} lessons, classes and homeworks.")
    row = {"id": new_id(), "course": course, "week": week, "title": title, kind: target}
    connection.execute(insert(course_items).values(**row, added=time.time()))


def checked_week(course: store.Course, week: int | None) -> int:
    if week is not None and not 1 <= week <= len(course.weeks):
        raise BadInput("week", f"week must be from 1 to {len(course.weeks)}.")
    return week or len(course.weeks)


def last_week_used(connection: Connection, course: str) -> int:
    return connection.scalar(select(func.max(course_items.c.week)).filter_by(course=course)) or 1


def find(connection: Connection, course: str, id: str) -> Item:
    for item in listed(connection, course):
        if item.id == id:
            return item
    raise Missing("item", "This is no longer in the course.")


def move(connection: Connection, course: str, id: str, week: int) -> None:
    week = checked_week(store.hold(connection, course), week)
    item = find(connection, course, id)
    connection.execute(update(course_items).filter_by(id=item.id).values(week=week))


def show(connection: Connection, item: Item, shown: bool) -> None:
    connection.execute(update(course_items).filter_by(id=item.id).values(shown=shown))


def retitle(connection: Connection, kind: Kind, target: str, title: str) -> None:
    connection.execute(update(course_items).filter_by(**{kind: target}).values(title=title))


def remove(connection: Connection, item: Item) -> None:
    """And delete what it stands for."""
    connection.execute(delete(course_items).filter_by(id=item.id))
    if (key := KEYS.get(item.kind)) is not None:
        connection.execute(delete(key.table).where(key == item.target))
