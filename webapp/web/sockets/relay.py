"""Telling every server that something in the database has changed."""

from collections.abc import Callable
from typing import Any

import gevent
from flask import current_app
from socketio import Manager, RedisManager

from webapp.engine.errors import BadInput

PATIENCE = 2  # seconds

listeners: list[Callable[[str], None]] = []  # each is called with the subject of a change


class Relay(RedisManager):  # type: ignore[misc]
    """Socket.IO's Redis queue, whose emits are for the servers: each tells its own clients."""

    def _handle_emit(self, message: dict[str, Any]) -> None:
        if message["host_id"] != self.host_id:
            hear(message["event"])


def client_manager(queue: str | None) -> Manager:
    if queue is None:
        return Manager()
    if not queue.startswith(("redis://", "rediss://", "unix://", "redis+sentinel://")):
        raise BadInput("queue", "--queue must be like redis://host:6379/0.")
    try:
        import redis  # noqa: F401
    except ImportError:
        raise BadInput("queue", "Redis needs: pip install 'truthify[cluster]'") from None
    return Relay(queue, "truthify", redis_options={"socket_connect_timeout": PATIENCE})


def announce(subject: str) -> None:
    hear(subject)
    manager = current_app.extensions["socketio"].server.manager
    if isinstance(manager, Relay):
        gevent.spawn(gevent.with_timeout, PATIENCE, manager.emit, subject, None, timeout_value=None)


def hear(subject: str) -> None:
    for listener in listeners:
        listener(subject)
