import json
import re
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

from tests.largest import filled
from webapp.engine import limits
from webapp.engine.jobs import finish
from webapp.engine.run import Run
from webapp.engine.views.description import comparisons, without_flaw
from webapp.engine.views.divergence import divergence
from webapp.exhibits import EXHIBITS, open_run, read_link

FLAWS = [flaw.link for exhibit in EXHIBITS.values() for flaw in exhibit.flaws]


def sides(reply):
    return json.loads(re.search(r'id="boot">(.*?)</script>', reply.text)[1])["sides"]


def shown(side):
    return side["excerpt"]["run"]["link"]


def totals(title, counter):
    (pair,) = (p for e in EXHIBITS.values() for p in e.comparisons if title in p.title)
    return [open_run(link).last_frame().counters[counter] for link in (pair.a, pair.b)]


@pytest.mark.parametrize("link", FLAWS)
def test_a_flaw_agrees_with_the_right_program_until_they_part_and_fails_no_sooner(link):
    right, flawed = open_run(without_flaw(link)), open_run(link)
    step = finish(divergence(right, flawed))

    def seen(run, step):
        frame = run.frame(step)
        calls = [entry.args for entry in frame.stack]
        # A traced run's picture looks ahead, to what its line will read and the calls to come.
        state = frame.state | {"$": None} if run.address.exhibit.run_class else frame.state
        return frame.kind, state, calls, frame.counters["failures"], frame.output

    assert [seen(right, n) for n in range(step)] == [seen(flawed, n) for n in range(step)]
    assert seen(right, step) != seen(flawed, step)


def test_runs_that_do_the_same_never_part_however_long_they_are(monkeypatch):
    monkeypatch.setattr(limits, "PARTING_STEPS", 500)
    for a, b in [("/hanoi", "/hanoi?seed=1"), ("/hanoi?disks=64", "/hanoi?disks=64&seed=1")]:
        assert finish(divergence(open_run(a), open_run(b))) is None


def test_the_ready_comparisons_show_what_their_titles_say():
    assert totals("at the end, or as you go", "calls") == [325, 32]
    assert totals("slowest version", "calls") == [1237, 32]
    assert totals("linear and binary", "iterations") == [45, 6]
    assert totals("linear wins", "iterations") == [2, 6]


def test_each_ready_comparison_is_of_two_different_runs():
    for ready in (ready for exhibit in EXHIBITS.values() for ready in comparisons(exhibit)):
        given = parse_qs(urlsplit(ready.link).query)
        a, b = (Run(read_link(given[side][0]).address) for side in "ab")
        assert a.frame().kind == b.frame().kind == "start"
        assert a.address.link != b.address.link


@pytest.mark.parametrize(
    "query",
    [
        urlencode({"a": "/queens?n=4&prune=no", "b": "/hanoi?disks=3"}),
        "a=/queens?n=4&prune=no&b=/hanoi?disks=3",
        "B=hanoi&disks=3&A=queens&n=4&prune=no&utm_source=mail",
        urlencode({"a": " https://x.edu/t/queens?n=4&prune=no#top ", "b": "/Hanoi?DISKS=3"}),
    ],
)
def test_the_two_links_may_be_encoded_or_pasted_as_they_are(site, query):
    found = [shown(side) for side in sides(site.get(f"/compare?{query}"))]
    assert found == ["/queens?n=4&find=first&prune=no", "/hanoi?disks=3"]


@pytest.mark.parametrize(
    ("bad", "words"),
    [("/hanoi?disks=99", "1 to 64"), ("/nothing", "no exhibit"), ("</script>", "no exhibit")],
)
def test_a_bad_link_is_refused_on_its_own_side_and_kept(site, bad, words):
    reply = site.get("/compare", params={"a": "/permute", "b": bad})
    left, right = sides(reply)
    assert (reply.status_code, left["refusal"], right["refusal"]["link"]) == (400, None, bad)
    assert words in right["refusal"]["message"]


def test_where_they_part_is_served_and_a_bad_link_is_named(site):
    pair = {"a": "/permute", "b": "/permute?flaw=no-swap-back"}
    assert site.post("/api/parting", json=pair).json() == {"step": "11"}
    refused = site.post("/api/parting", json=pair | {"b": "/permute?flaw=x"})
    assert (refused.status_code, refused.json()["error"]["input"]) == (400, "flaw")


@pytest.mark.parametrize(("size", "status"), [(4_100, 200), (8_000, 200), (8_001, 400)])
def test_each_of_the_two_links_may_be_as_long_as_any_link(server, size, status):
    link = filled(",", size, "/hanoi?note=")
    reply = server.get("/compare", params={"a": link, "b": link})
    assert reply.status_code == status and (status == 200 or "8,000 bytes" in reply.text)
