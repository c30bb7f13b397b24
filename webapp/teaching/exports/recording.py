"""A recording: some spans of a run, with all that a player needs to show them with no server.

It is gzipped JSON, a value a line: each frame, and then what they share. A frame has only the
fields that differ from the one before, so a deep stack costs no more than a shallow one.
static/js/features/offline/recording.js reads it.
"""

import base64
import zlib
from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.engine.frames import Frame, to_json
from webapp.engine.jobs import Job
from webapp.engine.link import Link
from webapp.engine.run import Run
from webapp.engine.running.tally import END, START, Goal
from webapp.engine.views.cost import cost
from webapp.engine.views.description import describe_run
from webapp.engine.views.excerpt import HISTORIES
from webapp.engine.views.extent import extent
from webapp.engine.views.tree import call_tree
from webapp.engine.views.window import tail
from webapp.teaching.exports.spans import Span

GZIP = 31  # zlib's name for the format


class Recording(Struct):
    link: str  # of its run, in its language
    data: str  # in base64


class Allowance:
    """The bytes of frames that one file may still take, before they are compressed."""

    def __init__(self) -> None:
        self.bytes = limits.EXPORT_BYTES

    def spend(self, size: int) -> None:
        self.bytes -= size
        if self.bytes < 0:
            most = f"{limits.EXPORT_BYTES // 1_000_000} MB"
            raise BadInput("to", f"A file holds at most {most} of frames. Export less of the run.")


def record(run: Run, lang: str | None, spans: Sequence[Span], room: Allowance) -> Job[Recording]:
    """The spans are in order, and do not overlap."""
    listing, packer, packed = run.listing(lang), zlib.compressobj(wbits=GZIP), bytearray()

    def write(value: object) -> None:
        line = to_json(value) + b"\n"
        room.spend(len(line))
        packed.extend(packer.compress(line))

    cursor = yield from run.seek(START)
    previous: Frame | None = None
    openers: list[Frame] = []
    arrivals: list[Frame] = []  # with only the calls that are new on their stacks
    for span in spans:
        for step in range(span.first, span.last + 1):
            if previous and previous.end:
                break
            yield from cursor.advance(Goal("step", step))
            frame = yield from run.frame_of(cursor, listing)
            change = difference(frame, previous)
            write(change | {"site": run.site(cursor, listing)})
            arrivals.append(replace(frame, stack=change["stack"], state={}, checks=[], phrases=[]))
            if step == span.first:
                openers.append(frame)
            previous = frame
    run.note_reach(cursor)

    tails = {}
    for counter in HISTORIES:
        if counter in openers[0].counters:
            tails[counter] = yield from tail(run, listing, counter, openers)
    panels = run.address.exhibit.panels
    shared = {
        "run": describe_run(run, lang),
        "extent": (yield from extent(run)),
        "tails": tails,
        "tree": (yield from call_tree(run, arrivals)) if "tree" in panels else None,
        "cost": (yield from cost(run)) if "cost" in panels else None,
    }
    write(shared)
    packed.extend(packer.flush())
    link = run.address.link_to(lang=lang) if lang else run.address.link
    return Recording(link, base64.b64encode(packed).decode())


def difference(frame: Frame, previous: Frame | None) -> dict[str, Any]:
    """`kept` is how many calls at the bottom of the stack are as they were."""
    before = asdict(previous) if previous else {}
    changed = {
        name: value for name, value in asdict(frame).items() if before.get(name, ...) != value
    }
    below = previous.stack if previous else []
    pairs = zip(frame.stack, below, strict=False)
    shortest = min(len(frame.stack), len(below))
    kept = next((n for n, (new, old) in enumerate(pairs) if new != old), shortest)
    return changed | {"kept": kept, "stack": frame.stack[kept:]}


def spelled(link: Link) -> str:
    """The link as a file's player reads it, which knows no defaults and forgives no typing."""
    counter, value = link.goal
    given = {
        "step": "end" if link.goal == END else value if counter == "step" else None,
        "at": counter != "step" and f"{counter}:{value}",
        "stride": link.stride,
        "lang": link.lang,
        "show": ",".join(link.overlays),
    }
    parameters = {name: text for name, text in given.items() if text}
    if link.panels != link.address.exhibit.opens:
        parameters["panels"] = ",".join(link.panels)
    return link.address.link_to(**parameters).removesuffix("&")
