"""What is left after class: the list of what was shown and asked, and the table of answers."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import msgspec
from sqlalchemy import Connection, select

from webapp.engine.address import Address
from webapp.exhibits import read_link
from webapp.language.reading.holes import fill
from webapp.storage.database import Database
from webapp.storage.schema import polls, room_answers, showings, students, votes
from webapp.teaching.exercises import groups
from webapp.teaching.lessons.blocks import Challenge
from webapp.teaching.questions.answers import in_words, is_right
from webapp.teaching.rooms.attempts import SOLVED, at_task
from webapp.teaching.rooms.room import Poll

HEADINGS = ("Question", "Text", "Round", "Student", "Name", "Answer", "Right", "Link")


@dataclass(frozen=True)
class Showing:
    link: str  # to the last step that was shown
    address: Address
    polls: list[Poll]


@dataclass(frozen=True)
class SetExercise:
    task: Challenge
    title: str
    reached: bool  # whether the class is at it now, or beyond it

    @property
    def listing(self) -> str:
        """As students were given it, with no model."""
        skeleton = self.task.exercise.skeleton
        return fill(skeleton, {hole.name: hole.start or "…" for hole in skeleton.holes})


def worked_on(connection: Connection, code: str, exercises: list[SetExercise]) -> list[SetExercise]:
    """Those that the class has reached, even if it has gone back since it tried them."""
    tried = set(connection.scalars(select(room_answers.c.task).filter_by(room=code).distinct()))
    return [each for each in exercises if each.reached or each.task.id in tried]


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


def result_rows(
    database: Database, code: str, exercises: list[SetExercise], site: str
) -> Iterator[tuple[object, ...]]:
    """No transaction is open between rows, so whoever reads them may take its time."""
    yield HEADINGS
    with database.reading() as connection:
        asked, who = all_polls(connection, code), people(connection, code)
    for poll in asked:
        with database.reading() as connection:
            rows = list(vote_rows(connection, code, poll, who, site))
        yield from rows
    for number, exercise in enumerate(exercises, 1):
        with database.reading() as connection:
            rows = list(answer_rows(connection, code, exercise, who, site))
        yield from ((f"Exercise {number}", exercise.title, "", *row) for row in rows)


def answer_rows(
    connection: Connection,
    code: str,
    exercise: SetExercise,
    who: dict[str, tuple[int, str]],
    site: str,
) -> Iterator[tuple[object, ...]]:
    """For each student, a row for each way in which they were wrong, and then a right one."""
    sent = connection.execute(select(room_answers).where(at_task(code, exercise.task.id)))
    kept = (row for row in sent if row.student in who)
    for row in sorted(kept, key=lambda row: (who[row.student], row.miss == SOLVED, row.answer)):
        holes = msgspec.json.decode(row.answer, type=groups.Written).holes
        answer = groups.in_words(exercise.task.exercise, holes)
        right = "yes" if row.miss == SOLVED else "no"
        yield *who[row.student], answer, right, row.link and site + row.link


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
