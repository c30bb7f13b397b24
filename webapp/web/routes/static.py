"""The built front end's files, each compressed once."""

from pathlib import Path

from flask import Response, abort, request
from werkzeug.security import safe_join

from webapp.web.server.assets import DIST
from webapp.web.services import services

FOR_EVER = "public, max-age=31536000, immutable"

# Python's own table reads Windows' registry, where a wrong entry makes browsers refuse a file.
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".map": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
}


def file(filename: str) -> Response:
    """A chunk is named for its content. Any other file may change, so a browser asks each time."""
    try:
        path = Path(safe_join(str(DIST), filename) or abort(404))
        found = services().files.read(path)
    except (OSError, ValueError):
        abort(404)
    reply = Response(found.plain, mimetype=TYPES.get(path.suffix, "application/octet-stream"))
    if request.accept_encodings["gzip"]:
        reply.data, reply.content_encoding = found.packed, "gzip"
    reply.set_etag(found.tag, weak=True)
    reply.headers["Cache-Control"] = FOR_EVER if filename.startswith("chunks/") else "no-cache"
    reply.make_conditional(request)
    return reply
