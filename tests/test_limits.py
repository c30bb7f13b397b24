"""Each limit of the manual's table, just under and far over, with little memory to spare.

tests/bench/crowding.py has the two that are slow to reach: a stepper's steps, and a full hall.
"""

import gzip
import json
import re
import subprocess
import sys
import zlib
from base64 import b64decode, urlsafe_b64encode

import pytest

from tests.largest import CAPPED, PROGRAMS, filled, lesson, program
from tests.rooms import Lecture
from tests.servers import PATIENCE, ROOT, Client, Server, opened
from webapp.engine import limits
from webapp.exhibits import EXHIBITS, open_run
from webapp.storage.database import Database
from webapp.teaching.rooms import roster

ENDLESS = "x := 0 do true → x := x+1 od"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("capped"), command=CAPPED) as running:
        yield running
    assert "Traceback" not in running.log()


def command(*arguments):
    return subprocess.run(
        [*CAPPED, *arguments], cwd=ROOT, capture_output=True, encoding="utf-8", timeout=PATIENCE
    )


def frames(server, link, **parameters):
    return server.get("/api/frames" + link, params=parameters).json()["frames"]


def ending(server, link):
    return frames(server, link, step="end")[0]["end"]


def refusal(reply):
    assert 400 <= reply.status_code < 500
    return reply.json()["error"]["message"]


def nested(levels):
    return f"x := {'(' * levels}1{')' * levels}"


def recursion(depth):
    return f"proc f(n) if n > 1 → f(n-1) □ n = 1 → skip fi end f({depth})"


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux caps a process's memory.")
def test_the_cap_on_memory_is_real():
    greedy = CAPPED[-1].partition("from webapp")[0] + "bytes(10**9)"
    assert b"MemoryError" in subprocess.run([*CAPPED[:-1], greedy], capture_output=True).stderr


@pytest.mark.parametrize("link", ["/hanoi?disks=64", "/permute?text=abcdefghijklmnopqrst"])
def test_the_two_runs_with_no_limit_reach_their_ends(server, link):
    [last] = frames(server, link, step="end")
    assert int(last["step"]) > 2**64 and last["end"]["reason"] == "done"


# The limits on Python and C are tested in tests/code.
STEPPED = {name: exhibit for name, exhibit in EXHIBITS.items() if not exhibit.run_class}


@pytest.mark.parametrize("exhibit", STEPPED.values(), ids=STEPPED)
def test_every_other_run_has_a_limit(exhibit):
    most = 200_000 if exhibit.editable else 20_000_000
    assert {open_run(flaw.link).plan.limit for flaw in exhibit.flaws} <= {most}
    free = exhibit.name in ("hanoi", "permute")
    assert open_run(exhibit.name).plan.limit == (None if free else most)


def test_a_program_shows_every_step_up_to_its_limit(server):
    before, last = frames(server, program(ENDLESS), step=199_999, count=5)
    assert (before["end"], last["step"], last["end"]["reason"]) == (None, "200000", "limit")
    assert "200,000 steps" in last["end"]["message"]
    assert frames(server, program(ENDLESS), step=10**30) == [last]


def test_a_reply_has_up_to_a_thousand_frames(server):
    assert len(frames(server, "/hanoi?disks=64", count=1000)) == 1000
    assert "1,000" in refusal(server.get(f"/api/frames/hanoi?disks=64&count={10**12}"))


def test_a_reply_has_fewer_frames_where_they_are_large(server):
    with opened(server) as line:
        seek = {"link": "/hanoi?flaw=no-base-case&step=900", "count": 200, "before": 800}
        line.send("42" + json.dumps(["seek", seek]))
        while not (packet := line.recv(PATIENCE)).startswith('42["frames"'):
            pass
    found = json.loads(packet[2:])[1]
    steps = [int(frame["step"]) for frame in found["frames"]]
    assert steps == list(range(steps[0], steps[-1] + 1)) and steps[found["index"]] == 900
    assert steps[0] > 100 and len(packet) < 3 * limits.REPLY_BYTES


def test_an_export_has_up_to_twenty_thousand_frames(server, tmp_path):
    page = server.get("/export/permute.html?text=abcdefgh&to=19999").text
    recording = gzip.decompress(b64decode(re.search(r'"data":"(H4sI.*?)"', page)[1]))
    assert recording.count(b"\n") == 20_000 + 1  # The last line has what the frames share.
    for span in ("to=20000", "to=end"):
        assert "20,000 steps" in server.get(f"/export/hanoi.html?disks=64&{span}").text
    done = command("export", "hanoi", "disks=64", "-o", str(tmp_path / "all.html"))
    assert done.returncode == 2 and "20,000 steps" in done.stderr


def test_a_link_has_up_to_eight_thousand_bytes_wherever_it_is_given(server):
    longest, vast = (filled("x", size, "/hanoi?note=") for size in (8_000, 90_000))
    with Client(server.url) as client:
        assert server.get(longest).ok and client.seek(longest)["frames"]
        for link in (longest + "x", vast):
            assert "8,000 bytes" in server.get(link).text
            assert "8,000 bytes" in client.send("seek", {"link": link})["error"]["message"]
            assert "8,000 bytes" in refusal(server.post("/api/rooms", json={"link": link}))


