"""PostgreSQL, Redis and nginx, each in a folder of its own on a free loopback port."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

import psutil
import psycopg
import pytest
import redis

from tests.servers import PATIENCE

# Debian keeps these off a user's path.
HIDDEN = [Path("/usr/sbin"), *Path("/usr/lib/postgresql").glob("*/bin")]
PATH = os.pathsep.join([os.environ["PATH"], *map(str, HIDDEN)])
PORTS = count(10_000 + os.getpid() % 200 * 100)  # Each of pytest's workers has its own.


def program(name):
    if found := shutil.which(name, path=PATH):
        return found
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return give_up(f"{name} is not installed. .ci/run lists the packages that these tests need.")


def until(condition):
    """Its first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "It never came true."
        time.sleep(0.02)
    return value


def free_port():
    """Below those that the system gives to clients, so that none takes it during a restart."""
    for port in PORTS:
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise AssertionError("No port is free.")


class Service:
    """Keeps its port and its folder when it is stopped and started again."""

    stopping = signal.SIGTERM
    user = None

    def __init__(self):
        # Only their owner can enter pytest's folders, and these programs give up being root.
        self.folder, self.port, self.process = Path(mkdtemp(prefix="truthify-")), free_port(), None
        self.folder.chmod(0o755)
        if self.user:
            shutil.chown(self.folder, self.user)

    def start(self):
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, user=self.user, stdout=log, stderr=log
            )
        until(lambda: self.process.poll() is not None or self.ready())
        assert self.process.poll() is None, (self.folder / "log").read_text()

    def ready(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False

    def stop(self):
        self.process.send_signal(self.stopping)
        self.process.wait(PATIENCE)

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self):
        """The system still takes its connections and their bytes, and nothing answers."""
        parent = psutil.Process(self.process.pid)
        parent.suspend()
        family = [parent, *parent.children()]
        try:
            signal_all(family, signal.SIGSTOP)
            yield
        finally:
            signal_all(family, signal.SIGCONT)

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        if self.process:
            self.stop()
        shutil.rmtree(self.folder)


def signal_all(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


class Postgres(Service):
    stopping = signal.SIGQUIT  # As in a crash: the next start must recover from the log.

    def __init__(self, flushes=False):
        """Flushing guards against a power cut, which no test makes, and slows each recovery."""
        self.fsync = f"--fsync={'on' if flushes else 'off'}"
        self.initdb, self.postgres = program("initdb"), program("postgres")
        self.user = "postgres" if os.geteuid() == 0 else None
        super().__init__()

    def command(self):
        if not (self.folder / "data").exists():
            options = ["--username=truthify", "--auth=trust", "--encoding=UTF8", "--no-locale"]
            making = [self.initdb, "--no-sync", *options, "data"]
            subprocess.run(
                making, cwd=self.folder, user=self.user, check=True, stdout=subprocess.PIPE
            )
        listening = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return [self.postgres, "-D", "data", self.fsync, *listening]

    def ready(self):
        with suppress(psycopg.OperationalError):
            return self.query("SELECT 1")
        return False

    def url(self, name):
        return f"postgresql://truthify@127.0.0.1:{self.port}/{name}"

    def query(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            rows = connection.execute(statement)
            return rows.description and rows.fetchall()

    @contextmanager
    def database(self, name):
        self.query(f"CREATE DATABASE {name}")
        try:
            yield self.url(name)
        finally:
            self.query(f"DROP DATABASE {name} WITH (FORCE)")

    def waiting_for_locks(self):
        return self.query("SELECT count(*) FROM pg_locks WHERE NOT granted")[0][0]


class Redis(Service):
    stopping = signal.SIGKILL

    def command(self):
        return [program("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port)]

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def listeners(self):
        with redis.Redis.from_url(self.url) as connection:
            return connection.pubsub_numsub("truthify")[0][1]
