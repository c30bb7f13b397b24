"""Every route against every kind of key."""

import re

import pytest

from tests.courses import (
    ANYONE,
    LESSON,
    ONLY_IN_COURSES,
    OWNER,
    STAFF,
    STUDENTS,
    Course,
    H,
    Term,
    bearer,
)
from tests.servers import Client

L, R = "/api/lessons/<id>", "/api/rooms/<code>"


def of_lesson(term):
    return {"lesson": term.homework.lesson}


# The routes that also serve outside a course, here on a course's lesson, class and homework.
TABLE = ONLY_IN_COURSES | {
    ("GET", "/homework/<id>"): (ANYONE, None),
    ("GET", "/homework/<id>/results"): (ANYONE, None),
    ("POST", "/api/homework"): (STAFF, of_lesson),
    ("DELETE", H): (OWNER, None),
    ("POST", f"{H}/sheets"): (set(), {"name": "Name"}),
    ("POST", f"{H}/removals"): (OWNER, {"sheets": []}),
    ("GET", f"{H}/sheet"): (STUDENTS, None),
    ("POST", f"{H}/attempts"): (STUDENTS, lambda t: {"task": t.homework.tasks[0], "answer": "a"}),
    ("POST", f"{H}/starts"): (STUDENTS, lambda t: {"task": t.homework.tasks[2]}),
    ("GET", f"{H}/results"): (STAFF, None),
    ("GET", f"{H}/results.csv"): (STAFF, None),
    ("GET", "/lessons/<id>"): (STAFF, None),
    ("GET", "/lessons/<id>.md"): (STAFF, None),
    ("GET", "/lessons/<id>/edit"): (STAFF, None),
    ("GET", "/lessons/new"): (STAFF, None),
    ("GET", "/export/lessons/<id>.html"): (STAFF, None),
    ("GET", L): (STAFF, None),
    ("PUT", L): (STAFF, LESSON),
    ("DELETE", L): (OWNER, None),
    ("POST", "/api/rooms"): (STAFF, of_lesson),
    ("GET", R): (ANYONE, None),
    ("GET", f"{R}/results.csv"): (STAFF, None),
    ("DELETE", R): (OWNER, None),
    **{("GET", f"/r/<code>{page}"): (ANYONE, None) for page in ("", "/screen", "/teach", "/recap")},
}


class Keyed(Term):
    def __init__(self, site):
        super().__init__(site)
        revoked = self.call("POST", "/assistants", json={"name": "Former"}).json()
        self.call("DELETE", f"/assistants/{revoked['id']}")
        self.keys |= {"revoked": revoked["key"], "another course's owner": Course(site).key}
        self.code = self.call("POST", "/classes", json=of_lesson(self)).json()["code"]

    def status(self, method, rule, who):
        variables, query, _, body = self.good_request(method, rule, TABLE)
        variables["code"] = self.code
        path = re.sub(r"<(?:\w+:)?(\w+)>", lambda name: variables[name[1]], rule)
        sent = {"json": body} if isinstance(body, dict) else {"data": body}
        return self.send(method, f"{path}?{query}", self.keys[who], **sent).status_code


@pytest.fixture(scope="module")
def shared(site):
    return Keyed(site)


def test_the_table_has_every_route_that_names_something_stored(site):
    rules = [r for r in site.app.url_map.iter_rules() if re.search("<id>|<code>|course", r.rule)]
    routes = {(m, rule.rule) for rule in rules for m in rule.methods - {"HEAD", "OPTIONS"}}
    assert routes - TABLE.keys() == set()


