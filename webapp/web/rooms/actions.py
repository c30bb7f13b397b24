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
from webapp.engine.running.caches import cached, weight
from webapp.engine.views.excerpt import Excerpt, excerpt
from webapp.engine.words import listed
from webapp.exhibits import read_link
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
from webapp.web.server.runs import runs
from webapp.web.server.upkeep import database


class Action(NamedTuple):
    title: str  # for the button that takes it
    do: Callable[[Room], Room]


def next_action(room: Room) -> Action | None:
    """The one thing that a clicker's forward button should do now."""
    if room.blank:
        return Action("Show the screen", partial(replace, blank=False))
    if room.poll:
        return poll_action(room.poll)
    frame = picture(room.link).frame
    if frame.end is None:
        return Action("Next step", step_on)
    return Action("Vote on the move", ask_next) if frame.end.reason == "waiting" else None


def poll_action(poll: Poll) -> Action:
    question = poll.question
    if poll.phase == "revealed":
        running = question.played != question.link
        title = "Play the move" if question.moves else "Run the step" if running else "Go on"
        return Action(title, play)
    # With nothing to get right, there is nothing to talk over and try again.
    if question.moves or not question.right:
        return Action("Show the votes", partial(in_phase, phase="revealed"))
    if poll.round > 1:
        return Action("Reveal", partial(in_phase, phase="revealed"))
    if poll.phase == "open":
        return Action("Close the vote", partial(in_phase, phase="closed"))
    return Action("Vote again", asked_again)


def back_action(room: Room) -> Action | None:
    """What its other button should do. A slip of the thumb never throws a vote away."""
    if room.poll and room.poll.phase == "closed":
        return Action("Reopen the vote", partial(in_phase, phase="open"))
    if room.poll:
        voted = room.asking and any(any(tally.values()) for tally in rounds(room))
        return None if voted else Action("Put the question away", withdrawn)
    frame = picture(room.link).frame
    return Action("Step back", step_back) if frame.step else None


@cached(limits.SMALL_CACHE_BYTES, lambda shown, text: weight((text, shown)))
def picture(text: str) -> Excerpt:
    """The frame that a room shows, without the panels that would give its future away."""
    link = read_link(text)
    bare = Link(link.address, link.goal, lang=link.lang)
    return runs.do(link.address, lambda run: excerpt(run, bare))


def lead(room: Room, link: str) -> Room:
    picture(link := local_link(link))  # A link that has no frame is refused before it is stored.
    return led(room, link)


def step_on(room: Room) -> Room:
    """A step to a choice opens the vote on it, before the picture can say which move is best."""
    frame = neighbours(room.link, 2, 0)[-1]
    room = lead(room, local_link(room.link, frame.step))
    return ask_next(room) if frame.end and frame.end.reason == "waiting" else room


def step_back(room: Room) -> Room:
    return lead(room, local_link(room.link, neighbours(room.link, 1, 1)[0].step))


def neighbours(text: str, count: int, before: int) -> list[Frame]:
    link = read_link(text)
    bare = Link(link.address, link.goal, link.stride or link.address.exhibit.stride)
    return runs.do(link.address, lambda run: excerpt(run, bare, count, before, None, inf)).frames


def ask_next(room: Room, kind: str | None = None) -> Room:
    """Ask about what comes next. While that is being asked, it begins the second round."""
    if room.asking and kind is None:
        return asked_again(room)
    link = read_link(room.link)
    question = runs.do(link.address, lambda run: ask(run, link, kind))
    if question is None:
        advice = "Go to another step, or type a question."
        raise BadInput("question", f"The run has nothing like that to ask here. {advice}")
    return asked(room, question)


def play(room: Room, option: str | None = None) -> Room:
    """Show the answer in the run. At a choice, play `option`, or else what the class chose."""
    question = current_poll(room).question
    if not question.moves:
        return withdrawn(lead(room, question.played or room.link))
    option = option or winner(rounds(room))
    if option not in question.moves:
        raise BadInput("option", f"option must be {listed(question.moves)}, not {quote(option)}.")
    return withdrawn(lead(room, question.moves[option]))


def rounds(room: Room) -> list[Tally]:
    with database().reading() as connection:
        return tallies(connection, room.code, room.poll)
