"""The pool: it starts workers as they are needed, and hands out their turns fairly.

A job is paused at the end of its turn, and stays in its worker until its next. A worker whose call
does not pause is *stuck*, and a spare one is started so that others need not wait for it.
Each worker has a thread here, which under gevent is a greenlet.
"""

import logging
import os
import threading
import time
from collections.abc import Sequence
from itertools import count, islice

from cachetools import LRUCache

from webapp.engine import limits
from webapp.workers.fairness import FairQueue
from webapp.workers.process import Process
from webapp.workers.wire import Outcome, Turn
from webapp.workers.work import Work, WorkerLost

# In seconds.
FIRST_TURN = 0.2  # enough for most work, which is then never paused
TURN = 0.05
STUCK = 0.45  # into a turn
GRACE = 1  # for cancelled work to reach the end of its turn, before its worker is killed
RESTART = 1  # after a worker has failed to start

SUBJECTS_REMEMBERED = 64


class Worker:
    def __init__(self) -> None:
        self.process: Process | None = None
        self.ready = False
        self.work: Work | None = None  # whose turn it is
        self.stuck = False
        self.paused: dict[Work, int] = {}  # each with its number
        self.subjects: LRUCache[str, bool] = LRUCache(SUBJECTS_REMEMBERED)
        self.wanted = threading.Semaphore(0)

    @property
    def empty(self) -> bool:
        return not (self.work or self.paused)


class Pool:
    """`size` turns go on at once. Each worker imports `modules` before its first."""

    def __init__(self, size: int | None = None, modules: Sequence[str] = ()) -> None:
        self.size, self._modules = size or cores(), modules
        self._lock = threading.Lock()
        self._workers: list[Worker] = []
        self._queue = FairQueue[Work]()
        self._homes: dict[Work, Worker] = {}  # of paused jobs
        self._numbers = count()
        self._closed = False

    def submit(self, work: Work) -> None:
        with self._lock:
            self._queue.add(work, work.client, long=False)
            self._dispatch()

    def cancel(self, work: Work) -> None:
        with self._lock:
            work.cancelled_at = time.monotonic()
            if work in self._queue:
                self._queue.remove(work)
                self._forget(work)

    def close(self) -> None:
        """End every worker. Those who wait for work are told that it is lost."""
        with self._lock:
            self._closed = True
            workers = list(self._workers)
            self._dispatch()
        for worker in workers:
            worker.wanted.release()
            if worker.process:
                worker.process.kill()

    # The methods from here to `_serve` are called with the lock held.

    def _dispatch(self) -> None:
        if self._closed:
            self._fail_waiting()
        while (free := self.size - sum(bool(w.work and not w.stuck) for w in self._workers)) > 0:
            idle = [worker for worker in self._workers if worker.ready and not worker.work]
            pairs = ((work, self._choose(work, idle)) for work in (self._queue if idle else ()))
            work, worker = next((pair for pair in pairs if pair[1]), (None, None))
            if not (work and worker):
                self._grow(free)
                return
            self._queue.remove(work)
            worker.work, work.started = work, True
            worker.wanted.release()

    def _choose(self, work: Work, idle: list[Worker]) -> Worker | None:
        if home := self._homes.get(work):
            return home if home in idle else None
        if self._has_its_share(work):
            return None
        able = [worker for worker in idle if not work.long or self._should_keep(worker)]
        return min(
            able, key=lambda w: (work.subject not in w.subjects, len(w.paused)), default=None
        )

    def _has_its_share(self, work: Work) -> bool:
        """One client's calls may keep every core busy, but may not take the spare workers too."""
        taken = sum(bool(w.work and w.work.client == work.client) for w in self._workers)
        return taken >= self.size

    def _should_keep(self, worker: Worker) -> bool:
        """Whether to give it one more paused job. Such a job cannot move, but only start again."""
        if worker.paused and any(other.empty for other in self._workers):
            return False
        return len(worker.paused) < limits.JOBS_IN_WORKER

    def _grow(self, free: int) -> None:
        able = (w for w in self._queue if w not in self._homes and not self._has_its_share(w))
        wanted = len(list(islice(able, free))) - sum(not worker.ready for worker in self._workers)
        for _ in range(min(wanted, self.size + limits.SPARE_WORKERS - len(self._workers))):
            self._workers.append(worker := Worker())
            threading.Thread(target=self._serve, args=(worker,), daemon=True).start()

    def _forget(self, work: Work) -> None:
        if home := self._homes.pop(work, None):
            del home.paused[work]

    def _fail_waiting(self) -> None:
        for work in list(self._queue):
            self._queue.remove(work)
            self._forget(work)
            work.end(error=WorkerLost())

    def _settle(self, worker: Worker, work: Work, number: int, outcome: Outcome) -> None:
        if outcome.state == "done":
            work.end(outcome.value)
        elif outcome.state == "failed":
            work.end(error=outcome.value)
        elif work.worked > work.seconds:
            work.end(error=WorkerLost(work.seconds))
        if work.done or work.cancelled_at:
            self._forget(work)
            return
        if work.long or self._should_keep(worker):
            self._homes[work], worker.paused[work] = worker, number
        work.progress, work.long = max(work.progress, outcome.value), True
        self._queue.add(work, work.client, long=True)

    def _retire(self, worker: Worker) -> None:
        """The jobs that it had paused start again elsewhere, as does a turn that it never began."""
        self._workers.remove(worker)
        for work in list(worker.paused):
            self._forget(work)
        if worker.work and not (worker.work.done or worker.work.cancelled_at):
            self._queue.add(worker.work, worker.work.client, worker.work.long)
        if not worker.ready and not any(other.ready for other in self._workers):
            self._fail_waiting()
        self._dispatch()

    def _serve(self, worker: Worker) -> None:
        """A worker's thread."""
        try:
            worker.process = process = Process()
            process.connect(self._modules)
            with self._lock:
                worker.ready = True
                self._dispatch()
            while self._awaits_turn(worker, process) and worker.work:
                self._take_turn(worker, process, worker.work)
        except Exception as error:
            if not self._closed:
                logging.warning("A worker is being replaced: %s", error)
            if worker.work:
                worker.work.end(error=error if isinstance(error, WorkerLost) else WorkerLost())
            if not worker.ready:
                time.sleep(RESTART)
        finally:
            if worker.process:
                worker.process.close()
            with self._lock:
                self._retire(worker)

    def _awaits_turn(self, worker: Worker, process: Process) -> bool:
        """False if the process has ended, before the wait or during it."""
        return not self._closed and process.alive and worker.wanted.acquire() and process.alive

    def _take_turn(self, worker: Worker, process: Process, work: Work) -> None:
        with self._lock:
            resumed, keep = work in worker.paused, list(worker.paused.values())
            number = worker.paused[work] if resumed else next(self._numbers)
        began, left = time.monotonic(), work.seconds - work.worked
        length = TURN if work.long else FIRST_TURN
        process.begin(Turn(number, None if resumed else work.call, length, left + 5 * GRACE, keep))
        while not (outcome := process.outcome()):
            now = time.monotonic()
            if now - began > left + length:
                raise WorkerLost(work.seconds)
            if work.cancelled_at and now > work.cancelled_at + GRACE:
                process.kill()
                return
            if now - began > STUCK and not worker.stuck:
                with self._lock:
                    worker.stuck = True
                    self._dispatch()
        with self._lock:
            work.worked += (spent := time.monotonic() - began)
            self._queue.charge(work.long, spent)
            if work.subject:
                worker.subjects[work.subject] = True
            self._settle(worker, work, number, outcome)
            worker.work, worker.stuck = None, False
            self._dispatch()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
