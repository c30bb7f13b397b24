"""The messages that only a room's key may send."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from webapp.engine import limits
from webapp.engine.errors import BadInput, Denied
from webapp.teaching.access import Visitor
from webapp.teaching.questions import Option
from webapp.teaching.rooms.room import Room, Slide, asked, in_phase, withdrawn
from webapp.teaching.rooms.service import Rooms
from webapp.teaching.rooms.typed_question import typed_question
from webapp.teaching.typed import read_line
from webapp.web.services import services
from webapp.web.sockets.messages import Messages, Nothing
from webapp.web.sockets.peer import Peer

M = TypeVar("M", bound=Struct)
Change = Callable[[Rooms, Room, M], Room]

messages = Messages()

AFTER_THE_END = ("end", "blank", "recall", "next", "back")  # The clicker then has nothing to do.


class Press(Struct):
    """Its meaning depends on the vote, so one that was meant for another stage does nothing."""

    seen: str | None = None  # the room's stage when it was pressed


def room_led_by(peer: Peer, event: str) -> str:
    """The code of the room that it joined with the key."""
    member = services().audiences.members.get(peer.sid)
    if member is None or member.role == "student":
        raise Denied("key", f"Only the teacher can send {event}. Join with the key first.")
    services().rates.leader_messages.spend(peer.sid)
    if not services().access.still_leads(member.key, member.code):
        raise Denied("key", "The link with which you joined has been revoked or replaced.")
    return member.code


def led_by(event: str, shape: type[M]) -> Callable[[Change[M]], Change[M]]:
    """Handle a leader's message by changing the room. The reply has the version that it made."""

    def register(change: Change[M]) -> Change[M]:
        @messages.on(event, shape, command=True)
        def handle(peer: Peer, message: M) -> dict[str, Any]:
            rooms, code = services().rooms, room_led_by(peer, event)
            return {"version": rooms.change(code, partial(obey, rooms, message)).version}

        def obey(rooms: Rooms, message: M, room: Room) -> Room:
            if room.ended and event not in AFTER_THE_END:
                raise BadInput("ended", "The class has ended. Resume it first.")
            if isinstance(message, Press) and message.seen not in (None, room.stage):
                return room
            return change(rooms, room, message)

        return change

    return register


class Lead(Struct):
    link: str | None = None
    slide: Slide | None = None
    yields: bool = False  # to a question, which a run that is playing elsewhere must not put away


class Ask(Press):
    kind: str | None = None
    text: str | None = None
    options: Annotated[list[str | Option], Meta(max_length=100)] = []
    right: list[str] = []
    reasons: dict[str, str] = {}


class Play(Struct):
    option: str | None = None


class Switch(Struct):
    on: bool = True


class Remove(Struct):
    names: Annotated[list[str], Meta(max_length=limits.STUDENTS_IN_ROOM)] = []
    idle: bool = False  # whether to remove those who have left without voting


@led_by("lead", Lead)
def lead(rooms: Rooms, room: Room, message: Lead) -> Room:
    if message.yields and room.poll:
        raise BadInput("question", "A question is up. Finish it, or put it away.")
    if message.slide:
        if not room.slide or room.slide.lesson != message.slide.lesson:
            services().access.require(Visitor(""), "read lesson", message.slide.lesson)
        return rooms.lecturing.show(room, message.slide.lesson, message.slide.number)
    return rooms.actions.lead(room, message.link or "")


@led_by("ask", Ask)
def ask(rooms: Rooms, room: Room, message: Ask) -> Room:
    if message.text is None and not message.options:
        return rooms.actions.ask_next(room, message.kind)
    text = message.text or ""
    return asked(room, typed_question(text, message.options, message.right, message.reasons))


@led_by("close", Nothing)
def close(rooms: Rooms, room: Room, _: Nothing) -> Room:
    return in_phase(room, "closed")


@led_by("reveal", Nothing)
def reveal(rooms: Rooms, room: Room, _: Nothing) -> Room:
    return in_phase(room, "revealed")


@led_by("play", Play)
def play(rooms: Rooms, room: Room, message: Play) -> Room:
    return rooms.actions.play(room, message.option)


@led_by("withdraw", Nothing)
def withdraw(rooms: Rooms, room: Room, _: Nothing) -> Room:
    return withdrawn(room)


@led_by("next", Press)
def onward(rooms: Rooms, room: Room, _: Press) -> Room:
    return action.do(room) if (action := rooms.lecturing.next_action(room)) else room


@led_by("back", Press)
def backward(rooms: Rooms, room: Room, _: Press) -> Room:
    return action.do(room) if (action := rooms.lecturing.back_action(room)) else room


@led_by("blank", Switch)
def blank(rooms: Rooms, room: Room, message: Switch) -> Room:
    return replace(room, blank=message.on)


@led_by("recall", Nothing)
def recall(rooms: Rooms, room: Room, _: Nothing) -> Room:
    return replace(room, recalls=room.recalls + 1)


@led_by("end", Switch)
def end(rooms: Rooms, room: Room, message: Switch) -> Room:
    return replace(room, ended=message.on, blank=False, poll=None if message.on else room.poll)


@messages.on("remove", Remove)
def remove(peer: Peer, message: Remove) -> dict[str, Any]:
    code = room_led_by(peer, "remove")
    names = [read_line("names", name, limits.NAME_CHARACTERS) for name in message.names]
    room, count = services().rooms.remove_students(code, names, message.idle)
    services().rates.arrivals.reset(code)
    return {"version": room.version, "removed": count}
