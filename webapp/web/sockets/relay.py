"""Telling every server that something in the database has changed."""

from collections.abc import Callable
from typing import Any

import gevent
from socketio import Manager, RedisManager

from webapp.engine.errors import BadInput

PATIENCE = 2  # seconds


class Relay:
    """`queue` is the URL of the Redis that joins several servers, if there are several."""

    def __init__(self, queue: str | None) -> None:
        self.listeners: list[Callable[[str], None]] = []  # each is told the subject of a change
        self.manager = Manager() if queue is None else Queue(queue, self._tell_listeners)

    def announce(self, subject: str) -> None:
        self._tell_listeners(subject)
        if isinstance(self.manager, Queue):
            emit = self.manager.emit
            gevent.spawn(gevent.with_timeout, PATIENCE, emit, subject, None, timeout_value=None)

    def _tell_listeners(self, subject: str) -> None:
        for listener in self.listeners:
            listener(subject)


class Queue(RedisManager):  # type: ignore[misc]
    """Socket.IO's Redis queue. Here its events are for the servers, and not for their clients."""

    def __init__(self, url: str, hear: Callable[[str], None]) -> None:
        if not url.startswith(("redis://", "rediss://", "unix://", "redis+sentinel://")):
            raise BadInput("queue", "--queue must be like redis://host:6379/0.")
        try:
            import redis  # noqa: F401
        except ImportError:
            raise BadInput("queue", "Redis needs: pip install 'truthify[cluster]'") from None
        super().__init__(url, "truthify", redis_options={"socket_connect_timeout": PATIENCE})
        self._hear = hear

    def _handle_emit(self, message: dict[str, Any]) -> None:
        if message["host_id"] != self.host_id:
            self._hear(message["event"])
