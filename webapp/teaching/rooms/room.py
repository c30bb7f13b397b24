"""A room as plain data, and what leading it and asking it do to that."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from webapp.engine import limits
from webapp.engine.address import query
from webapp.engine.errors import BadInput
from webapp.engine.link import known_parameters
from webapp.exhibits import read_link, split_link
from webapp.teaching.questions import Question

Phase = Literal["open", "closed", "revealed"]


class Slide(Struct, frozen=True):
    lesson: str
    number: int  # of a beat of the lesson
    link: str = ""  # where the room was when that beat began


class Poll(Struct, frozen=True):
    number: int
    question: Question
    showing: int
    round: int = 1
    phase: Phase = "open"


class Room(Struct, frozen=True):
    code: str
    link: str
    version: int = 1
    slide: Slide | None = None
    poll: Poll | None = None
    blank: bool = False
    ended: bool = False
    recalls: int = 0  # how often the teacher has called everyone back
    removals: int = 0  # how often students have been removed
    showings: int = 1
    polls: int = 0

    @property
    def asking(self) -> bool:
        """Whether there is an answer that must not be given away."""
        return self.poll is not None and self.poll.phase != "revealed"

    @property
    def stage(self) -> str:
        """How far its vote has got, as a leader's page says that it last saw it."""
        return f"{self.poll.number}.{self.poll.round}.{self.poll.phase}" if self.poll else ""


def local_link(text: str, step: int | None = None) -> str:
    """A link with no host and nothing that is not ours, moved to `step` if that is given."""
    exhibit, pairs = split_link(text)
    kept = known_parameters(read_link(text).address.exhibit, pairs, strict=False)
    kept.pop("embed", None)
    if step is not None:
        kept.pop("at", None)
        kept["step"] = str(step)
    return f"/{exhibit.name}?{query(kept)}".removesuffix("?")


def led(room: Room, link: str) -> Room:
    """Going anywhere else puts the question away. Its votes stay in the results."""
    if link == room.link:
        return room
    showings = min(room.showings + (subject(link) != subject(room.link)), limits.SHOWINGS_IN_ROOM)
    return replace(room, link=link, poll=None, showings=showings)


def subject(link: str) -> tuple[object, ...]:
    """What makes one showing: a game is the same one as its moves are made."""
    address = read_link(link).address
    return address.exhibit.name, address.spelled, address.flaw, address.program


def asked(room: Room, question: Question) -> Room:
    if room.poll and room.asking and room.poll.question == question:
        return asked_again(room)
    if room.polls >= limits.QUESTIONS_IN_ROOM:
        most = f"A class may have at most {limits.QUESTIONS_IN_ROOM:,} questions."
        raise BadInput("question", f"{most} Start a new one.")
    room = led(room, question.link or room.link)
    poll = Poll(room.polls + 1, question, room.showings)
    return replace(room, poll=poll, polls=poll.number, blank=False)


def asked_again(room: Room) -> Room:
    return replace(room, poll=replace(current_poll(room), round=2, phase="open"))


def in_phase(room: Room, phase: Phase) -> Room:
    """An answer that has been seen cannot be voted on again."""
    poll = current_poll(room)
    return replace(room, poll=replace(poll, phase=phase)) if room.asking else room


def abandoned(room: Room) -> Room:
    """A class that nobody ended, once it is over."""
    return replace(in_phase(room, "closed") if room.poll else room, ended=True, blank=False)


def withdrawn(room: Room) -> Room:
    return replace(room, poll=None)


def current_poll(room: Room) -> Poll:
    if room.poll is None:
        raise BadInput("question", "No question has been asked here.")
    return room.poll
