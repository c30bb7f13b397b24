"""Doing the engine's jobs a slice at a time, so that no viewer stalls another."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from heapq import heappop, heappush
from itertools import count
from math import inf
from time import perf_counter, process_time
from typing import TypeAlias, cast
from weakref import WeakValueDictionary

import gevent
from gevent.event import Event
from gevent.lock import Semaphore

from webapp.engine import limits
from webapp.engine.errors import Later
from webapp.engine.jobs import Job, T

# In seconds of a job's own work.
FIRST_SLICE = 0.008  # enough for most jobs, which then never queue at all
SLICE = 0.002
LONG = 0.3
REPORT_EVERY = 0.2  # by the clock
SLICES_IN_SHORT_STINT = 20

# Called with a job's progress, and whether it is waiting for its turn.
Report: TypeAlias = Callable[[int, bool], None]


class Busy(Later):
    def __init__(self) -> None:
        super().__init__("The server has too many long runs waiting. Try again in a moment.")


class TooLong(Exception):
    """A job outlasted the time that its caller allowed."""


class Pacer:
    def __init__(self) -> None:
        self._queue: list[tuple[float, int, Event]] = []
        self._tickets = count()
        self._usher: gevent.Greenlet[[], None] | None = None  # false unless it is running
        self._overran = -inf  # when a job last outlasted its first slice
        self._slots = Semaphore(limits.LONG_JOBS_RUNNING)
        self._stints = Semaphore(limits.LONG_JOBS_RUNNING)
        self._subjects: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()
        self._long_jobs = 0

    def do(self, job: Job[T], subject: str, report: Report | None = None, allow: float = inf) -> T:
        """Finish a job. Long jobs on one subject go in turn, so each finds the last one's work."""
        report = report or (lambda *_: None)
        try:
            with closing(job):
                # When long jobs arrive together, their first slices would add up to a stall.
                work(job, SLICE if perf_counter() < self._overran + SLICE else FIRST_SLICE)
                self._overran = perf_counter()
                progress = self._pace(job, 0, min(allow, LONG), report)
                if allow <= LONG:
                    raise TooLong
                with self._turn(subject, lambda: report(progress, True)):
                    self._pace(job, LONG, allow, report)
                raise TooLong
        except Finished as finished:
            return cast(T, finished.result)

    def _pace(self, job: Job[T], worked: float, until: float, report: Report) -> int:
        progress, reported = 0, perf_counter()
        while worked < until:
            self.give_way(worked)
            began = process_time()
            progress = work(job, SLICE)
            worked += process_time() - began
            if perf_counter() > reported + REPORT_EVERY:
                report(progress, False)
                reported = perf_counter()
        return progress

    def give_way(self, worked: float = 0) -> None:
        """Wait for a slice. Whoever has worked least goes first, and long jobs take turns."""
        called = Event()
        heappush(self._queue, (min(worked, LONG), next(self._tickets), called))
        if not self._usher:
            self._usher = gevent.spawn(self._call_each)
        called.wait()

    def _call_each(self) -> None:
        """One slice for each turn of the event loop, however many want one."""
        while self._queue:
            gevent.idle()
            heappop(self._queue)[-1].set()

    @contextmanager
    def stint(self) -> Iterator[Callable[[], None]]:
        """For engine.pauses. Long stints take much memory, so only a few go on at once."""
        until, slices = perf_counter() + FIRST_SLICE, count()

        def pause() -> None:
            nonlocal until
            if perf_counter() > until:
                if (had := next(slices)) == SLICES_IN_SHORT_STINT:
                    held.enter_context(self._stints)
                self.give_way(had * SLICE)
                until = perf_counter() + SLICE

        with ExitStack() as held:
            yield pause

    @contextmanager
    def _turn(self, subject: str, announce_wait: Callable[[], None]) -> Iterator[None]:
        if self._long_jobs >= limits.LONG_JOBS_RUNNING + limits.LONG_JOBS_WAITING:
            raise Busy
        alone = self._subjects.setdefault(subject, Semaphore())
        if alone.locked() or self._slots.locked():
            announce_wait()
        self._long_jobs += 1
        try:
            with alone, self._slots:
                yield
        finally:
            self._long_jobs -= 1


class Finished(Exception):
    def __init__(self, result: object) -> None:
        self.result = result


def work(job: Job[T], seconds: float) -> int:
    """Run a job for a while, and return its progress. Raises Finished with its result."""
    until = perf_counter() + seconds
    try:
        while True:
            progress = next(job)
            if perf_counter() > until:
                return progress
    except StopIteration as done:
        raise Finished(done.value) from None
