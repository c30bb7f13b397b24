"""Collecting garbage without stalling viewers.

A full collection goes through every connection and cached run, which can take a second. So Python
collects only young objects by itself, and a full collection waits until the server is idle.
"""

import gc
import sys
from time import perf_counter

import gevent

from webapp.web.server.pacing import Pacer

YOUNG_OBJECTS = 10_000  # between collections, which a rush to join would set off by the hundred
YOUNG_COLLECTIONS = 2  # between those that also take in the last ones' survivors
NEVER = 2**30
IDLE = 20  # seconds
# Blocks of memory, of about 60 bytes, gained since the last full collection.
GROWTH_IF_IDLE = 200_000
GROWTH_IF_BUSY = 5_000_000  # A server that is never idle must still not run out of memory.


def collect_when_idle(pacer: Pacer) -> None:
    gc.freeze()  # Collections then pass over everything that start-up made.
    gc.set_threshold(YOUNG_OBJECTS, YOUNG_COLLECTIONS, NEVER)
    gc.enable()
    gevent.spawn(watch, pacer)


def watch(pacer: Pacer) -> None:
    left = sys.getallocatedblocks()
    while True:
        gevent.sleep(IDLE)
        if is_due(left, sys.getallocatedblocks(), perf_counter() - pacer.last_busy):
            gc.collect()
            left = sys.getallocatedblocks()


def is_due(left: int, now: int, idle_for: float) -> bool:
    return now - left > (GROWTH_IF_IDLE if idle_for > IDLE else max(GROWTH_IF_BUSY, left))
