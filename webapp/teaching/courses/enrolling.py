"""What a roster changes in a course. It adds and drops students, and deletes no work."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct, structs
from sqlalchemy import Connection, bindparam, insert, update

from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.storage.keys import digest, new_key
from webapp.storage.schema import enrolments, sheets
from webapp.teaching.courses import people, store
from webapp.teaching.courses.people import Enrolment
from webapp.teaching.courses.roster import Listed, Roster
from webapp.teaching.lessons.store import new_id

# Ways to know a student again, surest first. A spreadsheet takes the zeros off a number.
LIKENESSES: tuple[Callable[[str, dict[str, str]], str], ...] = (
    lambda id, _: id.casefold(),
    lambda id, _: id.lstrip("0"),
    lambda _, fields: fields.get("canvas", ""),
    lambda _, fields: fields.get("email", "").casefold(),
    lambda _, fields: fields.get("login", "").casefold(),
)


class RosterEntry(Struct, omit_defaults=True):
    id: str
    name: str
    change: Literal["added", "kept", "returned", "dropped"]
    key: str = ""  # only when it is made


class Understood(Struct):
    students: list[RosterEntry]
    dropped: list[RosterEntry]
    columns: list[str]  # that are kept
    notes: list[str]


def matches(listed: Sequence[Listed], known: Sequence[Enrolment]) -> dict[str, Enrolment]:
    """By the id in the new roster."""
    found: dict[str, Enrolment] = {}
    for likeness in LIKENESSES:
        taken = {each.id for each in found.values()}
        free = {likeness(each.student, each.fields): each for each in known if each.id not in taken}
        free.pop("", None)
        for student in listed:
            if student.id not in found and (sign := likeness(student.id, student.fields)) in free:
                found[student.id] = free.pop(sign)
    return found


def enrol(connection: Connection, course: str, roster: Roster, *, keep: bool) -> Understood:
    """Without `keep`, it only says what would change."""
    known = people.enrolled(connection, course)
    matched = matches(roster.students, known)
    if len(known) + len(roster.students) - len(matched) > 2 * (most := limits.STUDENTS_IN_COURSE):
        advice = "Delete some of those who were dropped."
        raise BadInput("roster", f"A course may remember at most {2 * most:,} students. {advice}")
    told = Understood([], [], list(roster.headings.values()), list(roster.notes))
    added, changed = [], []
    for student in roster.students:
        if before := matched.get(student.id):
            after = updated(before, student, told.notes)
            changed += [after] if after != before else []
            change: Literal["returned", "kept"] = "returned" if before.dropped else "kept"
            told.students.append(RosterEntry(after.student, after.name, change))
        else:
            key = new_key() if keep else ""
            who = student.id, student.name
            added.append(Enrolment(new_id(), course, *who, student.fields, digest(key)))
            told.students.append(RosterEntry(*who, "added", key))
    staying = {each.id for each in matched.values()}
    for each in known:
        if not (each.dropped or each.id in staying):
            changed.append(structs.replace(each, dropped=True))
            told.dropped.append(RosterEntry(each.student, each.name, "dropped"))
    if keep:
        store.change(connection, course, headings=roster.headings)
        save(connection, added, changed)
    return told


def updated(before: Enrolment, listed: Listed, notes: list[str]) -> Enrolment:
    id, fields = listed.id, listed.fields
    if id != before.student and id == before.student.lstrip("0"):
        notes.append(f"{id} is taken to be {before.student}, which keeps its zeros.")
        id, fields = before.student, fields | {"number": before.student}
    elif id.casefold() != before.student.casefold():
        notes.append(f"{id} is taken to be the student who was {before.student}.")
    return structs.replace(before, student=id, name=listed.name, fields=fields, dropped=False)


def save(connection: Connection, added: list[Enrolment], changed: list[Enrolment]) -> None:
    if added:
        connection.execute(insert(enrolments), [structs.asdict(each) for each in added])
    if changed:
        names = [{"whose": each.id, "name": each.name} for each in changed]
        connection.execute(update(sheets).where(sheets.c.enrolment == bindparam("whose")), names)
        rows = [
            name | {"student": each.student, "fields": each.fields, "dropped": each.dropped}
            for name, each in zip(names, changed, strict=True)
        ]
        connection.execute(update(enrolments).where(enrolments.c.id == bindparam("whose")), rows)
