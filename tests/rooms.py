"""A room on a real server, and the people in it."""

from contextlib import ExitStack

import requests

from tests.servers import PATIENCE, Client

TYPED = {"text": "Which?", "options": ["This", "That", "Neither"], "right": ["b"]}


class Member(Client):
    def __init__(self, url, joining, **options):
        super().__init__(url, **options)
        self.welcome = self.send("join", joining)
        self.room = self.welcome.get("room")

    def do(self, event, data=None):
        reply = self.send(event, data)
        assert "error" not in reply, reply
        return reply

    def refusal(self, event, data=None):
        return self.send(event, data)["error"]["message"]

    def sees(self, where):
        """The room, once it is so."""
        while not where(self.room):
            self.room = self.room | self.receive("room")
        return self.room

    def after(self, reply):
        """The room, once it has caught up with a leader's message."""
        return self.sees(lambda room: room["version"] >= reply["version"])

    def vote(self, option):
        question = self.sees(lambda room: room["question"])["question"]
        return self.send("answer", {"question": question["id"], "option": option})


class Lecture(ExitStack):
    def __init__(self, server, link="/hanoi?disks=3", lesson=None):
        super().__init__()
        made = server.post("/api/rooms", json={"link": link, "lesson": lesson})
        assert made.status_code == 201, made.text
        self.server, self.code, self.key = server, made.json()["code"], made.json()["key"]
        self.authorized = {"Authorization": f"Bearer {self.key}"}
        self.screen_link = f"/r/{self.code}/screen#key={self.key}"

    def member(self, server=None, transport="websocket", **joining):
        url = (server or self.server).url
        return self.enter_context(Member(url, {"code": self.code, **joining}, transport=transport))

    def teacher(self, **more):
        return self.member(key=self.key, **more)

    def student(self, token="token", **more):
        return self.member(student=token, **more)

    def results(self):
        return self.server.get(f"/api/rooms/{self.code}/results.csv", headers=self.authorized)

    def delete(self):
        url = f"{self.server.url}/api/rooms/{self.code}"
        return requests.delete(url, headers=self.authorized, timeout=PATIENCE)
