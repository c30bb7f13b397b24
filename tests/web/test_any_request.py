"""Every route and message is given good input with random damage, and none of it breaks anything.

`ROUNDS=300 pytest tests/web/test_any_request.py` tries much more.
"""

import json
import os
import re
import socket
from contextlib import suppress
from io import BytesIO
from random import Random
from urllib.parse import parse_qsl, quote, urlencode

import pytest
import requests
from PIL import Image
from websockets.exceptions import ConnectionClosed

from tests.apps import InProcess
from tests.courses import ONLY_IN_COURSES, Term, is_destructive
from tests.largest import program
from tests.rooms import TYPED, Lecture
from tests.servers import PATIENCE, Client, Server, opened
from webapp.engine.link import PARAMETERS
from webapp.exhibits import EXHIBITS
from webapp.teaching.challenges import CHALLENGES, solution
from webapp.web import app
from webapp.web.server import headers

ROUNDS = int(os.environ.get("ROUNDS", "8"))

LESSON = """# Towers

Some *words*, and [a link](/hanoi?disks=2).

/hanoi?disks=2&step=3 (2 clicks)

/compare?a=/hanoi&b=/permute

> Teacher (2 min): A note.

> Question: Which?
> - [x] This
> - [ ] That

> Question: /hanoi?disks=3&at=moves:3&ask=move

> Challenge: division

> Challenge: hasty-flag
"""
EXERCISE = "print(⟦1⟧)\n"
PROGRAM = "input n = 3 k := 0 {k ≤ n} do k < n → k := k+1 od print k"
LINKS = [
    *(f"/{name}?step=3" for name in EXHIBITS if name != "queens"),
    "/queens?n=4&step=3",
    "/hanoi?disks=2&me=player&choices=AB&step=end",
    "/hanoi?disks=2&flaw=big-disk-first&step=2",
    "/chase?board=3x3&me=prey&step=end",
    "/search?f=x-3&M=0&N=9&pick=any&me=k",
    program(PROGRAM),
]
NAMES = [*PARAMETERS, "count", "from", "to", "rows", "ask", "with.0", "a", "b", "copy", "code"]
WORDS = [
    *("", " ", "0", "1", "-1", "end", "1e9", "9" * 5_000, "²", "٣", "1,1", "moves:1", "tree,cost"),
    *("\0", "\ud800", "\n", "\u202e", "😀", "İ", "%", "%ff", "..", "//[", "/", "?", "&", "#", "="),
    *("<b>", "{{7}}", "'", '"', "\\", "(", "[", "]", "*", ">", "x", "prey", "random", "python"),
]
VALUES = [None, True, 0, -1, 1.5, 2**63, 10**30, [], {}, [[]], [None], {"a": None}]

MESSAGES = {
    "seek": {
        "link": "",
        "count": 3,
        "before": 2,
        "then": "over",
        "usual": True,
        "lane": 1,
        "id": 1,
    },
    "cancel": {"lane": 1},
    "check": {"link": "", "id": 1},
    "cancel-check": {},
    "watch": {"homework": "abc", "key": "abc"},
    "join": {"code": "", "student": "token", "name": "Name", "role": "screen"},
    "answer": {"question": "1", "option": "a", "round": 1},
    "attempt": {"task": "abc", "answers": {"invariant": "a = r"}},
    "lead": {"link": "", "yields": False},
    "ask": TYPED | {"reasons": {"a": "Why."}},
    "play": {"option": "left"},
    "remove": {"names": ["Nobody"], "idle": True},
    "blank": {"on": True},
    "end": {"on": False},
    **{event: {} for event in ("close", "reveal", "withdraw", "next", "back", "recall")},
}


