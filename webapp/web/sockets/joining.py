"""The messages that anyone may send: `join` and `answer`."""

from typing import Annotated, Any, Literal

from flask import request
from msgspec import Meta, Struct

from webapp.engine import limits
from webapp.engine.errors import BadInput, Denied
from webapp.storage.keys import digest
from webapp.teaching.rooms import roster, store, votes
from webapp.teaching.typed import read_line
from webapp.web.rates import Rate, address
from webapp.web.rooms.doors import find_room
from webapp.web.server.upkeep import database
from webapp.web.sockets.audiences import Member, enter, members
from webapp.web.sockets.messages import client, on

pace = Rate("messages", limits.STUDENT_MESSAGES_IN_10_SECONDS, 10)


class Join(Struct):
    code: str
    student: Annotated[str, Meta(min_length=1, max_length=200)] | None = None
    name: str | None = None
    key: str | None = None
    role: Literal["teacher", "screen"] = "teacher"


class Answer(Struct):
    question: str | int
    option: str
    round: int | None = None


@on("join", Join)
def join(message: Join) -> dict[str, Any]:
    pace.spend(client())
    if message.key is not None:
        code = find_room(message.code, message.key).room.code
        with database().writing() as connection:
            store.touch(connection, code)
        return {"room": enter(client(), Member(code, message.role))}
    if message.student is None:
        raise BadInput("student", "join needs student, a random token to keep, or the key.")
    return join_student(message, digest(message.student))


def join_student(message: Join, student: str) -> dict[str, Any]:
    name = message.name and read_line("name", message.name, limits.NAME_CHARACTERS)
    code = find_room(message.code).room.code
    if request.environ.setdefault("truthify.student", student) != student:
        raise Denied("student", "One connection is one student.")
    with database().writing() as connection:
        room = store.load(connection, code, hold=True)
        name = roster.admit(connection, code, student, name, from_elsewhere())
        vote = votes.own_vote(connection, room, student)
    return {
        "room": enter(client(), Member(code, "student", student), room),
        "vote": vote,
        "name": name,
    }


def from_elsewhere() -> bool:
    """Whether this is another device than the server's, whose own tabs prove nothing of phones."""
    return address() not in ("127.0.0.1", "::1", request.environ["truthify.address"])


@on("answer", Answer)
def answer(message: Answer) -> None:
    pace.spend(client())
    member = members.get(client())
    if member is None or member.student is None:
        raise Denied("student", "Join the class as a student before you answer.")
    with database().writing() as connection:
        room = store.load(connection, member.code, hold=True)
        question = str(message.question)
        votes.cast(connection, room, member.student, question, message.round, message.option)
