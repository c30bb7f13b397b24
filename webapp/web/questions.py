"""The API for questions."""

from flask import Blueprint, Response, request

from webapp.exhibits import read_link
from webapp.teaching.questions import ask, question_kinds
from webapp.web.links import requested_link
from webapp.web.replies import json_reply
from webapp.web.runs import runs

blueprint = Blueprint("questions", __name__)


@blueprint.get("/api/question/<exhibit>")
def question(exhibit: str) -> Response:
    link = read_link(requested_link(exhibit))
    kind, unlike = request.args.get("ask"), request.args.get("unlike")
    asked = runs.do(link.address, lambda run: ask(run, link, kind, unlike))
    return json_reply({"question": asked, "kinds": question_kinds(link.address)})