class Damage(Random):
    def done_to(self, value):
        """The value with one thing in it changed, or as it is."""
        if self.random() < 0.2:
            return value
        if self.random() < 0.1:
            return self.choice(VALUES + WORDS)
        if value and isinstance(value, dict):
            name = self.choice(list(value))
            rest = {other: part for other, part in value.items() if other != name}
            return rest if self.random() < 0.2 else rest | {name: self.done_to(value[name])}
        if value and isinstance(value, list):
            return [self.done_to(part) for part in value]
        return self.text(value) if isinstance(value, str) else self.choice(VALUES)

    def text(self, text):
        if self.random() < 0.3:
            return self.choice(WORDS)
        at = self.randint(0, len(text))
        return text[:at] + self.choice(WORDS) + text[at + self.randint(0, 3) :]

    def link(self):
        path, _, query = self.choice(LINKS).partition("?")
        pairs = dict(parse_qsl(query))
        names = [*NAMES, *(field.name for field in EXHIBITS[path[1:]].inputs for _ in range(5))]
        pairs |= {self.choice(names): self.choice(WORDS) for _ in range(self.choice([0, 0, 1, 2]))}
        return f"{path}?{urlencode(pairs, errors='surrogatepass')}"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Each request claims an address of its own, so that no limit on rates hides a route."""
    with Server(tmp_path_factory.mktemp("damaged"), "--proxies", "1") as running:
        yield running


@pytest.fixture(autouse=True)
def clean_log(server):
    before = len(server.log())
    yield
    assert "Traceback" not in server.log()[before:]


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    with InProcess(tmp_path_factory.mktemp("routes")) as site:
        found = site.app.url_map.iter_rules()
    return [(rule.rule, m) for rule in found for m in sorted(rule.methods - {"HEAD", "OPTIONS"})]


class Site:
    """A room, a lesson and homework, and a good request to any route."""

    def __init__(self, server, number):
        self.address = {"X-Forwarded-For": f"site {number}"}

        def made(path, **body):
            return server.post(path, headers=self.address, **body).json()

        self.lesson = made("/api/lessons", data=LESSON)
        self.room = made("/api/rooms", json={"lesson": self.lesson["id"]})
        self.homework = made("/api/homework", json={"lesson": self.lesson["id"]})
        api = f"/api/homework/{self.homework['id']}"
        self.sheet = made(f"{api}/sheets", json={"name": "Name"})
        sheet = server.get(f"{api}/sheet", headers={"Authorization": f"Bearer {self.sheet['key']}"})
        self.tasks = list(sheet.json()["standings"])
        Image.new("RGB", (2, 2)).save(file := BytesIO(), "PNG")
        self.picture = file.getvalue()
        self.picture_name = made("/api/pictures", data=self.picture)["path"].rpartition("/")[2]
        read = made("/api/lessons/preview", data=f"```python exercise\n{EXERCISE}```\n".encode())
        self.exercise = read["lesson"]["slides"][0]["blocks"][0]["source"]
        self.course = Term(server, self.address)
        self.keys = [made["key"] for made in (self.lesson, self.room, self.homework, self.sheet)]

    def request(self, rule, link, random):
        """Its path's variables, query, key and body."""
        exhibit, _, query = link[1:].partition("?")
        owner = self.homework if "homework" in rule else self.lesson
        name = random.choice(list(CHALLENGES)) if "challenges" in rule else exhibit
        variables = {"exhibit": exhibit, "name": name, "id": owner["id"], "code": self.room["code"]}
        if "derivations" in rule:
            variables["exhibit"] = "pebbles"
        if "pictures" in rule:
            variables["name"] = self.picture_name
        owner = self.room if "<code>" in rule else owner
        owner = self.sheet if rule.endswith(("sheet", "attempts", "starts")) else owner
        holes = solution(CHALLENGES[name]).answers if name in CHALLENGES else {"start": "r := 0"}
        bodies = {
            "share": {"link": link},
            "program": {"link": link if "hanoi" not in link else "/program", "text": PROGRAM},
            "parting": {"a": link, "b": random.choice(LINKS)},
            "rooms": {"link": link, "lesson": random.choice([None, self.lesson["id"]])},
            "homework": {"lesson": self.lesson["id"]},
            "sheets": {"name": "Name"},
            "removals": {"sheets": ["abc"]},
            "attempts": {"task": random.choice(self.tasks[:3]), "answer": "a"},
            "starts": {"task": self.tasks[-1]},
            "pictures": self.picture,
            "kept": {"keys": {self.room["code"]: self.room["key"]}},
            "<name>": {"answers": holes},
            "<exhibit>": {"answers": holes},
        }
        query += f"&version=1&a={quote(link)}" if rule.endswith(("compare", "<id>")) else ""
        body = bodies.get(rule.rpartition("/")[2], LESSON)
        if "exercises" in rule:
            body = {"exercise": self.exercise, "answers": {"1": "2"}}
        return variables | {"filename": "player.js"}, query, owner["key"], body


def send(server, site, rule, method, random, damaged=True):
    variables, query, key, body = site.request(rule, random.link() if damaged else LINKS[0], random)
    if of_course := (method, rule) in ONLY_IN_COURSES:
        variables, query, key, body = site.course.good_request(method, rule)
    if damaged and random.random() < 0.3:
        variables = {name: random.text(text) for name, text in variables.items()}
    if damaged and random.random() < 0.2:
        key = quote(random.text(key), errors="surrogatepass")
    body = random.done_to(body) if damaged else body
    text = body if isinstance(body, str | bytes) else json.dumps(body)
    data = text if isinstance(text, bytes) else text.encode(errors="surrogatepass")
    path = re.sub(
        r"<(?:\w+:)?(\w+)>", lambda name: quote(variables[name[1]], errors="surrogatepass"), rule
    )
    given = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
    if damaged and random.random() < 0.2:
        header = random.choice(["Accept", "Accept-Encoding", "Content-Type", "Host", "Range"])
        given[header] = random.choice(["", "[", "a:b", ";q=", "\xff", "bytes=9-1", "1.2.3.4:99999"])
    reply = requests.request(
        method,
        f"{server.url}{path}?{query}",
        data=data if method in ("POST", "PUT", "PATCH") else None,
        headers=site.address | given,
        timeout=PATIENCE,
        allow_redirects=False,
    )
    if of_course and reply.ok and is_destructive(method, rule):
        site.course = Term(server, site.address)
    return reply


