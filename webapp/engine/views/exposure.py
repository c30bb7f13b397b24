"""Whether a run's inputs expose its flaw."""

from dataclasses import replace

from msgspec import Struct

from webapp.engine.frames import Count
from webapp.engine.jobs import Job
from webapp.engine.run import Run
from webapp.engine.running.tally import END, Goal

SEARCH = 60  # slices of work spent on each of the two runs


class Exposure(Struct):
    shows: bool | None  # None if the search gave up first
    searched: Count  # steps


def exposure(run: Run) -> Job[Exposure]:
    """A flaw shows if its run fails more checks than the right program does on the same inputs.

    The right program fails some too, where the inputs do not meet its precondition.
    """
    sound = Run(replace(run.address, flaw=None)).start()
    yield from sound.advance(END, SEARCH * run.plan.slice)
    one_more = Goal("failures", sound.count("failures") + 1)
    flawed = run.start()
    decided = yield from flawed.advance(one_more, SEARCH * run.plan.slice)
    shows = flawed.count("failures") >= one_more.value
    return Exposure(shows if decided else None, Count(flawed.count()))
