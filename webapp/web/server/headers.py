"""The security headers of every reply."""

from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Response

POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'"
)
UNFRAMED = [
    ("Content-Security-Policy", f"{POLICY}; frame-ancestors 'none'"),
    ("X-Frame-Options", "DENY"),
]
ALWAYS = [
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "same-origin"),
    ("Permissions-Policy", "camera=(), geolocation=(), microphone=()"),
]


def allow_framing(response: Response) -> Response:
    """For players and lessons, which course pages embed. Nothing else may be framed."""
    response.headers["Content-Security-Policy"] = POLICY
    return response


def secured(application: WSGIApplication) -> WSGIApplication:
    """This goes around the socket's server, whose replies to polling never pass through Flask."""

    def reply(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
            framed = "Content-Security-Policy" in dict(headers)
            return start_response(status, headers + ALWAYS + ([] if framed else UNFRAMED), *error)

        return application(environ, start)

    return reply
