"""The checker's messages: `check`, answered by `checked`, and `cancel-check`."""

from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from webapp.checking.report import Report
from webapp.exhibits import read_link
from webapp.teaching.heavy import check_link
from webapp.web.routes.replies import explain
from webapp.web.services import Services, services
from webapp.web.sockets.messages import Messages, Nothing
from webapp.web.sockets.peer import Peer
from webapp.workers import in_worker

LANE = "check"

messages = Messages()


class Check(Struct):
    link: str
    id: Annotated[int, Meta(ge=0, le=2**53)] | None = None


@messages.on("check", Check)
def check(peer: Peer, message: Check) -> None:
    peer.cancel(LANE)
    subject = read_link(message.link).address.link
    peer.start(LANE, partial(answer, services(), peer, message, subject))


@messages.on("cancel-check", Nothing)
def cancel_check(peer: Peer, _: Nothing) -> None:
    peer.cancel(LANE)


def answer(site: Services, peer: Peer, message: Check, subject: str) -> None:
    def reply(event: str, **fields: object) -> None:
        site.sockets.push(peer.sid, event, {"id": message.id, **fields})

    def progress(percent: int, waiting: bool) -> None:
        reply("checking", percent=percent, waiting=waiting)

    def compute() -> Report:
        return site.pacer.do(in_worker(check_link, message.link, subject=subject), report=progress)

    try:
        reply("checked", report=site.reports.get(subject, compute, lambda: progress(0, True)))
    except Exception as error:
        reply("checked", error=explain(error))
