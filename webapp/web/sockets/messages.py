"""The socket: every message is validated and acknowledged, and no client's queue grows for ever."""

import json
import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
from flask import Flask, request
from flask_socketio import SocketIO

from webapp.engine import limits
from webapp.engine.errors import BadInput, Later, quote
from webapp.engine.frames import to_json
from webapp.engine.words import listed
from webapp.web.routes.replies import refusal
from webapp.web.settings import Settings
from webapp.web.sockets.relay import client_manager
from webapp.web.sockets.websocket import WebSocket

M = TypeVar("M", bound=msgspec.Struct)
Handler = Callable[[M], dict[str, Any] | None]

socketio = SocketIO()
handled: list[str] = []
farewells: list[Callable[[str], None]] = []  # each is called with the id of a client that has left


class Json:
    """The library's packets, encoded as frames are."""

    loads = staticmethod(json.loads)

    @staticmethod
    def dumps(data: object, **_: object) -> str:
        return to_json(data).decode()


def attach(app: Flask, settings: Settings) -> None:
    socketio.init_app(
        app,
        async_mode="gevent",
        async_handlers=False,
        manage_session=False,
        json=Json,
        max_http_buffer_size=limits.MESSAGE_BYTES,
        client_manager=client_manager(settings.queue),
    )
    engine = server().eio
    engine._async = engine._async | {"websocket": WebSocket}
    # The library would wait for ever for a client that it is dismissing to read its farewell.
    engine.disconnect = lambda sid: engine.sockets[sid].close(wait=False)
    engine.logger.addFilter(shorten)
    app.teardown_request(forget_routing)


def forget_routing(_: BaseException | None) -> None:
    """A message matches no route. That error's traceback would hold its connection in a cycle."""
    request.routing_exception = None


def shorten(record: logging.LogRecord) -> bool:
    """Our handlers log their own faults, so these are a client's damaged packets."""
    if record.exc_info and record.msg in ("message handler error", "post request handler error"):
        record.msg = f"A packet could not be read: {type(record.exc_info[1]).__name__}"
        record.exc_info = None
    return True


def server() -> Any:
    """The library's own server, which its stubs leave out."""
    return vars(socketio)["server"]


def client() -> str:
    """The id of the client whose message is being handled."""
    return str(request.sid)  # type: ignore[attr-defined]


def on(event: str, shape: type[M]) -> Callable[[Handler[M]], Handler[M]]:
    """Handle a message of this shape. What the handler returns or refuses is the reply."""

    def register(handler: Handler[M]) -> Handler[M]:
        def acknowledge(data: object = None, *_: object) -> dict[str, Any]:
            drop_if_stalled(client())
            try:
                return handler(read_message(event, data, shape)) or {}
            except (BadInput, Later) as error:
                return {"error": refusal(error)}
            except Exception:  # Without a reply, the client would wait for ever.
                logging.exception("The message %s failed", event)
                return {"error": refusal(Exception("Something went wrong on the server."))}

        socketio.on(event)(acknowledge)
        handled.append(event)
        return handler

    return register


def read_message(event: str, data: object, shape: type[M]) -> M:
    try:
        # Through text, which refuses a lone surrogate: no reply or database could hold one.
        return msgspec.json.decode(to_json({} if data is None else data), type=shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        fields = listed(shape.__struct_fields__ or ["no fields"], "and")
        raise BadInput(None, f"{event} takes an object with {fields}. {error}.") from None


def push(to: str | list[str], event: str, data: object) -> None:
    """Send to one or more clients of this process."""
    if to:  # The library takes an empty list to mean everyone.
        server().emit(event, msgspec.Raw(to_json(data)), to=to, ignore_queue=True)


def connection(sid: str) -> Any:
    return server().eio.sockets.get(server().manager.eio_sid_from_sid(sid, "/"))


def backlog(sid: str) -> int:
    """How many messages a client has yet to take."""
    line = connection(sid)
    return int(line.queue.qsize()) if line else 0


def drop_if_stalled(sid: str) -> None:
    line = connection(sid)
    unread = [len(packet.data or "") for packet in line.queue.queue if packet] if line else []
    if len(unread) > limits.MESSAGES_UNREAD or sum(unread) > limits.BYTES_UNREAD:
        wire = server().get_environ(sid)["truthify.socket"]
        with suppress(OSError):
            wire.shutdown(socket.SHUT_RDWR)
        line.close(wait=False, abort=True)


@socketio.on("disconnect")
def disconnect(*_: object) -> None:
    for farewell in farewells:
        farewell(client())


@socketio.on("*")
def unknown(event: str, *_: object) -> dict[str, Any]:
    drop_if_stalled(client())
    message = f"There is no message {quote(str(event))}. Send {listed(handled)}."
    return {"error": refusal(BadInput(None, message))}
