"""The grading queue, which is simply the attempts that are waiting. So a crash loses none.

Attempts with the same text at the same task are one *entry*, and are graded once.
"""

from collections import defaultdict
from typing import Any, NamedTuple

from msgspec import json
from sqlalchemy import Connection, func, select, update

from webapp.engine.errors import BadInput
from webapp.engine.frames import to_json
from webapp.engine.jobs import Job
from webapp.storage.database import Database
from webapp.storage.schema import assignments, attempts, sheets
from webapp.teaching.homework import handouts, terms
from webapp.teaching.homework.marking import Attempt, Given, mark

Outcome = dict[str, Any]  # the columns of an attempt that grading fills

WAITING: Outcome = {"state": "waiting", "answer": "", "correct": False, "link": "", "grade": None}


class Entry(NamedTuple):
    homework: str
    task: str
    digest: str


def waiting(connection: Connection) -> dict[Entry, float]:
    """When each first arrived, oldest first."""
    names, first = (
        (sheets.c.homework, attempts.c.task, attempts.c.digest),
        func.min(attempts.c.time),
    )
    wanted = select(*names, first).join_from(attempts, sheets).where(attempts.c.state == "waiting")
    rows = connection.execute(wanted.group_by(*names).order_by(first))
    return {Entry(homework, task, digest): when for homework, task, digest, when in rows}


def places(connection: Connection) -> dict[str, dict[str, int]]:
    """By sheet and then by task, the place of its latest attempt that waits, from 1."""
    wanted = select(attempts.c.sheet, attempts.c.task, attempts.c.digest).filter_by(state="waiting")
    entries: dict[tuple[str, str], int] = {}
    found: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for sheet, task, digest in connection.execute(wanted.order_by(attempts.c.number)):
        found[sheet][task] = entries.setdefault((task, digest), len(entries) + 1)
    return found


def known_outcome(connection: Connection, task: str, digest: str) -> Outcome | None:
    wanted = select(*(attempts.c[name] for name in WAITING)).filter_by(digest=digest, task=task)
    row = connection.execute(wanted.filter_by(state="graded").limit(1)).first()
    return row._asdict() if row else None


def graded(attempt: Attempt, grade: object) -> Outcome:
    told = None if grade is None else to_json(grade).decode()
    marked = {"answer": attempt.answer, "correct": attempt.correct, "link": attempt.link}
    return {"state": "graded", "grade": told, **marked}


def unread(error: BadInput) -> Outcome:
    refusal = {"input": error.input, "message": error.message}
    return WAITING | {"state": "unread", "grade": to_json(refusal).decode()}


def grade(database: Database, entry: Entry) -> Job[None]:
    """If the homework is mended meanwhile, the entry is graded again."""
    while True:
        with database.reading() as connection:
            given = connection.scalar(select(attempts.c.given).where(*_of(entry)).limit(1))
            if given is None or not (assignment := terms.find(connection, entry.homework)):
                return
            tasks = {task.id: task for task in handouts.find(connection, entry.homework).tasks}
            outcome = known_outcome(connection, entry.task, entry.digest)
        try:
            if entry.task not in tasks:
                raise BadInput("task", "This task has been taken out of the homework.")
            if not outcome:
                marked = yield from mark(tasks[entry.task], json.decode(given, type=Given))
                outcome = graded(*marked)
        except BadInput as error:
            outcome = unread(error)
        with database.writing() as connection:
            version = select(assignments.c.version).filter_by(homework=entry.homework)
            if connection.scalar(version.with_for_update(read=True)) == assignment.version:
                record(connection, entry, outcome)


def record(connection: Connection, entry: Entry, outcome: Outcome) -> None:
    connection.execute(update(attempts).where(*_of(entry)).values(outcome))


def _of(entry: Entry) -> tuple[Any, ...]:
    same = attempts.c.digest == entry.digest, attempts.c.task == entry.task
    return *same, attempts.c.state == "waiting"
