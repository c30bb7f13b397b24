"""Where lessons are kept: the lectures that we ship, and teachers' own in the database."""

import secrets
import time
from typing import Any

from msgspec import Struct
from sqlalchemy import Column, Connection, delete, insert, select, update

from webapp.engine.errors import Missing, quote
from webapp.storage.database import upsert
from webapp.storage.keys import digest, new_key
from webapp.storage.schema import lessons, room_lessons
from webapp.teaching.lessons import lectures, pictures
from webapp.teaching.lessons.source import Source

LECTURES = lectures.read_all()


class Stored(Struct):
    source: Source
    version: int


def new_id() -> str:
    """Too long to guess, and the same in any case."""
    return secrets.token_hex(8)


def add(connection: Connection, source: Source) -> tuple[str, str]:
    """Returns the lesson's id and its key."""
    id, key = new_id(), new_key()
    row = {"id": id, "key_digest": digest(key), "version": 1, **columns(source)}
    connection.execute(insert(lessons).values(**row, saved=time.time()))
    pictures.keep(connection, "lesson", id, source.text)
    return id, key


def columns(source: Source) -> dict[str, object]:
    return {"source": source.text, "format": source.format}


def find(connection: Connection, id: str) -> Stored:
    row = _row(connection, id, lessons.c.source, lessons.c.format, lessons.c.version)
    return Stored(Source(row.source, row.format), row.version)


def key_digest(connection: Connection, id: str) -> str:
    return str(_row(connection, id, lessons.c.key_digest).key_digest)


def _row(connection: Connection, id: str, *columns: Column[Any]) -> Any:
    found = select(*columns).where(lessons.c.id == id)
    if not (row := id.isalnum() and connection.execute(found).first()):
        raise Missing("lesson", f"There is no lesson {quote(id)}. Was its link cut short?")
    return row


def save(connection: Connection, id: str, edited: Stored) -> Stored:
    """Replace the version that was edited, and no later one. Returns what is stored afterwards."""
    connection.execute(
        update(lessons)
        .where(lessons.c.id == id, lessons.c.version == edited.version)
        .values(**columns(edited.source), version=edited.version + 1, saved=time.time())
    )
    stored = find(connection, id)
    pictures.keep(connection, "lesson", id, stored.source.text)
    return stored


def copy_for_room(connection: Connection, code: str, id: str, source: Source) -> None:
    upsert(connection, room_lessons, room=code, lesson=id, **columns(source))
    pictures.keep(connection, "room", code, source.text)


def rooms_copy(connection: Connection, code: str, id: str) -> Source | None:
    row = connection.execute(select(room_lessons).where(room_lessons.c.room == code)).first()
    return Source(row.source, row.format) if row and row.lesson == id else None


def remove(connection: Connection, id: str) -> None:
    connection.execute(delete(lessons).where(lessons.c.id == id))
