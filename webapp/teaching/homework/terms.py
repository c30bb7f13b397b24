"""An *assignment* is homework for marks. Its *terms* say what it is worth and when it is due."""

import time
from math import inf
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from sqlalchemy import Connection, Row, func, insert, select, update

from webapp.engine import limits
from webapp.engine.errors import BadInput, quote
from webapp.storage.schema import assignments, sheets
from webapp.teaching.homework.marking import is_open
from webapp.teaching.lessons.blocks import Asked, Caution, Challenge, Lesson, Task

Allowed = Annotated[int, Meta(ge=1, le=limits.ATTEMPTS_AT_TASK)]
Points = Annotated[float, Meta(ge=0, le=limits.POINTS_FOR_TASK)]


class Terms(Struct, frozen=True):
    due: float | None = None
    release: float | None = None  # of the answers, after which no attempt is taken
    late: Literal["flag", "refuse"] = "flag"
    attempts: Allowed | None = None  # at each task that has no options
    option_attempts: Allowed = 1
    points: dict[str, Points] = {}  # by task, in place of what the lesson says

    def worth(self, task: Task) -> float:
        """An open question is never right, so any points for it are for a teacher to give."""
        usual = task.points if isinstance(task, Challenge) else 0 if is_open(task) else 1
        return self.points.get(task.id, usual)

    def allowed(self, task: Task) -> int | None:
        has_options = isinstance(task, Asked) and task.question.options
        return self.option_attempts if has_options else self.attempts

    def extended(self, due: float | None) -> "Terms":
        """For a student with a due time of their own, who sees no answers before it."""
        if due is None:
            return self
        return msgspec.structs.replace(
            self, due=due, release=self.release and max(self.release, due)
        )

    def is_late(self, when: float) -> bool:
        return self.due is not None and when > self.due

    def is_released(self, when: float) -> bool:
        return self.release is not None and when > self.release

    def closed(self, when: float) -> str:
        """Why no attempt is taken then, if none is."""
        if self.is_released(when):
            return "The answers have been released, so this homework takes no more attempts."
        if self.is_late(when) and self.late == "refuse":
            return "This homework is past its due time, and takes no late work."
        return ""


class Assignment(Struct):
    homework: str
    course: str
    lesson: str  # the id of the one that it was made from
    version: int  # which rises each time it is mended
    terms: Terms


ASSIGNMENTS = select(*(assignments.c[name] for name in Assignment.__struct_fields__))


def _assignment(row: Row[*tuple[object, ...]]) -> Assignment:
    return msgspec.convert(row, Assignment, from_attributes=True)


def find(connection: Connection, homework: str) -> Assignment | None:
    """None for homework that carries no marks."""
    row = (
        homework.isalnum() and connection.execute(ASSIGNMENTS.filter_by(homework=homework)).first()
    )
    return _assignment(row) if row else None


def in_course(connection: Connection, course: str) -> dict[str, Assignment]:
    rows = connection.execute(ASSIGNMENTS.filter_by(course=course))
    return {row.homework: _assignment(row) for row in rows}


def add(connection: Connection, assignment: Assignment, source: str) -> None:
    connection.execute(insert(assignments).values(**msgspec.to_builtins(assignment), source=source))


def change(connection: Connection, homework: str, terms: Terms, **more: object) -> None:
    changing = update(assignments).filter_by(homework=homework)
    connection.execute(changing.values(terms=msgspec.to_builtins(terms), **more))


def check(terms: Terms, lesson: Lesson) -> Terms:
    if terms.release is not None and terms.release < (terms.due or -inf):
        raise BadInput("release", "The answers cannot be released before the due time.")
    if strangers := sorted(terms.points.keys() - {task.id for task in lesson.tasks}):
        raise BadInput("points", f"This homework has no task {quote(strangers[0])}.")
    return terms


def withholding(connection: Connection, lesson: str) -> list[str]:
    """The courses in which some student may not yet see this lesson's answers."""
    found = []
    for row in connection.execute(ASSIGNMENTS.filter_by(lesson=lesson)).all():
        last = connection.scalar(select(func.max(sheets.c.due)).filter_by(homework=row.homework))
        if not _assignment(row).terms.extended(last).is_released(time.time()):
            found.append(row.course)
    return found


def lookups(lesson: Lesson) -> list[Caution]:
    """A warning for each task whose answer a student can find on this site."""
    found = []
    for task in lesson.tasks:
        if isinstance(task, Challenge) and task.name:
            found.append(Caution(task.line, "Students can look up its answer at /challenges."))
        elif isinstance(task, Asked) and task.question.kind != "typed":
            found.append(Caution(task.line, "Students can look up its answer by playing the run."))
    return found
