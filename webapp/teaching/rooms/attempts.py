"""The answers that a class sends to an exercise, and what its teacher is told of them."""

from msgspec import Struct, json
from sqlalchemy import ColumnElement, Connection, select

from webapp.engine import limits
from webapp.engine.errors import Missing
from webapp.storage.database import upsert
from webapp.storage.schema import room_answers
from webapp.teaching.exercises import Grade
from webapp.teaching.exercises.groups import Group, Written, Wrong, group_id, grouped
from webapp.teaching.lessons.blocks import Challenge
from webapp.teaching.lessons.library import Library
from webapp.teaching.rooms.room import Room

GROUPS_SHOWN = 8
SOLVED = ""  # in place of a group


class Attempts(Struct):
    """It names nobody."""

    beat: int  # that shows the exercise
    tried: int
    solved: int
    groups: list[Group]  # commonest first


def exercise_on(library: Library, room: Room) -> tuple[Challenge, int] | None:
    """The exercise of the room's beat, even while something else is on show, and that beat."""
    if room.slide is None:
        return None
    try:
        beats = library.lecture(room.slide.lesson, room.code).beats
    except Missing:
        return None
    figure = beats[room.slide.number].figure if room.slide.number < len(beats) else None
    return (figure, room.slide.number) if isinstance(figure, Challenge) else None


def at_task(code: str, task: str) -> ColumnElement[bool]:
    return (room_answers.c.room == code) & (room_answers.c.task == task)


def record(connection: Connection, code: str, student: str, task: str, graded: Grade) -> None:
    """A student keeps their latest answer in each group, and adds none once they have solved it."""
    theirs = select(room_answers.c.miss).where(
        at_task(code, task), room_answers.c.student == student
    )
    made = connection.scalars(theirs).all()
    if SOLVED in made or (len(made) >= limits.ATTEMPTS_AT_TASK and not graded.passed):
        return
    written = json.encode(Written.of(graded)).decode()
    row = {"room": code, "task": task, "student": student, "answer": written}
    miss = SOLVED if graded.passed else group_id(written)
    upsert(connection, room_answers, **row, miss=miss, link=graded.step_link or graded.link)


def summarise(connection: Connection, code: str, task: Challenge, beat: int) -> Attempts:
    rows = connection.execute(
        select(room_answers).where(at_task(code, task.id)).order_by(room_answers.c.student)
    ).all()
    wrong = [Wrong(row.student, row.answer, row.link) for row in rows if row.miss != SOLVED]
    tried, groups = len({row.student for row in rows}), grouped(task.exercise, wrong)
    return Attempts(beat, tried, len(rows) - len(wrong), groups[:GROUPS_SHOWN])
