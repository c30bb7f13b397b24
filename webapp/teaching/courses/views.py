"""A course as its staff see it, and as one student does."""

import time

from msgspec import Struct, structs
from sqlalchemy import Connection, func, select

from webapp.engine import limits
from webapp.storage.expiry import DAY
from webapp.storage.schema import enrolments, rooms, students
from webapp.teaching.courses import items, marks, people, store
from webapp.teaching.courses.items import Item, Kind
from webapp.teaching.courses.people import Enrolment, Member, Role
from webapp.teaching.homework import terms
from webapp.teaching.homework.submitting import find_sheet
from webapp.teaching.homework.terms import Terms
from webapp.teaching.homework.work import Mark


class ItemView(Struct):
    id: str
    kind: Kind
    target: str  # its own id or code
    week: int
    title: str
    time: float  # when a class began, or anything else was added
    shown: bool  # to students
    withheld: bool = False  # of a lesson, until its homework's answers are released
    key: str = ""  # for staff, to this item alone
    came: int = 0  # to a class
    terms: Terms | None = None  # of an assignment, with a student's own extension
    out_of: float = 0
    mark: Mark | None = None  # a student's own


class Assistant(Struct):
    id: str
    name: str


class CourseView(Struct):
    title: str
    term: str
    role: Role
    name: str  # of the assistant or the student
    weeks: list[str]
    items: list[ItemView]
    assistants: list[Assistant]  # for the owner
    kept_until: float
    was_to_expire: float | None  # when, if that was near and only this visit put it off


def is_expiring(course: store.Course) -> bool:
    return course.used < time.time() - limits.COURSE_DAYS * DAY


def course_view(connection: Connection, course: store.Course, member: Member) -> CourseView:
    """`course` is as it was before this visit."""
    shown = [item_view(connection, item) for item in items.listed(connection, course.id)]
    columns = marks.columns_of(connection, course.id)
    by_target = {item.target: item for item in shown}
    for column in columns:
        by_target[column.id].terms, by_target[column.id].out_of = column.terms, column.out_of
    if member.role == "student":
        shown = [item for item in shown if item.shown and not item.withheld]
        student = Enrolment(*connection.execute(select(enrolments).filter_by(id=member.id)).one())
        [row] = marks.rows_of(connection, columns, [student])
        for column, mark in zip(columns, row.marks, strict=True):
            sheet = find_sheet(connection, column.id, member.id)
            by_target[column.id].terms = column.terms.extended(sheet.due if sheet else None)
            by_target[column.id].mark = mark
    else:
        for item in shown:
            item.key = member.key_to(item.target)
    staff = people.staff(connection, course.id)[1:] if member.role == "owner" else []
    return CourseView(
        course.title,
        course.term,
        member.role,
        member.name,
        course.weeks,
        shown,
        [Assistant(each.id, each.name) for each in staff],
        structs.replace(course, used=time.time()).kept_until,
        course.kept_until if is_expiring(course) else None,
    )


def item_view(connection: Connection, item: Item) -> ItemView:
    shown = ItemView(item.id, item.kind, item.target, item.week, item.title, item.added, item.shown)
    shown.withheld = item.kind == "lesson" and bool(terms.withholding(connection, item.target))
    if item.kind == "room":
        shown.time = connection.scalar(select(rooms.c.created).filter_by(code=item.target)) or 0
        came = select(func.count()).where(students.c.room == item.target)
        shown.came = connection.scalar(came) or 0
    return shown
