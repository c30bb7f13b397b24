import pytest

from tests.apps import InProcess
from tests.rooms import TYPED
from webapp.engine import limits
from webapp.engine.errors import BadInput, TooOften
from webapp.teaching.access import Visitor


def test_a_student_who_is_removed_is_told_and_their_vote_goes_with_them(lecture):
    teacher = lecture.teacher()
    ann, troll = lecture.student("ann", name="Ann"), lecture.student("troll", name="Troll")
    teacher.do("ask", TYPED)
    assert ann.vote("a") == troll.vote("b") == {}
    reply = teacher.do("remove", {"names": [" Troll "]})
    room = teacher.after(reply)
    assert (reply["removed"], room["names"]) == (1, ["Ann"])
    assert room["question"]["tally"] == {"a": 1, "b": 0, "c": 0}
    assert troll.receive("removed") == {} and "Join the class" in str(troll.vote("b"))
    assert ann.vote("c") == {} and "Troll" not in lecture.results().text


def test_removing_the_idle_keeps_those_who_are_here_or_have_voted(lecture):
    teacher = lecture.teacher()
    here, voter, idler = (lecture.student(name, name=name) for name in ("Here", "Voter", "Idler"))
    teacher.do("ask", TYPED)
    voter.vote("a")
    teacher.sees(lambda room: room["here"] == 3)
    for gone in (voter, idler):
        gone.socket.disconnect()
    teacher.sees(lambda room: room["here"] == 1)
    assert teacher.do("remove", {"idle": True})["removed"] == 1
    assert here.vote("b") == {} and "Voter" in lecture.results().text


def test_new_students_are_limited_for_each_address_and_class_and_in_all(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "ARRIVALS_AN_HOUR", 2)
    monkeypatch.setattr(limits, "STUDENTS_EVER_IN_ROOM", 3)
    with InProcess(tmp_path) as site:
        ours, theirs = (
            site.post("/api/rooms", json={"link": "/hanoi"}).json()["code"] for _ in "12"
        )

        def join(address, code, student):
            def if_new():
                site.services.access.require(Visitor(address), "arrive in room", code)

            site.services.rooms.admit(code, student, None, True, if_new)

        for student in "abab":
            join("campus", ours, student)
        with pytest.raises(TooOften):
            join("campus", ours, "c")
        join("campus", theirs, "c")
        join("home", ours, "c")
        with pytest.raises(BadInput, match="Ask its teacher to remove"):
            join("home", ours, "d")
