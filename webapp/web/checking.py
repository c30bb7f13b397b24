"""The workbench's messages: `read` a program's text, and `check` it, answered by `checked`."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from webapp.engine import limits
from webapp.engine.address import Address
from webapp.engine.errors import BadInput, Later
from webapp.engine.link import Link
from webapp.exhibits import split_link
from webapp.language import checker
from webapp.language.page import Page
from webapp.language.parser import parse
from webapp.language.syntax import ProgramError
from webapp.web.messages import client, on, push
from webapp.web.replies import refusal
from webapp.web.runs import runs
from webapp.web.seeking import cancel_task, start_task

LANE = "check"


class Read(Struct):
    link: str
    text: str


class Check(Struct):
    link: str
    text: str | None = None  # in place of the link's program
    id: Annotated[int, Meta(ge=0, le=2**53)] | None = None


class CancelCheck(Struct):
    pass


def edited(link: str, text: str | None) -> Address:
    """The link's address with this program. Choices, and inputs that no longer suit, are dropped."""
    exhibit, pairs = split_link(link)
    pairs = [pair for pair in pairs if pair[0] not in ("me", "choices", "step", "at", "stride")]
    while True:
        try:
            return Link.read(exhibit, pairs, text).address
        except BadInput as error:
            others = [pair for pair in pairs if pair[0] != error.input]
            if text is None or error.input == "program" or others == pairs:
                raise
            pairs = others


def located(error: ProgramError) -> dict[str, Any]:
    return {"error": {**refusal(error), **error.at._asdict(), "problem": error.problem}}


@on("read", Read)
def read(message: Read) -> dict[str, Any]:
    try:
        link = edited(message.link, message.text).link
    except ProgramError as error:
        return located(error)
    fits = len(link) <= limits.LINK_BYTES
    return {"link": link if fits else None, "typeset": str(Page(parse(message.text)))}


@on("check", Check)
def check(message: Check) -> dict[str, Any] | None:
    sid = client()
    cancel_task(sid, LANE)
    try:
        address = edited(message.link, message.text)
    except ProgramError as error:
        return located(error)
    start_task(sid, lambda: answer(sid, message, address), LANE)
    return None


@on("cancel-check", CancelCheck)
def cancel_check(_: CancelCheck) -> None:
    cancel_task(client(), LANE)


def answer(sid: str, message: Check, address: Address) -> None:
    def progress(percent: int, waiting: bool) -> None:
        push(sid, "checking", {"id": message.id, "percent": percent, "waiting": waiting})

    try:
        report = runs.pacer.do(checker.check(address), f"check {address.link}", progress)
    except (BadInput, Later) as error:
        push(sid, "checked", {"id": message.id, "error": refusal(error)})
    else:
        push(sid, "checked", {"id": message.id, "report": report})
