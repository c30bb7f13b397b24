"""The call tree of a traced run, from its index. Only the labels need the run again."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from webapp.code.seeking.index import NONE, Index
from webapp.code.seeking.record import Record
from webapp.engine.frames import Count, Frame
from webapp.engine.jobs import Job
from webapp.engine.views.tree import LARGEST, SMALL, Branch

SIBLINGS = 60  # listed on either side of those that the frames are in


def branches(record: Record, frames: Sequence[Frame], counters: Sequence[str]) -> Job[list[Branch]]:
    index, calls = record.index, record.index.rises["calls"]
    whole = record.complete and 2 * len(calls) <= SMALL
    on_a_stack = {entry.step for frame in frames for entry in frame.stack}
    listed: dict[int, bool] = {}  # whether each call is open
    waiting = [NONE]
    for caller in waiting:
        own = list(children(index, caller))
        first = bisect_left(own, int(frames[0].step), key=lambda call: calls[call])
        last = bisect_right(own, int(frames[-1].step), key=lambda call: calls[call])
        for call in own if whole else own[max(0, first - SIBLINGS) : last + SIBLINGS]:
            if len(listed) < LARGEST:
                listed[call] = whole or calls[call] in on_a_stack or (len(own), caller) == (1, NONE)
                waiting += [call] if listed[call] else []
    steps = {step for call in listed for step in (calls[call], index.returns[call])} - {NONE}
    labels = yield from record.labels(steps)
    tree = []
    for call in sorted(listed):
        step, end, caller = calls[call], index.returns[call], index.callers[call]
        parent = None if caller == NONE else Count(calls[caller])
        tree.append(branch := Branch(Count(step), parent, labels[step], listed[call]))
        if end != NONE:
            branch.end, branch.result = Count(end), labels[end] or None
            branch.counts = {
                name: Count(record.value(name, end) - record.value(name, step - 1))
                for name in counters
            }
    return tree


def children(index: Index, caller: int) -> Iterator[int]:
    calls, call = index.rises["calls"], caller + 1
    while call < len(calls) and index.callers[call] == caller:
        yield call
        if index.returns[call] == NONE:
            return
        call = bisect_right(calls, index.returns[call])
