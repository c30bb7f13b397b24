"""Handing a lesson out, and finding it again."""

import time

from msgspec import json
from sqlalchemy import Connection, delete, insert, select

from webapp.engine import limits
from webapp.engine.errors import BadInput, Denied, Missing, quote
from webapp.storage.keys import digest, new_key, opens
from webapp.storage.schema import homework
from webapp.teaching.lessons.blocks import Lesson
from webapp.teaching.lessons.store import new_id


def hand_out(connection: Connection, lesson: Lesson) -> tuple[str, str]:
    """Returns the id for students' links, and the key to the results."""
    if not lesson.tasks:
        raise BadInput("lesson", "Homework needs at least one question or challenge.")
    id, key = new_id(), new_key()
    row = {"id": id, "key_digest": digest(key), "lesson": json.encode(lesson).decode()}
    connection.execute(insert(homework).values(**row, used=time.time()))
    return id, key


def find(connection: Connection, id: str, key: str | None = None) -> Lesson:
    """If a key is given, it must be the teacher's."""
    found = select(homework).where(homework.c.id == id)
    if not (row := id.isalnum() and connection.execute(found).first()):
        raise Missing("homework", f"There is no homework {quote(id)}. Was its link cut short?")
    if key is not None and not opens(key, row.key_digest):
        raise Denied("key", "The results open only from the teacher’s secret link.")
    return json.decode(row.lesson, type=Lesson)


def remove(connection: Connection, id: str, key: str) -> None:
    find(connection, id, key)
    connection.execute(delete(homework).where(homework.c.id == id))


def expire(connection: Connection) -> None:
    oldest = time.time() - limits.HOMEWORK_DAYS * 24 * 60 * 60
    connection.execute(delete(homework).where(homework.c.used < oldest))
