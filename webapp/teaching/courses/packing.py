"""A whole course as one zip.

    course.json            the archive's format
    lessons/, homework/    each lesson as Markdown, and each assignment's as it was set
    pictures/
    records/TABLE.jsonl    the course's rows of each table, one to a line

A later release must still read these rows, so a new column must allow null.
"""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from msgspec import json
from sqlalchemy import select

from webapp.engine.jobs import Job
from webapp.storage.database import Database
from webapp.storage.schema import metadata
from webapp.teaching.homework.results import folded
from webapp.teaching.lessons import pictures

FORMAT = 1

# Each table comes after the one that selects its rows: (its column, that table, that column).
SELECTED_BY = {
    "course_items": ("course", "courses", "id"),
    "lessons": ("id", "course_items", "lesson"),
    "homework": ("id", "course_items", "homework"),
    "assignments": ("homework", "homework", "id"),
}
OF_THIS_TERM = {
    "assistants": ("course", "courses", "id"),
    "enrolments": ("course", "courses", "id"),
    "sheets": ("homework", "homework", "id"),
    "attempts": ("sheet", "sheets", "id"),
    "rooms": ("code", "course_items", "room"),
    **dict.fromkeys(
        ("room_lessons", "students", "showings", "polls", "votes", "room_answers"),
        ("room", "rooms", "code"),
    ),
}
MARKDOWN = {"lessons": "lessons", "assignments": "homework"}  # the folder for a table's `source`
SHOW_PICTURES = {"lessons": "source", "homework": "lesson", "room_lessons": "source"}
KEPT_IN_MEMORY = ("courses", "course_items", "homework", "sheets", "rooms")
SHEETS_AT_ONCE = 20

Record = dict[str, Any]


def pack(database: Database, course: str, *, for_next_term: bool = False) -> Job[bytes]:
    """For next term, it has no people, no classes and no dates."""
    tables = {"courses": ("id", "", "")} | SELECTED_BY | OF_THIS_TERM
    packed: dict[str, list[Record]] = {"": [{"": course}]}
    texts: dict[str, str] = {}
    shown: set[str] = set()
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("course.json", json.encode({"format": FORMAT}))
        for table, (column, parent, key) in tables.items():
            owners = [row[key] for row in packed[parent] if row[key]]
            owners = [] if for_next_term and table in OF_THIS_TERM else owners
            packed[table] = []
            with archive.open(f"records/{table}.jsonl", "w", force_zip64=True) as lines:
                for row in rows_of(database, table, column, owners):
                    if for_next_term and not carry_over(table, row):
                        continue
                    if table in SHOW_PICTURES:
                        shown |= pictures.named_in(row[SHOW_PICTURES[table]])
                    if table in MARKDOWN:
                        name = file_name(MARKDOWN[table], row[column], packed["course_items"])
                        texts[name], row["source"] = row["source"], name
                    if table in KEPT_IN_MEMORY:
                        packed[table].append(row)
                    yield lines.write(json.encode(row) + b"\n")
        for name, text in texts.items():
            archive.writestr(name, text)
            yield 0
        for name in sorted(shown):
            with database.reading() as connection:
                if pictures.stored(connection, [name]):
                    archive.writestr(
                        f"pictures/{name}", pictures.find(connection, name), ZIP_STORED
                    )
            yield 0
    return file.getvalue()


def rows_of(database: Database, name: str, column: str, owners: list[str]) -> Iterator[Record]:
    """No transaction is open between rows."""
    table, step = metadata.tables[name], SHEETS_AT_ONCE if name == "attempts" else 1
    names = [str(each.name) for each in table.c]
    for first in range(0, len(owners), step):
        wanted = select(table).where(table.c[column].in_(owners[first : first + step]))
        with database.reading() as connection:
            rows = connection.execute(wanted.order_by(*table.primary_key)).all()
        yield from (dict(zip(names, row, strict=True)) for row in rows)


def carry_over(table: str, row: Record) -> bool:
    """Makes a row fit for next term, and says whether it is wanted then."""
    if table == "assignments":
        row["terms"] |= {"due": None, "release": None}
    if table == "course_items":
        row["shown"] = False
    if table == "courses":
        row["term"], row["headings"] = "", {}
    return not (table == "course_items" and row["room"])


def file_name(folder: str, id: str, items: list[Record]) -> str:
    item = next(each for each in items if id in (each["lesson"], each["homework"]))
    words = "-".join(re.findall(r"\w+", folded(item["title"])))[:50]
    return f"{folder}/week-{item['week']:02}-{words}-{id}.md"
