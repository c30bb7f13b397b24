"""A database as each version of the schema left it, and what must still be in it today.

NNNN.sql is never edited. After adding a migration, `python -m tests.teaching.databases` writes the
next: extend `fill` there, and `expect_whole` here, with whatever the migration lets a user store.
"""

import csv
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from tests.browser.lessons import SOURCE
from tests.courses import ROSTER, Course
from tests.rooms import Member

FOLDER = Path(__file__).parent
KEY = "the-key-to-everything"
AUTHORIZED = {"Authorization": f"Bearer {KEY}"}
EXPIRING = ("rooms", "homework")


def unpack(revision, file):
    """Returns the ids of its room, and of its lesson and its homework if it has them."""
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute("PRAGMA synchronous = OFF")
        database.executescript((FOLDER / f"{revision}.sql").read_text(encoding="utf-8"))
        tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
        for table in tables.intersection(EXPIRING):
            database.execute(f"UPDATE {table} SET used = ?", [time.time()])
        return {
            table: database.execute(f"SELECT * FROM {table}").fetchone()[0]
            for table in tables & {"rooms", "lessons", "homework", "courses", "room_answers"}
        }


def expect_whole(server, ids):
    expect_room(server, ids["rooms"])
    if "lessons" in ids:
        stored = server.get(f"/api/lessons/{ids['lessons']}").json()
        assert stored == {"source": SOURCE, "version": 1}
        expect_homework(server, ids["homework"])
    if "room_answers" in ids:
        with Member(server.url, {"code": ids["room_answers"], "key": KEY}) as teacher:
            [group] = teacher.welcome["room"]["attempts"]["groups"]
        assert (group["students"], group["text"]) == (1, "Measure of progress: x")
    if "courses" in ids:
        api = f"/api/courses/{ids['courses']}"
        marks = server.get(f"{api}/marks.csv?for=moodle", headers=AUTHORIZED)
        assert marks.content.decode("utf-8-sig").splitlines()[1:] == [
            "Ada Lovelace,0017,ada@example.edu,1",
            "Zoë Ng,0042,zoe@example.edu,",
        ]
    assert server.post("/api/homework", json={"lesson": "recursion"}).status_code == 201
    assert Course(server).call("PUT", "/roster", data=ROSTER.encode()).ok


def expect_room(server, code):
    results = server.get(f"/api/rooms/{code}/results.csv", headers=AUTHORIZED)
    rows = csv.DictReader(results.content.decode("utf-8-sig").splitlines())
    assert [(r["Question"], r["Round"], r["Name"], r["Answer"], r["Right"]) for r in rows] == [
        ("1", "1", "Zoë", "This", "no"),
        ("1", "1", "", "That", "yes"),
        ("1", "2", "Zoë", "That", "yes"),
        ("2", "1", "Zoë", "Disk 2: A → C", "yes"),
    ]
    recap = server.get(f"/r/{code}/recap").text
    assert "/queens?n=5" in recap and "/hanoi?disks=4" in recap
    with (
        Member(server.url, {"code": code, "student": "zoe"}) as zoe,
        Member(server.url, {"code": code, "key": KEY}) as teacher,
    ):
        question = zoe.after(teacher.do("reveal"))["question"]
        assert (zoe.welcome["name"], [zoe.welcome["vote"]]) == ("Zoë", question["right"])
        assert zoe.after(teacher.do("play"))["frame"]["say"].startswith("Move disk 2 from A to C")


def expect_homework(server, id):
    api = f"/api/homework/{id}"
    task, _ = server.get(f"{api}/sheet", headers=AUTHORIZED).json()["standings"]
    found = server.get(f"{api}/results", headers=AUTHORIZED).json()
    assert [(each["name"], each["outcomes"]) for each in found["students"]] == [
        ("Zoë", ["tried", ""])
    ]
    assert [mistake["text"] for mistake in found["tasks"][0]["mistakes"]] == ["Eight"]
    again = server.post(f"{api}/attempts", json={"task": task, "answer": "b"}, headers=AUTHORIZED)
    assert again.json()["tried"] == ["a", "b"]
