"""Two runs side by side: the page, and the step at which they first differ."""

from typing import Any
from urllib.parse import parse_qsl

from flask import Blueprint, Response, make_response, render_template, request
from msgspec import Struct
from msgspec.structs import asdict

from webapp.engine.address import query
from webapp.engine.errors import BadInput
from webapp.engine.frames import Count
from webapp.engine.run import Run
from webapp.engine.views.description import comparisons
from webapp.engine.views.divergence import divergence
from webapp.exhibits import EXHIBITS, read_link
from webapp.web.routes.pages import entries, first_excerpt
from webapp.web.routes.replies import boot, json_reply, read_body, refusal
from webapp.web.server.headers import allow_framing
from webapp.web.server.pacing import TooLong
from webapp.web.services import services

PATIENCE = 5  # seconds of work; states with long arrays would take minutes to compare

READY = [ready for exhibit in EXHIBITS.values() for ready in exhibit.comparisons]

blueprint = Blueprint("compare", __name__)
blueprint.add_app_template_global(lambda: READY, "ready_comparisons")


class Pair(Struct):
    a: str
    b: str


@blueprint.get("/compare")
def page() -> Response:
    given = requested_pair()
    sides = open_sides(given.get("a", ""), given.get("b", ""))
    runs_shown = [side["excerpt"]["run"]["exhibit"] for side in sides]
    titles = dict.fromkeys(exhibit["title"] for exhibit in runs_shown)
    ready = [{"title": e.title, "comparisons": comparisons(e)} for e in EXHIBITS.values()]
    embed = request.args.get("embed") == "1"
    html = render_template(
        "compare.html",
        title=f"Compare {' and '.join(titles)}",
        description="Two runs side by side, on one clock.",
        preload=[f"scenes/{exhibit['scene']}/scene.js" for exhibit in runs_shown],
        boot=boot({"sides": sides, "exhibits": entries(), "ready": ready, "embed": embed}),
    )
    refused = any(side["refusal"] for side in sides)
    return allow_framing(make_response(html, 400 if refused else 200))


@blueprint.post("/api/parting")
def divergence_step() -> Response:
    pair = read_body(Pair)
    return json_reply({"step": find_divergence(pair.a, pair.b)})


def find_divergence(a: str, b: str) -> Count | None:
    one, other = read_link(a).address, read_link(b).address
    try:
        return services().runs.do(one, lambda run: divergence(run, Run(other)), allow=PATIENCE)
    except TooLong:
        return None


def requested_pair() -> dict[str, str]:
    """People paste a link in as it is, so what follows `a` or `b` in the query belongs to it."""
    sides: dict[str, str] = {}
    side = None
    text = request.query_string.decode(errors="replace")
    for name, value in parse_qsl(text, keep_blank_values=True):
        if name.lower() in ("a", "b"):
            side = name.lower()
            sides[side] = value.strip().partition("#")[0]
        elif side and sides[side] and name != "embed":
            sides[side] += ("&" if "?" in sides[side] else "?") + query({name: value})
    return sides


def open_sides(a: str, b: str) -> list[dict[str, Any]]:
    """A side that is missing or refused shows the other's run, until it is given its own."""
    typed = (a, b) if a or b else (READY[0].a, READY[0].b)
    opened: dict[str, dict[str, Any]] = {}
    refusals = {}
    for link in filter(None, typed):
        try:
            opened[link] = open_side(link)
        except BadInput as error:
            refusals[link] = {**refusal(error), "link": link}
    spare = next(iter(opened.values()), None) or open_side(READY[0].a)
    return [{**opened.get(link, spare), "refusal": refusals.get(link)} for link in typed]


def open_side(link: str) -> dict[str, Any]:
    found, _ = first_excerpt(read_link(link))
    return {"excerpt": {"link": link, **asdict(found)}}
