"""A course, through its API, on a real server or one in this process."""

import re
from datetime import UTC, datetime, timedelta

import gevent

from tests.servers import eventually

LESSON = """\
# Dividing

> Question: How many moves do three disks take?
> - [ ] Eight
>   - One more than seven.
> - [x] Seven

> Challenge: division
"""
WITH_A_START = "> Challenge: hasty-flag\n"
RIGHT, WRONG = {"invariant": "a = q*b+r and 0 <= r"}, {"invariant": "a = r"}
ROSTER = "Name,ID number,Email\nAda Lovelace,0017,ada@example.edu\nZoë Ng,0042,zoe@example.edu\n"


def bearer(key):
    return {"Authorization": f"Bearer {key}"} if key else {}


def in_hours(hours):
    return (datetime.now(UTC) + timedelta(hours=hours)).isoformat()


class Course:
    def __init__(self, site, headers=None, made=None):
        self.site, self.headers = site, headers or {}
        made = made or self.send("POST", "/api/courses", "", json={"title": "Proof"}).json()
        self.id, self.key = made["id"], made["key"]

    def send(self, method, path, key=None, **options):
        headers = self.headers | bearer(self.key if key is None else key)
        return self.site.request(method, path, headers=headers, **options)

    def call(self, method, path="", key=None, **options):
        return self.send(method, f"/api/courses/{self.id}{path}", key, **options)

    def enrol(self, roster=ROSTER):
        """The keys that were made, by student."""
        reply = self.call("PUT", "/roster", data=roster.encode())
        assert reply.ok, reply.text
        return {each["id"]: each["key"] for each in reply.json()["students"] if "key" in each}

    def add_lesson(self, source=LESSON):
        reply = self.call("POST", "/lessons", data=source.encode())
        assert reply.ok, reply.text
        return reply.json()["id"]

    def set(self, source=LESSON, lesson=None, **terms):
        lesson = lesson or self.add_lesson(source)
        reply = self.call("POST", "/homework", json={"lesson": lesson, **terms})
        assert reply.status_code == 201, reply.text
        return Assignment(self, reply.json()["id"], lesson)

    def marks(self):
        return {row["id"]: row["marks"] for row in self.call("GET", "/marks").json()["students"]}


class Assignment:
    def __init__(self, course, id, lesson):
        self.course, self.id, self.lesson = course, id, lesson
        self.tasks = [task["id"] for task in self.call("GET", "/tasks").json()["tasks"]]

    def call(self, method, path="", key=None, **options):
        return self.course.send(method, f"/api/homework/{self.id}{path}", key, **options)

    def attempt(self, key, task, answer):
        return self.call(
            "POST", "/attempts", key, json={"task": self.tasks[task], "answer": answer}
        )

    def graded(self, key):
        """The student's standings, in order, once none is waiting."""

        def settled():
            gevent.sleep(0.01)  # A server in this process grades only while we give way.
            sheet = self.call("GET", "/sheet", key).json()
            return not sheet["mark"].get("waiting") and list(sheet["standings"].values())

        return eventually(settled)


OWNER, STAFF, STUDENTS = {"owner"}, {"owner", "assistant"}, {"student", "another student"}
ANYONE = STAFF | STUDENTS | {"none", "revoked", "dropped", "another course's owner"}
C, H = "/api/courses/<id>", "/api/homework/<id>"

