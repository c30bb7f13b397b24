"""A short pass through the main pages in Firefox and in WebKit, the engine of every iPhone."""

import os
import shutil

import pytest

from tests.browser import drivers
from tests.browser.lessons import store
from tests.rooms import TYPED, Lecture
from webapp.exhibits import EXHIBITS

ENGINES = {"firefox-esr": drivers.firefox, "WebKitWebDriver": drivers.webkit}
DRAWN = """[...document.querySelectorAll("canvas")].filter((canvas) =>
  new Set(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data).size > 8
).length"""
EDITING = """[...document.querySelectorAll("*")]
  .some((one) => one.shadowRoot?.querySelector(".cm-running"))"""


@pytest.fixture(params=ENGINES)
def tab(request, tmp_path):
    if not (shutil.which(request.param) or os.environ.get("CI")):
        pytest.skip(f"{request.param} is not installed.")
    with ENGINES[request.param](tmp_path) as opened:
        yield opened
        opened.check()


def test_the_main_pages_work(tab, server, tmp_path):
    tab.goto(server.url)
    tab.wait_for(f"{DRAWN} >= {len(EXHIBITS)}")

    tab.goto(f"{server.url}/hanoi?disks=3")
    tab.wait_for(DRAWN)
    tab.press("Forward")
    tab.shows("Move disk 1 from A to C")
    tab.press("Share")
    tab.wait_for("document.querySelector('dialog[open] img')?.naturalWidth")
    tab.click(3, 3)
    tab.wait_for("!document.querySelector('dialog[open]')")
    tab.press("Tower of Hanoi")
    tab.press("Hunter and prey")
    tab.wait_for("location.pathname === '/chase'")

    tab.goto(f"{server.url}/program?edit=1")
    tab.wait_for(EDITING)
    tab.press("Check")
    tab.shows("It is proved for every input.")

    tab.goto(f"{server.url}/lessons/{store(server)['id']}")
    tab.press("Seven")
    tab.press("Check answer B")
    tab.shows("Two smaller towers and one move.")

    with Lecture(server) as lecture:
        teacher = lecture.teacher()
        teacher.do("ask", TYPED)
        tab.goto(f"{server.url}/r/{lecture.code}")
        tab.press("That")
        tab.press("Send answer B")
        tab.shows("Answer B is in")
        tab.goto(server.url + lecture.screen_link)
        tab.shows("1 of 1 answered")
        tab.type("PageDown")
        teacher.sees(lambda room: room["question"] and room["question"]["phase"] == "closed")

    (file := tmp_path / "hanoi.html").write_bytes(server.get("/export/hanoi.html?disks=3").content)
    tab.goto(file.as_uri())
    tab.press("Forward")
    tab.shows("Move disk 1 from A to C")
    assert "too old" not in tab.evaluate("document.body.innerText")
