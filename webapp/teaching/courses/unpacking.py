"""Making a course from its zip. Nothing in the zip is trusted, and a refusal leaves nothing."""

import re
import time
import zlib
from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from typing import Any, Literal
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec
from msgspec import json
from sqlalchemy import JSON, Connection, Table, exc, insert, select

from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.engine.jobs import Job
from webapp.storage.database import Database
from webapp.storage.keys import digest, new_key
from webapp.storage.schema import metadata
from webapp.teaching.courses import items, store
from webapp.teaching.courses.packing import FORMAT, MARKDOWN, SHOW_PICTURES, Record
from webapp.teaching.homework.submitting import answer_digest
from webapp.teaching.homework.terms import Terms
from webapp.teaching.lessons import pictures
from webapp.teaching.lessons import store as lessons
from webapp.teaching.lessons.blocks import FORMAT as LESSON_FORMAT
from webapp.teaching.lessons.blocks import Lesson
from webapp.teaching.lessons.markup import made_safe
from webapp.teaching.lessons.source import Source, decode
from webapp.teaching.rooms.codes import new_code, read_code
from webapp.teaching.rooms.room import Poll, Room

# These are stored together, so that deleting the course would find all else that follows.
OUTLINE = ("courses", "lessons", "homework", "rooms", "course_items", "assignments", "room_lessons")
RECORDS = (
    "assistants",
    "enrolments",
    "sheets",
    "attempts",
    "students",
    "showings",
    "polls",
    "votes",
    "room_answers",
)
# The table whose key each of these columns holds.
REFERENCES = {
    "course": "courses",
    "homework": "homework",
    "room": "rooms",
    "sheet": "sheets",
    "enrolment": "enrolments",
}
IN_LINKS = ("courses", "lessons", "homework", "rooms")  # These keep their ids, if they are free.
SHAPES = {
    "weeks": list[str],
    "headings": dict[str, str],
    "fields": dict[str, str],
    "terms": Terms,
    "poll": Poll,
    "state": Room,
}
OWNERS: dict[str, pictures.Owner] = {
    "lessons": "lesson",
    "homework": "homework",
    "room_lessons": "room",
}
DAMAGE = (BadZipFile, zlib.error, EOFError, LookupError, ValueError, RuntimeError, OverflowError)
DAMAGED = "This is not a course’s zip, or it is damaged. Download the course again."
NEWER = "A newer Truthify made this zip. Upgrade this one to open it."
LARGEST_PART = 20_000_000  # bytes of a row or a file
ROWS_AT_ONCE = 200


class Header(msgspec.Struct):
    format: int


def unpack(database: Database, data: bytes) -> Job[tuple[str, str]]:
    """Returns the course's id, and a new key for its owner. Everyone else's key goes on working."""
    unpacking = None
    try:
        unpacking = Unpacking(ZipFile(BytesIO(data)))
        yield from unpacking.verify()
        yield from unpacking.store(database)
    except BaseException as error:
        if unpacking and unpacking.begun:
            with database.writing(upkeep=True) as connection:
                store.remove(connection, unpacking.course)
        if isinstance(error, BadInput) and error.input == "zip":
            raise
        if isinstance(error, (*DAMAGE, exc.IntegrityError, exc.DataError)):
            raise BadInput("zip", DAMAGED) from None
        raise
    return unpacking.course, unpacking.key


