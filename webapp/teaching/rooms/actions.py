"""What a leader can do to a room. Each gives the room as it should be next, and stores nothing."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from webapp.engine import limits
from webapp.engine.errors import BadInput, quote
from webapp.engine.frames import Frame
from webapp.engine.link import Link
from webapp.engine.running.caches import Cache, weight
from webapp.engine.views.excerpt import Excerpt, excerpt
from webapp.engine.words import listed
from webapp.exhibits import read_link
from webapp.storage.database import Database
from webapp.teaching.lessons.preparing import Do
from webapp.teaching.questions import ask
from webapp.teaching.rooms.room import (
    Poll,
    Room,
    asked,
    asked_again,
    current_poll,
    in_phase,
    led,
    local_link,
    withdrawn,
)
from webapp.teaching.rooms.votes import Tally, tallies, winner


class Action(NamedTuple):
    title: str  # for the button that takes it
    do: Callable[[Room], Room]


class Actions:
    def __init__(self, database: Database, do: Do) -> None:
        self._database, self._do = database, do
        self._pictures = Cache[Excerpt](limits.SMALL_CACHE_BYTES, lambda *entry: weight(entry))

    def next_action(self, room: Room) -> Action | None:
        """The one thing that a clicker's forward button should do now."""
        if room.blank:
            return Action("Show the screen", partial(replace, blank=False))
        if room.poll:
            return self._poll_action(room.poll)
        frame = self.picture(room.link).frame
        if frame.end is None:
            return Action("Next step", self.step_on)
        return Action("Vote on the move", self.ask_next) if frame.end.reason == "waiting" else None

    def _poll_action(self, poll: Poll) -> Action:
        question = poll.question
        if poll.phase == "revealed":
            running = question.played != question.link
            title = "Play the move" if question.moves else "Run the step" if running else "Go on"
            return Action(title, self.play)
        # With nothing to get right, there is nothing to talk over and try again.
        if question.moves or not question.right:
            title = "Show the answers" if question.takes == "open" else "Show the votes"
            return Action(title, partial(in_phase, phase="revealed"))
        if poll.round > 1:
            return Action("Reveal", partial(in_phase, phase="revealed"))
        if poll.phase == "open":
            return Action("Close the vote", partial(in_phase, phase="closed"))
        return Action("Vote again", asked_again)

    def back_action(self, room: Room) -> Action | None:
        """What its other button should do. A press by mistake never throws a vote away."""
        if room.poll and room.poll.phase == "closed":
            return Action("Reopen the vote", partial(in_phase, phase="open"))
        if room.poll:
            voted = room.asking and any(any(tally.values()) for tally in self.rounds(room))
            return None if voted else Action("Put the question away", withdrawn)
        return Action("Step back", self.step_back) if self.picture(room.link).frame.step else None

    def picture(self, text: str) -> Excerpt:
        """The frame that a room shows, without the panels that would give its future away."""

        def find() -> Excerpt:
            link = read_link(text)
            bare = Link(link.address, link.goal, lang=link.lang)
            return self._do(link.address, lambda run: excerpt(run, bare))

        return self._pictures.get(text, find)

    def lead(self, room: Room, link: str) -> Room:
        self.picture(link := local_link(link))  # A link with no frame is refused, and not stored.
        return led(room, link)

    def step_on(self, room: Room) -> Room:
        """A step to a choice opens the vote on it, before the picture can show the best move."""
        frame = self.neighbours(room.link, 2, 0)[-1]
        room = self.lead(room, local_link(room.link, frame.step))
        return self.ask_next(room) if frame.end and frame.end.reason == "waiting" else room

    def step_back(self, room: Room) -> Room:
        return self.lead(room, local_link(room.link, self.neighbours(room.link, 1, 1)[0].step))

    def neighbours(self, text: str, count: int, before: int) -> list[Frame]:
        link = read_link(text)
        bare = Link(link.address, link.goal, link.stride or link.address.exhibit.stride)
        found = self._do(link.address, lambda run: excerpt(run, bare, count, before, None, inf))
        return found.frames

    def ask_next(self, room: Room, kind: str | None = None) -> Room:
        """Ask about what comes next. While that is being asked, it begins the second round."""
        if room.asking and kind is None:
            return asked_again(room)
        link = read_link(room.link)
        question = self._do(link.address, lambda run: ask(run, link, kind))
        if question is None:
            advice = "Go to another step, or type a question."
            raise BadInput("question", f"The run has nothing like that to ask here. {advice}")
        return asked(room, question)

    def play(self, room: Room, option: str | None = None) -> Room:
        """Show the answer in the run. At a choice, play `option`, or else what the class chose."""
        question = current_poll(room).question
        if not question.moves:
            return withdrawn(self.lead(room, question.played or room.link))
        option = option or winner(self.rounds(room))
        if option not in question.moves:
            allowed = listed(question.moves)
            raise BadInput("option", f"option must be {allowed}, not {quote(option)}.")
        return withdrawn(self.lead(room, question.moves[option]))

    def rounds(self, room: Room) -> list[Tally]:
        if room.poll is None:
            return []
        with self._database.reading() as connection:
            return tallies(connection, room.code, room.poll)
