"""Courses on PostgreSQL, with two servers."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from msgspec import json
from sqlalchemy import JSON, MetaData, insert

from tests.apps import InProcess
from tests.courses import LESSON, RIGHT, Course
from tests.teaching.databases import expect_whole, unpack
from webapp.storage.database import Database
from webapp.storage.migrations import migrate


@pytest.mark.parametrize("version", ["0001", "0002"])
def test_a_database_of_a_released_schema_opens_whole(version, database_url, start, tmp_path):
    ids = unpack(version, tmp_path / "old.db")
    engine, old = Database(database_url).engine, MetaData()
    with engine.begin() as connection, closing(sqlite3.connect(tmp_path / "old.db")) as source:
        connection.connection.driver_connection.autocommit = False
        migrate(connection, version)
        old.reflect(connection, only=lambda name, _: name != "alembic_version")
        source.row_factory = sqlite3.Row
        for table in old.sorted_tables:
            for row in map(dict, source.execute(f"SELECT * FROM {table.name}")):
                row |= {
                    c.name: json.decode(row[c.name]) for c in table.c if isinstance(c.type, JSON)
                }
                if table.name == "attempts":
                    del row["number"]
                connection.execute(insert(table).values(row))
    engine.dispose()
    expect_whole(start(), ids)


def test_a_term_runs_on_two_servers_and_moves_to_sqlite_and_back(start, tmp_path):
    here, there = start(), start()
    course = Course(here)
    ada, zoe = course.enrol().values()
    homework = course.set(attempts=1)

    def send(number):
        answer = {"task": homework.tasks[1], "answer": {"invariant": f"a = r + {number}"}}
        path, headers = f"/api/homework/{homework.id}/attempts", {"Authorization": f"Bearer {zoe}"}
        return (here, there)[number % 2].post(path, json=answer, headers=headers).status_code

    with ThreadPoolExecutor(6) as devices:
        assert sorted(devices.map(send, range(6))) == [202, *[403] * 5]
    homework.attempt(ada, 1, RIGHT)
    course.send("PUT", f"/api/lessons/{homework.lesson}?version=1", data=f"{LESSON}\nMore.")
    assert homework.call("POST", "/regrade").ok
    assert [homework.graded(key)[1]["finished"] for key in (ada, zoe)] == [True, False]
    course.call("POST", "/classes", json={"lesson": homework.lesson})
    marks = course.marks()
    with InProcess(tmp_path / "laptop") as laptop:
        made = laptop.post("/api/courses/import", data=course.call("GET", ".zip").content).json()
        archive = Course(laptop, made=made).call("GET", ".zip").content
    assert course.call("DELETE", "/students/0017").ok and course.call("DELETE").ok
    assert (
        Course(there, made=there.post("/api/courses/import", data=archive).json()).marks() == marks
    )
