"""Where lessons are kept: the lectures that we ship, and teachers' own in the database."""

import secrets
import time
from pathlib import Path
from typing import Any

from msgspec import Struct
from sqlalchemy import Column, Connection, delete, insert, select, update

from webapp.engine.errors import Missing, quote
from webapp.storage.keys import digest, new_key
from webapp.storage.schema import lessons

LECTURES = {
    name: (Path(__file__).parent / "lectures" / f"{name}.md").read_text(encoding="utf-8")
    for name in ("recursion", "loops", "chase")
}


class Stored(Struct):
    source: str
    version: int


def new_id() -> str:
    """Too long to guess, and the same in any case."""
    return secrets.token_hex(8)


def add(connection: Connection, source: str) -> tuple[str, str]:
    """Returns the lesson's id and its key."""
    id, key = new_id(), new_key()
    row = {"id": id, "key_digest": digest(key), "version": 1, "source": source}
    connection.execute(insert(lessons).values(**row, saved=time.time()))
    return id, key


def find(connection: Connection, id: str) -> Stored:
    row = _row(connection, id, lessons.c.source, lessons.c.version)
    return Stored(row.source, row.version)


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
        .values(source=edited.source, version=edited.version + 1, saved=time.time())
    )
    return find(connection, id)


def remove(connection: Connection, id: str) -> None:
    connection.execute(delete(lessons).where(lessons.c.id == id))
