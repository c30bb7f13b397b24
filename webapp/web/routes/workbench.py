"""The editor's route."""

from flask import Blueprint, Response
from msgspec import Struct

from webapp.code.editing import read_code
from webapp.exhibits import EXHIBITS, read_link
from webapp.language.reading.editing import edited, read_edit
from webapp.language.reading.syntax import ProgramError
from webapp.web.routes.replies import json_reply, read_body
from webapp.web.services import services

blueprint = Blueprint("workbench", __name__)


class Edit(Struct):
    link: str
    text: str


@blueprint.post("/api/program")
def program() -> Response:
    """Half-written text is what an editor usually holds, so a mistake in it is not a refusal."""
    edit = read_body(Edit)
    before = read_link(edit.link).address
    exhibit = EXHIBITS[before.exhibit.name]
    try:
        address = edited(exhibit, before, edit.text)
        if address.exhibit.run_class:
            return json_reply(services().pacer.do(read_code(address)))
        return json_reply(read_edit(address))
    except ProgramError as error:
        return json_reply({"problem": {"message": error.problem, "at": error.at._asdict()}})
