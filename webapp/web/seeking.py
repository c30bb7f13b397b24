"""The player's messages: `seek`, answered by `frames`, and `cancel`."""

from collections.abc import Callable
from typing import Annotated, Any

import gevent
from msgspec import Meta, Struct
from msgspec.structs import asdict

from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.engine.excerpt import excerpt
from webapp.engine.link import Link
from webapp.engine.window import Motion
from webapp.exhibits import read_link
from webapp.web.messages import client, farewells, on, push
from webapp.web.pacing import Busy
from webapp.web.replies import refusal
from webapp.web.runs import runs

tasks: dict[str, "gevent.Greenlet[..., None]"] = {}  # by client


class Seek(Struct):
    link: str
    count: Annotated[int, Meta(ge=1, le=limits.FRAMES_IN_REPLY)] = 1
    before: Annotated[int, Meta(ge=0, lt=limits.FRAMES_IN_REPLY)] = 0
    then: Motion | None = None
    id: Annotated[int, Meta(ge=0, le=2**53)] | None = None


class Cancel(Struct):
    pass


def start_task(sid: str, task: Callable[[], None]) -> None:
    """Work for a client in the background, in place of whatever it asked for last."""
    cancel_task(sid)
    tasks[sid] = gevent.spawn(task)


def cancel_task(sid: str) -> None:
    if (task := tasks.pop(sid, None)) is not None:
        task.kill(block=False)


farewells.append(cancel_task)


@on("seek", Seek)
def seek(message: Seek) -> None:
    if message.count + message.before > limits.FRAMES_IN_REPLY:
        raise BadInput("count", f"A reply may have at most {limits.FRAMES_IN_REPLY:,} frames.")
    sid, link = client(), read_link(message.link)
    start_task(sid, lambda: answer(sid, message, link))


@on("cancel", Cancel)
def cancel(_: Cancel) -> None:
    cancel_task(client())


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
