"""Presses that come twice or too late, and classes that are over."""

import sqlite3
from contextlib import closing

import pytest

from tests.rooms import TYPED
from webapp.teaching.rooms.store import IDLE


def leave_overnight(lecture):
    with closing(sqlite3.connect(lecture.server.folder / "truthify.db")) as database, database:
        database.execute(
            "UPDATE rooms SET used = used - ? WHERE code = ?", (2 * IDLE, lecture.code)
        )


def is_over(lecture):
    return lecture.server.get(f"/api/rooms/{lecture.code}").json()["over"]


def test_a_press_meant_for_another_stage_of_the_vote_does_nothing(lecture):
    teacher = lecture.teacher()
    asked = teacher.do("ask", {"seen": ""})
    assert [teacher.do(event, {"seen": ""}) for event in ("ask", "next", "back")] == [asked] * 3
    closed = teacher.do("next", {"seen": "1.1.open"})
    assert teacher.do("next", {"seen": "1.1.open"}) == closed
    assert teacher.after(closed)["question"]["phase"] == "closed"


@pytest.mark.parametrize("by_hand", [True, False])
def test_only_resume_reopens_a_class_that_is_over(lecture, by_hand):
    lecture.teacher().do("ask", TYPED)
    if by_hand:
        lecture.teacher().do("end")
    else:
        leave_overnight(lecture)

    teacher = lecture.teacher()
    assert lecture.results().ok
    for event in ("next", "back"):
        assert teacher.do(event)["version"] == teacher.room["version"]
    for event, data in [("lead", {"link": "/queens"}), ("ask", TYPED), ("reveal", None)]:
        assert "Resume it first" in teacher.refusal(event, data)
    assert "error" in lecture.student().send("answer", {"question": 1, "option": "a"})
    assert is_over(lecture) and lecture.teacher().room["ended"]

    teacher.do("end", {"on": False})
    assert not is_over(lecture)
    assert teacher.after(teacher.do("lead", {"link": "/queens"}))["link"] == "/queens"


def test_a_vote_that_is_sent_again_after_its_round_is_told_whether_it_counted(lecture):
    teacher, student = lecture.teacher(), lecture.student()
    teacher.do("ask", TYPED)
    ballot = {"question": "1", "round": 1, "option": "b"}
    student.do("answer", ballot)
    teacher.do("ask")
    assert lecture.student().welcome["votes"] == ["b", None]
    teacher.do("withdraw")
    assert student.send("answer", ballot) == {}
    assert "no longer" in student.refusal("answer", ballot | {"option": "a"})


def test_a_browser_is_told_which_of_its_classes_are_left(lecture):
    def kept(key):
        keys = {lecture.code: key, "AAA000": key, "\0": key}
        return lecture.server.post("/api/rooms/kept", json={"keys": keys}).json()["codes"]

    assert (kept(lecture.key), kept("guess")) == ([lecture.code], [])
    lecture.delete()
    assert kept(lecture.key) == []


def test_a_slow_reply_is_preceded_by_a_sign_of_life(lecture):
    teacher = lecture.teacher()
    teacher.socket.emit("lead", {"link": "/queens?n=20&find=all&step=20000000"})
    assert teacher.receive("working") == {}
