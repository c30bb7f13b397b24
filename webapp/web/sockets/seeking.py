"""The player's messages: `seek`, answered by `frames`, and `cancel`."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import asdict

from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.engine.frames import Count
from webapp.engine.jobs import Preparing
from webapp.engine.link import Link
from webapp.engine.running.tally import START
from webapp.engine.views.excerpt import Progress, excerpt
from webapp.engine.views.window import Motion
from webapp.exhibits import read_link
from webapp.web.routes.replies import explain
from webapp.web.server.pacing import TooLong
from webapp.web.services import Services, services
from webapp.web.sockets.messages import Messages
from webapp.web.sockets.peer import Peer

Lane = Annotated[int, Meta(ge=0, lt=limits.LANES)]

messages = Messages()


class Seek(Struct):
    """Answered by `frames` with an Excerpt, or by `refused`. `progress` may come first."""

    link: str  # with no stride, frames are at every step
    count: Annotated[int, Meta(ge=1, le=limits.FRAMES_IN_REPLY)] = 1  # from the link's step on
    before: Annotated[int, Meta(ge=0, lt=limits.FRAMES_IN_REPLY)] = 0  # frames before it
    then: Motion | None = None  # move on first: over a call, out of one, or to a line
    usual: bool = False  # whether a link with no stride has its exhibit's
    lane: Lane = 0  # a seek cancels the last in its own lane alone
    id: Annotated[int, Meta(ge=0, le=2**53)] | None = None  # comes back in every answer


class Cancel(Struct):
    lane: Lane = 0


@messages.on("seek", Seek)
def seek(peer: Peer, message: Seek) -> None:
    if message.count + message.before > limits.FRAMES_IN_REPLY:
        raise BadInput("count", f"A reply may have at most {limits.FRAMES_IN_REPLY:,} frames.")
    link = read_link(message.link)
    if message.usual:
        link = link.at_usual_stride()
    if link.address.choices:
        # An illegal choice is refused in the acknowledgement, unless finding it takes long.
        with suppress(TooLong):
            services().runs.do(link.address, lambda run: run.seek(START), allow=0)
    peer.start(message.lane, partial(answer, services(), peer, message, link))


@messages.on("cancel", Cancel)
def cancel(peer: Peer, message: Cancel) -> None:
    peer.cancel(message.lane)


def answer(site: Services, peer: Peer, message: Seek, link: Link) -> None:
    def reply(event: str, fields: Mapping[str, Any]) -> None:
        site.sockets.push(peer.sid, event, {"link": message.link, "id": message.id, **fields})

    def progress(step: int, waiting: bool) -> None:
        told = Progress(link=message.link, step=Count(step), waiting=waiting)
        if isinstance(step, Preparing):
            told |= {"step": Count(0), "preparing": int(step)}
        reply("progress", told)

    try:
        found = site.runs.do(
            link.address,
            lambda run: excerpt(run, link, message.count, message.before, message.then),
            progress,
        )
        reply("frames", asdict(found))
    except Exception as error:
        reply("refused", {"error": explain(error)})