def test_no_request_to_any_route_breaks_the_server_or_logs_a_key(server, rules):
    faults, keys = [], []
    for number in range(ROUNDS):
        site, random = Site(server, number), Damage(number)
        keys += site.keys
        for rule, method in sorted(rules, key=lambda rule: rule[1] == "DELETE"):
            reply = send(server, site, rule, method, random)
            if reply.status_code >= 500 or not set(headers.ALWAYS) <= set(reply.headers.items()):
                faults.append((method, reply.url[:200], reply.status_code))
    assert faults == []
    assert not [key for key in keys if key in server.log()]


def test_every_route_has_a_strict_policy_and_only_players_and_lessons_are_framed(server, rules):
    site, framed = Site(server, "sound"), set()
    for rule, method in sorted(rules, key=lambda rule: rule[1] == "DELETE"):
        reply = send(server, site, rule, method, Damage(0), damaged=False)
        assert reply.ok, (rule, reply.text)
        policy = reply.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'self';") and "unsafe" not in policy
        if "frame-ancestors 'none'" not in policy or reply.headers["X-Frame-Options"] != "DENY":
            framed.add(rule)
    assert framed == {"/<name>", "/compare", "/lessons/<id>"}


@pytest.mark.parametrize(
    "request_line",
    [
        "GET /socket.io/?EIO=4&transport=polling HTTP/1.1",
        "GET /socket.io/?EIO=4&transport=websocket HTTP/1.1",
        "GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade",
        "POST /socket.io/?EIO=4&transport=polling&sid=gone HTTP/1.1",
        "GET /static/missing.js HTTP/1.1",
        "PATCH /hanoi HTTP/1.1",
        "POST /api/lessons HTTP/1.1\r\nContent-Length: many",
        "POST /api/lessons HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nzz",
        "GET /r/ABC123/teach#key=secret pasted badly HTTP/1.1",
        "GET /" + "x" * 9_000 + " HTTP/1.1",
    ],
    ids=lambda line: line[:60],
)
def test_replies_that_no_route_makes_have_the_headers_too(server, request_line):
    first, _, rest = request_line.partition("\r\n")
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as line:
        line.sendall(f"{first}\r\nHost: localhost\r\n{rest}\r\n\r\n".encode())
        head = line.recv(10_000).decode()
    assert re.match(r"HTTP/1.1 [24]", head)
    assert all(f"{name}: {value}" in head for name, value in headers.ALWAYS + headers.UNFRAMED)
    assert "secret" not in server.log()


def test_every_message_is_acknowledged_and_every_seek_answered(server):
    assert set(MESSAGES) == set(app.MESSAGES)
    for number in range(ROUNDS):
        site, random = Site(server, f"room {number}"), Damage(number)
        code, key = site.room["code"], site.room["key"]
        with (
            Client(server.url, headers=site.address) as teacher,
            Client(server.url, headers=site.address) as student,
        ):
            teacher.send("join", {"code": code, "key": key})
            student.send("join", {"code": code, "student": "token"})
            for event in random.sample(list(MESSAGES) * 2, 2 * len(MESSAGES)):
                known = {"link": random.link(), "code": code}
                body = {name: known.get(name, value) for name, value in MESSAGES[event].items()}
                body = random.done_to(body if random.random() < 0.8 else {})
                sender = student if event in ("join", "answer", "attempt") else teacher
                reply = sender.send(event, body)
                assert "went wrong" not in json.dumps(reply), (event, body)
                if event == "seek" and "error" not in reply:
                    teacher.receive("frames")
            assert teacher.seek("/hanoi")["frames"] and student.seek("/hanoi")["frames"]
        assert key not in server.log()


@pytest.mark.parametrize(
    "packet",
    ["4", "42", "42[", "42[]", "42{}", "42[[]]", "42[7]", '42["connect"]', '421["disconnect"]',
     "43[]", "431", "44", "49", "42/x,[]", "b!", "bAAAA", "9", "x", "42" + "[" * 50_000,
     '421["seek",' + "9" * 9_000 + "]", '421["seek",{"link":NaN}]'],
    ids=lambda packet: packet[:20],
)  # fmt: skip
def test_a_damaged_packet_leaves_no_traceback(server, packet):
    with opened(server) as line:
        line.send(packet)
        with suppress(ConnectionClosed):
            line.send('429["cancel"]')
            line.recv(PATIENCE)
    with Lecture(server) as lecture:
        teacher = lecture.teacher()
        url = f"{server.url}/socket.io/?EIO=4&transport=polling"
        url += "&sid=" + json.loads(requests.get(url, timeout=PATIENCE).text[1:])["sid"]
        assert requests.post(url, data="40", timeout=PATIENCE).ok
        assert requests.post(url, data=packet, timeout=PATIENCE).status_code < 500
        assert teacher.do("next")
