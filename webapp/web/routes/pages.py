"""The home page and the player's page. Each arrives with its pictures' frames in it."""

import json
from dataclasses import replace
from functools import cache
from itertools import groupby
from typing import Any

from flask import Blueprint, Response, make_response, render_template
from msgspec.structs import asdict

from webapp.engine.address import query
from webapp.engine.errors import BadInput
from webapp.engine.exhibit import Exhibit
from webapp.engine.jobs import Preparing, finish
from webapp.engine.link import Link
from webapp.engine.run import Run
from webapp.engine.running.tally import START
from webapp.engine.views.description import describe_run
from webapp.engine.views.excerpt import Excerpt, excerpt
from webapp.exhibits import EXHIBITS, find_exhibit, read_link, split_link
from webapp.web.routes.links import requested_link
from webapp.web.routes.replies import boot, refusal
from webapp.web.server.headers import allow_framing
from webapp.web.server.pacing import TooLong
from webapp.web.services import services

AHEAD, BEHIND = 24, 8
PATIENCE = 0.25  # seconds of work; a longer seek goes on over the socket, where it shows progress

blueprint = Blueprint("pages", __name__)


class NotReady(Exception):
    """A run waits for a set-up, which goes on without it."""

    def __init__(self, percent: int) -> None:
        self.percent = percent


@blueprint.get("/")
def home() -> str:
    topics = [
        (topic.title, topic.tagline, list(exhibits))
        for topic, exhibits in groupby(EXHIBITS.values(), lambda exhibit: exhibit.topic)
    ]
    cards = [card(exhibit) for exhibit in EXHIBITS.values()]
    return render_template("home.html", topics=topics, boot=boot({"cards": cards}))


@cache
def card(exhibit: Exhibit) -> dict[str, Any]:
    link = read_link(exhibit.poster)
    if exhibit.stored_poster:
        frame = json.loads(exhibit.stored_poster.read_bytes())
        return {"run": describe_run(Run(link.address)), "frame": frame, "tails": {}}
    poster = finish(excerpt(Run(link.address), link))
    return {"run": poster.run, "frame": poster.frame, "tails": poster.tails}


@blueprint.get("/<name>", strict_slashes=False)
def player(name: str) -> Response:
    text = requested_link(find_exhibit(name).name)
    try:
        link, opening = open_player(text)
    except NotReady as waiting:
        page = render_template("preparing.html", title="Setting up Python", percent=waiting.percent)
        return allow_framing(make_response(page, 202, {"Refresh": "1"}))
    page = render_template(
        "player.html",
        title=link.address.exhibit.title,
        description=opening["excerpt"]["frames"][opening["excerpt"]["index"]].say,
        scene=link.address.exhibit.scene,
        embed=link.embed,
        boot=boot(opening),
    )
    return allow_framing(make_response(page, 400 if opening["refusal"] else 200))


def open_player(text: str) -> tuple[Link, dict[str, Any]]:
    """What a player starts from. A refused link still gets a picture, of as much as is right."""
    refused: BadInput | None = None
    exhibit, pairs = split_link(text)
    while True:
        try:
            link = Link.read(exhibit, pairs)
            found, pending = first_excerpt(link)
            break
        except BadInput as error:
            if not pairs:
                raise
            refused = refused or error
            others = [pair for pair in pairs if pair[0] != error.input]
            pairs = others if others != pairs else []
    shown = f"/{exhibit.name}?{query(dict(pairs))}" if refused else text
    return link, {
        "link": text,
        "exhibits": entries(),
        "excerpt": {"link": shown, **asdict(found)},
        "pending": pending and not refused,
        "refusal": refused and refusal(refused),
    }


def entries() -> list[dict[str, str]]:
    """The exhibits, for a menu."""
    return [
        {"name": exhibit.name, "title": exhibit.title, "topic": exhibit.topic.title}
        for exhibit in EXHIBITS.values()
    ]


def first_excerpt(link: Link) -> tuple[Excerpt, bool]:
    """The link's excerpt and False, or, if that takes long, the run's start and True."""
    link = link.at_usual_stride()

    def give_up_on_set_up(progress: int, _: bool) -> None:
        if isinstance(progress, Preparing):
            raise NotReady(progress)

    try:
        found = services().runs.do(
            link.address, lambda run: excerpt(run, link, AHEAD, BEHIND), give_up_on_set_up, PATIENCE
        )
    except TooLong:
        start = replace(link, goal=START, panels=())
        return services().runs.do(link.address, lambda run: excerpt(run, start)), True
    return found, False
