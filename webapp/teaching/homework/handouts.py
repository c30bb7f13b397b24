"""Handing a lesson out, and finding it again."""

import time
from typing import Any

from msgspec import json
from sqlalchemy import Column, Connection, delete, insert, select, update

from webapp.engine import limits
from webapp.engine.errors import BadInput, Missing, quote
from webapp.storage import expiry
from webapp.storage.keys import digest, new_key
from webapp.storage.schema import course_items, homework
from webapp.teaching.lessons import pictures
from webapp.teaching.lessons.blocks import Lesson
from webapp.teaching.lessons.store import new_id


def hand_out(connection: Connection, lesson: Lesson) -> tuple[str, str]:
    """Returns the id for students' links, and the key to the results."""
    id, key, text = new_id(), new_key(), json.encode(_with_tasks(lesson)).decode()
    row = {"id": id, "key_digest": digest(key), "lesson": text}
    connection.execute(insert(homework).values(**row, used=time.time()))
    pictures.keep(connection, "homework", id, text)
    return id, key


def replace_lesson(connection: Connection, id: str, lesson: Lesson) -> None:
    text = json.encode(_with_tasks(lesson)).decode()
    connection.execute(update(homework).where(homework.c.id == id).values(lesson=text))
    pictures.keep(connection, "homework", id, text)


def _with_tasks(lesson: Lesson) -> Lesson:
    if not lesson.tasks:
        raise BadInput("lesson", "Homework needs at least one question or challenge.")
    return lesson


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
    expiry.expire(connection, homework, limits.HOMEWORK_DAYS, spared=course_items.c.homework)
