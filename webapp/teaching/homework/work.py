"""One student's work on an assignment: its mark, and what they and their teacher see of it."""

import time
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from msgspec import Struct, json
from sqlalchemy import Connection, select

from webapp.storage.schema import attempts
from webapp.teaching.homework import handouts, queue
from webapp.teaching.homework.marking import Attempt, is_open, standing
from webapp.teaching.homework.results import task_texts
from webapp.teaching.homework.submitting import find_sheet
from webapp.teaching.homework.terms import Assignment, Terms
from webapp.teaching.lessons.blocks import Asked, Task
from webapp.teaching.lessons.views import solution
from webapp.teaching.questions import answers


class Mark(Struct, omit_defaults=True):
    points: float | None = None  # null while there is no work, and it is not yet due
    handed_in: bool = False
    late: bool = False
    missing: bool = False
    waiting: bool = False  # for an attempt to be graded
    changed: bool = False  # by a teacher
    extended: bool = False


# As much of an attempt as a mark needs: its task, its state, whether it is correct, and its time.
Made: TypeAlias = tuple[str, str, bool, float]


def mark_of(
    worth: Mapping[str, float], terms: Terms, sheet: Any, made: Iterable[Made], now: float
) -> Mark:
    """Work is late if any of its points came late, or if none of it came in time."""
    terms = terms.extended(sheet and sheet.due)
    earned: dict[str, float] = {}
    first, waiting = None, False
    for task, state, correct, when in made:
        if task in worth and state != "unread":
            first, waiting = min(when, first or when), waiting or state == "waiting"
            if correct:
                earned[task] = min(when, earned.get(task, when))
    changed = sheet is not None and sheet.mark is not None
    missing = first is None and not changed and terms.is_late(now)
    points = round(sum(worth[task] for task in earned), 2) if first or missing else None
    late = first is not None and terms.is_late(max([first, *earned.values()]))
    extended = sheet is not None and sheet.due is not None
    points = sheet.mark if changed else points
    return Mark(points, first is not None, late, missing, waiting, changed, extended)


class Tried(Struct):
    number: int
    time: float
    late: bool
    state: str
    correct: bool
    answer: str | dict[str, str]  # in words, or a program's text by gap
    reason: str
    link: str  # to the step that shows it right or wrong, or empty


class TaskWork(Struct):
    id: str
    text: str
    points: float
    open: bool  # whether it is only collected
    attempts: list[Tried]


class Work(Struct):
    mark: Mark
    out_of: float
    note: str
    extension: float | None
    tasks: list[TaskWork]


class Opened:
    """A sheet as it stands now. It may not have been started."""

    def __init__(self, connection: Connection, assignment: Assignment, enrolment: str) -> None:
        self.lesson = handouts.find(connection, assignment.homework)
        self.tasks = self.lesson.tasks
        self.sheet = sheet = find_sheet(connection, assignment.homework, enrolment)
        self.terms, self.now = assignment.terms.extended(sheet.due if sheet else None), time.time()
        wanted = select(attempts).filter_by(sheet=sheet.id if sheet else "").order_by("number")
        rows = connection.execute(wanted).all()
        self.made = defaultdict(list)
        for row in rows:
            self.made[row.task].append(row)
        self.worth = {task.id: self.terms.worth(task) for task in self.tasks}
        made = ((row.task, row.state, row.correct, row.time) for row in rows)
        self.mark = mark_of(self.worth, self.terms, sheet, made, self.now)
        self.note = (sheet.note if sheet else None) or ""
        self.places = queue.places(connection).get(rows[0].sheet, {}) if self.mark.waiting else {}

    def for_student(self) -> dict[str, Any]:
        return {
            "standings": {task.id: self._standing(task) for task in self.tasks},
            "mark": self.mark,
            "out_of": sum(self.worth.values()),
            "note": self.note,
            "due": self.terms.due,
            "release": self.terms.release,
            "late": self.terms.late,
            "closed": self.terms.closed(self.now),
        }

    def _standing(self, task: Task) -> dict[str, Any]:
        rows = self.made[task.id]
        told = standing(task, [attempt_in(row) for row in rows if row.state == "graded"])
        released = self.terms.is_released(self.now)
        told["solution"] = solution(task) if released else None
        if isinstance(task, Asked) and not released:  # A reason often gives the answer away.
            told |= {"reasons": {}, "typeset": task.question.typeset_with()}
        allowed, used = self.terms.allowed(task), sum(row.state != "unread" for row in rows)
        left = allowed and max(0, allowed - used)
        told |= {"points": self.worth[task.id], "left": left, "place": self.places.get(task.id)}
        told["closed"] = left == 0 or bool(self.terms.closed(self.now))
        if rows:
            last = rows[-1]
            told |= {"attempt": last.number, "state": last.state, "sent": json.decode(last.given)}
            if last.grade:
                told["grade" if last.state == "graded" else "error"] = json.decode(last.grade)
        return told

    def for_teacher(self) -> Work:
        texts = task_texts(self.lesson)
        tasks = [
            TaskWork(
                task.id,
                texts[task.id],
                self.worth[task.id],
                is_open(task),
                [self._tried(task, row) for row in self.made[task.id]],
            )
            for task in self.tasks
        ]
        extension = self.sheet.due if self.sheet else None
        return Work(self.mark, sum(self.worth.values()), self.note, extension, tasks)

    def _tried(self, task: Task, row: Any) -> Tried:
        answer, reason = json.decode(row.given), ""
        if row.state == "graded" and isinstance(task, Asked):
            answer = answers.in_words(task.question, row.answer)
            reason = task.question.reasons.get(row.answer, "")
        elif row.grade:
            reason = json.decode(row.grade)["message"]
        late = self.terms.is_late(row.time)
        shown = answer if isinstance(answer, dict) else str(answer)
        return Tried(row.number, row.time, late, row.state, row.correct, shown, reason, row.link)


def attempt_in(row: Any) -> Attempt:
    return Attempt(row.answer, row.correct, row.link)
