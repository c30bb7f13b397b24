"""What goes around every route: a task for its work, compression, and the site's public origin."""

import socket
from collections.abc import Callable, Iterable
from contextvars import copy_context
from functools import partial
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response
from flask_compress import Compress
from gevent.threadpool import ThreadPool

from webapp.web.server.pacing import Pacer

COMPRESSED = ["application/json", "text/csv", "text/html", "text/markdown"]
LARGE_REPLY = 200_000  # bytes, which take a few milliseconds to compress
USUAL_PORTS = {"http": ":80", "https": ":443"}


def wrap(
    app: Flask, layer: Callable[..., WSGIApplication], *given: object, **named: object
) -> None:
    app.wsgi_app = layer(app.wsgi_app, *given, **named)  # type: ignore[method-assign, assignment]


def as_tasks(application: WSGIApplication, pacer: Pacer) -> WSGIApplication:
    """Each connection is a client of its own, since a whole class may have one address."""

    def reply(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        client = environ.get("REMOTE_ADDR"), environ.get("REMOTE_PORT")
        with pacer.serving(client, partial(is_closed, environ.get("truthify.socket"))):
            return application(environ, start_response)

    return reply


def is_closed(connection: socket.socket | None) -> bool:
    """Whether the client has closed its end. Nothing that it has sent is consumed."""
    if connection is None:
        return False
    timeout = connection.gettimeout()
    connection.settimeout(0)
    try:
        return not connection.recv(1, socket.MSG_PEEK)
    except OSError as error:
        return not isinstance(error, BlockingIOError)
    finally:
        connection.settimeout(timeout)


def trusting_origin(application: WSGIApplication, public_url: str) -> WSGIApplication:
    """The socket refuses an origin that is not its Host's, as ours is not behind a proxy."""
    scheme, host, *_ = urlsplit(public_url.lower())
    ours = f"{scheme}://{host.removesuffix(USUAL_PORTS.get(scheme, ''))}"

    def reply(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ.get("HTTP_ORIGIN") == ours:
            del environ["HTTP_ORIGIN"]
        return application(environ, start_response)

    return reply


def compress_replies(app: Flask) -> None:
    """A large one is compressed on another thread, while this one serves other clients."""
    app.config.update(COMPRESS_MIMETYPES=COMPRESSED, COMPRESS_REGISTER=False)
    compress: Callable[[Response], Response] = Compress(app).after_request
    threads = ThreadPool(2)

    @app.after_request
    def compressed(reply: Response) -> Response:
        if (reply.content_length or 0) < LARGE_REPLY:
            return compress(reply)
        return threads.apply(partial(copy_context().run, compress, reply))