class Unpacking:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._files = {entry.filename: entry for entry in archive.infolist()}
        # A zip that was opened and made again often has a folder around everything.
        headers = (name for name in self._files if name.rpartition("/")[2] == "course.json")
        self._root = min(headers, key=len).removesuffix("course.json")
        self._ids: dict[tuple[str, str], str] = {}  # the new, by table and old
        self._homework_of: dict[str, str] = {}  # by sheet
        self._lessons: dict[str, Lesson] = {}  # by homework
        self.course, self.key, self.begun = "", new_key(), False

    def verify(self) -> Job[None]:
        """Sizes and checksums, before anything is stored."""
        entries = self._files.values()
        if sum(entry.file_size for entry in entries) > (most := limits.COURSE_UNPACKED_BYTES):
            raise BadInput("zip", f"A course may have at most {most:,} bytes once it is unpacked.")
        if any(entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for entry in entries):
            raise ValueError
        if json.decode(self._read("course.json"), type=Header).format > FORMAT:
            raise BadInput("zip", NEWER)
        for entry in entries:
            with self._archive.open(entry) as file:
                yield 0
                while file.read(200_000):
                    yield 0

    def store(self, database: Database) -> Job[None]:
        for name in self._files:
            if (name := name.removeprefix(self._root)).startswith("pictures/") and name[9:]:
                with database.writing() as connection:
                    pictures.add(connection, self._read(name))
                yield 0
        outline: dict[str, list[Record]] = {table: [] for table in OUTLINE}
        for table, rows in outline.items():
            for row in islice(self._rows(table), limits.ITEMS_IN_COURSE + 1):
                with database.reading() as connection:
                    self._rename(table, row, connection)
                rows.append(self._checked(table, row))
                yield 0
        [course] = outline["courses"]
        if max(map(len, outline.values())) > limits.ITEMS_IN_COURSE:
            raise ValueError
        self.course, course["key_digest"] = course["id"], digest(self.key)
        with database.writing() as connection:
            self._store_outline(connection, outline)
        self.begun = True
        for table in RECORDS:
            waiting = (self._checked(table, self._rename(table, row)) for row in self._rows(table))
            while rows := list(islice(waiting, ROWS_AT_ONCE)):
                with database.writing() as connection:
                    connection.execute(insert(metadata.tables[table]), rows)
                yield 0

    def _store_outline(self, connection: Connection, outline: dict[str, list[Record]]) -> None:
        weeks = {each["homework"]: each["week"] for each in outline["course_items"]}
        placed = {each[kind] for each in outline["course_items"] for kind in items.KEYS}
        if {new for (table, _), new in self._ids.items() if table in IN_LINKS[1:]} - placed:
            raise ValueError
        copies = {(each["room"], each["lesson"]) for each in outline["room_lessons"]}
        for room in outline["rooms"]:  # A class shows only its own copy, or one of our lectures.
            lesson = (room["state"]["slide"] or {}).get("lesson", "").lower()
            if lesson not in lessons.LECTURES and (room["code"], lesson) not in copies:
                room["state"]["slide"] = None
        for table, rows in outline.items():
            for row in rows:
                if table == "assignments":
                    row["lesson"] = self._own_lesson(connection, row, weeks[row["homework"]])
                connection.execute(insert(metadata.tables[table]).values(row))
                if owner := OWNERS.get(table):
                    id = row.get("id") or row["room"]
                    pictures.keep(connection, owner, id, row[SHOW_PICTURES[table]])

    def _own_lesson(self, connection: Connection, assignment: Record, week: int) -> str:
        """One that was outside the course did not come with it, so it is made from its text."""
        old: str = assignment["lesson"]
        if old not in lessons.LECTURES and ("lessons", old) not in self._ids:
            lesson = self._lessons[assignment["homework"]]
            id, _ = lessons.add(connection, Source(assignment["source"], lesson.format))
            items.add(connection, self.course, "lesson", id, lesson.title, week)
            self._ids["lessons", old] = id
        return self._ids.get(("lessons", old), old)

    def _read(self, name: str) -> bytes:
        if (entry := self._files[self._root + name]).file_size > LARGEST_PART:
            raise ValueError
        return self._archive.read(entry)

    def _rows(self, name: str) -> Iterator[Record]:
        decoder = json.Decoder(shape_of(metadata.tables[name]))
        with self._archive.open(self._files[f"{self._root}records/{name}.jsonl"]) as lines:
            while line := lines.readline(LARGEST_PART):
                yield msgspec.to_builtins(decoder.decode(line))

    def _rename(self, table: str, row: Record, connection: Connection | None = None) -> Record:
        """Every id that a row holds must be that of a row from this zip."""
        references = REFERENCES | ({"lesson": "lessons"} if table == "course_items" else {})
        for column, other in references.items():
            if row.get(column) is not None:
                row[column] = self._ids[other, row[column]]
        if key := next((name for name in ("id", "code") if name in row), None):
            old, ids = row[key], metadata.tables[table].c[key]
            usual = re.fullmatch("[0-9a-f]{16}", old) if key == "id" else read_code(old) == old
            free = (
                connection is not None
                and table in IN_LINKS
                and usual
                and not connection.scalar(select(ids).where(ids == old))
            )
            # A sheet outside a course is found by its id, which is the digest of its key.
            free = free or (table == "sheets" and ("homework", row["homework"]) in self._ids)
            fresh = lessons.new_id() if key == "id" else new_code()
            self._ids[table, old] = row[key] = old if free else fresh
        return row

    def _checked(self, table: str, row: Record) -> Record:
        if table in MARKDOWN:
            row["source"] = decode(self._read(row["source"]))
        if "hidden" in row:
            row["hidden"] = None
        if not 1 <= row.get("format", 1) <= LESSON_FORMAT:
            raise BadInput("zip", NEWER)
        match table:
            case "courses":
                row |= store.described(row["title"], row["term"], row["weeks"])
                row["used"] = time.time()
            case "course_items":
                [kind] = [kind for kind in items.KINDS if row[kind]]
                if kind == "lecture" and row[kind] not in lessons.LECTURES:
                    raise ValueError
            case "homework":
                lesson = msgspec.convert(made_safe(json.decode(row["lesson"])), Lesson)
                self._lessons[row["id"]], row["lesson"] = lesson, json.encode(lesson).decode()
            case "rooms":
                row["state"] = made_safe(row["state"]) | {"code": row["code"]}
            case "polls" | "showings" | "room_answers":
                return dict(made_safe(row))
            case "sheets":
                self._homework_of[row["id"]] = row["homework"]
            case "attempts":
                del row["number"]
                homework, given = self._homework_of[row["sheet"]], row["given"]
                row["digest"] = given and answer_digest(homework, given)
                row["grade"] = (
                    row["grade"] and json.encode(made_safe(json.decode(row["grade"]))).decode()
                )
                return dict(made_safe(row))
        return row


def shape_of(table: Table) -> Any:
    """A struct with a field for each column."""
    fields: list[Any] = []
    for column in table.c:
        name = str(column.name)
        kind: Any = (
            SHAPES[column.name] if isinstance(column.type, JSON) else column.type.python_type
        )
        if (table.name, column.name) == ("attempts", "state"):
            kind = Literal["waiting", "graded", "unread"]
        fields.append((name, kind | None, None) if column.nullable else (name, kind))
    return msgspec.defstruct(str(table.name), fields, kw_only=True)
