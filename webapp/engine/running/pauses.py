"""Giving way in long work that cannot be a job, because it is recursive or inside a library.

Such work is done `with pausing()`, and calls `pause()` often. Neither does anything unless a
server has said how to give way, with `paced_by`.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import TypeAlias

from webapp.engine.jobs import T

# Entered around each outermost `pausing` block. It gives what `pause` calls inside the block.
Pacing: TypeAlias = Callable[[], AbstractContextManager[Callable[[], None]]]

_pacing: ContextVar[Pacing | None] = ContextVar("pacing", default=None)
_give_way: ContextVar[Callable[[], None] | None] = ContextVar("give_way", default=None)


@contextmanager
def paced_by(pacing: Pacing) -> Iterator[None]:
    token = _pacing.set(pacing)
    try:
        yield
    finally:
        _pacing.reset(token)


@contextmanager
def pausing() -> Iterator[None]:
    if is_pausing() or (pacing := _pacing.get()) is None:
        yield
        return
    with pacing() as give_way:
        token = _give_way.set(give_way)
        try:
            yield
        finally:
            _give_way.reset(token)


def is_pausing() -> bool:
    return _give_way.get() is not None


def pause() -> None:
    if give_way := _give_way.get():
        give_way()


def paced(items: Iterable[T]) -> Iterator[T]:
    """The items, with a pause before each."""
    for item in items:
        pause()
        yield item
