"""The JSON API for exhibits and their frames."""

from random import Random

from flask import Blueprint, Response, request

from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.engine.frames import Frame
from webapp.engine.inputs import read_integer
from webapp.engine.jobs import Job
from webapp.engine.run import Run
from webapp.engine.views.description import describe_exhibit
from webapp.engine.views.exposure import exposure
from webapp.engine.views.window import frames_from
from webapp.exhibits import EXHIBITS, read_link
from webapp.web.routes.links import requested_link, share
from webapp.web.routes.replies import json_reply
from webapp.web.services import services

blueprint = Blueprint("api", __name__)


@blueprint.get("/healthz")
def health() -> Response:
    """A database that is away is no fault of this server, whose players need none."""
    if fault := services().database.fault():
        return json_reply({"status": "failing", "database": fault}, 503)
    return json_reply({"status": "ready"})


@blueprint.get("/api/exhibits")
def exhibits() -> Response:
    return json_reply({"exhibits": [describe_exhibit(exhibit) for exhibit in EXHIBITS.values()]})


@blueprint.get("/api/frames/<exhibit>")
def frames(exhibit: str) -> Response:
    link = read_link(requested_link(exhibit))
    count = read_integer("count", request.args.get("count", "1"), 1, limits.FRAMES_IN_REPLY)

    def job(run: Run) -> Job[list[Frame]]:
        cursor = yield from run.seek(link.goal)
        return (
            yield from frames_from(
                run, cursor, run.listing(link.lang), link.stride or "step", count
            )
        )

    return json_reply({"frames": services().runs.do(link.address, job)})


@blueprint.get("/api/random/<exhibit>")
def random_inputs(exhibit: str) -> Response:
    address = read_link(requested_link(exhibit)).address
    return json_reply({"inputs": address.exhibit.shuffle(Random())})


@blueprint.get("/api/exposure/<exhibit>")
def flaw_exposure(exhibit: str) -> Response:
    """Whether a link's flaw shows on its inputs."""
    return json_reply(services().runs.do(read_link(requested_link(exhibit)).address, exposure))


@blueprint.post("/api/share")
def shared_link() -> Response:
    """Posted, because a long link would not fit in a query."""
    body = request.get_json()
    link = body.get("link") if isinstance(body, dict) else None
    if not (isinstance(link, str) and link.startswith("/") and link.isascii()):
        raise BadInput("link", "link must be a path on this site, such as /hanoi?disks=3.")
    return json_reply(share(link))
