"""JSON replies, and turning each kind of refusal into one, or into a page."""

import logging
from typing import TypeVar

import msgspec
from flask import Blueprint, Response, abort, make_response, render_template, request
from markupsafe import Markup
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from webapp.engine import limits
from webapp.engine.errors import BadInput, Denied, Later, Missing, Refusal, Unavailable
from webapp.engine.frames import to_json
from webapp.engine.words import listed

Body = TypeVar("Body", bound=msgspec.Struct)

LONGEST_ADDRESS = 8_192

blueprint = Blueprint("replies", __name__)


def read_body(shape: type[Body]) -> Body:
    """Only as application/json, which a page on another site cannot post."""
    try:
        return msgspec.json.decode(request.data if request.is_json else b"", type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        fields = listed(shape.__struct_fields__, "and")
        raise BadInput(None, f"Send an application/json object with {fields}. {error}.") from None


def json_reply(data: object, status: int = 200) -> Response:
    return Response(to_json(data), status, mimetype="application/json")


def csv_reply(text: str, filename: str) -> Response:
    reply = Response(text, mimetype="text/csv")
    reply.headers.set("Content-Disposition", "attachment", filename=filename)
    reply.cache_control.no_store = True
    return reply


def boot(data: object) -> Markup:
    """JSON for a script element, which nothing inside it can close."""
    return Markup(to_json(data).decode().replace("<", "\\u003c"))


def refusal(error: Exception) -> Refusal:
    if isinstance(error, Later):
        return {"input": None, "message": str(error), "retry": error.seconds}
    return {"input": error.input if isinstance(error, BadInput) else None, "message": str(error)}


def explain(error: Exception) -> Refusal:
    """Any error, as a socket's client is told of it. One that is our own fault is logged."""
    if isinstance(error, BadInput | Later):
        return refusal(error)
    logging.error("A message failed", exc_info=error)
    return refusal(Exception("Something went wrong on the server."))


def wants_json() -> bool:
    return request.path.startswith("/api/") or request.accept_mimetypes.best == "application/json"


def refuse(status: int, title: str, error: Exception) -> Response:
    if wants_json():
        return json_reply({"error": refusal(error)}, status)
    return make_response(render_template("error.html", title=title, message=str(error)), status)


@blueprint.before_app_request
def refuse_long_address() -> None:
    """The server reads longer ones than this only for the two links of a comparison."""
    if request.endpoint != "compare.page" and len(request.full_path) > LONGEST_ADDRESS:
        abort(414, f"A link may have at most {limits.LINK_BYTES:,} bytes.")


@blueprint.app_errorhandler(BadInput)
def bad_input(error: BadInput) -> Response:
    if error.input == "exhibit":
        return refuse(404, "No such exhibit", error)
    if isinstance(error, Missing):
        return refuse(404, "Not found", error)
    if isinstance(error, Denied):
        return refuse(403, "Not allowed", error)
    return refuse(400, "That will not work", error)


@blueprint.app_errorhandler(Later)
def later(error: Later) -> Response:
    reply = refuse(503 if isinstance(error, Unavailable) else 429, "Please wait", error)
    reply.headers["Retry-After"] = str(error.seconds)
    return reply


@blueprint.app_errorhandler(RequestEntityTooLarge)
def too_large(_: RequestEntityTooLarge) -> Response:
    lesson, program = f"{limits.LESSON_BYTES:,} bytes", f"{limits.PROGRAM_BYTES:,} bytes"
    message = (
        f"A lesson may have at most {lesson}, a program {program}, "
        f"and any request {limits.BODY_BYTES:,} bytes."
    )
    return refuse(413, "Too large", Exception(message))


@blueprint.app_errorhandler(HTTPException)
def http_error(error: HTTPException) -> Response:
    return refuse(error.code or 500, error.name, Exception(error.description))
