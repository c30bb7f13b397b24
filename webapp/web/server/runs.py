"""The runs that viewers have open. All that the server keeps for a player is this cache."""

from collections.abc import Callable
from math import inf
from weakref import WeakValueDictionary

from cachetools import LRUCache

from webapp.engine import limits
from webapp.engine.address import Address
from webapp.engine.jobs import Job, T
from webapp.engine.run import Run, Totals
from webapp.web.server.pacing import Pacer, Report

TOTALS = 500


class Runs:
    def __init__(self, pacer: Pacer, capacity: int = limits.CACHE_BYTES) -> None:
        self.pacer = pacer
        self._recent: LRUCache[str, Run] = LRUCache(capacity, Run.bytes)
        # A run that is being worked on is shared even if the cache has let it go.
        self._alive: WeakValueDictionary[str, Run] = WeakValueDictionary()
        # Runs of neighbouring sizes plot nearly the same points of their cost.
        self._totals: Totals = LRUCache(TOTALS)

    def do(
        self,
        address: Address,
        job: Callable[[Run], Job[T]],
        report: Report | None = None,
        allow: float = inf,
    ) -> T:
        """Do a job on an address's run, giving way to other viewers as it goes."""
        link = address.link
        run = self._alive.get(link) or self._alive.setdefault(link, Run(address))
        run.totals = self._totals
        try:
            return self.pacer.do(job(run), link, report, allow)
        finally:
            # Storing it again is what weighs it again.
            self._recent.pop(link, None)
            if run.bytes() <= self._recent.maxsize:
                self._recent[link] = run

    def do_in_series(self, address: Address, job: Callable[[Run], Job[T]]) -> T:
        """For one of many jobs in a request, each of which may be too short to give way."""
        self.pacer.give_way()
        return self.do(address, job)
