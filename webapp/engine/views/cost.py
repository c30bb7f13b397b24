"""What an algorithm costs: its recurrence, beside the counts of real runs of each size."""

from collections.abc import Sequence
from hashlib import sha256

from msgspec import Struct

from webapp.engine.address import Address
from webapp.engine.exhibit import Level
from webapp.engine.frames import Count
from webapp.engine.jobs import Job
from webapp.engine.run import Run, Totals
from webapp.engine.running.tally import END


class Point(Struct):
    size: int
    count: Count
    current: bool


class Guide(Struct):
    """A curve to compare the points with."""

    name: str
    counts: list[float]  # at each point's size


class Cost(Struct):
    recurrence: str
    growth: str  # its solution, in words and symbols
    size: str  # what is on the plot's horizontal axis
    counter: str  # what is on its vertical axis
    levels: Sequence[Level]  # the recurrence unrolled, root first
    points: list[Point]  # counted on real runs
    guides: list[Guide]


def cost(run: Run) -> Job[Cost | None]:
    if run.plan.recurrence is None:
        return None
    model, address = run.plan.recurrence(), run.address
    points = []
    for size, inputs in model.samples.items():
        sample = Address.read(address.exhibit, {**address.spelled, **inputs}, address.program)
        count = yield from total(sample, model.counter, run.totals)
        if count is not None:
            points.append(Point(size, count, size == model.current))
        elif points or size >= model.current:  # The smallest may only be too small to run.
            break
    guides = [Guide(name, [at(point.size) for point in points]) for name, at in model.curves]
    return Cost(
        model.formula, model.growth, model.size, model.counter, model.levels, points, guides
    )


def total(address: Address, counter: str, totals: Totals) -> Job[Count | None]:
    """A counter's value at the end of a run, unless the run is cut short."""
    key = sha256(address.link.encode()).digest(), counter
    if key not in totals:
        cursor = yield from Run(address).seek(END)
        totals[key] = Count(cursor.count(counter)) if cursor.reason == "done" else None
    return totals[key]
