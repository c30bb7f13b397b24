"""Making, showing, downloading and deleting rooms."""

from datetime import date
from typing import Annotated, Any

import msgspec
from flask import Blueprint, Response, make_response, redirect, render_template, request, url_for
from werkzeug.wrappers import Response as Redirect

from webapp.engine import limits
from webapp.engine.errors import BadInput, Later, Missing, Unavailable
from webapp.teaching.access import Action
from webapp.teaching.rooms import record, store
from webapp.teaching.rooms.codes import read_code, spoken
from webapp.teaching.spreadsheet import csv_text
from webapp.web.routes.links import require, share, site_url, visitor
from webapp.web.routes.pages import entries
from webapp.web.routes.replies import boot, csv_reply, json_reply, read_body
from webapp.web.services import services

blueprint = Blueprint("rooms", __name__)
blueprint.add_app_template_filter(spoken)
blueprint.add_app_template_filter(date.fromtimestamp, "date")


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
    site, creator = services(), visitor()
    site.access.require(creator._replace(key=wanted.password or creator.key), "create")
    require("read lesson", wanted.lesson or "")
    code, key = site.rooms.create(wanted.link, wanted.lesson)
    site.access.remember_code(creator, code)
    return json_reply({"code": code, "key": key}, 201)


class Keys(msgspec.Struct):
    keys: Annotated[dict[str, str], msgspec.Meta(max_length=limits.ROOMS_LISTED)]  # by code


@blueprint.post("/api/rooms/kept")
def kept() -> Response:
    return json_reply({"codes": services().access.rooms_led(read_body(Keys).keys)})


@blueprint.get("/api/rooms/<code>")
def standing(code: str) -> Response:
    return json_reply({"over": find_room(code).over})


def find_room(typed: str, action: Action = "see room") -> store.Stored:
    require(action, code := read_code(typed))
    return services().rooms.stored(code)


@blueprint.delete("/api/rooms/<code>")
def delete(code: str) -> Response:
    services().rooms.delete(find_room(code, "delete room").room.code)
    return Response(status=204)


@blueprint.get("/api/rooms/<code>/results.csv")
def results(code: str) -> Response:
    site, room = services(), find_room(code, "lead room").room
    exercises = site.rooms.lecturing.exercises(room)
    rows = record.result_rows(site.database, room.code, exercises, site_url())
    return csv_reply(site.pacer.do(csv_text(rows)), f"class-{room.code}.csv")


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
    if not found.over:
        return page("student", found)
    return recap(code, entry="recap", boot=boot({"code": found.room.code}))


@blueprint.get("/r/<code>/screen")
def screen(code: str) -> str:
    found = find_room(code)
    return page("screen", found, **for_leaders(found))


@blueprint.get("/r/<code>/teach")
def teach(code: str) -> str:
    found = find_room(code)
    return page("teach", found, **for_leaders(found))


@blueprint.get("/r/<code>/recap")
def recap(code: str, **more: object) -> str:
    found = find_room(code)
    exercises = services().rooms.lecturing.exercises(found.room)
    with services().database.reading() as connection:
        shown = record.shown(connection, found.room.code)
        exercises = record.worked_on(connection, found.room.code, exercises)
    return render_template(
        "rooms/recap.html", stored=found, shown=shown, exercises=exercises, **more
    )


def for_leaders(found: store.Stored) -> dict[str, Any]:
    invitation = share(f"/r/{found.room.code}") | {"site": site_url()}
    return {"invitation": invitation, "exhibits": entries(), "days": limits.ROOM_DAYS}


def page(view: str, found: store.Stored, **more: object) -> str:
    """The page holds nothing of the class itself, which comes only to those who join."""
    code = found.room.code
    return render_template(
        "rooms/room.html", view=view, code=code, boot=boot({"code": code, **more})
    )
