"""Students who join and vote without pause, so that any failure comes in mid-vote."""

import csv
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from threading import Event

from socketio.exceptions import SocketIOError

from tests.cluster.services import until
from tests.servers import Client

OPTIONS = {"a": "This", "b": "That", "c": "Neither"}  # of the question TYPED
LINES = 3  # of students, at each server


class Crowd:
    """Each student votes once, so no later vote can hide the loss of an earlier one."""

    def __init__(self, lecture, servers):
        self.lecture, self.servers = lecture, servers
        self.acknowledged = {server: {} for server in servers}  # answers, by student's name
        self._numbers, self._over = count(), Event()

    def __enter__(self):
        self._threads = ThreadPoolExecutor(LINES * len(self.servers))
        self._lines = [self._threads.submit(self._line, each) for each in self.servers * LINES]
        return self

    def __exit__(self, *_):
        self._over.set()
        self._threads.shutdown()
        for line in self._lines:
            line.result()

    def votes_at(self, *servers):
        """Waits until each of these has acknowledged some more."""
        wanted = {server: len(self.acknowledged[server]) + 2 * LINES for server in servers}
        until(lambda: all(len(self.acknowledged[each]) >= wanted[each] for each in servers))

    def lost(self):
        rows = csv.DictReader(self.lecture.results().content.decode("utf-8-sig").splitlines())
        kept = {(row["Name"], row["Answer"]) for row in rows}
        return {vote for votes in self.acknowledged.values() for vote in votes.items()} - kept

    def _line(self, server):
        while not self._over.wait(0.01):
            with suppress(SocketIOError, OSError), Client(server.url) as phone:
                self._vote(server, phone, next(self._numbers))

    def _vote(self, server, phone, number):
        name, option = f"Student {number}", "abc"[number % 3]
        joining = {"code": self.lecture.code, "student": name, "name": name}
        if room := reply(phone, "join", joining).get("room"):
            ballot = {"question": room["question"]["id"], "option": option}
            if reply(phone, "answer", ballot) == {}:
                self.acknowledged[server][name] = OPTIONS[option]


def reply(phone, event, data):
    """Unlike `send`, this stops waiting when the server dies."""
    replies = []
    phone.socket.emit(event, data, callback=replies.append)
    until(lambda: replies or not phone.socket.connected)
    return replies[0] if replies else {"error": "The connection was lost."}
