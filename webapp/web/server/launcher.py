"""The gevent server, tuned for many small messages. The standard library must be patched first."""

import errno
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from http import HTTPStatus
from typing import Any

import gevent
from gevent import pywsgi
from gevent.pywsgi import WSGIHandler, WSGIServer

from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.web.app import create_app
from webapp.web.server.garbage import collect_when_idle
from webapp.web.server.headers import ALWAYS, UNFRAMED
from webapp.web.settings import Settings

BACKLOG = 2048  # A whole class joins at once.
# Seconds after which a client that neither sends nor reads is let go. A phone that leaves the
# network closes nothing, and a live socket answers a ping every 25 seconds.
SILENCE = 65
PART = 256_000
OPEN_FILES = 65_536  # Each client takes two.
REQUEST_LINE = 2 * 3 * limits.LINK_BYTES + 200  # A comparison has two links, percent-encoded.

# gevent's own refusals have no body, so a browser would show a blank page.
REFUSALS = {
    "400": "This request is damaged, or its headers are too long.\n",
    "414": f"A link may have at most {limits.LINK_BYTES:,} bytes.\n",
}


def refusal(status: str) -> bytes:
    text = REFUSALS[status]
    own = [("Content-Type", "text/plain"), ("Content-Length", len(text)), ("Connection", "close")]
    head = "".join(f"{name}: {value}\r\n" for name, value in (*own, *ALWAYS, *UNFRAMED))
    return f"HTTP/1.1 {status} {HTTPStatus(int(status)).phrase}\r\n{head}\r\n{text}".encode()


class Handler(WSGIHandler):
    def handle(self) -> None:
        # Without this, a small reply waits 40 ms for the acknowledgement of the one before.
        with suppress(OSError):
            self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.settimeout(SILENCE)
        with suppress(ConnectionError):  # It left before it could be refused.
            super().handle()

    def write(self, data: bytes) -> None:
        """In parts, since the timeout is for one whole write, which takes long on a slow line."""
        for start in range(0, len(data) or 1, PART):
            super().write(data[start : start + PART])

    def handle_one_request(self) -> Any:
        match super().handle_one_request():
            case (status, _) if status in REFUSALS:
                return status, refusal(status)
            case outcome:
                return outcome

    def log_error(self, *_: object) -> None:
        """gevent would quote the request, which may hold a key."""
        logging.warning("A request had a damaged HTTP method, path or header.")

    def get_environ(self) -> dict[str, Any]:
        own = {"truthify.socket": self.socket, "truthify.address": self.socket.getsockname()[0]}
        return super().get_environ() | own


def serve(settings: Settings, ready: Callable[[Settings], None]) -> None:
    """Serve until interrupted. `ready` is told the port, which port 0 leaves to the system."""
    raise_file_limit()
    gevent.config.track_greenlet_tree = False  # which copies a stack for each greenlet
    vars(pywsgi)["MAX_REQUEST_LINE"] = REQUEST_LINE
    server = WSGIServer(
        (settings.host, settings.port), backlog=BACKLOG, log=None, handler_class=Handler
    )
    listen(server, settings)
    settings = replace(settings, port=server.socket.getsockname()[1])
    server.application = app = create_app(settings)
    services = app.extensions["services"]
    collect_when_idle(services.pacer)
    for stop in (signal.SIGINT, signal.SIGTERM):
        gevent.signal_handler(stop, server.close)
    server.start()
    ready(settings)
    server.serve_forever(stop_timeout=0)
    services.close()


def listen(server: WSGIServer, settings: Settings) -> None:
    try:
        server.init_socket()
    except OSError as error:
        port = settings.port
        if error.errno == errno.EADDRINUSE:
            advice = f"Stop what is using it, or pick another, as in --port {port + 1}."
            raise BadInput("port", f"Port {port} is in use. {advice}") from None
        problem = f"Cannot serve on {settings.host}, port {port}: {error.strerror}."
        raise BadInput("host", f"{problem} Check --host and --port.") from None


def raise_file_limit() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
        with suppress(ValueError, OSError):  # macOS allows less than its hard limit says.
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
