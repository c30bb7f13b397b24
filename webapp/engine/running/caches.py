"""Caches that are bounded in bytes, since viewers decide how large an entry is."""

import threading
from collections.abc import Callable, Hashable
from contextlib import nullcontext, suppress
from functools import wraps
from typing import Any, Generic, TypeVar, cast
from weakref import WeakValueDictionary

from cachetools import LRUCache

from webapp.engine.frames import to_json
from webapp.engine.running.pauses import is_pausing

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

ENTRY_BYTES = 500  # that the cache itself spends on an entry


class Cache(Generic[T]):
    """`weigh` estimates the bytes of a key and its value."""

    def __init__(self, capacity: int, weigh: Callable[[Any, T], int]) -> None:
        self._weigh = weigh
        self._kept: LRUCache[Hashable, tuple[T, int]] = LRUCache(capacity, lambda entry: entry[1])
        self._locks: WeakValueDictionary[Hashable, threading.Semaphore] = WeakValueDictionary()

    def get(
        self,
        key: Hashable,
        compute: Callable[[], T],
        announce_wait: Callable[[], None] = lambda: None,
    ) -> T:
        """Those who want one key at the same time wait for one computation."""
        try:  # `suppress` would double the cost of a hit.
            return self._kept[key][0]
        except KeyError:
            pass
        if key in self._locks:
            announce_wait()
        # Only a few long `pausing` blocks may run at once. If one waited here for a computation
        # that is waiting to run, neither would end, so it computes the value for itself.
        with nullcontext() if is_pausing() else self._locks.setdefault(key, threading.Semaphore()):
            with suppress(KeyError):
                return self._kept[key][0]
            value = compute()
            if (size := ENTRY_BYTES + self._weigh(key, value)) <= self._kept.maxsize:
                self._kept[key] = value, size
            return value


def weight(data: object) -> int:
    """An estimate of the bytes that plain data takes, which is several times its JSON."""
    return 5 * len(to_json(data))


def cached(capacity: int, weigh: Callable[..., int]) -> Callable[[F], F]:
    """Keep a pure function's results, which are the same for every app in the process.

    `weigh` is given a result, and then the arguments.
    """

    def decorate(function: F) -> F:
        cache = Cache[Any](capacity, lambda arguments, result: weigh(result, *arguments))

        @wraps(function)
        def recall(*arguments: Hashable) -> Any:
            return cache.get(arguments, lambda: function(*arguments))

        return cast(F, recall)

    return decorate
