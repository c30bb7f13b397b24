"""The checker's messages: `check`, answered by `tried` and then `checked`, and `cancel-check`."""

from functools import partial
from typing import Annotated

from msgspec import Meta, Struct, structs

from webapp.checking.report import Gap, Report
from webapp.exhibits import read_link
from webapp.teaching.heavy import prove_link, try_link
from webapp.web.routes.replies import explain
from webapp.web.services import Services, services
from webapp.web.sockets.messages import Messages, Nothing
from webapp.web.sockets.peer import Peer
from webapp.workers import WorkerLost, in_worker

LANE = "check"
PROOF_SECONDS = 20  # A proof counts its own work. This is for a solver that fails to.
PROOF_LOST = Gap((), "The search for a proof was stopped, so these are the trials alone.")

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

    def trials() -> Report:
        return site.pacer.do(in_worker(try_link, message.link, subject=subject), report=progress)

    def proofs(tried: Report) -> Report:
        work = in_worker(prove_link, message.link, tried, subject=subject, seconds=PROOF_SECONDS)
        return site.pacer.do(work)

    try:
        report = site.reports.get(subject, trials, lambda: progress(0, True))
        if report.proving:
            reply("tried", report=report)
            try:
                report = site.reports.get((subject, "proved"), partial(proofs, report))
            except WorkerLost:
                report = structs.replace(report.final(), hints=[*report.hints, PROOF_LOST])
        reply("checked", report=report)
    except Exception as error:
        reply("checked", error=explain(error))
