"""A rush to join and vote on PostgreSQL and Redis, against the same on SQLite."""

import asyncio
from tempfile import TemporaryDirectory

import pytest

from tests.bench import Result, ratio
from tests.bench.classroom import CROWD, LINK, rush
from tests.cluster.services import Postgres, Redis
from tests.rooms import Lecture
from tests.servers import Server
from webapp.web.server.launcher import raise_file_limit


def rush_with(*flags):
    with TemporaryDirectory() as folder, Server(folder, *flags) as server:
        return asyncio.run(rush(Lecture(server, f"{LINK}20")))


def run():
    raise_file_limit()
    try:
        with Postgres(flushes=True) as postgres, Redis() as queue:
            flags = ["--database", postgres.url("postgres"), "--queue", queue.url]
            took, lost, memory = rush_with(*flags)
    except pytest.skip.Exception as reason:
        print(f"  Skipped: {reason}")
        return
    alone, _, memory_alone = rush_with()
    title = f"Time for {CROWD:,} students to join and vote on PostgreSQL, to SQLite's"
    slower = ratio(title, took.value, alone.value, at_most=5)
    slower.detail += f"; {took.detail}"
    yield slower
    yield lost
    detail = f"{memory.value:.0f} MB to {memory_alone.value:.0f} MB"
    yield Result("Memory, to SQLite's", memory.value / memory_alone.value, detail, at_most=1.5)
