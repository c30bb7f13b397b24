import re

import pytest

from webapp.web.server.assets import DIST


def test_a_chunk_is_kept_for_good_and_any_other_file_is_checked_each_time(server):
    chunk = re.search(r"/static/chunks/[\w-]+\.js", server.get("/hanoi").text)[0]
    assert "immutable" in server.get(chunk).headers["Cache-Control"]
    entry = server.get("/static/player.js").headers
    assert entry["Cache-Control"] == "no-cache"
    again = server.get("/static/player.js", headers={"If-None-Match": entry["ETag"]})
    assert (again.status_code, again.content) == (304, b"")


@pytest.mark.parametrize(("accepted", "used"), [("gzip, br", "gzip"), ("identity", None)])
def test_a_file_is_compressed_for_those_who_accept_it(server, accepted, used):
    reply = server.get("/static/player.css", headers={"Accept-Encoding": accepted})
    assert (reply.headers.get("Content-Encoding"), reply.headers["Vary"]) == (
        used,
        "Accept-Encoding",
    )
    assert reply.content == (DIST / "player.css").read_bytes()


@pytest.mark.parametrize("name", ["chunks", "missing.js", "..%2Ficon.svg", "a%00b"])
def test_only_built_files_are_served(server, name):
    assert server.get(f"/static/{name}").status_code == 404
