"""Asking for a worker from inside a job, which need not know whether there is a server."""

from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple, overload

from webapp.engine import limits
from webapp.engine.jobs import Job, T
from webapp.workers.fairness import Client
from webapp.workers.pool import Pool
from webapp.workers.work import Work


class Caller(NamedTuple):
    pool: Pool
    client: Client
    wait: Callable[[Work], None]


_caller: ContextVar[Caller | None] = ContextVar("caller", default=None)


@contextmanager
def using(pool: Pool, client: Client, wait: Callable[[Work], None] = Work.wait) -> Iterator[None]:
    """Inside this block, `in_worker` sends its work to the pool on a client's behalf."""
    token = _caller.set(Caller(pool, client, wait))
    try:
        yield
    finally:
        _caller.reset(token)


@overload
def in_worker(
    function: Callable[..., Job[T]], *arguments: object, subject: str = ..., seconds: float = ...
) -> Job[T]: ...
@overload
def in_worker(
    function: Callable[..., T], *arguments: object, subject: str = ..., seconds: float = ...
) -> Job[T]: ...
def in_worker(
    function: Callable[..., Any],
    *arguments: object,
    subject: str = "",
    seconds: float = limits.WORKER_SECONDS,
) -> Job[Any]:
    """Call a function that returns a value or a job. With no pool in use, it runs here.

    The function is found by its name, and must be pure, since it may be started again. Its
    arguments, result and exceptions are pickled. Closing this job cancels the work. Raises
    WorkerLost if the work takes more than `seconds`, or its worker dies.
    """
    if (caller := _caller.get()) is None:
        result = function(*arguments)
        return (yield from result) if isinstance(result, Generator) else result
    work = Work(function, arguments, caller.client, subject, seconds)
    try:
        caller.pool.submit(work)
        while True:
            caller.wait(work)
            if work.done:
                return work.result()
            yield work.progress
    finally:
        caller.pool.cancel(work)
