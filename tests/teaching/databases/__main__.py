"""Writes the stored database of the newest schema, by using a real server."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.lessons import store
from tests.courses import Course
from tests.rooms import TYPED, Lecture
from tests.servers import Server
from tests.teaching.databases import FOLDER, KEY
from webapp.storage.keys import digest
from webapp.storage.migrations import REVISIONS


def fill(server):
    """Returns the keys that were given out."""
    with Lecture(server, "/queens?n=5") as lecture:
        teacher, zoe = lecture.teacher(), lecture.student("zoe", name="Zoë")
        teacher.do("ask", TYPED)
        zoe.vote("a")
        lecture.student("anonymous").vote("b")
        teacher.do("ask")
        zoe.vote("b")
        teacher.do("lead", {"link": "/hanoi?disks=4&at=moves:1"})
        asked = teacher.do("ask")
        zoe.after(asked)
        zoe.vote(teacher.after(asked)["question"]["right"][0])
    lesson = store(server)
    with Lecture(server, lesson=store(server, "> Challenge: euclid")["id"]) as class_on_it:
        student = class_on_it.student("zoe")
        task = student.welcome["room"]["slide"]["figure"]["id"]
        student.do("attempt", {"task": task, "answers": {"measure": "x"}})
    homework = server.post("/api/homework", json={"lesson": lesson["id"]}).json()
    api = f"/api/homework/{homework['id']}"
    sheet = server.post(f"{api}/sheets", json={"name": "Zoë"}).json()
    student = {"Authorization": f"Bearer {sheet['key']}"}
    task, _ = server.get(f"{api}/sheet", headers=student).json()["standings"]
    server.post(f"{api}/attempts", json={"task": task, "answer": "a"}, headers=student)
    course = Course(server)
    ada, _ = course.enrol().values()
    course.set(due=None).attempt(ada, 0, "b")
    return course.key, lecture.key, class_on_it.key, lesson["key"], homework["key"], sheet["key"]


with TemporaryDirectory() as folder:
    with Server(folder) as server:
        keys = fill(server)
    with closing(sqlite3.connect(Path(folder, "truthify.db"))) as database:
        dump = "".join(f"{statement}\n" for statement in database.iterdump())
for key in keys:
    dump = dump.replace(digest(key), digest(KEY))
with (FOLDER / f"{REVISIONS[-1]}.sql").open("x", encoding="utf-8") as file:
    file.write(dump)
