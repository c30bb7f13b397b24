"""Homework for marks: setting and mending it, a student's attempts, and the marks."""

from datetime import datetime
from typing import Annotated, Literal

from flask import Blueprint, Response, request
from msgspec import UNSET, Meta, Struct, UnsetType, structs

from webapp.engine import limits
from webapp.engine.errors import BadInput, Missing
from webapp.teaching.courses import items, marks, people, store
from webapp.teaching.homework import handouts, mending, queue, submitting, terms
from webapp.teaching.homework.marking import mark
from webapp.teaching.homework.results import task_texts, typeset_of
from webapp.teaching.homework.submitting import Submission
from webapp.teaching.homework.terms import Allowed, Assignment, Points, Terms
from webapp.teaching.homework.work import Opened
from webapp.teaching.lessons import store as lessons
from webapp.teaching.lessons.blocks import Asked, Lesson
from webapp.teaching.spreadsheet import csv_text
from webapp.teaching.typed import read_line
from webapp.web.routes.links import member, require
from webapp.web.routes.replies import csv_reply, json_reply, read_body
from webapp.web.services import services

blueprint = Blueprint("assignments", __name__)

GRADEBOOKS = {"canvas": marks.for_canvas, "moodle": marks.for_moodle}
OUR_LECTURE = "This is one of our own lessons, so anyone can look up all its answers."


class NewTerms(Struct, kw_only=True):
    """What is left out stays as it is. Times are ISO 8601."""

    title: str | UnsetType = UNSET
    due: str | UnsetType | None = UNSET
    release: str | UnsetType | None = UNSET
    late: Literal["flag", "refuse"] | UnsetType = UNSET
    attempts: Allowed | UnsetType | None = UNSET
    option_attempts: Allowed | UnsetType = UNSET
    points: dict[str, Points] | UnsetType = UNSET

    def applied_to(self, before: Terms, lesson: Lesson) -> Terms:
        given = {name: getattr(self, name) for name in Terms.__struct_fields__}
        changes = {name: value for name, value in given.items() if value is not UNSET}
        for name in changes.keys() & {"due", "release"}:
            changes[name] = read_time(name, changes[name])
        return terms.check(structs.replace(before, **changes), lesson)

    def title_or(self, usual: str) -> str:
        return read_line("title", self.title or "", limits.TITLE_CHARACTERS) or usual


class NewAssignment(NewTerms, kw_only=True):
    lesson: str
    week: int | None = None


class Adjustment(Struct):
    """What is left out stays as it is, and null undoes."""

    due: str | UnsetType | None = UNSET
    mark: Annotated[float, Meta(ge=0, le=1000000)] | UnsetType | None = UNSET
    note: str | UnsetType = UNSET


class TaskSummary(Struct):
    id: str
    text: str
    points: float
    warning: str  # if its answer can be looked up
    typeset: dict[str, str]  # the HTML of its text, if that needs any


def read_time(name: str, text: str | None) -> float | None:
    if text is None:
        return None
    try:
        if (time := datetime.fromisoformat(text.strip().upper())).tzinfo and time.year > 1970:
            return time.timestamp()
    except ValueError:
        pass
    raise BadInput(name, f"{name} must be a time with its zone, like 2027-03-05T23:59+08:00.")


def assignment_or_none(id: str) -> Assignment | None:
    with services().database.reading() as connection:
        return terms.find(connection, id)


def find_assignment(id: str) -> Assignment:
    if found := assignment_or_none(id):
        return found
    raise Missing("homework", "There is no such homework in any course.")


def summaries(lesson: Lesson, lesson_id: str, worth: Terms) -> Response:
    warnings = {each.line: each.message for each in terms.lookups(lesson)}
    texts = task_texts(lesson)
    tasks = [
        TaskSummary(t.id, texts[t.id], worth.worth(t), warnings.get(t.line, ""), typeset_of(t))
        for t in lesson.tasks
    ]
    warning = OUR_LECTURE if lesson_id in lessons.LECTURES else ""
    return json_reply(
        {"lesson": lesson_id, "title": lesson.title, "tasks": tasks, "warning": warning}
    )


@blueprint.get("/api/lessons/<id>/tasks")
def lesson_tasks(id: str) -> Response:
    require("read lesson", id)
    library = services().library
    return summaries(library.sound(library.source(id)), id.lower(), Terms())


