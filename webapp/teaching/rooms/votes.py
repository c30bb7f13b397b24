"""Casting and counting votes. A student has one in each round, and the latest counts."""

from typing import TypeAlias

from sqlalchemy import Connection, bindparam, func, select

from webapp.engine.errors import BadInput, quote
from webapp.engine.words import listed
from webapp.storage.database import upsert
from webapp.storage.schema import votes
from webapp.teaching.rooms.room import Poll, Room

Tally: TypeAlias = dict[str, int]  # by option id

IN_POLL = (votes.c.room == bindparam("code")) & (votes.c.poll == bindparam("poll"))
COUNTS = (
    select(votes.c.round, votes.c.option, func.count())
    .where(IN_POLL)
    .group_by(votes.c.round, votes.c.option)
)
OWN = select(votes.c.option).where(
    IN_POLL, votes.c.round == bindparam("round"), votes.c.student == bindparam("student")
)


def cast(
    connection: Connection, room: Room, student: str, question: str, round: int | None, option: str
) -> None:
    """`room` must be held, so that no vote lands after its poll has closed."""
    poll = room.poll
    if poll is None or str(poll.number) != question:
        raise BadInput("question", "That question is no longer being asked.")
    if poll.phase != "open" or round not in (None, poll.round):
        raise BadInput("question", "That vote has closed.")
    offered = [each.id for each in poll.question.options]
    if option not in offered:
        raise BadInput("option", f"option must be {listed(offered)}, not {quote(option)}.")
    ballot = {"room": room.code, "poll": poll.number, "round": poll.round, "student": student}
    upsert(connection, votes, **ballot, option=option)


def own_vote(connection: Connection, room: Room, student: str) -> str | None:
    if room.poll is None:
        return None
    ballot = {"code": room.code, "poll": room.poll.number, "round": room.poll.round}
    option: str | None = connection.scalar(OWN, ballot | {"student": student})
    return option


def tallies(connection: Connection, code: str, poll: Poll | None) -> list[Tally]:
    """One for each round so far."""
    if poll is None:
        return []
    rounds = [{option.id: 0 for option in poll.question.options} for _ in range(poll.round)]
    for round, option, count in connection.execute(COUNTS, {"code": code, "poll": poll.number}):
        # On PostgreSQL, a round may have begun since the poll was read.
        if round <= poll.round:
            rounds[round - 1][option] = count
    return rounds


def winner(rounds: list[Tally]) -> str:
    """The most chosen in the last round; the round before, and then their order, breaks a tie."""
    return max(rounds[-1], key=lambda option: [tally[option] for tally in reversed(rounds)])
