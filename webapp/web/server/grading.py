"""Working through the grading queue in the background.

Any server may grade any entry. Two that grade the same one only waste time.
"""

import logging
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from math import inf

import gevent
from gevent.event import Event

from webapp.engine.errors import BadInput, Later
from webapp.storage.database import Database
from webapp.teaching.homework import queue
from webapp.teaching.homework.queue import Entry
from webapp.web.server.pacing import Pacer
from webapp.workers import WorkerLost

# In seconds.
QUICK = 0.25  # An entry that takes longer goes on beside the next, and no longer holds it up.
LOOK_EVERY = 5  # for entries that failed, or that another server left
ORPHANED = 20  # after which an entry that another server took is graded here too

UNDER_WAY = 16  # entries for each core. The pool gives short work its turn first.
TRIES = 3  # at an entry whose worker dies
GAVE_UP = "This could not be graded, and does not count as an attempt. Tell your teacher."


class Grader:
    """`graded` is called whenever the queue has become shorter."""

    def __init__(
        self, database: Database, pacer: Pacer, cores: int, graded: Callable[[], None]
    ) -> None:
        self._database, self._pacer, self._cores, self._graded = database, pacer, cores, graded
        self._under_way: dict[Entry, gevent.Greenlet[..., None]] = {}
        self._failures: Counter[Entry] = Counter()
        self._woken = Event()
        self._woken.set()  # for what was waiting when the server last stopped
        self._loop = gevent.spawn(self._repeat)

    def wake(self) -> None:
        self._woken.set()

    def stop(self) -> None:
        gevent.killall([self._loop, *self._under_way.values()])

    def _repeat(self) -> None:
        while True:
            before = inf if self._woken.wait(LOOK_EVERY) else time.time() - ORPHANED
            self._woken.clear()
            try:
                with self._database.reading() as connection:
                    waiting = queue.waiting(connection)
            except Later:  # The database has logged why.
                continue
            for entry, arrived in waiting.items():
                if entry not in self._under_way and arrived < before:
                    self._start(entry)
            gevent.sleep(0.02)  # so that attempts that come together are read together

    def _start(self, entry: Entry) -> None:
        while len(self._under_way) >= UNDER_WAY * self._cores:
            gevent.wait(list(self._under_way.values()), count=1)
        self._under_way[entry] = gevent.spawn(self._grade, entry)
        if len(latest := list(self._under_way.values())[-self._cores :]) == self._cores:
            gevent.wait(latest, QUICK, count=1)

    def _grade(self, entry: Entry) -> None:
        try:
            with self._pacer.serving(("grading", entry)):
                self._pacer.do(queue.grade(self._database, entry))
            self._failures.pop(entry, None)
        except Exception as error:
            self._fail(entry, error)
        finally:
            del self._under_way[entry]
            self._graded()

    def _fail(self, entry: Entry, error: Exception) -> None:
        """It stays in the queue, unless it has failed too often by its own fault."""
        if not isinstance(error, Later):
            logging.error("An attempt could not be graded", exc_info=error)
        elif not isinstance(error, WorkerLost):
            return
        self._failures[entry] += TRIES if getattr(error, "overran", False) else 1
        if self._failures[entry] >= TRIES:
            del self._failures[entry]
            with suppress(Later), self._database.writing() as connection:
                queue.record(connection, entry, queue.unread(BadInput(None, GAVE_UP)))
