"""Students who wait for a grade. Each is told their place in the queue, and then the result."""

from collections.abc import Callable
from dataclasses import dataclass

import gevent
from gevent.event import Event

from webapp.engine.errors import BadInput, Later
from webapp.storage.database import Database
from webapp.teaching.homework import queue
from webapp.web.sockets.connections import Sockets

GRADED = "grading queue"  # the subject of a change, for the relay

# In seconds.
REST = 0.2  # between two rounds of messages
LOOK_EVERY = 3  # in case word from another server was lost


@dataclass
class Watcher:
    sheet: str
    places: dict[str, int]  # by task, as they were last told
    view: Callable[[], object]  # of the sheet, if the key still opens it


class Watchers:
    def __init__(self, database: Database, sockets: Sockets) -> None:
        self._database, self._sockets = database, sockets
        self._by_client: dict[str, Watcher] = {}
        self._changed = Event()
        self._loop: gevent.Greenlet[[], None] | None = None  # false unless it is running

    def add(self, sid: str, watcher: Watcher) -> None:
        self._by_client[sid] = watcher
        if not self._loop:
            self._loop = gevent.spawn(self._repeat)

    def leave(self, sid: str) -> None:
        self._by_client.pop(sid, None)

    def wake(self, subject: str) -> None:
        if subject == GRADED:
            self._changed.set()

    def _repeat(self) -> None:
        while self._by_client:
            self._changed.wait(LOOK_EVERY)
            self._changed.clear()
            try:
                watching = list(self._by_client.items())
                with self._database.reading() as connection:
                    places = queue.places(connection)
                for sid, watcher in watching:
                    self._tell(sid, watcher, places.get(watcher.sheet, {}))
                    gevent.idle()
            except Later:  # The database has logged why.
                pass
            gevent.sleep(REST)

    def _tell(self, sid: str, watcher: Watcher, places: dict[str, int]) -> None:
        try:
            if watcher.places.keys() - places.keys():
                self._sockets.push(sid, "graded", watcher.view())
            elif watcher.places != places:
                self._sockets.push(sid, "queued", {"places": places})
        except BadInput:
            places = {}
        watcher.places = places
        if not places and self._by_client.get(sid) is watcher:
            self.leave(sid)
