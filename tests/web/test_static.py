import mimetypes
import re

import pytest

from webapp.web.routes.static import TYPES
from webapp.web.server.assets import DIST


def test_a_chunk_is_kept_for_good_and_any_other_file_is_checked_each_time(site):
    chunk = re.search(r"/static/chunks/[\w-]+\.js", site.get("/hanoi").text)[0]
    assert "immutable" in site.get(chunk).headers["Cache-Control"]
    entry = site.get("/static/player.js").headers
    assert entry["Cache-Control"] == "no-cache"
    again = site.get("/static/player.js", headers={"If-None-Match": entry["ETag"]})
    assert (again.status_code, again.content) == (304, b"")


@pytest.mark.parametrize(("accepted", "used"), [("gzip, br", "gzip"), ("identity", None)])
def test_a_file_is_compressed_for_those_who_accept_it(site, accepted, used):
    reply = site.get("/static/player.css", headers={"Accept-Encoding": accepted})
    assert (reply.headers.get("Content-Encoding"), reply.headers["Vary"]) == (
        used,
        "Accept-Encoding",
    )
    assert reply.content == (DIST / "player.css").read_bytes()


@pytest.mark.parametrize("name", ["chunks", "missing.js", "..%2Ficon.svg", "a%00b"])
def test_only_built_files_are_served(site, name):
    assert site.get(f"/static/{name}").status_code == 404


def test_every_built_file_has_its_type_whatever_the_system_says(site, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".css", "application/x-css")
    assert site.get("/static/player.css").headers["Content-Type"] == "text/css; charset=utf-8"
    assert {file.suffix for file in DIST.rglob("*") if file.is_file()} <= set(TYPES)
