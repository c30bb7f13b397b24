"""Doing the engine's jobs a slice at a time, so that no viewer stalls another.

task   all that the server does for one request or message
slice  two milliseconds of one task's work, after which the event loop gets a turn
slot   the right to go on with a long job. Such jobs take much memory, so there are few slots.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import ExitStack, closing, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from math import inf
from time import perf_counter, process_time
from typing import NamedTuple, TypeAlias, cast
from weakref import WeakValueDictionary

import gevent
from gevent.event import Event
from gevent.lock import Semaphore

from webapp import workers
from webapp.engine import limits
from webapp.engine.errors import Later
from webapp.engine.jobs import Job, T
from webapp.engine.running.pauses import paced_by
from webapp.workers.fairness import Client, FairQueue

# In seconds of work.
FIRST_SLICE = 0.008  # enough for most jobs, which then never queue at all
SLICE = 0.002
SHORT = 0.04  # A task that has worked less goes before the others.
LONG = 0.3  # A job that has worked more needs a slot.
VERY_LONG = 2  # Then it needs one of a second set, so that jobs of minutes cannot hold them all.
# In seconds by the clock.
REPORT_EVERY = 0.2
LOOK_EVERY = 0.5  # whether a task that is waiting is still wanted

# Called with a job's progress, and whether it is waiting for its turn.
Report: TypeAlias = Callable[[int, bool], None]


class Busy(Later):
    def __init__(self) -> None:
        super().__init__("The server has too many long runs waiting. Try again in a moment.")


class Abandoned(Later):
    def __init__(self) -> None:
        super().__init__("That was taking long, and a later request took its place.")


class TooLong(Exception):
    """A job outlasted the time that its caller allowed."""


class OverBudget(Exception):
    """A task's jobs together outlasted its budget."""


class Finished(Exception):
    def __init__(self, result: object) -> None:
        self.result = result


@dataclass
class Task:
    client: Client
    unwanted: Callable[[], bool]  # whether its client has left, or asked for something else
    worked: float = 0
    budget: float = inf
    others: float = 0  # processor time that went to others while it waited
    waited: float = 0  # by the clock, for workers
    queued: bool = False  # whether it waits for a worker to begin

    def clock(self) -> float:
        return process_time() - self.others

    @contextmanager
    def waiting(self) -> Iterator[None]:
        began = process_time()
        try:
            yield
        finally:
            self.others += process_time() - began

    def stop_if_unwanted(self) -> None:
        """Short work is always finished, so that quick presses of a button all count."""
        if self.worked > self.budget:
            raise OverBudget
        if (self.worked > LONG or self.waited > 2 * LOOK_EVERY) and self.unwanted():
            raise Abandoned

    def wait_for(self, work: workers.Work) -> None:
        began = perf_counter()
        with self.waiting():
            work.wait()
        self.waited += perf_counter() - began
        self.queued = not work.started
        if not work.done:
            self.stop_if_unwanted()

    @contextmanager
    def holding(self, slots: Semaphore, announce_wait: Callable[[], None]) -> Iterator[None]:
        if slots.locked():
            announce_wait()
        with self.waiting():
            while not slots.acquire(timeout=LOOK_EVERY):
                if self.unwanted():
                    raise Abandoned
        try:
            yield
        finally:
            slots.release()


class Turn(NamedTuple):
    worked: float  # by the task that waits for it
    called: Event


_task: ContextVar[Task] = ContextVar("task")


