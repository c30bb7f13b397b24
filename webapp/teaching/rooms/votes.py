"""Casting and counting votes. A student has one in each round, and the latest counts."""

from typing import TypeAlias

from sqlalchemy import Connection, bindparam, func, select

from webapp.engine.errors import BadInput
from webapp.storage.database import upsert
from webapp.storage.schema import votes
from webapp.teaching.questions.answers import Given, read_answer
from webapp.teaching.rooms.room import Poll, Room

Tally: TypeAlias = dict[str, int]  # by answer, as `read_answer` spells it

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
    connection: Connection,
    room: Room,
    student: str,
    question: str,
    round: int | None,
    option: Given,
) -> None:
    """`room` must be held, so that no vote lands after its poll has closed."""
    poll = room.poll
    asked = poll is not None and str(poll.number) == question
    if poll and asked:
        option = read_answer(poll.question, option, "option")
    if not (poll and asked and poll.phase == "open" and round in (None, poll.round)):
        if was_counted(connection, room, student, question, round, str(option)):
            return
        reason = "That vote has closed." if asked else "That question is no longer being asked."
        raise BadInput("question", reason)
    ballot = {"room": room.code, "poll": poll.number, "round": poll.round, "student": student}
    upsert(connection, votes, **ballot, option=option)


def was_counted(
    connection: Connection, room: Room, student: str, question: str, round: int | None, option: str
) -> bool:
    """Whether it came in time before, and is sent again because its acknowledgement was lost."""
    if round not in (1, 2) or question not in map(str, range(1, room.polls + 1)):
        return False
    return own_vote(connection, room.code, student, int(question), round) == option


def own_votes(connection: Connection, room: Room, student: str) -> list[str | None]:
    """One for each round so far."""
    if (poll := room.poll) is None:
        return []
    rounds = range(1, poll.round + 1)
    return [own_vote(connection, room.code, student, poll.number, round) for round in rounds]


def own_vote(connection: Connection, code: str, student: str, poll: int, round: int) -> str | None:
    ballot = {"code": code, "poll": poll, "round": round, "student": student}
    option: str | None = connection.scalar(OWN, ballot)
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
