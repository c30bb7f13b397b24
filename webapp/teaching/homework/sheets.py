"""One student's work on a piece of homework."""

import time
from collections import defaultdict

from msgspec import Struct
from sqlalchemy import Connection, func, insert, select, update

from webapp.engine import limits
from webapp.engine.errors import BadInput, Denied
from webapp.storage.keys import digest, new_key
from webapp.storage.schema import attempts, homework, sheets
from webapp.teaching.homework.marking import Attempt
from webapp.teaching.typed import read_line


class Sheet(Struct):
    name: str
    started: float
    latest: float
    attempts: defaultdict[str, list[Attempt]]  # by task, in the order in which they were made


def start(connection: Connection, id: str, typed_name: str) -> str:
    """Returns the key of a new sheet. A name never opens an old one, since anyone can type it."""
    if not (name := read_line("name", typed_name, limits.NAME_CHARACTERS)):
        raise BadInput("name", "Type your name or your student number.")
    count = connection.execute(select(func.count()).where(sheets.c.homework == id)).scalar_one()
    if count >= (most := limits.STUDENTS_IN_HOMEWORK):
        raise BadInput("name", f"This homework is full: it may have at most {most:,} students.")
    key = new_key()
    row = {"id": digest(key), "homework": id, "name": name, "started": time.time()}
    connection.execute(insert(sheets).values(row))
    return key


def find(connection: Connection, id: str, key: str) -> Sheet:
    if found := read_sheets(connection, id, key):
        return found[0]
    raise Denied("key", "This personal link is not complete. Open it again, or start afresh.")


def record(connection: Connection, id: str, key: str, task: str, attempt: Attempt) -> list[Attempt]:
    """Returns all the attempts at the task. Sending one twice, or after a right one, adds none."""
    # This locks the row, so that two devices cannot both make the first attempt.
    connection.execute(update(homework).where(homework.c.id == id).values(used=time.time()))
    made = find(connection, id, key).attempts[task]
    settled = any(each.correct or each.answer == attempt.answer for each in made)
    if settled or (len(made) >= limits.ATTEMPTS_AT_TASK and not attempt.correct):
        return made
    row = {"answer": attempt.answer, "correct": attempt.correct, "link": attempt.link}
    connection.execute(
        insert(attempts).values(**row, sheet=digest(key), task=task, time=time.time())
    )
    return [*made, attempt]


def read_sheets(connection: Connection, id: str, key: str | None = None) -> list[Sheet]:
    """All the sheets, or the one that a key opens."""
    wanted = [sheets.c.homework == id, *([] if key is None else [sheets.c.id == digest(key)])]
    found = {
        row.id: Sheet(row.name, row.started, row.started, defaultdict(list))
        for row in connection.execute(select(sheets).where(*wanted).order_by(sheets.c.started))
    }
    rows = connection.execute(
        select(attempts).join(sheets).where(*wanted).order_by(attempts.c.number)
    )
    for _, owner, task, answer, correct, link, when in rows:
        if sheet := found.get(owner):  # A student may start between the two queries.
            sheet.attempts[task].append(Attempt(answer, correct, link))
            sheet.latest = when
    return list(found.values())
