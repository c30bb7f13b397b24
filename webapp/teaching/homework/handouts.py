"""Handing a lesson out, and finding it again."""

import time
from typing import Any

from msgspec import json
from sqlalchemy import Column, Connection, delete, insert, select

from webapp.engine import limits
from webapp.engine.errors import BadInput, Missing, quote
from webapp.storage import expiry
from webapp.storage.keys import digest, new_key
from webapp.storage.schema import homework
from webapp.teaching.lessons import pictures
from webapp.teaching.lessons.blocks import Lesson
from webapp.teaching.lessons.store import new_id


def hand_out(connection: Connection, lesson: Lesson) -> tuple[str, str]:
    """Returns the id for students' links, and the key to the results."""
    if not lesson.tasks:
        raise BadInput("lesson", "Homework needs at least one question or challenge.")
    id, key = new_id(), new_key()
    row = {"id": id, "key_digest": digest(key), "lesson": json.encode(lesson).decode()}
    connection.execute(insert(homework).values(**row, used=time.time()))
    pictures.keep(connection, "homework", id, row["lesson"])
    return id, key


def find(connection: Connection, id: str) -> Lesson:
    return json.decode(_row(connection, id, homework.c.lesson).lesson, type=Lesson)


def key_digest(connection: Connection, id: str) -> str:
    return str(_row(connection, id, homework.c.key_digest).key_digest)


def _row(connection: Connection, id: str, column: Column[Any]) -> Any:
    found = select(column, homework.c.used, homework.c.hidden).where(homework.c.id == id)
    row = connection.execute(found).first() if id.isalnum() else None
    if row is None or expiry.is_hidden(row, limits.HOMEWORK_DAYS):
        raise Missing("homework", f"There is no homework {quote(id)}. Was its link cut short?")
    return row


def remove(connection: Connection, id: str) -> None:
    connection.execute(delete(homework).where(homework.c.id == id))


def expire(connection: Connection) -> None:
    expiry.expire(connection, homework, limits.HOMEWORK_DAYS)