# Who may use each route, and a good body for it.
ONLY_IN_COURSES = {
    ("GET", "/courses"): (ANYONE, None),
    ("GET", "/courses/<id>"): (ANYONE, None),
    ("GET", "/courses/<id>/me"): (ANYONE, None),
    ("POST", "/api/courses"): (ANYONE, {"title": "Proof"}),
    ("POST", "/api/courses/import"): (ANYONE, lambda term: term.call("GET", ".zip").content),
    ("GET", C): (STAFF | STUDENTS, None),
    ("PATCH", C): (STAFF, {"weeks": ["Loops", ""], "term": "Autumn"}),
    ("DELETE", C): (OWNER, None),
    ("GET", f"{C}.zip"): (OWNER, None),
    ("POST", f"{C}/copy"): (OWNER, None),
    ("POST", f"{C}/key"): (OWNER, None),
    ("GET", f"{C}/expiry"): (STAFF, None),
    ("POST", f"{C}/assistants"): (OWNER, {"name": "Name"}),
    ("DELETE", f"{C}/assistants/<assistant>"): (OWNER, None),
    ("POST", f"{C}/items"): (STAFF, {"kind": "lecture", "id": "loops", "week": 1}),
    ("PATCH", f"{C}/items/<item>"): (STAFF, {"week": 1}),
    ("DELETE", f"{C}/items/<item>"): (OWNER, None),
    ("POST", f"{C}/lessons"): (STAFF, LESSON),
    ("POST", f"{C}/classes"): (STAFF, lambda term: {"lesson": term.homework.lesson}),
    ("POST", f"{C}/homework"): (
        STAFF,
        lambda term: {"lesson": term.homework.lesson, "due": in_hours(1), "attempts": 3},
    ),
    ("GET", f"{C}/roster"): (STAFF, None),
    ("PUT", f"{C}/roster"): (OWNER, ROSTER),
    ("POST", f"{C}/roster/preview"): (OWNER, ROSTER),
    ("POST", f"{C}/keys"): (OWNER, None),
    ("POST", f"{C}/links.csv"): (OWNER, lambda term: {"keys": [term.keys["student"]]}),
    ("POST", f"{C}/slips"): (OWNER, lambda term: {"keys": [term.keys["student"]]}),
    ("POST", f"{C}/students/<path:student>/key"): (OWNER, None),
    ("DELETE", f"{C}/students/<path:student>"): (OWNER, None),
    ("GET", f"{C}/marks"): (STAFF, None),
    ("GET", f"{C}/marks.csv"): (STAFF, None),
    ("PATCH", H): (STAFF, lambda _: {"due": in_hours(2), "late": "refuse", "title": "Title"}),
    ("GET", f"{H}/tasks"): (STAFF, None),
    ("POST", f"{H}/regrade"): (STAFF, None),
    ("POST", f"{H}/runs"): (
        STUDENTS,
        lambda term: {"task": term.homework.tasks[1], "answer": WRONG},
    ),
    ("GET", f"{H}/students/<path:student>"): (STAFF, None),
    ("PATCH", f"{H}/students/<path:student>"): (STAFF, {"mark": 1, "note": "Close", "due": None}),
    ("GET", "/api/lessons/<id>/tasks"): (STAFF, None),
}


def is_destructive(method, rule):
    return method == "DELETE" or rule.endswith(("/key", "/keys"))


class Term(Course):
    """A course under way, with one of everything and every kind of key."""

    def __init__(self, site, headers=None):
        super().__init__(site, headers)
        ada, zoe, gone = self.enrol(f"{ROSTER}Gone,0099,\n").values()
        self.enrol()
        self.homework = self.set(f"{LESSON}\n{WITH_A_START}")
        self.assistant = self.call("POST", "/assistants", json={"name": "Name"}).json()
        self.item = self.call("GET").json()["items"][0]["id"]
        self.keys = {"student": ada, "another student": zoe, "dropped": gone}
        self.keys |= {"none": "", "assistant": self.assistant["key"], "owner": self.key}

    def good_request(self, method, rule, table=ONLY_IN_COURSES):
        """Its path's variables, its query, a key that it takes, and its body."""
        allowed, body = table[method, rule]
        kind = re.search("courses|homework|lessons|$", rule)[0]
        ids = {"homework": self.homework.id, "lessons": self.homework.lesson}
        variables = {"id": ids.get(kind, self.id), "student": "0017", "item": self.item}
        variables["assistant"] = self.assistant["id"]
        query = f"for=canvas&version=1&copy={self.homework.lesson}"
        key = self.keys["student" if allowed == STUDENTS else "owner"]
        return variables, query, key, body(self) if callable(body) else body