@pytest.mark.parametrize(("size", "drawn"), [(1_000, True), (1_001, False), (7_000, False)])
def test_a_qr_code_has_up_to_a_thousand_bytes(server, size, drawn):
    link = filled("x", size - len(server.url), "/hanoi?note=")
    assert bool(server.post("/api/share", json={"link": link}).json()["qr"]) == drawn


@pytest.mark.parametrize(
    "text",
    [
        PROGRAMS["a long program"],
        nested(50),
        recursion(1_000),
        "x := 9 × 10^999",
        "{ ∀i : 0 ≤ i < 10000 : true } skip",
    ],
    ids=["bytes", "nesting", "calls", "digits", "work"],
)
def test_a_program_just_under_a_limit_runs_to_its_end(server, text):
    assert ending(server, program(text))["reason"] == "done"


@pytest.mark.parametrize(
    ("text", "status", "limit"),
    [
        (ENDLESS, 1, "200,000 steps"),
        (recursion(1_001), 1, "1,000 calls"),
        ("proc f(n) f(n+1) end f(0)", 1, "1,000 calls"),
        ("x := 10 × 10^999", 1, "1,000 digits"),
        ("x := 9^9^9", 1, "1,000 digits"),
        ("{ ∀i : 0 ≤ i < 10^18 : true } skip", 1, "100,000 units of work"),
        (PROGRAMS["costly steps"], 1, "5,000,000 units of work"),
        (nested(51), 2, "50 levels"),
        ("x := " + "(" * 10_000, 2, "50 levels"),
        (filled(" ", 20_001, "skip"), 2, "20,000 bytes"),
        (filled("skip ;", 3_000_000), 2, "20,000 bytes"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_hostile_program_ends_by_naming_its_limit(server, tmp_path, text, status, limit):
    assert limit in server.get(f"/api/frames{program(text)}&step=end").text
    (file := tmp_path / "hostile.txt").write_text(text, encoding="utf-8")
    done = command("run", "program", "--program", str(file))
    assert done.returncode == status and limit in done.stderr


def test_a_program_that_would_inflate_to_megabytes_is_refused(server):
    link = f"/program?program={urlsafe_b64encode(zlib.compress(b' ' * 60_000_000, 9)).decode()}"
    with Client(server.url) as client:
        assert "8,000 bytes" in client.send("check", {"link": link})["error"]["message"]
        cut = client.send("check", {"link": link[: len("/program?program=") + 7_000]})
        assert "20,000 bytes" in cut["error"]["message"]


def test_a_check_stops_at_its_budget_and_does_not_pass(server):
    costly = "input n = 0 in 0..9999 { ∀i : 0 ≤ i < 10000 : i+n ≥ 0 } skip"
    with Client(server.url) as client:
        client.send("check", {"link": program(costly)})
        report = client.receive("checked")["report"]
        assert report["verdict"] == "fails" and "10,000,000 units" in json.dumps(report)
        client.send("check", {"link": program(f"input n = 0 in 0..{10**18} skip")})
        assert "20,000 cases" in client.receive("checked")["error"]["message"]


def test_a_file_reads_alike_with_a_byte_order_mark_crlf_and_tabs(tmp_path):
    (file := tmp_path / "notepad.txt").write_bytes("\ufeffx := 6 ;\r\n\tprint x × 7\r\n".encode())
    assert command("run", "program", "--program", str(file)).stdout == "42\n"


def test_a_lesson_has_up_to_200_kb(server):
    longest = lesson("a")
    id = server.post("/api/lessons", data=longest).json()["id"]
    assert len(server.get(f"/lessons/{id}.md").content) == 200_000
    for source in (longest + "a", longest * 10):
        assert "200,000 bytes" in refusal(server.post("/api/lessons", data=source))


@pytest.mark.parametrize(
    ("source", "limit"),
    [
        (lesson(f"{'|a' * 250}|\n{'|-' * 250}|\n" + "a\n" * 250 + "\n"), "300,000 pieces"),
        (lesson("[a] ", f"[a]: https://example.edu/{'x' * 100_000}\n\n"), "2,000,000 bytes"),
    ],
    ids=["empty cells", "references"],
)
def test_a_lesson_that_would_swell_to_gigabytes_is_refused(server, source, limit):
    assert limit in refusal(server.post("/api/lessons", data=source))


def test_a_room_has_up_to_two_thousand_students_at_one_address(server):
    with Lecture(server) as lecture:
        with Database.in_folder(server.folder).writing() as connection:
            for number in range(1_999):  # as other servers would admit them
                roster.admit(connection, lecture.code, str(number), None, elsewhere=True)
        assert lecture.student("last").room
        assert "2,000 students" in lecture.student("late").welcome["error"]["message"]
        assert lecture.student("last").room and lecture.teacher().room
