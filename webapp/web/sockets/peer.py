"""One client of the socket, and the work that is under way for it."""

import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from wsgiref.types import WSGIEnvironment

import gevent

from webapp.web.server.pacing import Pacer
from webapp.workers.fairness import Client


@dataclass(eq=False)
class Peer:
    sid: str
    environ: WSGIEnvironment  # of the request that opened it
    pacer: Pacer
    student: str | None = None  # as whom it first joined a class
    left: bool = False
    commands: int = 0  # how many it has sent
    command: "gevent.Greenlet[..., None] | None" = None  # the latest
    # A page may hold several players. Each has a lane, in which it has at most one task.
    lanes: dict[int | str, "gevent.Greenlet[..., None]"] = field(default_factory=dict)

    @property
    def address(self) -> str:
        return str(self.environ.get("REMOTE_ADDR", ""))

    @property
    def elsewhere(self) -> bool:
        """Whether it is another device. A tab on the server's own shows nothing about phones."""
        return self.address not in ("127.0.0.1", "::1", self.environ.get("truthify.address"))

    @property
    def client(self) -> Client:
        return self.address, self.sid

    def start(self, lane: int | str, task: Callable[[], None]) -> None:
        """Work in the background, in place of whatever it last asked for in a lane."""

        def serve() -> None:
            with self.pacer.serving(self.client):
                task()

        self.cancel(lane)
        if not self.left:
            self.lanes[lane] = gevent.spawn(serve)

    def cancel(self, lane: int | str) -> None:
        if (task := self.lanes.pop(lane, None)) is not None:
            task.kill(block=False)

    def cut_off(self) -> None:
        with suppress(OSError):
            self.environ["truthify.socket"].shutdown(socket.SHUT_RDWR)

    def leave(self) -> None:
        self.left = True
        for lane in list(self.lanes):
            self.cancel(lane)
