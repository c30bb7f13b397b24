import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.apps import InProcess
from tests.largest import program
from tests.rooms import Lecture
from tests.servers import Client, Server
from webapp.engine import limits

ENDLESS = "/queens?n={}&find=all&step=end"

json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["link", "count", "then", "code", "key", "text"]), inner)
    ),
    max_leaves=5,
)


@pytest.mark.parametrize("transport", ["websocket", "polling"])
def test_a_seek_is_answered_with_the_frames_around_it(server, transport):
    with Client(server.url, transport) as client:
        excerpt = client.seek("/hanoi?disks=3&at=moves:4&stride=moves", count=2, before=2)
    assert [frame["counters"]["moves"] for frame in excerpt["frames"]] == ["2", "3", "4", "5"]
    assert excerpt["index"] == 2


def test_a_long_seek_reports_progress_lets_others_by_and_is_cancelled_by_the_next(server, client):
    assert client.send("seek", {"link": ENDLESS.format(18)}) == {}
    first = client.receive("progress")
    with Client(server.url) as other:
        assert len(other.seek("/hanoi?disks=20", count=1000)["frames"]) == 1000
    client.receive("progress", lambda progress: int(progress["step"]) > int(first["step"]))
    client.seek("/permute")
    assert client.pushed["frames"].empty()


def test_viewers_of_one_long_seek_wait_for_one_computation(server, client):
    client.send("seek", {"link": ENDLESS.format(17)})
    client.receive("progress", lambda progress: int(progress["step"]) > 1_000_000)
    with Client(server.url) as other:
        other.send("seek", {"link": ENDLESS.format(17)})
        waiting = other.receive("progress", lambda progress: progress["waiting"])
    assert int(waiting["step"]) > 1_000_000


def test_seeks_in_different_lanes_do_not_cancel_each_other(client):
    client.send("seek", {"link": ENDLESS.format(9), "lane": 1})
    client.send("seek", {"link": "/hanoi", "lane": 2})
    assert {client.receive("frames")["link"] for _ in range(2)} == {ENDLESS.format(9), "/hanoi"}


def test_an_illegal_choice_is_refused(client):
    link = "/hanoi?me=player&choices=BC"
    assert "must be AB or AC" in client.send("seek", {"link": link})["error"]["message"]


@pytest.mark.parametrize(
    ("event", "data", "says"),
    [
        ("seek", None, "link"),
        ("seek", "hanoi", "object"),
        ("seek", {"link": 7}, "link"),
        ("seek", {"link": "/hanoi", "count": 1001}, "1000"),
        ("seek", {"link": "/hanoi", "count": 600, "before": 600}, "1,000"),
        ("seek", {"link": "/hanoi?disks=0"}, "1 to 64"),
        ("seek", {"link": "/sudoku"}, "hanoi"),
        ("seek", {"link": "/permute?text=\ud800"}, ""),
        ("seek", {"link": "/hanoi?x=\ud800"}, ""),
        ("dance", {}, "seek"),
        ("\ud800", {}, "seek"),
    ],
)
def test_a_malformed_message_is_told_what_is_allowed(client, event, data, says):
    assert says in client.send(event, data)["error"]["message"]
    assert client.seek("/hanoi")["frames"]


def test_random_messages_are_all_acknowledged_on_a_line_that_stays_up(client):
    @given(
        st.sampled_from(["seek", "cancel", "join", "lead", "ask", "answer", "reveal"]), json_values
    )
    def send(event, data):
        assert isinstance(client.send(event, data), dict)

    send()
    assert client.seek("/hanoi")["frames"]


def test_long_seeks_past_the_few_that_run_are_told_to_wait_and_a_room_goes_on(server, client):
    with Lecture(server) as lecture:
        for lane in range(limits.LONG_JOBS_RUNNING + 2):
            client.send("seek", {"link": f"{ENDLESS.format(19)}&seed={lane}", "lane": lane})
        waiting = [client.receive("progress", lambda told: told["waiting"]) for _ in range(2)]
        assert waiting[0]["link"] != waiting[1]["link"]
        teacher, student = lecture.teacher(), lecture.student()
        assert student.after(teacher.do("next"))["frame"]["step"] != "0"


def test_viewers_of_one_check_share_it_and_outlast_the_one_who_began(server, client):
    link = program("input n = 0 in 0..99 { ∀i : 0 ≤ i < 10000 : i+n ≥ 0 } skip")
    with Client(server.url) as other:
        client.send("check", {"link": link})
        other.send("check", {"link": link})
        assert other.receive("checking")["waiting"]
        client.send("cancel-check")
        report = other.receive("checked")["report"]
    client.send("check", {"link": link})
    assert client.receive("checked")["report"] == report


@pytest.mark.parametrize(
    ("origin", "status"),
    [("https://example.edu", 200), ("http://example.edu", 400), ("https://example.org", 400)],
)
def test_behind_a_proxy_the_public_url_is_no_foreign_origin(tmp_path, origin, status):
    with InProcess(tmp_path, public_url="https://Example.edu:443/truthify") as site:
        reply = site.get("/socket.io/?EIO=4&transport=polling", headers={"Origin": origin})
    assert reply.status_code == status


FAULTY = """
from gevent import monkey; monkey.patch_all()
from webapp.web.sockets import checking, leading, seeking
seeking.excerpt = checking.in_worker = leading.withdrawn = lambda *_, **__: 1 / 0
from webapp.cli import main; main()
"""


def test_a_request_whose_handler_raises_is_answered_and_logged(tmp_path):
    with (
        Server(tmp_path, command=[sys.executable, "-c", FAULTY]) as server,
        Lecture(server) as room,
    ):
        teacher = room.teacher()
        for event in ("seek", "check"):
            teacher.do(event, {"link": "/hanoi"})
        for reply in (
            teacher.receive("refused"),
            teacher.receive("checked"),
            teacher.send("withdraw"),
        ):
            assert "went wrong" in reply["error"]["message"]
    assert server.log().count("ZeroDivisionError") == 3


@pytest.mark.parametrize("event", ["connect", "disconnect"])
def test_the_librarys_own_events_are_no_messages(client, event):
    assert "There is no message" in client.send(event)["error"]["message"]
    assert client.seek("/hanoi")["frames"]