class Pacer:
    def __init__(self, pool: workers.Pool) -> None:
        self._pool = pool
        self._queue = FairQueue[Turn]()
        self._dispatcher: gevent.Greenlet[[], None] | None = None  # false unless it is running
        self._overran = -inf  # when a job last outlasted its first slice
        self._long, self._very_long, self._pausing = (
            Semaphore(limits.LONG_JOBS_RUNNING) for _ in range(3)
        )
        self._shared: WeakValueDictionary[Hashable, Semaphore] = WeakValueDictionary()
        self._long_jobs = 0
        self.last_busy = perf_counter()  # when anyone last asked for something, or had a slice

    @contextmanager
    def serving(
        self, client: Client, unwanted: Callable[[], bool] = lambda: False, asked: bool = True
    ) -> Iterator[None]:
        """Make the block a task. Its jobs, its pauses and its workers' time are the client's.

        Work that nobody has `asked` for does not keep the server from counting as idle.
        """
        token = _task.set(task := Task(client, unwanted))
        if asked:
            self.last_busy = perf_counter()
        try:
            with (
                paced_by(partial(self._pauses, task)),
                workers.using(self._pool, client, task.wait_for),
            ):
                yield
        finally:
            _task.reset(token)

    @contextmanager
    def budget(self, seconds: float) -> Iterator[None]:
        """Raises OverBudget once the work in the block has taken this long."""
        task = _task.get()
        task.budget = task.worked + seconds
        try:
            yield
        finally:
            task.budget = inf

    def do(
        self, job: Job[T], subject: str = "", report: Report | None = None, allow: float = inf
    ) -> T:
        """Finish a job. Long jobs on one subject go in turn, so each finds the last one's work."""
        task, report = _task.get(), report or (lambda *_: None)
        began, progress = task.worked, 0

        def work_until(seconds: float) -> None:
            nonlocal progress
            reported = perf_counter()
            while task.worked - began < min(seconds, allow):
                self.give_way()
                progress = self._work(task, job, SLICE)
                if perf_counter() > reported + REPORT_EVERY:
                    report(progress, task.queued)
                    reported = perf_counter()
            if allow <= seconds:
                raise TooLong

        def announce_wait() -> None:
            report(progress, True)

        try:
            with closing(job):
                # When long jobs arrive together, their first slices would add up to a stall.
                crowded = perf_counter() < self._overran + SLICE
                progress = self._work(task, job, SLICE if crowded else FIRST_SLICE)
                self._overran = perf_counter()
                work_until(LONG)
                with self._as_long_job(task, subject or object(), announce_wait):
                    with task.holding(self._long, announce_wait):
                        work_until(VERY_LONG)
                    with task.holding(self._very_long, announce_wait):
                        work_until(inf)
                raise TooLong
        except Finished as finished:
            return cast(T, finished.result)

    def give_way(self) -> None:
        """Wait for the task's next slice."""
        task, called = _task.get(), Event()
        task.stop_if_unwanted()
        self._queue.add(Turn(task.worked, called), task.client, long=task.worked > SHORT)
        if not self._dispatcher:
            self._dispatcher = gevent.spawn(self._dispatch)
        with task.waiting():
            called.wait()

    def _dispatch(self) -> None:
        """One slice for each turn of the event loop, however many want one.

        Every other slice of short work goes to whoever has worked least. Otherwise a step that
        needs one more would wait for a whole round of a crowd whose jobs are not yet long.
        """
        to_least = cycle((True, False))
        while self._queue:
            gevent.idle()
            turn = next(iter(self._queue))
            if turn.worked <= SHORT and next(to_least):
                turn = min(self._queue, key=lambda each: each.worked)
            self._queue.remove(turn)
            turn.called.set()

    def _work(self, task: Task, job: Job[T], seconds: float) -> int:
        """Run a job for a while, and return its progress. Raises Finished with its result."""
        until, began, worked = perf_counter() + seconds, task.clock(), task.worked
        try:
            while True:
                progress = next(job)
                if perf_counter() > until:
                    return progress
        except StopIteration as done:
            raise Finished(done.value) from None
        finally:
            # Pauses inside the job have already charged their part.
            self._charge(task, worked + task.clock() - began - task.worked)

    def _charge(self, task: Task, seconds: float) -> None:
        self._queue.charge(task.worked > SHORT, seconds)
        task.worked += seconds
        self.last_busy = perf_counter()

    @contextmanager
    def _pauses(self, task: Task) -> Iterator[Callable[[], None]]:
        """For a `pausing` block, which needs a slot of its own kind once it is not short."""
        until, began, charged = perf_counter() + FIRST_SLICE, task.worked, task.clock()
        has_slot = False

        def pause() -> None:
            nonlocal until, charged, has_slot
            if perf_counter() > until:
                self._charge(task, task.clock() - charged)
                if not has_slot and task.worked - began > SHORT:
                    held.enter_context(task.holding(self._pausing, lambda: None))
                    has_slot = True
                self.give_way()
                until, charged = perf_counter() + SLICE, task.clock()

        with ExitStack() as held:
            yield pause

    @contextmanager
    def _as_long_job(
        self, task: Task, subject: Hashable, announce_wait: Callable[[], None]
    ) -> Iterator[None]:
        """One subject has one long job under way, and one connection has half of the slots."""
        if self._long_jobs >= limits.LONG_JOBS_RUNNING + limits.LONG_JOBS_WAITING:
            raise Busy
        own = self._shared.setdefault(task.client, Semaphore(limits.LONG_JOBS_RUNNING // 2))
        alone = self._shared.setdefault(subject, Semaphore())
        self._long_jobs += 1
        try:
            with task.holding(own, announce_wait), task.holding(alone, announce_wait):
                yield
        finally:
            self._long_jobs -= 1
