"""The call tree around some frames' stacks. Every other call stands for its whole subtree."""

from collections.abc import Sequence
from math import inf

from msgspec import Struct

from webapp.engine.frames import Count, Frame
from webapp.engine.jobs import Job
from webapp.engine.run import Run
from webapp.engine.running.cursor import Cursor
from webapp.engine.running.tally import Tally
from webapp.engine.steps import Call, Return
from webapp.engine.words import plain

SMALL = 400  # A run with no more calls, returns and prunings than this is listed whole.
LOOKAHEAD = 10  # slices of work spent on calls that are still to come
LARGEST = 20_000


class Branch(Struct):
    """A call, or an attempt that was pruned before it became one. Parents come before children."""

    step: Count
    parent: Count | None
    label: str
    open: bool = False  # whether its children are listed; if not, it stands for its whole subtree
    pruned: bool = False
    end: Count | None = None  # the step at which it returns, if that is known
    counts: dict[str, Count] = {}  # what it adds to the counters, once `end` is known
    result: str | None = None


def call_tree(run: Run, frames: Sequence[Frame]) -> Job[list[Branch]]:
    if own := run.own_tree(frames):
        return (yield from own)
    whole = run.complete and run.known("branches") <= SMALL
    on_a_stack = {entry.step for frame in frames for entry in frame.stack}
    cursor, most_effort = run.cursor(), inf
    tree: list[Branch] = []
    path: list[tuple[Branch, Tally]] = []
    while not cursor.ended and len(tree) < LARGEST:
        if most_effort == inf and cursor.count() >= frames[-1].step:
            most_effort = cursor.effort + LOOKAHEAD * run.plan.slice
        if not (yield from cursor.advance(cursor.next_rise("branches"), most_effort)):
            break
        record, step = cursor.record, Count(cursor.count())
        parent = path[-1][0].step if path else None
        if isinstance(record, Return):
            close(cursor, *path.pop())
        elif record.kind.prunes:
            label = record.kind.prunes(cursor.world, *record.facts)
            tree.append(Branch(step, parent, plain(label), pruned=True, end=step))
        elif isinstance(record, Call):
            label = record.routine.label(cursor.world, *record.facts)
            branch = Branch(step, parent, plain(label), whole or not path or step in on_a_stack)
            tree.append(branch)
            before = cursor.tally - cursor.weights[record.kind]
            if branch.open:
                path.append((branch, before))
            elif cursor.skip_call() or (
                (yield from cursor.step_out(most_effort)) and not cursor.ended
            ):
                close(cursor, branch, before)
            else:
                break
    return tree


def close(cursor: Cursor, branch: Branch, before: Tally) -> None:
    """Record what a call did, from a cursor that has just passed its return."""
    added, counters = cursor.tally - before, cursor.address.exhibit.counter_names
    branch.end = Count(cursor.count())
    branch.counts = {name: Count(cursor.weights.read(added, name)) for name in counters}
    branch.result = None if cursor.reply is None else str(cursor.reply)
