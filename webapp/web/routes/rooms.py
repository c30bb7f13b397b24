"""Making, showing, downloading and deleting rooms."""

from collections.abc import Iterator
from datetime import date
from typing import Any

import gevent
import msgspec
from flask import Blueprint, Response, make_response, redirect, render_template, request, url_for
from werkzeug.wrappers import Response as Redirect

from webapp.engine import limits
from webapp.engine.errors import BadInput, Later, Missing, Unavailable
from webapp.teaching.rooms import record, store
from webapp.teaching.rooms.codes import spoken
from webapp.teaching.rooms.room import local_link
from webapp.web.rates import allow_creation, bearer
from webapp.web.rooms import lecturing
from webapp.web.rooms.actions import picture
from webapp.web.rooms.doors import find_room, remember
from webapp.web.rooms.lecturing import challenges_set
from webapp.web.routes.links import share, site_url
from webapp.web.routes.pages import entries
from webapp.web.routes.replies import boot, csv_reply, json_reply
from webapp.web.server.upkeep import chores, database
from webapp.web.sockets.leading import change_room
from webapp.web.sockets.relay import announce

blueprint = Blueprint("rooms", __name__)
blueprint.add_app_template_filter(spoken)
blueprint.add_app_template_filter(date.fromtimestamp, "date")
chores.append(store.expire)


class NewRoom(msgspec.Struct):
    link: str = ""
    lesson: str | None = None  # in place of a link
    password: str | None = None


@blueprint.post("/api/rooms")
def create() -> Response:
    # A page on another site can post only forms and plain text, so it cannot make rooms here.
    example = 'Send JSON such as {"link": "/hanoi?disks=3"}, as application/json.'
    try:
        wanted = msgspec.json.decode(request.data if request.is_json else b"", type=NewRoom)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise BadInput("link", example) from None
    allow_creation(wanted.password)
    try:
        first = lecturing.first_link(wanted.lesson) if wanted.lesson else wanted.link
        picture(link := local_link(first))
    except BadInput as error:  # A wrong exhibit is a fault in the body, not a missing page.
        raise BadInput("link" if error.input == "exhibit" else error.input, error.message) from None
    with database().writing() as connection:
        room, key = store.create(connection, link)
    if lesson := wanted.lesson:
        change_room(room.code, lambda new: lecturing.show(new, lesson, 0))
    remember(room.code)
    return json_reply({"code": room.code, "key": key}, 201)


@blueprint.delete("/api/rooms/<code>")
def delete(code: str) -> Response:
    code = find_room(code, bearer()).room.code
    with database().writing() as connection:
        store.remove(connection, code)
    announce(code)
    return Response(status=204)


@blueprint.get("/api/rooms/<code>/results.csv")
def results(code: str) -> Response:
    code = find_room(code, bearer()).room.code
    return csv_reply(result_rows(code), f"class-{code}.csv")


def result_rows(code: str) -> Iterator[tuple[object, ...]]:
    yield record.HEADINGS
    with database().reading() as connection:
        polls, people = record.all_polls(connection, code), record.people(connection, code)
    for poll in polls:
        with database().reading() as connection:
            rows = list(record.vote_rows(connection, code, poll, people, site_url()))
        yield from rows
        gevent.idle()


@blueprint.get("/join")
def join() -> Response | Redirect:
    if (typed := request.args.get("code")) is None:
        return make_response(render_template("rooms/join.html"))
    try:
        return redirect(url_for(".student", code=find_room(typed).room.code))
    except (BadInput, Later) as error:
        return join_again(typed, error)


def join_again(typed: str, error: BadInput | Later) -> Response:
    statuses = {Missing: 404, BadInput: 400, Unavailable: 503, Later: 429}
    status = next(status for kind, status in statuses.items() if isinstance(error, kind))
    return make_response(render_template("rooms/join.html", typed=typed, error=error), status)


@blueprint.get("/r/<code>", strict_slashes=False)
def student(code: str) -> Response | str:
    try:
        found = find_room(code)
    except BadInput as error:
        return join_again(code, error)
    return recap(code) if found.over else page("student", found)


@blueprint.get("/r/<code>/screen")
def screen(code: str) -> str:
    found = find_room(code)
    return page("screen", found, **for_leaders(found))


@blueprint.get("/r/<code>/teach")
def teach(code: str) -> str:
    found = find_room(code)
    return page("teach", found, **for_leaders(found))


@blueprint.get("/r/<code>/recap")
def recap(code: str) -> str:
    found = find_room(code)
    with database().reading() as connection:
        shown = record.shown(connection, found.room.code)
    challenges = challenges_set(found.room)
    return render_template("rooms/recap.html", stored=found, shown=shown, challenges=challenges)


def for_leaders(found: store.Stored) -> dict[str, Any]:
    invitation = share(f"/r/{found.room.code}") | {"site": site_url()}
    return {"invitation": invitation, "exhibits": entries(), "days": limits.ROOM_DAYS}


def page(view: str, found: store.Stored, **more: object) -> str:
    """The page holds nothing of the class itself, which comes only to those who join."""
    code = found.room.code
    return render_template(
        "rooms/room.html", view=view, code=code, boot=boot({"code": code, **more})
    )
