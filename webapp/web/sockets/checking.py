"""The checker's messages: `check`, answered by `checked`, and `cancel-check`."""

from typing import Annotated

from msgspec import Meta, Struct

from webapp import checking
from webapp.checking.report import Report
from webapp.engine import limits
from webapp.engine.address import Address
from webapp.engine.errors import BadInput, Later
from webapp.engine.running.caches import Cache, weight
from webapp.exhibits import read_link
from webapp.web.routes.replies import refusal
from webapp.web.server.runs import runs
from webapp.web.sockets.messages import client, on, push
from webapp.web.sockets.seeking import cancel_task, start_task

LANE = "check"

# A class checks the same few programs.
reports = Cache[Report](limits.SMALL_CACHE_BYTES, lambda link, report: len(link) + weight(report))


class Check(Struct):
    link: str
    id: Annotated[int, Meta(ge=0, le=2**53)] | None = None


class CancelCheck(Struct):
    pass


@on("check", Check)
def check(message: Check) -> None:
    sid = client()
    cancel_task(sid, LANE)
    address = read_link(message.link).address
    start_task(sid, lambda: answer(sid, message, address), LANE)


@on("cancel-check", CancelCheck)
def cancel_check(_: CancelCheck) -> None:
    cancel_task(client(), LANE)


def answer(sid: str, message: Check, address: Address) -> None:
    def progress(percent: int, waiting: bool) -> None:
        push(sid, "checking", {"id": message.id, "percent": percent, "waiting": waiting})

    def compute() -> Report:
        return runs.pacer.do(checking.check(address), f"check {address.link}", progress)

    try:
        report = reports.get(address.link, compute, lambda: progress(0, True))
    except (BadInput, Later) as error:
        push(sid, "checked", {"id": message.id, "error": refusal(error)})
    else:
        push(sid, "checked", {"id": message.id, "report": report})
