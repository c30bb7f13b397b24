"""What is stored with a lesson: its format, its pictures, and answers to each kind of question."""

import base64
import csv
from io import BytesIO

import pytest
from PIL import Image
from sqlalchemy import update

from tests.apps import InProcess
from tests.rooms import Lecture
from tests.teaching.databases import unpack
from webapp.storage.schema import pictures as table
from webapp.teaching.lessons import pictures

QUIZ = """\
# Quiz

> Select all: Which are even?
> - [x] 2
> - [ ] 3
> - [x] 4

> Number: How many?
> = 1023

> Open: What is unclear?
"""


def bearing(made):
    return {"Authorization": f"Bearer {made['key']}"}


def create(site, source, query=""):
    return site.post(f"/api/lessons{query}", data=source.encode()).json()


def png(colour):
    Image.new("RGB", (4, 4), colour).save(file := BytesIO(), "png")
    return file.getvalue()


def test_a_lesson_from_before_formats_is_read_in_the_first(tmp_path):
    id = unpack("0002", tmp_path / "truthify.db")["lessons"]
    with InProcess(tmp_path) as site:
        assert site.services.library.source(id).format == 1


def test_a_lesson_keeps_its_format_until_it_is_upgraded_and_never_goes_back(site):
    lesson = create(site, "# A", "?format=1")
    typeset = []
    for version, query in enumerate(["", "&format=2", "&format=1"], 1):
        path = f"/api/lessons/{lesson['id']}?version={version}{query}"
        assert site.put(path, data="# A\n$x$", headers=bearing(lesson)).status_code == 200
        typeset.append("alttext" in site.get(f"/lessons/{lesson['id']}").text)
    assert typeset == [False, True, True]


def test_a_picture_travels_in_an_export_and_lasts_while_anything_shows_it(site):
    path = site.post("/api/pictures", data=png("red")).json()["path"]
    lesson = create(site, f"{QUIZ}\n![Red]({path})")
    exported = site.get(f"/export/lessons/{lesson['id']}.html").text
    assert base64.b64encode(png("red")).decode() in exported and path not in exported
    homework = site.post("/api/homework", json={"lesson": lesson["id"]}).json()
    room = site.post("/api/rooms", json={"lesson": lesson["id"]}).json()
    kept = []
    for kind, made in (("lessons", lesson), ("homework", homework), ("rooms", room)):
        site.delete(f"/api/{kind}/{made.get('id') or made['code']}", headers=bearing(made))
        with site.services.database.writing() as connection:
            connection.execute(update(table).values(added=0))
            pictures.expire(connection)
        kept.append(site.get(path).content == png("red"))
    assert kept == [True, True, False]
    [warning] = site.post("/api/lessons/preview", data=f"\n![Red]({path})").json()["warnings"]
    assert warning["line"] == 2 and "not on this server" in warning["message"]


@pytest.mark.parametrize("data", [b"", b"<svg/>", png("red")[:20]], ids=["empty", "svg", "cut"])
def test_a_file_that_is_no_picture_is_refused(site, data):
    assert "must be a PNG" in site.post("/api/pictures", data=data).json()["error"]["message"]


def test_homework_marks_each_kind_and_collects_an_open_answer(site):
    homework = site.post("/api/homework", json={"lesson": create(site, QUIZ)["id"]}).json()
    api = f"/api/homework/{homework['id']}"
    student = bearing(site.post(f"{api}/sheets", json={"name": "Zoë"}).json())
    tasks = list(site.get(f"{api}/sheet", headers=student).json()["standings"])

    def finishes(index, answer):
        attempt = {"task": tasks[index], "answer": answer}
        return site.post(f"{api}/attempts", json=attempt, headers=student).json().get("finished")

    assert [finishes(0, each) for each in ("a", ["c", "a"])] == [False, True]
    assert [finishes(1, each) for each in ("lots", "1,023")] == [None, True]
    assert all(finishes(2, each) for each in ("=Loops", "Nothing", "=Loops"))
    sheet = site.get(f"{api}/results.csv", headers=bearing(homework)).content.decode("utf-8-sig")
    row = list(csv.reader(sheet.splitlines()))[1]
    assert row[2:4] + row[-3:] == ["3", "1", "finished", "right first time", "'=Loops"]


def test_a_class_answers_each_kind(server):
    with Lecture(server, lesson=create(server, QUIZ)["id"]) as lecture:
        teacher, students = lecture.teacher(), [lecture.student(token) for token in "xyz"]
        polls = []
        for beat, answers in enumerate([[["a", "c"], "c,a", "a"], [1023, "1 023", "7"], "aAb"]):
            shown = teacher.do(
                "lead", {"slide": {"lesson": teacher.room["slide"]["lesson"], "number": beat}}
            )
            for student, answer in zip(students, answers, strict=True):
                assert "written" not in student.after(shown)["question"]
                assert "error" not in (student.vote(answer) or {})
            polls.append(teacher.after(teacher.do("reveal"))["question"])
        rows = list(csv.DictReader(lecture.results().content.decode("utf-8-sig").splitlines()))
    votes = [row for row in rows if row["Answer"]]
    several, number, collected = polls
    assert (several["tally"], several["correct"]) == ({"a": 3, "b": 0, "c": 2}, 2)
    assert [tuple(each.values()) for each in number["written"]] == [
        ("1023", 2, True),
        ("7", 1, False),
    ]
    assert [each["count"] for each in collected["written"]] == [2, 1]
    assert [(row["Answer"], row["Right"]) for row in votes[::3]] == [
        ("2 · 4", "yes"),
        ("1023", "yes"),
        ("a", ""),
    ]
