"""A worker's process, as the pool sees it.

It is a fresh interpreter on every system, never a fork. It calls back on a loopback socket, since
that is the one channel on which a server can wait without blocking on Windows too.
"""

import json
import os
import pickle
import secrets
import socket
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic

from webapp.workers.wire import Outcome, Turn, pack, read, receive, send

# In seconds.
PATIENCE = 60  # for it to start, and for a message that has begun
LOOK_EVERY = 0.25


class Process:
    def __init__(self) -> None:
        environment = {
            # The server's settings hold its passwords.
            **{name: text for name, text in os.environ.items() if not name.startswith("TRUTHIFY_")},
            "PYTHONPATH": os.pathsep.join(sys.path),
        }
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", "webapp.workers"],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            env=environment,
        )
        self._connection: socket.socket | None = None

    def connect(self, modules: Sequence[str]) -> None:
        """Returns once it has imported the modules. Raises OSError if it cannot start."""
        secret = secrets.token_hex()
        with socket.create_server(("127.0.0.1", 0)) as listener:
            assert self._child.stdin
            with self._child.stdin as pipe:
                pipe.write(json.dumps([listener.getsockname()[1], secret, modules]).encode())
            self._connection = connection = self._accept(listener)
        connection.settimeout(PATIENCE)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        # Any program on this computer could have called, and a pickle can run code.
        if not secrets.compare_digest(read(connection, len(secret)), secret.encode()):
            raise ConnectionRefusedError("Something other than the worker answered.")
        receive(connection)

    def _accept(self, listener: socket.socket) -> socket.socket:
        listener.settimeout(LOOK_EVERY)
        deadline = monotonic() + PATIENCE
        while self.alive and monotonic() < deadline:
            with suppress(TimeoutError):
                return listener.accept()[0]
        raise ConnectionError("It never called back.")

    @property
    def alive(self) -> bool:
        return self._child.poll() is None

    def begin(self, turn: Turn) -> None:
        assert self._connection
        send(self._connection, pack(turn))

    def outcome(self) -> Outcome | None:
        """None if the turn has not ended after a moment. Raises OSError if the process has."""
        assert self._connection
        self._connection.settimeout(LOOK_EVERY)
        try:
            self._connection.recv(1, socket.MSG_PEEK)
        except TimeoutError:
            return None
        finally:
            self._connection.settimeout(PATIENCE)
        found: Outcome = pickle.loads(receive(self._connection))
        return found

    def kill(self) -> None:
        with suppress(OSError):
            self._child.kill()
        self._child.wait()

    def close(self) -> None:
        self.kill()
        if self._connection:
            self._connection.close()