@blueprint.post("/api/courses/<id>/homework")
def set_homework(id: str) -> Response:
    require("teach course", id)
    wanted, site = read_body(NewAssignment), services()
    require("read lesson", lesson_id := wanted.lesson.lower())
    lesson = site.library.sound(source := site.library.source(lesson_id))
    agreed, title = wanted.applied_to(Terms(), lesson), wanted.title_or(lesson.title)
    with site.database.writing() as connection:
        is_ours = lesson_id in lessons.LECTURES
        if not is_ours and items.course_of(connection, "lesson", lesson_id) != id:
            # Setting a lesson withholds it, which a course may do only to its own.
            lesson_id, _ = lessons.add(connection, source)
            items.add(connection, id, "lesson", lesson_id, lesson.title, wanted.week)
        homework, _ = handouts.hand_out(connection, lesson)
        items.add(connection, id, "homework", homework, title, wanted.week)
        terms.add(connection, Assignment(homework, id, lesson_id, 1, agreed), source.text)
    return json_reply({"id": homework, "lesson": lesson_id}, 201)


@blueprint.get("/api/homework/<id>/tasks")
def homework_tasks(id: str) -> Response:
    require("manage homework", id)
    assignment = find_assignment(id)
    with services().database.reading() as connection:
        lesson = handouts.find(connection, id)
    return summaries(lesson, assignment.lesson, assignment.terms)


@blueprint.patch("/api/homework/<id>")
def change_terms(id: str) -> Response:
    require("manage homework", id)
    wanted, before = read_body(NewTerms), find_assignment(id).terms
    with services().database.writing() as connection:
        terms.change(connection, id, wanted.applied_to(before, handouts.find(connection, id)))
        if title := wanted.title_or(""):
            items.retitle(connection, "homework", id, title)
    return json_reply({})


@blueprint.post("/api/homework/<id>/regrade")
def regrade(id: str) -> Response:
    """With its lesson as that now is."""
    require("manage homework", id)
    site = services()
    lesson = site.library.sound(source := site.library.source(find_assignment(id).lesson))
    with site.database.writing(upkeep=True) as connection:
        removed = mending.mend(connection, id, lesson, source.text)
    site.grader.wake()
    return json_reply({"removed": removed}, 202)


def own_sheet(assignment: Assignment) -> Response:
    student = member(assignment.course, "student")
    with services().database.reading() as connection:
        shown = Opened(connection, assignment, student.id).for_student()
    return json_reply({"name": student.name, **shown})


def take_attempt(assignment: Assignment, sent: Submission) -> Response:
    student, site = member(assignment.course, "student"), services()
    # A question is marked at once, so an answer that cannot be read is refused like any bad input.
    if isinstance(sent.task, Asked):
        marked, _ = site.pacer.do(mark(sent.task, sent.answer))
        sent = sent._replace(outcome=queue.graded(marked, None))
    with site.database.writing() as connection:
        number = submitting.submit(connection, assignment, student.id, sent)
        people.note_opened(connection, student.id)
        store.note_use(connection, assignment.course)
    site.grader.wake()
    return json_reply({"attempt": number}, 202)


@blueprint.get("/api/homework/<id>/students/<path:student>")
def work(id: str, student: str) -> Response:
    require("manage homework", id)
    assignment = find_assignment(id)
    with services().database.reading() as connection:
        enrolment = people.find_student(connection, assignment.course, student)
        return json_reply(Opened(connection, assignment, enrolment.id).for_teacher())


@blueprint.patch("/api/homework/<id>/students/<path:student>")
def adjust(id: str, student: str) -> Response:
    require("manage homework", id)
    assignment, wanted = find_assignment(id), read_body(Adjustment)
    changes: dict[str, object] = {}
    if wanted.due is not UNSET:
        changes["due"] = due = read_time("due", wanted.due)
        if due and due < (assignment.terms.due or 0):
            raise BadInput("due", "An extension must be later than the homework’s own due time.")
    if wanted.mark is not UNSET:
        changes["mark"] = wanted.mark
    if wanted.note is not UNSET:
        changes["note"] = read_line("note", wanted.note, limits.QUESTION_CHARACTERS)
    with services().database.writing() as connection:
        enrolment = people.find_student(connection, assignment.course, student)
        submitting.adjust(connection, id, enrolment.id, changes)
        return json_reply(Opened(connection, assignment, enrolment.id).for_teacher())


@blueprint.get("/api/courses/<id>/marks")
def grid(id: str) -> Response:
    require("teach course", id)
    return json_reply(services().pacer.do(marks.marks(services().database, id)))


@blueprint.get("/api/courses/<id>/marks.csv")
def gradebook(id: str) -> Response:
    require("teach course", id)
    site, name = services(), request.args.get("for", "").strip().lower()
    if name not in GRADEBOOKS:
        raise BadInput("for", "for must be canvas or moodle.")
    with site.database.reading() as connection:
        headings = store.find(connection, id).headings
    rows = GRADEBOOKS[name](site.pacer.do(marks.marks(site.database, id)), headings)
    return csv_reply(site.pacer.do(csv_text(rows)), f"marks-for-{name}.csv")
