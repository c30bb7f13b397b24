"""The API for questions."""

from itertools import count, takewhile

from flask import Blueprint, Response, request

from webapp.engine.errors import BadInput
from webapp.exhibits import read_link
from webapp.teaching.questions import arising, question_kinds
from webapp.teaching.questions.be_the_call import find_part, try_arguments
from webapp.web.routes.links import requested_link
from webapp.web.routes.replies import json_reply
from webapp.web.server.pacing import TooLong
from webapp.web.services import services

PATIENCE = 1.5  # seconds of work; predict mode asks at every step

blueprint = Blueprint("questions", __name__)


@blueprint.get("/api/questions/<exhibit>")
def questions(exhibit: str) -> Response:
    link = read_link(requested_link(exhibit))
    kind = request.args.get("ask")
    try:
        asked = services().runs.do(
            link.address, lambda run: arising(run, link, kind), allow=PATIENCE
        )
    except TooLong:
        raise BadInput("link", "Looking ahead takes too long here to ask a question.") from None
    return json_reply({"questions": asked, "kinds": question_kinds(link.address)})


@blueprint.get("/api/call/<exhibit>")
def call(exhibit: str) -> Response:
    """The call that a student is to be, or what comes of the arguments `with.0`, `with.1`, …"""
    link = read_link(requested_link(exhibit))
    names = takewhile(request.args.__contains__, (f"with.{n}" for n in count()))
    if typed := [request.args[name] for name in names]:
        outcome = services().runs.do(link.address, lambda run: try_arguments(run, link, typed))
        return json_reply({"outcome": outcome})
    return json_reply({"part": services().runs.do(link.address, lambda run: find_part(run, link))})
