"""Giving way in long work that cannot be a job, because it is recursive or inside a library.

Such work is done `with pausing()`, and calls `pause()` often. Neither does anything unless a
server has said how to give way.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import TypeAlias

# Opens a stint of work, and gives what `pause` calls during it.
Host: TypeAlias = Callable[[], AbstractContextManager[Callable[[], None]]]

hosts: list[Host] = []
_give_way: ContextVar[Callable[[], None] | None] = ContextVar("give_way", default=None)


@contextmanager
def pausing() -> Iterator[None]:
    if in_stint() or not hosts:
        yield
        return
    with hosts[-1]() as give_way:
        token = _give_way.set(give_way)
        try:
            yield
        finally:
            _give_way.reset(token)


def in_stint() -> bool:
    return _give_way.get() is not None


def pause() -> None:
    if give_way := _give_way.get():
        give_way()
