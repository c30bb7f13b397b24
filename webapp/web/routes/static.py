"""The built front end's files, each compressed once."""

import gzip
import mimetypes
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from flask import Response, abort, request
from werkzeug.security import safe_join

from webapp.engine import limits
from webapp.engine.running.caches import cached
from webapp.web.server.assets import DIST

FOR_EVER = "public, max-age=31536000, immutable"

# Windows' registry may call scripts plain text, which browsers refuse to run as modules.
mimetypes.add_type("text/javascript", ".js")


class Built(NamedTuple):
    plain: bytes
    packed: bytes
    tag: str


@cached(limits.SMALL_CACHE_BYTES, lambda found, *_: len(found.plain) + len(found.packed))
def built(path: Path, _modified: int) -> Built:
    plain = path.read_bytes()
    return Built(plain, gzip.compress(plain, mtime=0), sha256(plain).hexdigest()[:16])


def file(filename: str) -> Response:
    """A chunk is named for its content. Any other file may change, so a browser asks each time."""
    try:
        path = Path(safe_join(str(DIST), filename) or abort(404))
        found = built(path, path.stat().st_mtime_ns)
    except (OSError, ValueError):
        abort(404)
    reply = Response(found.plain, mimetype=mimetypes.guess_type(path)[0])
    if request.accept_encodings["gzip"]:
        reply.data, reply.content_encoding = found.packed, "gzip"
    reply.set_etag(found.tag, weak=True)
    reply.headers["Cache-Control"] = FOR_EVER if filename.startswith("chunks/") else "no-cache"
    reply.make_conditional(request)
    return reply
