"""One student's work on a piece of homework."""

import time
from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct
from sqlalchemy import Connection, delete, func, insert, select, update

from webapp.engine import limits
from webapp.engine.errors import BadInput, Denied
from webapp.engine.jobs import Job
from webapp.storage.database import Database
from webapp.storage.keys import digest, new_key
from webapp.storage.schema import attempts, homework, sheets
from webapp.teaching.homework.marking import Attempt
from webapp.teaching.typed import read_line

SHEETS_AT_ONCE = 10  # that are read between two pauses


class Sheet(Struct):
    id: str  # the digest of its key
    name: str
    started: float
    latest: float
    attempts: defaultdict[str, list[Attempt]]  # by task, in the order in which they were made


def start(connection: Connection, id: str, typed_name: str) -> str:
    """Returns the key of a new sheet. A name never opens an old one, since anyone can type it."""
    if not (name := read_line("name", typed_name, limits.NAME_CHARACTERS)):
        raise BadInput("name", "Type your name or your student number.")
    counts = select(func.count(), func.count().filter(sheets.c.name == name))
    everyone, namesakes = connection.execute(counts.where(sheets.c.homework == id)).one()
    if everyone >= (most := limits.STUDENTS_IN_HOMEWORK):
        raise BadInput("name", f"This homework is full: it may have at most {most:,} students.")
    if namesakes >= (most := limits.STARTS_WITH_ONE_NAME):
        advice = "Open your personal link, or ask your teacher to remove the others."
        raise BadInput("name", f"This name has been used {most} times here. {advice}")
    key = new_key()
    row = {"id": digest(key), "homework": id, "name": name, "started": time.time()}
    connection.execute(insert(sheets).values(row))
    return key


def exists(connection: Connection, id: str, key: str) -> bool:
    wanted = select(sheets.c.id).where(sheets.c.homework == id, sheets.c.id == digest(key))
    return connection.scalar(wanted) is not None


def find(connection: Connection, id: str, key: str) -> Sheet:
    if found := read(connection, id, [digest(key)]):
        return found[0]
    raise no_sheet()


def no_sheet() -> Denied:
    return Denied("key", "This personal link is not complete. Open it again, or start afresh.")


def remove(connection: Connection, id: str, which: Sequence[str]) -> int:
    """Delete sheets with their attempts, and say how many there were."""
    among = sheets.c.id.in_([each for each in which if each.isalnum()])
    return connection.execute(delete(sheets).where(sheets.c.homework == id, among)).rowcount


def record(
    connection: Connection, id: str, key: str, task: str, attempt: Attempt, revised: bool = False
) -> list[Attempt]:
    """Returns all the attempts at the task. Sending one twice, or after a right one, adds none.

    An answer that is `revised` stands in for the last, so it may go back to an earlier one.
    """
    # This locks the row, so that two devices cannot both make the first attempt.
    connection.execute(update(homework).where(homework.c.id == id).values(used=time.time()))
    made = find(connection, id, key).attempts[task]
    settled = any(
        each.correct or each.answer == attempt.answer for each in made[-1 if revised else 0 :]
    )
    if revised and not settled and len(made) >= (most := limits.ATTEMPTS_AT_TASK):
        raise BadInput("answer", f"An answer can be changed at most {most} times.")
    if settled or (len(made) >= limits.ATTEMPTS_AT_TASK and not attempt.correct):
        return made
    row = {"answer": attempt.answer, "correct": attempt.correct, "link": attempt.link}
    connection.execute(
        insert(attempts).values(**row, sheet=digest(key), task=task, time=time.time())
    )
    return [*made, attempt]


def read_all(database: Database, id: str) -> Job[list[Sheet]]:
    """In order of starting."""
    listing = select(sheets.c.id).where(sheets.c.homework == id).order_by(sheets.c.started)
    with database.reading() as connection:
        ids = connection.scalars(listing).all()
    found: list[Sheet] = []
    for first in range(0, len(ids), SHEETS_AT_ONCE):
        with database.reading() as connection:
            found += read(connection, id, ids[first : first + SHEETS_AT_ONCE])
        yield first
    return found


def read(connection: Connection, id: str, which: Sequence[str]) -> list[Sheet]:
    wanted = select(sheets).where(sheets.c.id.in_(which)).order_by(sheets.c.started)
    found = {
        row.id: Sheet(row.id, row.name, row.started, row.started, defaultdict(list))
        for row in connection.execute(wanted)
        if row.homework == id
    }
    made = select(attempts).where(attempts.c.sheet.in_(found)).order_by(attempts.c.number)
    for row in connection.execute(made.where(attempts.c.state == "graded")):
        found[row.sheet].attempts[row.task].append(Attempt(row.answer, row.correct, row.link))
        found[row.sheet].latest = row.time
    return list(found.values())
