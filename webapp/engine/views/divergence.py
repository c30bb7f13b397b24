"""Where two runs diverge: the first step at which they do not do the same."""

from webapp.engine import limits
from webapp.engine.frames import Count
from webapp.engine.jobs import Job
from webapp.engine.run import Run
from webapp.engine.running.tally import START


def divergence(one: Run, other: Run) -> Job[Count | None]:
    """None if they agree to the end, or for as far as is searched."""
    if one.address.link == other.address.link:
        return None
    left, right = (yield from one.seek(START)), (yield from other.seek(START))
    while (yield from one.behaviour(left)) == (yield from other.behaviour(right)):
        if left.ended or left.count() >= limits.PARTING_STEPS:
            return None
        for cursor in (left, right):
            yield from cursor.advance(cursor.next_rise("step"))
    return Count(left.count())
