"""Each of pytest's workers has its own services, so a test may stop them."""

import sys
from contextlib import ExitStack

import pytest

from tests.cluster.services import Postgres, Redis
from tests.servers import Server

TUNED = """
from gevent import monkey; monkey.patch_all()
from webapp.storage import database
from webapp.web.sockets import audiences
from webapp.cli import main
database.PATIENCE = {patience} or database.PATIENCE
if not {looks}:
    audiences.BUSY = audiences.QUIET = None
main()
"""


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def queue():
    with Redis() as running:
        yield running


@pytest.fixture
def database_url(postgres):
    with postgres.database("truthify") as url:
        yield url


@pytest.fixture
def start(database_url, queue, tmp_path):
    """`start()` gives one more server on this test's database. Unless it `looks`, it learns of
    another's changes from the queue or never."""
    flags = ["--database", database_url, "--queue", queue.url, "--proxies", "1"]
    servers = []

    def start(patience=None, looks=True):
        command = [sys.executable, "-c", TUNED.format(patience=patience, looks=looks)]
        servers.append(Server(tmp_path / str(len(servers)), *flags, command=command))
        return running.enter_context(servers[-1])

    with ExitStack() as running:
        yield start
    assert [server.log() for server in servers if "Traceback" in server.log()] == []
