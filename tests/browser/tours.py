"""Walks through every page. A tour yields a page and a name at each state worth a look."""

import re
from collections.abc import Callable
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.lessons import DERIVED, TYPED, answer, start_homework, store
from tests.browser.pages import press
from tests.courses import Course
from tests.rooms import Lecture
from webapp.exhibits import EXHIBITS

TOURS: dict[Callable, set[str]] = {}


def tour(*routes):
    """Registers a tour, with the routes whose pages it shows."""

    def register(walk):
        TOURS[walk] = set(routes)
        return walk

    return register


def showing(page, role, name=None):
    expect(page.get_by_role(role, name=name).first).to_be_visible()
    return page


def fullest(exhibit):
    """Every panel, at a failure if the exhibit can fail, and otherwise at a choice."""
    panels = "listing,io,stack,tree,invariant,checks,output,counters,cost,explanation"
    flaw = next(iter(exhibit.flaws), None)
    if flaw:
        return f"{flaw.link}&at=failures:1&panels={panels}"
    return f"/{exhibit.name}?me={next(iter(exhibit.roles), '')}&step=end&panels={panels}"


@tour("/", "/join", "/<name>")
def front(visit, server):
    yield visit("/"), "home"
    visit.tolerated.append("status of 404")
    yield visit("/join?code=ZZZZZZ"), "a wrong code"
    yield visit("/nowhere"), "an error"


@tour("/<name>")
def exhibits(visit, server):
    for exhibit in EXHIBITS.values():
        page = visit(fullest(exhibit))
        # The canvas's text equivalent says how things stand, which takes a number.
        yield showing(page, "img", re.compile(r"\d")), exhibit.name
        page.close()


@tour("/<name>")
def questions(visit, server):
    page = visit("/hanoi?predict=1")
    page.get_by_role("button", name="Disk 1: A → B").click()
    yield showing(page, "button", "Run the step"), "a prediction"
    yield showing(visit("/hanoi?be=1"), "button", "Make the calls"), "be the call"


@tour("/<name>", "/challenges", "/challenges/<name>")
def workbench(visit, server):
    page = visit("/pebbles?flaw=blue-b&edit=1&check=1")
    yield showing(page, "link", "Open the run at this step"), "the editor and a report"
    yield showing(visit("/pebbles?derive=1"), "slider", "Boundary b"), "a derivation"
    yield showing(visit("/challenges"), "textbox"), "the first challenge"
    page = visit("/challenges/hasty-flag")
    press(page, "Model answer")
    yield showing(page, "link", "Step through it"), "a challenge"


@tour("/compare")
def comparison(visit, server):
    pair = {"a": "/queens?n=6&prune=no&step=60", "b": "/queens?n=6&step=60"}
    yield visit(f"/compare?{urlencode(pair)}"), "two runs"


@tour("/r/<code>", "/r/<code>/screen", "/r/<code>/teach", "/r/<code>/recap")
def classroom(visit, server):
    with Lecture(server) as lecture:
        room, leader = f"/r/{lecture.code}", lecture.teacher()
        views = {
            "student": visit(room),
            "projector": visit(lecture.screen_link),
            "teacher": visit(f"{room}/teach#key={lecture.key}"),
        }
        for name, page in views.items():
            yield showing(page, "slider", "Step"), f"{name} following"
        leader.do("ask", {})
        views["student"].get_by_role("button", name="Disk 1: A → B").click()
        views["student"].get_by_role("button", name="Send answer").click()
        yield showing(views["student"], "button", "Sent"), "student voting"
        leader.do("reveal", {})
        for name, page in views.items():
            expect(page.get_by_text("✓ right")).to_be_visible()
            yield page, f"{name} at the reveal"
        yield visit(f"{room}/recap"), "recap"


@tour("/lessons", "/lessons/new", "/lessons/<id>", "/lessons/<id>/edit")
def lessons(visit, server):
    lesson = store(server)
    yield visit("/lessons"), "index"
    yield showing(visit("/lessons/loops"), "slider"), "a shipped lesson"
    yield showing(visit("/lessons/new"), "textbox"), "a new lesson"
    page = visit(f"/lessons/{lesson['id']}?notes=1")
    expect(answer(page, TYPED, "Eight")).to_contain_text("One too many.")
    yield page, "reading"
    yield showing(visit(f"/lessons/{lesson['id']}/edit#key={lesson['key']}"), "slider"), "editor"


@tour("/homework/<id>", "/homework/<id>/results")
def homework(visit, server):
    given = server.post("/api/homework", json={"lesson": store(server)["id"]}).json()
    page = visit(f"/homework/{given['id']}")
    yield showing(page, "button", "Start"), "signing in"
    start_homework(page, "Ann")
    expect(answer(page, DERIVED, "Disk 3: A → C")).to_contain_text("Right first time")
    yield page, "answering"
    yield (
        showing(visit(f"/homework/{given['id']}/results#key={given['key']}"), "row", "Ann"),
        "results",
    )


@tour("/courses", "/courses/<id>", "/courses/<id>/me")
def courses(visit, server):
    course = Course(server)
    key, given = course.enrol()["0017"], course.set()
    given.attempt(key, 0, "a")
    given.graded(key)
    yield showing(visit("/courses"), "button", "Start the course"), "a new course"
    page = visit(f"/courses/{course.id}#key={course.key}")
    yield showing(page, "button", "I have saved it"), "the secret link"
    press(page, "I have saved it")
    yield showing(page, "button", "Ada Lovelace, Dividing"), "marks"
    yield showing(visit(f"/courses/{course.id}/me#key={key}"), "link", "Dividing"), "a student"


@tour("/export/<exhibit>/worksheet", "/export/<exhibit>.html", "/export/lessons/<id>.html")
def handouts(visit, server):
    yield visit("/export/pebbles/worksheet"), "worksheet"
    for name, link in {"player": "hanoi", "lesson": f"lessons/{store(server)['id']}"}.items():
        path = f"export/{link}.html"
        file = server.folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(server.get(f"/{path}").content)
        yield showing(visit(file.as_uri()), "slider"), f"exported {name}"
