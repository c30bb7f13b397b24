"""The socket's server: every message gets a reply, and no client's queue grows for ever."""

import json
import logging
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any
from wsgiref.types import WSGIEnvironment

import gevent
import msgspec
from cachetools import LRUCache
from flask import Flask
from flask_socketio import SocketIO
from socketio.packet import Packet

from webapp.engine import limits
from webapp.engine.errors import BadInput, quote
from webapp.engine.frames import to_json
from webapp.engine.words import listed
from webapp.web.routes.replies import explain
from webapp.web.server.pacing import LONG, Pacer
from webapp.web.sockets.messages import Message, read_message
from webapp.web.sockets.peer import Peer
from webapp.web.sockets.relay import Relay
from webapp.web.sockets.websocket import RECENT_MESSAGES, WebSocket

# Seconds between signs of life to a client that awaits a reply. After four, a page reconnects.
STILL_WORKING = 1.5


class OurPacket(Packet):  # type: ignore[misc]
    """Encoded as frames are. The library's own option would change every socket in the process."""

    uses_binary_events = False  # or it would search every reply for bytes

    class json:
        loads = staticmethod(json.loads)

        @staticmethod
        def dumps(data: object, **_: object) -> str:
            return to_json(data).decode()


class Sockets:
    def __init__(self, pacer: Pacer, relay: Relay) -> None:
        self._pacer, self._relay = pacer, relay
        self._peers: dict[str, Peer] = {}
        self._messages: Mapping[str, Message] = {}
        self._server: Any = None
        self.on_leaving: list[Callable[[str], None]] = []  # each is told the id of a client

    def attach(self, app: Flask, messages: Mapping[str, Message]) -> None:
        options: dict[str, Any] = {"serializer": OurPacket, "client_manager": self._relay.manager}
        library = SocketIO(
            app,
            async_mode="gevent",
            async_handlers=False,
            manage_session=False,
            max_http_buffer_size=limits.MESSAGE_BYTES,
            **options,
        )
        self._messages = messages
        self._server = server = vars(library)["server"]
        # Not `library.on`, which would route each message as a request, at a tenth of its cost.
        server.on("connect", self._connect)
        server.on("disconnect", self._disconnect)
        server.on("message", partial(self._reply, app))
        server._handle_event_internal = partial(self._take, server._handle_event_internal)
        engine = server.eio
        websocket = partial(WebSocket, LRUCache(RECENT_MESSAGES))
        engine._async = engine._async | {"websocket": websocket}
        # The library would wait for ever for a client that it is dropping to read its last packet.
        engine.disconnect = lambda sid: engine.sockets[sid].close(wait=False)
        engine.logger.addFilter(shorten)

    def push(self, to: str | list[str], event: str, data: object) -> None:
        """Send to one or more clients of this process."""
        if to:  # The library takes an empty list to mean everyone.
            self._server.emit(event, msgspec.Raw(to_json(data)), to=to, ignore_queue=True)

    def backlog(self, sid: str) -> int:
        """How many messages a client has yet to take."""
        connection = self._connection(sid)
        return int(connection.queue.qsize()) if connection else 0

    def _connect(self, sid: str, environ: WSGIEnvironment, *_: object) -> None:
        self._peers[sid] = Peer(sid, environ, self._pacer)

    def _disconnect(self, sid: str, *_: object) -> None:
        if peer := self._peers.pop(sid, None):
            peer.leave()
            for listener in self.on_leaving:
                listener(peer.sid)

    def _take(
        self,
        library: Callable[..., None],
        server: object,
        sid: str,
        eio_sid: str,
        data: list[Any],
        *rest: object,
    ) -> None:
        """A connection's messages are handled in order, but a long command holds none of them up.

        It goes on in the background, until the connection's next command takes its place.
        """
        # All go to one handler, or a client could send an event called "connect".
        handle = partial(library, server, sid, eio_sid, ["message", *data], *rest)
        peer, message = self._peers.get(sid), self._messages.get(str(data[0]))
        if not (peer and message and message.command):
            handle()
            return
        peer.commands += 1
        if peer.command:
            peer.command.join()
        peer.command = gevent.spawn(handle)
        peer.command.join(LONG)

    def _reply(
        self, app: Flask, sid: str, event: object, data: object = None, *_: object
    ) -> dict[str, Any]:
        """Whatever happens, for without a reply the client would wait for ever."""
        if not (peer := self._peers.get(sid)):
            return {}
        notices = gevent.get_hub().loop.timer(STILL_WORKING, STILL_WORKING)
        notices.start(gevent.spawn, self.push, sid, "working", {}, update=True)
        try:
            message = self._messages.get(str(event))
            self._drop_if_stalled(peer)
            if message is None:
                known = listed(self._messages)
                raise BadInput(None, f"There is no message {quote(str(event))}. Send {known}.")
            number = peer.commands
            with (
                app.app_context(),
                self._pacer.serving(peer.client, lambda: peer.left or peer.commands > number),
            ):
                return message.handler(peer, read_message(str(event), data, message.shape)) or {}
        except Exception as error:
            return {"error": explain(error)}
        finally:
            notices.close()

    def _connection(self, sid: str) -> Any:
        return self._server.eio.sockets.get(self._server.manager.eio_sid_from_sid(sid, "/"))

    def _drop_if_stalled(self, peer: Peer) -> None:
        if not (connection := self._connection(peer.sid)):
            return
        unread = [len(packet.data or "") for packet in connection.queue.queue if packet]
        if len(unread) > limits.MESSAGES_UNREAD or sum(unread) > limits.BYTES_UNREAD:
            peer.cut_off()
            connection.close(wait=False, abort=True)


def shorten(record: logging.LogRecord) -> bool:
    """Our handlers log their own faults, so these are a client's damaged packets."""
    if record.exc_info and record.msg in ("message handler error", "post request handler error"):
        record.msg = f"A packet could not be read: {type(record.exc_info[1]).__name__}"
        record.exc_info = None
    return True
