"""Engine.IO's websocket, with bounded input, and with each broadcast compressed only once."""

import errno
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from wsgiref.types import StartResponse

import gevent
import simple_websocket
from cachetools import LRUCache
from engineio.async_drivers.gevent import Thread
from gevent.event import Event
from wsproto.events import TextMessage
from wsproto.utilities import RemoteProtocolError

from webapp.engine import limits

OFFER = "HTTP_SEC_WEBSOCKET_EXTENSIONS"
# A compressor that remembers costs each client 300 kB, and makes each one's bytes different.
FORGETFUL = "permessage-deflate; server_no_context_takeover; client_no_context_takeover"
UNHANDLED = 16  # messages, past which a client is not read from
RECENT_MESSAGES = 16


def offer_of(environ: dict[str, Any]) -> str:
    """The compression to use. Safari, and so every browser on an iPhone, gets none.

    Its websockets are reported to break on compressed messages from version 15 to at least 17, and
    most of all under client_no_context_takeover: see uWebSockets issue 1347 and libwebsockets 3065.
    """
    agent = environ.get("HTTP_USER_AGENT", "")
    if "AppleWebKit" in agent and "Chrome/" not in agent:
        return ""
    offer: str = environ.get(OFFER, "")
    return offer.replace("permessage-deflate", FORGETFUL)


class Connection(simple_websocket.Server):  # type: ignore[misc]
    def _handle_events(self) -> bool:
        going: bool = super()._handle_events()
        while going and self.connected and len(self.input_buffer) > UNHANDLED:
            gevent.sleep(0.005)
        return going


class WebSocket:
    """`sent` has the frames of recent messages, by text and offer, for all of one server."""

    def __init__(
        self,
        sent: LRUCache[tuple[str, str], bytes],
        handler: Callable[["WebSocket"], object],
        _server: object,
    ) -> None:
        self._sent, self._handler = sent, handler

    def __call__(self, environ: dict[str, Any], start_response: StartResponse) -> tuple[bytes]:
        self._offer = offer_of(environ)
        offered = {name: value for name, value in environ.items() if name != OFFER}
        if self._offer:
            offered[OFFER] = self._offer
        # The library would measure a message only after it had buffered all of it.
        try:
            self._connection = Connection(
                offered,
                max_message_size=limits.MESSAGE_BYTES,
                thread_class=Thread,
                event_class=Event,
            )
        except RemoteProtocolError:
            start_response("400 Bad Request", [("Content-Type", "text/plain")])
            return (b"This is not a websocket's handshake.",)  # Engine.IO takes a list for packets.
        try:
            with suppress(ValueError, RecursionError, OSError):  # A packet is damaged, or cut off.
                self._handler(self)
        finally:
            with suppress(OSError):
                environ["truthify.socket"].shutdown(socket.SHUT_RDWR)
        # This is how gevent is told to write no HTTP reply.
        raise ConnectionResetError(errno.ECONNRESET, "The websocket has ended.")

    def send(self, text: str) -> None:
        if not self._connection.connected:
            raise ConnectionResetError
        key = (text, self._offer)
        if (data := self._sent.get(key)) is None:
            data = self._connection.ws.send(TextMessage(text))
            if len(text) < limits.MESSAGE_BYTES:  # which bounds the cache in bytes
                self._sent[key] = data
        self._connection.sock.sendall(data)

    def wait(self) -> Any:
        if self._connection.input_buffer:
            gevent.sleep()  # Replies go out, and other clients get a turn, between its messages.
        with suppress(simple_websocket.ConnectionClosed):
            return self._connection.receive()
        return None

    def close(self) -> None:
        with suppress(simple_websocket.ConnectionClosed, OSError):
            self._connection.close()
        self._connection.connected = False
