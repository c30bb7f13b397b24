"""An excerpt: the frames around a link's step, with what the open panels need to show them."""

from typing import NotRequired, TypedDict

from msgspec import Struct

from webapp.engine.frames import Count, Frame
from webapp.engine.jobs import Job
from webapp.engine.link import Link
from webapp.engine.run import Run
from webapp.engine.views.cost import Cost, cost
from webapp.engine.views.description import RunView, describe_run
from webapp.engine.views.extent import Extent, extent
from webapp.engine.views.tree import Branch, call_tree
from webapp.engine.views.window import Motion, frames_before, frames_from, move_on, tail

HISTORIES = ("printed", "iterations")
LOOKAHEAD = 200  # slices of work spent on the frames after the one that is wanted


class Progress(TypedDict):
    """How far a long seek has got."""

    link: str
    step: Count
    waiting: bool  # for its turn
    preparing: NotRequired[int]  # the percentage of a set-up that it waits for


class Excerpt(Struct):
    """Consecutive frames at one stride, and what the open panels need to show any of them."""

    frames: list[Frame]  # may be fewer than were asked for, when stacks are deep
    index: int  # of the frame that the link names
    run: RunView
    extent: Extent
    # By counter (`printed`, `iterations`): for each frame, the last twelve at which that counter
    # rose, merged in order, without stacks or checks.
    tails: dict[str, list[Frame]]
    tree: list[Branch] | None  # around these frames' stacks, if the tree panel is open
    cost: Cost | None  # if the cost panel is open

    @property
    def frame(self) -> Frame:
        """The one that the link names."""
        return self.frames[self.index]


def excerpt(
    run: Run,
    link: Link,
    count: int = 1,
    before: int = 0,
    then: Motion | None = None,
    lookahead: float = LOOKAHEAD,
) -> Job[Excerpt]:
    """Frames that are far apart may be fewer than `count`, unless `lookahead` is infinite."""
    cursor = yield from run.seek(link.goal)
    listing, stride = run.listing(link.lang), link.stride or "step"
    if then is not None:
        yield from move_on(cursor, then, listing)
    most_effort = cursor.effort + lookahead * run.plan.slice
    yield from run.foresee(cursor, stride, count, before)
    later = yield from frames_from(run, cursor, listing, stride, count, most_effort)
    run.note_reach(cursor)
    earlier = yield from frames_before(run, listing, stride, before, later[0].step)
    frames = earlier + later
    known = yield from extent(run)
    tails = {}
    for counter in HISTORIES:
        if counter in frames[0].counters:
            tails[counter] = yield from tail(run, listing, counter, frames)
    return Excerpt(
        frames,
        len(earlier),
        describe_run(run, link.lang),
        known,
        tails,
        (yield from call_tree(run, frames)) if "tree" in link.panels else None,
        (yield from cost(run)) if "cost" in link.panels else None,
    )
