"""Where two runs diverge: the first step at which they do not do the same."""

from webapp.engine import limits
from webapp.engine.frames import Count
from webapp.engine.jobs import Job
from webapp.engine.run import Run
from webapp.engine.running.cursor import Cursor
from webapp.engine.running.snapshot import moment
from webapp.engine.running.tally import START
from webapp.engine.steps import Call


def divergence(one: Run, other: Run) -> Job[Count | None]:
    """None if they agree to the end, or for as far as is searched."""
    if one.address.link == other.address.link:
        return None
    left, right = (yield from one.seek(START)), (yield from other.seek(START))
    while behaviour(left) == behaviour(right):
        if left.ended or left.count() >= limits.PARTING_STEPS:
            return None
        for cursor in (left, right):
            yield from cursor.advance(cursor.next_rise("step"))
    return Count(left.count())


def behaviour(cursor: Cursor) -> tuple[object, ...]:
    """What a step does. Its line and sentence are left out, since a flaw changes those anyway."""
    now = moment(cursor)
    arguments = now.facts if isinstance(now.record, Call) else None
    counts = cursor.count("printed"), cursor.count("failures")
    return now.kind.kind, cursor.reason, arguments, counts, cursor.world.state(now)
