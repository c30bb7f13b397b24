"""The player's messages: `seek`, answered by `frames`, and `cancel`."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any

import gevent
from msgspec import Meta, Struct
from msgspec.structs import asdict

from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.engine.link import Link
from webapp.engine.running.tally import START
from webapp.engine.views.excerpt import excerpt
from webapp.engine.views.window import Motion
from webapp.exhibits import read_link
from webapp.web.routes.replies import refusal
from webapp.web.server.pacing import Busy, TooLong
from webapp.web.server.runs import runs
from webapp.web.sockets.messages import client, farewells, on, push

# A page may hold several players. Each of its lanes has at most one task.
Lane = Annotated[int, Meta(ge=0, lt=limits.LANES)]
tasks: dict[str, dict[int | str, "gevent.Greenlet[..., None]"]] = {}  # by client and lane


class Seek(Struct):
    link: str
    count: Annotated[int, Meta(ge=1, le=limits.FRAMES_IN_REPLY)] = 1
    before: Annotated[int, Meta(ge=0, lt=limits.FRAMES_IN_REPLY)] = 0
    then: Motion | None = None
    usual: bool = False  # whether a link with no stride has its exhibit's
    lane: Lane = 0
    id: Annotated[int, Meta(ge=0, le=2**53)] | None = None


class Cancel(Struct):
    lane: Lane = 0


def start_task(sid: str, task: Callable[[], None], lane: int | str = 0) -> None:
    """Work for a client in the background, in place of whatever it last asked for in a lane."""
    cancel_task(sid, lane)
    tasks.setdefault(sid, {})[lane] = gevent.spawn(task)


def cancel_task(sid: str, lane: int | str = 0) -> None:
    if (task := tasks.get(sid, {}).pop(lane, None)) is not None:
        task.kill(block=False)


def cancel_all(sid: str) -> None:
    gevent.killall(list(tasks.pop(sid, {}).values()), block=False)


farewells.append(cancel_all)


@on("seek", Seek)
def seek(message: Seek) -> None:
    if message.count + message.before > limits.FRAMES_IN_REPLY:
        raise BadInput("count", f"A reply may have at most {limits.FRAMES_IN_REPLY:,} frames.")
    sid, link = client(), read_link(message.link)
    if message.usual:
        link = link.at_usual_stride()
    if link.address.choices:
        # An illegal choice is refused in the acknowledgement, unless finding it takes long.
        with suppress(TooLong):
            runs.do(link.address, lambda run: run.seek(START), allow=0)
    start_task(sid, lambda: answer(sid, message, link), message.lane)


@on("cancel", Cancel)
def cancel(message: Cancel) -> None:
    cancel_task(client(), message.lane)


def answer(sid: str, message: Seek, link: Link) -> None:
    def reply(event: str, fields: dict[str, Any]) -> None:
        push(sid, event, {"link": message.link, "id": message.id, **fields})

    try:
        found = runs.do(
            link.address,
            lambda run: excerpt(run, link, message.count, message.before, message.then),
            lambda step, waiting: reply("progress", {"step": str(step), "waiting": waiting}),
        )
    except (BadInput, Busy) as error:
        reply("refused", {"error": refusal(error)})
    else:
        reply("frames", asdict(found))
