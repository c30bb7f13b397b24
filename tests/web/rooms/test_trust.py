import json
from urllib.parse import quote

import pytest
import requests

from tests.apps import InProcess
from tests.rooms import TYPED, Lecture, Member
from tests.servers import PATIENCE, Server
from webapp.engine import limits

LEADING = [
    "lead",
    "ask",
    "close",
    "reveal",
    "play",
    "withdraw",
    "next",
    "back",
    "blank",
    "recall",
    "end",
    "remove",
]
LINK = {"link": "/hanoi"}


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    """It believes X-Forwarded-For, so that a test can come from any address."""
    with Server(tmp_path_factory.mktemp("proxied"), "--proxies", "1") as server:
        yield server


def coming_from(address):
    return {"headers": {"X-Forwarded-For": address}}


def test_only_the_key_leads_reads_results_or_deletes(server, lecture):
    with Lecture(server) as other:
        impostor = lecture.member(key=other.key)
    assert impostor.welcome["error"]["input"] == "key"
    for member in (impostor, lecture.student()):
        for event in LEADING:
            assert "Only the teacher" in member.refusal(event, LINK)
    for lecture.authorized in ({}, other.authorized):
        assert lecture.results().status_code == lecture.delete().status_code == 403


def test_a_connection_cannot_become_a_second_student(lecture):
    assert "one student" in lecture.student().refusal(
        "join", {"code": lecture.code, "student": "2"}
    )


def test_a_flood_of_answers_is_told_to_wait_and_others_still_vote(lecture):
    lecture.teacher().do("ask", TYPED)
    flooder = lecture.student("flooder")
    replies = [flooder.vote("a") for _ in range(2 * limits.STUDENT_MESSAGES_IN_10_SECONDS + 1)]
    assert any("Too many messages" in str(reply) for reply in replies)
    assert lecture.student().vote("b") == {}


def test_guessing_is_stopped_but_not_a_hall_that_shares_the_guessers_address(proxied):
    with Lecture(proxied) as ours, Lecture(proxied) as theirs:
        hall = coming_from("10.0.0.1")

        def status(code):
            return proxied.get(
                "/join", params={"code": code}, allow_redirects=False, **hall
            ).status_code

        assert status(ours.code) == 302
        guesses = [status(f"AAA{n:03}") for n in range(limits.WRONG_CODES_A_MINUTE + 1)]
        assert guesses == [404] * limits.WRONG_CODES_A_MINUTE + [429]
        assert (status(ours.code), status(theirs.code)) == (302, 429)
        with Member(proxied.url, {"code": theirs.code, "student": "s"}, **hall) as guesser:
            assert "Too many" in guesser.welcome["error"]["message"]
            assert "room" in guesser.do("join", {"code": theirs.code, "key": theirs.key})


def test_the_teacher_learns_when_another_device_gets_through(proxied):
    with Lecture(proxied) as lecture:
        teacher = lecture.teacher()
        assert not teacher.room["reached"]
        with Member(proxied.url, {"code": lecture.code, "student": "s"}, **coming_from("10.0.0.2")):
            teacher.sees(lambda room: room["reached"])


def test_a_password_guards_creation_and_cannot_be_guessed_at_leisure(tmp_path):
    with InProcess(tmp_path, password="sésame") as server:

        def status(password):
            return server.post("/api/rooms", json=LINK | {"password": password}).status_code

        assert (status(None), status("sésame")) == (403, 201)
        header = {"Authorization": "Bearer " + quote("sésame")}
        assert server.post("/api/rooms", json=LINK, headers=header).status_code == 201
        assert {status(str(n)) for n in range(limits.WRONG_PASSWORDS_A_MINUTE)} == {403}
        assert status("sésame") == 429


@pytest.mark.parametrize(
    "body",
    [{"json": {}}, {"json": {"link": "/towers"}}, {"json": []}, {"data": json.dumps(LINK)}],
)
def test_a_room_needs_json_with_a_good_link(server, body):
    reply = server.post("/api/rooms", **body)
    assert (reply.status_code, reply.json()["error"]["input"]) == (400, "link")


def test_while_the_database_is_away_the_player_works_and_rooms_say_why(tmp_path):
    (tmp_path / "truthify.db").write_text("This is no database." * 100)
    with InProcess(tmp_path) as server:
        assert server.get("/api/frames/hanoi").ok
        reply = server.post("/api/rooms", json=LINK)
        assert reply.status_code == 503 and "database" in reply.json()["error"]["message"]
        (tmp_path / "truthify.db").unlink()
        assert server.post("/api/rooms", json=LINK).status_code == 201


def test_a_student_who_stops_reading_is_skipped_ahead(server, lecture):
    """By polling, where nothing but the server's own queue holds what is unread."""
    url = f"{server.url}/socket.io/?EIO=4&transport=polling"
    url += "&sid=" + json.loads(requests.get(url, timeout=PATIENCE).text[1:])["sid"]
    joining = json.dumps(["join", {"code": lecture.code, "student": "slow"}])
    requests.post(url, data=f"40\x1e421{joining}", timeout=PATIENCE)
    teacher, prompt = lecture.teacher(), lecture.student()
    for _ in range(10):
        latest = prompt.after(teacher.do("next"))["version"]
    versions = []
    while latest not in versions:
        packets = requests.get(url, timeout=PATIENCE).text.split("\x1e")
        versions += [json.loads(p[2:])[1]["version"] for p in packets if p.startswith('42["room"')]
    assert len(versions) <= 3
