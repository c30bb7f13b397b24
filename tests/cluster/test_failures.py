"""A class on two servers, while each part fails in turn."""

import pytest

from tests.cluster.crowd import Crowd
from tests.cluster.services import until
from tests.rooms import TYPED, Lecture
from tests.servers import Client

AWAY = "cannot reach its database"


def follows(student, teacher, steps):
    for step in steps:
        led = teacher.do("lead", {"link": f"/hanoi?disks=3&step={step}"})
        assert student.after(led)["frame"]["step"] == str(step)


def test_the_queue_carries_steps_between_servers_before_and_after_a_restart(start, queue):
    here, there = start(looks=False), start(looks=False)
    with Lecture(here) as lecture:
        teacher, student = lecture.teacher(), lecture.student(server=there)
        until(lambda: queue.listeners() == 2)
        follows(student, teacher, [1, 2, 3])
        with queue.stopped():
            teacher.do("recall")
        until(lambda: queue.listeners() == 2)
        follows(student, teacher, [4, 5, 6])
        lecture.delete()
        student.receive("deleted")


def test_a_class_goes_on_while_redis_is_away_or_stuck(start, queue):
    here, there = start(), start()
    with Lecture(here) as lecture:
        teacher, student = lecture.teacher(), lecture.student(server=there)
        with queue.frozen():
            follows(student, teacher, [1])
        teacher.do("ask", TYPED)
        with Crowd(lecture, [here, there]) as crowd:
            crowd.votes_at(here, there)
            with queue.stopped():
                crowd.votes_at(here, there)
                assert student.after(teacher.do("recall"))["recalls"] == 1
            crowd.votes_at(here, there)
        assert crowd.lost() == set()


def test_a_server_that_is_killed_in_mid_vote_loses_no_acknowledged_vote(start):
    here, there = start(), start()
    with Lecture(here) as lecture:
        teacher, ann = lecture.teacher(), lecture.student("ann", server=there)
        teacher.do("ask", TYPED)
        assert ann.vote("c") == {}
        with Crowd(lecture, [here, there]) as crowd:
            crowd.votes_at(here, there)
            there.kill()
            crowd.votes_at(here)
        assert crowd.lost() == set()
        moved = lecture.student("ann")
        assert moved.welcome["vote"] == "c"
        tally = moved.after(teacher.do("reveal"))["question"]["tally"]
        assert sum(tally.values()) > sum(map(len, crowd.acknowledged.values()))


@pytest.mark.parametrize("outage", ["stopped", "frozen"])
def test_rooms_say_that_postgresql_is_away_and_catch_up_with_every_vote(start, postgres, outage):
    here, there = start(patience=2), start(patience=2)
    with Lecture(here) as lecture:
        teacher, student = lecture.teacher(), lecture.student(server=there)
        teacher.do("ask", TYPED)
        question = student.sees(lambda room: room["question"])["question"]
        with Crowd(lecture, [here, there]) as crowd:
            crowd.votes_at(here, there)
            with getattr(postgres, outage)():
                for member in (teacher, student):
                    assert AWAY in member.receive("trouble")["error"]["message"]
                refusal = student.send("answer", {"question": question["id"], "option": "a"})
                assert AWAY in refusal["error"]["message"] and refusal["error"]["retry"]
                assert student.seek("/queens?n=5")["frames"]
                while not student.pushed["room"].empty():
                    student.receive("room")
            assert student.receive("room")["question"]["id"] == question["id"]
            crowd.votes_at(here, there)
        assert crowd.lost() == set()
        assert "tally" in student.after(teacher.do("reveal"))["question"]
    assert "The database is away" in there.log() and "The database is back" in there.log()


@pytest.mark.parametrize("outage", ["stopped", "frozen"])
def test_a_server_that_starts_without_its_database_serves_all_that_needs_none(
    start, postgres, outage
):
    with getattr(postgres, outage)():
        server = start(patience=2)
        for path in ("/", "/hanoi", "/lessons", "/lessons/loops", "/export/hanoi.html", "/healthz"):
            assert server.get(path).status_code == 200
        with Client(server.url) as viewer:
            assert viewer.seek("/hanoi?step=3")["frames"]
        for path in ("/r/KQM742", "/join?code=KQM742"):
            page = server.get(path)
            assert page.status_code == 503 and AWAY in page.text
    until(lambda: server.post("/api/rooms", json={"link": "/hanoi"}).status_code == 201)
