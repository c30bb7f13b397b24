"""The messages that anyone may send: `join` and `answer`."""

from functools import partial
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from webapp.engine import limits
from webapp.engine.errors import BadInput, Denied
from webapp.storage.keys import digest
from webapp.teaching.access import Visitor
from webapp.teaching.questions.answers import Given
from webapp.teaching.rooms.codes import read_code
from webapp.teaching.typed import read_line
from webapp.web.services import services
from webapp.web.sockets.audiences import Member
from webapp.web.sockets.messages import Messages
from webapp.web.sockets.peer import Peer

messages = Messages()


class Join(Struct):
    code: str
    student: Annotated[str, Meta(min_length=1, max_length=200)] | None = None
    name: str | None = None
    key: str | None = None
    role: Literal["teacher", "screen"] = "teacher"


class Answer(Struct):
    question: str | int
    option: Given  # an option's id, several of them, or what was typed
    round: int | None = None


@messages.on("join", Join)
def join(peer: Peer, message: Join) -> dict[str, Any]:
    site = services()
    site.rates.student_messages.spend(peer.sid)
    if message.key is not None:
        code = read_code(message.code)
        site.access.require(Visitor(peer.address, message.key), "lead room", code)
        site.rooms.touch(code)
        room = site.rooms.stored(code).room
        leader = Member(code, message.role, key=message.key)
        return {"room": site.audiences.enter(peer, leader, room)}
    if message.student is None:
        raise BadInput("student", "join needs student, a random token to keep, or the key.")
    return join_student(peer, message, digest(message.student))


def join_student(peer: Peer, message: Join, student: str) -> dict[str, Any]:
    name = message.name and read_line("name", message.name, limits.NAME_CHARACTERS)
    site, visitor, code = services(), Visitor(peer.address), read_code(message.code)
    site.access.require(visitor, "join room", code)
    peer.student = peer.student or student
    if peer.student != student:
        raise Denied("student", "One connection is one student.")
    if_new = partial(site.access.require, visitor, "arrive in room", code)
    room, name, votes = site.rooms.admit(code, student, name, peer.elsewhere, if_new)
    view = site.audiences.enter(peer, Member(code, "student", student), room)
    return {"room": view, "vote": votes[-1] if votes else None, "votes": votes, "name": name}


@messages.on("answer", Answer)
def answer(peer: Peer, message: Answer) -> None:
    site = services()
    site.rates.student_messages.spend(peer.sid)
    member = site.audiences.members.get(peer.sid)
    if member is None or member.student is None:
        raise Denied("student", "Join the class as a student before you answer.")
    question = str(message.question)
    site.rooms.vote(member.code, member.student, question, message.round, message.option)
