"""The marks of a course, as a grid of students by assignment, and as a gradebook imports them."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from msgspec import Struct
from sqlalchemy import Connection, bindparam, select

from webapp.engine.jobs import Job
from webapp.storage.database import Database
from webapp.storage.schema import attempts, sheets
from webapp.teaching.courses import items, people
from webapp.teaching.courses.people import Enrolment
from webapp.teaching.homework import handouts, terms
from webapp.teaching.homework.terms import Terms
from webapp.teaching.homework.work import Mark, mark_of

SHEETS_AT_ONCE = 100  # that are read between two pauses

THEIRS = sheets.c.enrolment.in_(bindparam("students", expanding=True))
SHEETS = select(*sheets.c["enrolment", "homework", "id", "due", "mark"]).where(THEIRS)
MADE = select(*attempts.c["sheet", "task", "state", "correct", "time"]).join(sheets).where(THEIRS)

# Canvas knows these columns by their places. The last two are there only at some schools.
CANVAS = {"canvas": "ID", "number": "SIS User ID", "login": "SIS Login ID"}
CANVAS_OPTIONAL = {"integration": "Integration ID", "root": "Root Account"}


class MarkColumn(Struct):
    id: str
    title: str
    terms: Terms
    worth: dict[str, float]  # by task
    out_of: float


class MarkRow(Struct):
    id: str
    name: str
    fields: dict[str, str]
    marks: list[Mark]


class Marks(Struct):
    columns: list[MarkColumn]
    students: list[MarkRow]


def columns_of(connection: Connection, course: str) -> list[MarkColumn]:
    assigned, found = terms.in_course(connection, course), []
    for item in items.listed(connection, course):
        if assignment := assigned.get(item.target):
            tasks = handouts.find(connection, item.target).tasks
            worth = {task.id: assignment.terms.worth(task) for task in tasks}
            total = round(sum(worth.values()), 2)
            found.append(MarkColumn(item.target, item.title, assignment.terms, worth, total))
    return found


def marks(database: Database, course: str) -> Job[Marks]:
    with database.reading() as connection:
        found = Marks(columns_of(connection, course), [])
        students = [each for each in people.enrolled(connection, course) if not each.dropped]
    step = max(1, SHEETS_AT_ONCE // max(1, len(found.columns)))
    for first in range(0, len(students), step):
        with database.reading() as connection:
            found.students += rows_of(connection, found.columns, students[first : first + step])
        yield first
    return found


def rows_of(
    connection: Connection, columns: Sequence[MarkColumn], students: Sequence[Enrolment]
) -> Iterator[MarkRow]:
    among = {"students": [each.id for each in students]}
    started = connection.execute(SHEETS, among).all()
    by_owner = {(sheet.enrolment, sheet.homework): sheet for sheet in started}
    made = defaultdict(list)
    for attempt in connection.execute(MADE, among).all():
        made[attempt.sheet].append(attempt[1:])
    now = time.time()
    for student in students:
        row = MarkRow(student.student, student.name, student.fields, [])
        for column in columns:
            sheet = by_owner.get((student.id, column.id))
            own = made[sheet.id] if sheet else ()
            row.marks.append(mark_of(column.worth, column.terms, sheet, own, now))
        yield row


def for_canvas(found: Marks, headings: dict[str, str]) -> Iterator[list[object]]:
    optional = {field: name for field, name in CANVAS_OPTIONAL.items() if field in headings}
    named = CANVAS | optional | {"section": "Section"}
    yield ["Student", *named.values(), *titles(found)]
    yield ["Points Possible", *[""] * len(named), *(spelled(each.out_of) for each in found.columns)]
    for row in found.students:
        fields = {"login": row.fields.get("email", "")} | row.fields
        yield [row.name, *(fields.get(field, "") for field in named), *cells(row)]


def for_moodle(found: Marks, headings: dict[str, str]) -> Iterator[list[object]]:
    """Moodle asks which column is which, so the roster's own will do."""
    yield [*headings.values(), *titles(found)]
    for row in found.students:
        yield [*(row.fields.get(field, "") for field in headings), *cells(row)]


def titles(found: Marks) -> Iterator[str]:
    """Canvas would read two columns of one name as one, and “(2)” as an assignment's number."""
    seen: Counter[str] = Counter()
    for column in found.columns:
        seen[column.title] += 1
        yield column.title + (f" #{seen[column.title]}" if seen[column.title] > 1 else "")


def cells(row: MarkRow) -> list[str]:
    return [spelled(mark.points) for mark in row.marks]


def spelled(points: float | None) -> str:
    return "" if points is None else f"{points:.2f}".rstrip("0").removesuffix(".")
