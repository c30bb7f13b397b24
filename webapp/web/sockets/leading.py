"""The messages that only a room's key may send."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from webapp.engine import limits
from webapp.engine.errors import BadInput, Denied
from webapp.teaching.questions import Option
from webapp.teaching.rooms import store
from webapp.teaching.rooms.room import Room, Slide, asked, in_phase, withdrawn
from webapp.teaching.rooms.typed_question import typed_question
from webapp.web.rates import Rate
from webapp.web.rooms import actions, lecturing
from webapp.web.server.upkeep import database
from webapp.web.sockets.audiences import members
from webapp.web.sockets.messages import client, on
from webapp.web.sockets.relay import announce

M = TypeVar("M", bound=Struct)
Change = Callable[[Room, M], Room]

pace = Rate("messages", limits.TEACHER_MESSAGES_IN_10_SECONDS, 10)


def change_room(code: str, change: Callable[[Room], Room]) -> Room:
    """A change may take long, so it holds no lock, and is made afresh if another got in first."""
    while True:
        with database().reading() as connection:
            before = store.load(connection, code)
        if (after := change(before)) == before:
            return before
        with database().writing() as connection:
            saved = store.save(connection, before, after)
        if saved:
            announce(code)
            return saved


def led_by(event: str, shape: type[M]) -> Callable[[Change[M]], Change[M]]:
    """Handle a leader's message by changing the room. The reply has the version that it made."""

    def register(change: Change[M]) -> Change[M]:
        @on(event, shape)
        def handle(message: M) -> dict[str, Any]:
            member = members.get(client())
            if member is None or member.role == "student":
                raise Denied("key", f"Only the teacher can send {event}. Join with the key first.")
            pace.spend(client())
            return {"version": change_room(member.code, lambda room: change(room, message)).version}

        return change

    return register


class Nothing(Struct):
    pass


class Lead(Struct):
    link: str | None = None
    slide: Slide | None = None
    yields: bool = False  # to a question, which a run that is playing elsewhere must not put away


class Ask(Struct):
    kind: str | None = None
    text: str | None = None
    options: Annotated[list[str | Option], Meta(max_length=100)] = []
    right: list[str] = []
    reasons: dict[str, str] = {}


class Play(Struct):
    option: str | None = None


class Switch(Struct):
    on: bool = True


@led_by("lead", Lead)
def lead(room: Room, message: Lead) -> Room:
    if message.yields and room.poll:
        raise BadInput("question", "A question is up. Finish it, or put it away.")
    if message.slide:
        return lecturing.show(room, message.slide.lesson, message.slide.number)
    return actions.lead(room, message.link or "")


@led_by("ask", Ask)
def ask(room: Room, message: Ask) -> Room:
    if message.text is None and not message.options:
        return actions.ask_next(room, message.kind)
    text = message.text or ""
    return asked(room, typed_question(text, message.options, message.right, message.reasons))


@led_by("close", Nothing)
def close(room: Room, _: Nothing) -> Room:
    return in_phase(room, "closed")


@led_by("reveal", Nothing)
def reveal(room: Room, _: Nothing) -> Room:
    return in_phase(room, "revealed")


@led_by("play", Play)
def play(room: Room, message: Play) -> Room:
    return actions.play(room, message.option)


@led_by("withdraw", Nothing)
def withdraw(room: Room, _: Nothing) -> Room:
    return withdrawn(room)


@led_by("next", Nothing)
def onward(room: Room, _: Nothing) -> Room:
    return action.do(room) if (action := lecturing.next_action(room)) else room


@led_by("back", Nothing)
def backward(room: Room, _: Nothing) -> Room:
    return action.do(room) if (action := lecturing.back_action(room)) else room


@led_by("blank", Switch)
def blank(room: Room, message: Switch) -> Room:
    return replace(room, blank=message.on)


@led_by("recall", Nothing)
def recall(room: Room, _: Nothing) -> Room:
    return replace(room, recalls=room.recalls + 1)


@led_by("end", Switch)
def end(room: Room, message: Switch) -> Room:
    return replace(room, ended=message.on, blank=False, poll=None if message.on else room.poll)
