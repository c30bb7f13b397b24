"""Long work is a generator that yields its progress, so that its caller can pause or drop it."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar, cast

T = TypeVar("T")

Job: TypeAlias = Generator[int, None, T]


class Preparing(int):
    """Progress that is no step, but the percentage of a set-up that is done only once."""


def finish(job: Job[T]) -> T:
    """Do a job without pausing."""
    try:
        while True:
            next(job)
    except StopIteration as done:
        return cast(T, done.value)
