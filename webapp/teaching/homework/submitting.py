"""Taking a student's attempt at an assignment. It is stored first, and graded from the queue.

An attempt is *waiting*, then *graded*, or else *unread*, which uses up none of those allowed.
"""

import time
from typing import Any, NamedTuple

from msgspec import json
from sqlalchemy import Connection, Row, delete, insert, select, update

from webapp.engine import limits
from webapp.engine.errors import BadInput, Denied
from webapp.storage.keys import digest
from webapp.storage.locks import lock
from webapp.storage.schema import attempts, enrolments, sheets
from webapp.teaching.homework import queue
from webapp.teaching.homework.marking import Given, is_open
from webapp.teaching.homework.terms import Assignment
from webapp.teaching.lessons.blocks import Task
from webapp.teaching.lessons.store import new_id


class Submission(NamedTuple):
    task: Task
    answer: Given
    arrived: float
    outcome: queue.Outcome | None = None  # if it is known already


def find_sheet(
    connection: Connection, homework: str, enrolment: str
) -> Row[*tuple[Any, ...]] | None:
    wanted = select(sheets).filter_by(enrolment=enrolment, homework=homework)
    return connection.execute(wanted).first()


def hold_sheet(connection: Connection, homework: str, enrolment: str) -> Row[*tuple[Any, ...]]:
    """It is made if need be. Two devices cannot then both make the last attempt."""
    lock(connection, enrolment)
    while not (sheet := find_sheet(connection, homework, enrolment)):
        if (name := connection.scalar(select(enrolments.c.name).filter_by(id=enrolment))) is None:
            raise Denied("key", "This student is no longer in the course.")
        row = {"id": new_id(), "homework": homework, "enrolment": enrolment, "name": name}
        connection.execute(insert(sheets).values(**row, started=time.time()))
    return sheet


def adjust(
    connection: Connection, homework: str, enrolment: str, changes: dict[str, object]
) -> None:
    """A teacher's `due`, `mark` or `note` for one student."""
    sheet = hold_sheet(connection, homework, enrolment)
    connection.execute(update(sheets).filter_by(id=sheet.id).values(name=sheet.name, **changes))


def answer_digest(homework: str, given: str) -> str:
    return digest(f"{homework} {given}")


def submit(connection: Connection, assignment: Assignment, enrolment: str, sent: Submission) -> int:
    """Returns the attempt's number. One that is sent again has the number that it had."""
    sheet = hold_sheet(connection, assignment.homework, enrolment)
    given = json.encode(sent.answer, order="sorted").decode()
    if len(given) > (most := limits.ATTEMPT_CHARACTERS):
        raise BadInput("answer", f"An attempt may have at most {most:,} characters.")
    own = {"sheet": sheet.id, "task": sent.task.id}
    earlier = select(attempts.c.number, attempts.c.given, attempts.c.answer).filter_by(**own)
    counted = connection.execute(earlier.where(attempts.c.state != "unread")).all()
    # An open answer replaces the last, so to go back to an earlier one is a change.
    for number, text, answer in sorted(counted)[-1:] if is_open(sent.task) else counted:
        if text == given or (sent.outcome and sent.outcome["answer"] == answer):
            return int(number)
    terms = assignment.terms.extended(sheet.due)
    if reason := terms.closed(sent.arrived):
        raise Denied("due", reason)
    if len(counted) >= (most := terms.allowed(sent.task) or limits.ATTEMPTS_AT_TASK):
        raise Denied("attempts", f"You have no attempts left at this task, which allows {most}.")
    row = {
        "given": given,
        "digest": answer_digest(assignment.homework, given),
        "time": sent.arrived,
    }
    known = sent.outcome or queue.known_outcome(connection, sent.task.id, str(row["digest"]))
    outcome = known or queue.WAITING
    added = insert(attempts).values(**own, **row, **outcome).returning(attempts.c.number)
    number = connection.execute(added).scalar_one()
    connection.execute(delete(attempts).filter_by(**own, state="unread"))
    return int(number)
