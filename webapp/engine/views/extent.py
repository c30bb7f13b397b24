"""What the scrubber can know of a run: how long it is, and where its notable steps are."""

from msgspec import Struct

from webapp.engine.frames import Count
from webapp.engine.jobs import Job
from webapp.engine.run import Run
from webapp.engine.running.tally import END, Goal

END_SEARCH = 32  # slices of work spent on finding the end before anyone has asked for it
FIRST_FAILURE = Goal("failures", 1)


class Mark(Struct):
    step: Count
    text: str
    failure: bool


class Extent(Struct):
    """How much is known of a run's length."""

    last: Count | None  # the last step, once it is known
    reached: Count  # the furthest step that anyone has reached
    totals: dict[str, Count] | None  # the counters at the last step
    marks: list[Mark]  # notable steps, in order


def extent(run: Run) -> Job[Extent]:
    if not run.complete and not run.end_sought:
        cursor = run.start()
        yield from cursor.advance(END, END_SEARCH * run.plan.slice)
        run.note_reach(cursor)
        run.end_sought = True
    marks = []
    for goal, text in {**run.plan.marks, FIRST_FAILURE: "first failure"}.items():
        if run.known(goal.counter) >= goal.value:
            if goal not in run.found:
                run.found[goal] = (yield from run.seek(goal)).count()
            marks.append(Mark(Count(run.found[goal]), text, goal == FIRST_FAILURE))
    marks.sort(key=lambda mark: mark.step)
    reached = Count(run.known("step"))
    if not run.complete:
        return Extent(None, reached, None, marks)
    totals = {name: Count(run.known(name)) for name in run.address.exhibit.counter_names}
    return Extent(reached, reached, totals, marks)
