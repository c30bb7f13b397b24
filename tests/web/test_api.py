import json
import re
from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.engine.link import PARAMETERS
from webapp.exhibits import EXHIBITS
from webapp.web.routes.links import reach

BAD = [
    ("hanoi?disks=0", "disks", "from 1 to 64"),
    ("hanoi?disks=65", "disks", "from 1 to 64"),
    ("hanoi?disks=", "disks", "from 1 to 64"),
    ("hanoi?disks=2²", "disks", "from 1 to 64"),
    ("hanoi?disks=3&disks=4", "disks", "twice"),
    ("queens?n=eight", "n", "from 1 to 20"),
    ("queens?find=some", "find", "first or all"),
    ("permute?text=", "text", "1 to 20 characters"),
    ("permute?text=" + "x" * 21, "text", "1 to 20 characters"),
    ("permute?text=a%0Ab", "text", "one line"),
    ("hanoi?step=-1", "step", "from 0, or end"),
    ("hanoi?step=1&at=moves:1", "at", "one or the other"),
    ("hanoi?at=swaps:1", "at", "moves"),
    ("hanoi?stride=sideways", "stride", "moves"),
    ("hanoi?flaw=none", "flaw", "no-base-case"),
    ("hanoi?lang=java", "lang", "python, c"),
    ("hanoi?me=prey", "me", "player"),
    ("hanoi?choices=AB", "choices", "needs me"),
    ("hanoi?me=player&choices=AB,AB", "choices", "Choice 2 must be AC, BA or BC"),
    ("hanoi?disks=1&me=player&choices=AC,CA", "choices", "ends after 1 choice"),
    ("chase?program=eJwDAAAAAAE", "program", "not a program"),
]


def boot(page):
    return json.loads(re.search(r'id="boot">(.*?)</script>', page.text, re.DOTALL)[1])


def test_the_exhibits_are_listed_with_links_that_open(site):
    assert site.get("/healthz").ok
    exhibits = site.get("/api/exhibits").json()["exhibits"]
    assert [exhibit["name"] for exhibit in exhibits] == list(EXHIBITS)
    for exhibit in exhibits:
        for item in (*exhibit["presets"], *exhibit["flaws"]):
            assert site.get("/api/frames" + item["link"]).ok, item


def test_frames_come_from_a_counter_at_a_stride_with_big_numbers_as_strings(site):
    first = 2**63
    reply = site.get(f"/api/frames/hanoi?disks=64&at=moves:{first}&stride=moves&count=3").json()
    assert [frame["counters"]["moves"] for frame in reply["frames"]] == [
        str(first + n) for n in range(3)
    ]
    assert reply["frames"][0]["output"] == "Disk 64: Peg A -> Peg C"


def test_past_the_end_means_the_end(site):
    [frame] = site.get(f"/api/frames/hanoi?disks=1&step={10**60}&count=5").json()["frames"]
    assert (frame["step"], frame["end"]["reason"]) == ("5", "done")


def test_a_reply_has_up_to_a_thousand_frames(site):
    assert len(site.get("/api/frames/hanoi?disks=64&count=1000").json()["frames"]) == 1000
    assert "1,000" in site.get("/api/frames/hanoi?count=1001").json()["error"]["message"]


@pytest.mark.parametrize(("link", "name", "allowed"), BAD)
def test_bad_input_is_named_with_what_is_allowed(site, link, name, allowed):
    reply = site.get(f"/api/frames/{link}")
    assert (reply.status_code, reply.json()["error"]["input"]) == (400, name)
    assert allowed in reply.json()["error"]["message"]
    page = site.get(f"/{link}")
    assert (page.status_code, boot(page)["refusal"]) == (400, reply.json()["error"])
    assert boot(page)["excerpt"]["frames"]


@pytest.mark.parametrize("path", ["/sudoku", "/api/frames/sudoku"])
def test_an_unknown_exhibit_gets_the_list_of_real_ones(site, path):
    reply = site.get(path)
    assert reply.status_code == 404
    assert "hanoi, permute" in reply.text


@pytest.mark.parametrize(("size", "status"), [(7_900, 200), (8_050, 400), (30_000, 414)])
def test_a_link_may_have_eight_thousand_bytes(site, size, status):
    reply = site.get("/hanoi?note=" + "x" * size)
    assert reply.status_code == status
    assert status == 200 or "8,000 bytes" in reply.text


def test_a_page_arrives_with_its_frame_and_keeps_text_as_text(site):
    page = site.get("/permute?text=</script><b>&step=3")
    excerpt = boot(page)["excerpt"]
    assert excerpt["frames"][excerpt["index"]]["step"] == "3"
    assert "</script><b>" not in page.text


def test_a_page_with_a_long_seek_arrives_at_once_with_the_start(site):
    opening = boot(site.get("/queens?n=19&find=all&step=end"))
    assert opening["pending"]
    assert opening["excerpt"]["frames"][0]["step"] == "0"


def test_only_players_may_be_framed(site):
    assert "frame-ancestors" not in site.get("/hanoi").headers["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in site.get("/").headers["Content-Security-Policy"]


def test_a_shared_link_says_who_can_reach_it_and_has_a_qr_code_if_it_is_short(site):
    shared = site.post("/api/share", json={"link": "/hanoi?step=9"}).json()
    assert (shared["url"], shared["reach"]) == (f"{site.url}/hanoi?step=9", "local")
    assert shared["qr"].startswith("data:image/svg")
    assert site.post("/api/share", json={"link": "/hanoi?" + "x" * 1000}).json()["qr"] is None


@pytest.mark.parametrize(
    ("host", "who"),
    [
        ("localhost", "local"),
        ("[::1]", "local"),
        ("laptop.local", "private"),
        ("example.edu", "public"),
    ],
)
def test_an_address_tells_its_reach(host, who):
    assert reach(f"http://{host}:8000") == who


@given(data=st.data())
def test_random_parameters_never_break_the_server(site, data):
    exhibit = data.draw(st.sampled_from(list(EXHIBITS.values())))
    names = st.sampled_from([*PARAMETERS, *(field.name for field in exhibit.inputs)])
    values = st.binary(max_size=6) | st.text(max_size=6) | st.integers(-1, 5)
    query = urlencode(data.draw(st.lists(st.tuples(names, values), max_size=3)))
    for route in ("", "/api/frames", "/api/random"):
        assert site.get(f"{route}/{exhibit.name}?{query}").status_code in (200, 400)
