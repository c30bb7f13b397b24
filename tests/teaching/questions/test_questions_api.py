import pytest


def test_a_link_gives_its_questions_best_first_and_the_kinds_that_can_be_named(site):
    reply = site.get("/api/questions/hanoi?disks=3&step=1").json()
    assert [question["kind"] for question in reply["questions"]][:3] == ["move", "call", "cost"]
    assert reply["kinds"]["move"] == "Which disk goes where?"
    [pinned] = site.get("/api/questions/hanoi?disks=3&step=1&ask=COST").json()["questions"]
    assert pinned == reply["questions"][2]


def test_a_calls_blanks_are_numbered_from_0(site):
    assert len(site.get("/api/call/permute").json()["part"]["sites"]) == 1
    reply = site.get("/api/call/permute", params={"with.0": "curr+1"}).json()
    assert reply["outcome"]["verdict"] == "right"


@pytest.mark.parametrize(
    ("path", "status", "field"),
    [
        ("/api/questions/hanoi?ask=guards", 400, "ask"),
        ("/api/questions/hanoi?disks=0", 400, "disks"),
        ("/api/questions/nothing", 404, "exhibit"),
        ("/api/call/pebbles", 400, "step"),
        ("/api/call/permute?with.0=%2B", 400, "with.0"),
    ],
)
def test_bad_input_is_refused_by_name(site, path, status, field):
    reply = site.get(path)
    assert (reply.status_code, reply.json()["error"]["input"]) == (status, field)