@pytest.mark.parametrize(("method", "rule"), TABLE)
def test_a_route_takes_these_keys_and_no_others(site, shared, method, rule):
    allowed, _ = TABLE[method, rule]
    term = shared if method == "GET" else Keyed(site)
    refused = {who: term.status(method, rule, who) for who in ANYONE - allowed}
    assert refused == dict.fromkeys(refused, 403)
    taken = {who: term.status(method, rule, who) // 100 for who in allowed}
    assert taken == dict.fromkeys(allowed, 2)


def test_an_items_key_opens_only_that_item_and_goes_with_its_holders(site):
    term = Keyed(site)
    items = term.call("GET", key=term.keys["assistant"]).json()["items"]
    key = next(item["key"] for item in items if item["kind"] == "room")
    results = f"/api/rooms/{term.code}/results.csv"
    assert term.send("GET", results, key).ok
    assert not term.call("GET", key=key).ok and not term.homework.call("GET", "/results", key).ok
    term.call("DELETE", f"/assistants/{term.assistant['id']}")
    assert term.send("GET", results, key).status_code == 403


def test_a_replaced_link_stops_working(course):
    lost = course.enrol()["0017"]
    found = course.call("POST", "/students/0017/key").json()["key"]
    assert [course.call("GET", key=key).status_code for key in (lost, found)] == [403, 200]
    key = course.call("POST", "/key").json()["key"]
    assert [course.call("GET", key=each).status_code for each in (course.key, key)] == [403, 200]


def test_the_cookie_reads_a_withheld_lesson_and_does_nothing_else(site, shared):
    cookie, lesson = {"Cookie": f"truthify-reader={shared.key}"}, shared.homework.lesson
    assert site.get(f"/lessons/{lesson}.md", headers=cookie).text.startswith(LESSON)
    assert site.delete(f"/api/lessons/{lesson}", headers=cookie).status_code == 403


def test_another_course_cannot_set_a_withheld_lesson_or_take_one_without_its_key(site, shared):
    other, lesson = Course(site), shared.homework.lesson
    assert other.call("POST", "/homework", json={"lesson": lesson}).status_code == 403
    assert other.call("POST", "/classes", json={"lesson": lesson}).status_code == 403
    assert other.call("POST", "/items", json={"kind": "lesson", "id": lesson}).status_code == 403


def test_a_lessons_own_key_still_opens_it_once_it_is_set(site, course):
    lesson = site.post("/api/lessons", data=LESSON).json()
    course.call("POST", "/items", json={"kind": "lesson", "id": lesson["id"], "key": lesson["key"]})
    course.set(lesson=lesson["id"])
    source = f"/lessons/{lesson['id'].upper()}.md"
    assert site.get(source).status_code == 403
    assert site.get(source, headers=bearer(lesson["key"])).text == LESSON


def test_a_stranger_who_sets_a_lesson_withholds_only_a_copy(site, course):
    lesson = site.post("/api/lessons", data=LESSON).json()["id"]
    copy = course.call("POST", "/homework", json={"lesson": lesson}).json()["lesson"]
    assert site.get(f"/lessons/{lesson}.md").text == LESSON
    assert site.get(f"/lessons/{copy}.md").status_code == 403
    assert course.send("GET", f"/lessons/{copy}.md").text == LESSON


def test_a_link_that_is_revoked_or_replaced_stops_leading_at_once(server):
    term = Keyed(server)
    with Client(server.url) as assistant, Client(server.url) as owner:
        assistant.send("join", {"code": term.code, "key": term.keys["assistant"]})
        owner.send("join", {"code": term.code, "key": term.key})
        term.call("DELETE", f"/assistants/{term.assistant['id']}")
        assert assistant.send("end")["error"]["input"] == "key"
        assistant.receive("revoked")
        assert "error" not in owner.send("blank")
        term.call("POST", "/key")
        owner.receive("revoked")


def test_the_socket_takes_the_same_keys(server):
    term = Keyed(server)
    elsewhere = server.post("/api/rooms", json={"link": "/hanoi"}).json()
    with Client(server.url) as client:

        def taken(event, **message):
            return {
                w
                for w, k in term.keys.items()
                if "error" not in client.send(event, message | {"key": k})
            }

        assert taken("watch", homework=term.homework.id) == STUDENTS
        assert taken("join", code=term.code) == STAFF
        client.send("join", elsewhere)
        slide = {"lesson": term.homework.lesson, "number": 0}
        assert "only teachers" in client.send("lead", {"slide": slide})["error"]["message"]
