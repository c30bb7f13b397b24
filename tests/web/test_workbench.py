from random import Random
from string import ascii_letters
from urllib.parse import parse_qs, urlsplit

import pytest

from webapp.engine import limits
from webapp.exhibits import open_run

COUNTING = "input n = 3\ninput by = 1\nx := n\n\n\ndo x > 0 -> x := x-by od"


def edit(site, link, text):
    return site.post("/api/program", json={"link": link, "text": text})


def test_a_text_gets_the_link_that_runs_it_and_its_place_in_the_listing(site):
    reading = edit(site, "/program", COUNTING).json()
    run = open_run(reading["link"])
    assert run.plan.source == COUNTING
    loop = next(n for n, line in enumerate(run.listing().lines, 1) if line.startswith("do"))
    assert reading["lines"][str(loop)] == 6
    assert "do x > 0 → x := x−by" in reading["typeset"]


def test_an_edit_keeps_typed_inputs_unless_it_changes_their_default(site):
    link = edit(site, "/program", COUNTING).json()["link"].replace("n=3&by=1", "n=8&by=2")
    edited = edit(site, link, COUNTING.replace("by = 1", "by = 4")).json()["link"]
    assert open_run(edited).address.spelled == {"n": "8", "by": "4"}


def test_an_edit_drops_the_flaw_and_the_choices_of_the_old_program(site):
    link = edit(site, "/pebbles?row=RB&flaw=blue-b&me=guard&choices=1", "r := 0").json()["link"]
    assert parse_qs(urlsplit(link).query).keys() == {"row", "program"}


def test_a_mistake_comes_with_its_place(site):
    problem = edit(site, "/pebbles", "r := 0 ;\nb := M").json()["problem"]
    assert problem["at"] == {"line": 2, "column": 6}
    assert "Nothing gives M a value" in problem["message"]


def test_a_program_too_long_for_a_link_is_refused_with_the_limit(site):
    noise = "".join(Random(1).choices(ascii_letters, k=12_000))
    reply = edit(site, "/program", f"skip /* {noise} */")
    assert reply.status_code == 400
    assert f"{limits.LINK_BYTES:,} bytes" in reply.json()["error"]["message"]


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("/api/program", {"link": "/chase", "text": "skip"}, 400, "not a program"),
        ("/api/program", {"link": "/pebbles"}, 400, "link and text"),
        ("/api/challenges/nothing", {"answers": {}}, 404, "no challenge"),
        ("/api/challenges/euclid", {"answers": {"post": "true"}}, 400, "nothing called"),
        ("/api/challenges/euclid", {"answers": ["x+y"]}, 400, "answers"),
        ("/api/derivations/flag", {"answers": {}}, 404, "no guided derivation"),
    ],
)
def test_bad_requests_are_told_why(site, path, body, status, cause):
    reply = site.post(path, json=body)
    assert reply.status_code == status
    assert cause in reply.json()["error"]["message"]
