"""Doing the engine's jobs a slice at a time, so that no viewer stalls another."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import count
from math import inf
from time import perf_counter
from typing import TypeAlias, cast
from weakref import WeakValueDictionary

import gevent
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
        self._processor = Semaphore()
        self._slots = Semaphore(limits.LONG_JOBS_RUNNING)
        self._stints = Semaphore(limits.LONG_JOBS_RUNNING)
        self._subjects: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()
        self._long_jobs = 0

    def do(self, job: Job[T], subject: str, report: Report | None = None, allow: float = inf) -> T:
        """Finish a job. Long jobs on one subject go in turn, so each finds the last one's work."""
        report = report or (lambda *_: None)
        try:
            with closing(job):
                work(job, FIRST_SLICE)
                progress = self._pace(job, min(allow, LONG), report)
                if allow <= LONG:
                    raise TooLong
                with self._turn(subject, lambda: report(progress, True)):
                    self._pace(job, allow - LONG, report)
                raise TooLong
        except Finished as finished:
            return cast(T, finished.result)

    def _pace(self, job: Job[T], seconds: float, report: Report) -> int:
        progress, reported = 0, perf_counter()
        while seconds > 0:
            self.give_way()
            began = perf_counter()
            progress = work(job, SLICE)
            seconds -= perf_counter() - began
            if perf_counter() > reported + REPORT_EVERY:
                report(progress, False)
                reported = perf_counter()
        return progress

    def give_way(self) -> None:
        """One slice for each turn of the event loop, however many want one."""
        gevent.sleep(0)  # A semaphore would let this job straight back in, ahead of the others.
        with self._processor:
            gevent.idle()

    @contextmanager
    def stint(self) -> Iterator[Callable[[], None]]:
        """For engine.pauses. Long stints take much memory, so only a few go on at once."""
        until, slices = perf_counter() + FIRST_SLICE, count()

        def pause() -> None:
            nonlocal until
            if perf_counter() > until:
                if next(slices) == SLICES_IN_SHORT_STINT:
                    held.enter_context(self._stints)
                self.give_way()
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
