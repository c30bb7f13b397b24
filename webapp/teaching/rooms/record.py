"""What is left after class: the list of what was shown and asked, and the table of votes."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import msgspec
from sqlalchemy import Connection, select

from webapp.engine.address import Address
from webapp.exhibits import read_link
from webapp.storage.database import Database
from webapp.storage.schema import polls, showings, students, votes
from webapp.teaching.questions.answers import in_words, is_right
from webapp.teaching.rooms.room import Poll

HEADINGS = ("Question", "Text", "Round", "Student", "Name", "Answer", "Right", "Link")


@dataclass(frozen=True)
class Showing:
    link: str  # to the last step that was shown
    address: Address
    polls: list[Poll]


def shown(connection: Connection, code: str) -> list[Showing]:
    during = defaultdict(list)
    for poll in all_polls(connection, code):
        during[poll.showing].append(poll)
    rows = connection.execute(select(showings).filter_by(room=code).order_by("number"))
    return [Showing(row.link, read_link(row.link).address, during[row.number]) for row in rows]


def all_polls(connection: Connection, code: str) -> list[Poll]:
    found = connection.scalars(
        select(polls.c.poll).where(polls.c.room == code).order_by(polls.c.number)
    )
    return [msgspec.convert(poll, Poll) for poll in found]


def people(connection: Connection, code: str) -> dict[str, tuple[int, str]]:
    """Each student's number, in order of joining, and name."""
    rows = connection.execute(select(students).filter_by(room=code).order_by("joined", "student"))
    return {row.student: (number, row.name) for number, row in enumerate(rows, 1)}


def result_rows(database: Database, code: str, site: str) -> Iterator[tuple[object, ...]]:
    """No transaction is open between rows, so whoever reads them may take its time."""
    yield HEADINGS
    with database.reading() as connection:
        asked, who = all_polls(connection, code), people(connection, code)
    for poll in asked:
        with database.reading() as connection:
            rows = list(vote_rows(connection, code, poll, who, site))
        yield from rows


def vote_rows(
    connection: Connection, code: str, poll: Poll, who: dict[str, tuple[int, str]], site: str
) -> Iterator[tuple[object, ...]]:
    """A row for each vote. A question that had none, as by a show of hands, still gets a row."""
    question = poll.question
    graded, link = question.right and not question.moves, question.link and site + question.link
    cast = connection.execute(select(votes).filter_by(room=code, poll=poll.number))
    ballots = sorted(
        (row.round, *who[row.student], row.option) for row in cast if row.student in who
    )
    for round, number, name, option in ballots:
        right = ("yes" if is_right(question, option) else "no") if graded else ""
        yield (
            poll.number,
            question.text,
            round,
            number,
            name,
            in_words(question, option),
            right,
            link,
        )
    if not ballots:
        yield poll.number, question.text, "", "", "", "", "", link
