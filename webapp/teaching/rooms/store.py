"""Keeping rooms in the database."""

from time import time
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from webapp.engine import limits
from webapp.engine.errors import Missing
from webapp.storage import expiry
from webapp.storage.database import upsert
from webapp.storage.expiry import DAY
from webapp.storage.keys import digest, new_key
from webapp.storage.locks import lock
from webapp.storage.schema import course_items, polls, rooms, showings
from webapp.teaching.rooms.codes import new_code, spoken
from webapp.teaching.rooms.room import Room, abandoned

IDLE = DAY / 4  # after which a class that nobody ended is over

# A whole class runs these at once, and building a statement costs more than running it.
FIND = select(rooms).where(rooms.c.code == bindparam("room"))
CHANGE = update(rooms).where(rooms.c.code == bindparam("room"), rooms.c.version == bindparam("was"))


class Stored(NamedTuple):
    room: Room
    key_digest: str
    created: float
    used: float

    @property
    def over(self) -> bool:
        return self.room.ended

    @property
    def expires(self) -> float:
        return self.used + limits.ROOM_DAYS * DAY


def create(connection: Connection, link: str) -> tuple[Room, str]:
    """The new room, and its key."""
    while connection.execute(FIND, {"room": (code := new_code())}).first():
        pass
    room, key, now = Room(code, link), new_key(), time()
    row = {"code": code, "key_digest": digest(key), "created": now}
    connection.execute(insert(rooms), row | columns(room))
    upsert(connection, showings, room=code, number=room.showings, link=link, time=now)
    return room, key


def find(connection: Connection, code: str, hold: bool = False) -> Stored | None:
    """With `hold`, nobody can change the room until the transaction ends."""
    if hold:
        lock(connection, code, shared=True)
    row = connection.execute(FIND, {"room": code}).first()
    if row is None or expiry.is_hidden(row, limits.ROOM_DAYS):
        return None
    room = msgspec.convert(row.state, Room)
    if time() - row.used > IDLE:
        room = abandoned(room)
    return Stored(room, row.key_digest, row.created, row.used)


def load(connection: Connection, code: str, hold: bool = False) -> Room:
    if found := find(connection, code, hold):
        return found.room
    raise no_room(code)


def no_room(code: str) -> Missing:
    return Missing("code", f"There is no class {spoken(code)}. Check the code on the screen.")


def save(connection: Connection, before: Room, after: Room) -> Room | None:
    """The room at its next version, or None if someone else has changed it since `before`."""
    room, code = msgspec.structs.replace(after, version=before.version + 1), before.code
    lock(connection, code)
    expected = {"room": code, "was": before.version}
    if not connection.execute(CHANGE, expected | columns(room)).rowcount:
        return None
    if room.link != before.link:
        upsert(connection, showings, room=code, number=room.showings, link=room.link, time=time())
    if room.poll and room.poll != before.poll:
        poll = msgspec.to_builtins(room.poll)
        upsert(connection, polls, room=code, number=room.poll.number, poll=poll, time=time())
    return room


def columns(room: Room) -> dict[str, object]:
    return {"version": room.version, "state": msgspec.to_builtins(room), "used": time()}


def touch(connection: Connection, code: str) -> None:
    """Put off its expiry. Its state is written too, so that a class that was over stays so."""
    room = load(connection, code)
    connection.execute(CHANGE, {"room": code, "was": room.version} | columns(room))


def remove(connection: Connection, code: str) -> None:
    lock(connection, code)
    connection.execute(delete(rooms).where(rooms.c.code == code))


def expire(connection: Connection) -> None:
    expiry.expire(connection, rooms, limits.ROOM_DAYS, spared=course_items.c.room)
