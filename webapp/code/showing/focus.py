"""Whether a run is about one array, which then gets the whole picture.

It is decided once for a run, from its early steps, so that the picture holds still.
"""

from bisect import bisect_left
from typing import NamedTuple

from msgspec import structs

from webapp.code.memory import Focus, Memory
from webapp.code.seeking.index import NONE, Index
from webapp.code.seeking.record import SCOUTED, Record
from webapp.code.showing.slices import Given, is_numeric, slices_of
from webapp.engine.jobs import Job

PROBED = (4, 8, 13, 21, 34, 55)  # steps
MOST_CALLS = 256  # of a recursion whose slices are drawn
RUNAWAY_CALLS = 12  # that are drawn of a recursion that overflows the stack


class Period(NamedTuple):
    """`focus` is for the steps before `until` that no earlier period has."""

    until: int | None
    focus: Focus


def periods_of(record: Record) -> Job[list[Period]]:
    if "[" not in record.plan.invocation.text:
        return []
    return (yield from of_recursions(record)) or (yield from of_one_array(record))


def focus_at(periods: list[Period], step: int) -> Focus | None:
    """A slice has its values only once its call has returned."""
    focus = next((focus for until, focus in periods if until is None or step < until), None)
    if focus is None:
        return None
    slices = [
        each
        if each.end is not None and each.end <= step
        else structs.replace(each, values=[], result="")
        for each in focus.slices
    ]
    return Focus(focus.block, slices)


def of_one_array(record: Record) -> Job[list[Period]]:
    """Its elements are picked out by index, and there is no lesson in what points to it."""
    steps = {min(step, record.last) for step in PROBED}
    found = yield from record.snapshots(steps)
    memories = [found[step].memory for step in sorted(steps)]
    blocks = [block for memory in memories for block in memory.blocks]
    plain = all(is_numeric(block) and not block.bytes for block in blocks)
    if len({block.id for block in blocks}) != 1 or not plain or any(map(has_aliases, memories)):
        return []
    is_indexed = any(memory.markers for memory in memories)
    return [Period(None, Focus(blocks[0].id))] if is_indexed else []


def has_aliases(memory: Memory) -> bool:
    pointers = [[cell for cell in scope.cells if cell.target] for scope in memory.scopes]
    return any(len(cells) > 1 or any(cell.offset for cell in cells) for cells in pointers)


def of_recursions(record: Record) -> Job[list[Period]]:
    index, ending = record.index, record.trace.ending
    if not ending or record.last >= SCOUTED:
        return []
    callers, steps, until = recursive_calls(index), index.rises["calls"], None
    if len(callers) > MOST_CALLS:
        if ending.reason != "stuck":
            return []
        until = steps[list(callers)[RUNAWAY_CALLS]]
        callers = dict(list(callers.items())[:RUNAWAY_CALLS])
    # Most recursions are given no array, which their first call shows.
    for call in list(callers)[:1]:
        first = (yield from record.snapshots([steps[call]]))[steps[call]]
        if not any(map(is_numeric, first.memory.blocks)):
            return []
    wanted = {step for call in callers for step in (steps[call], index.returns[call])} - {NONE}
    found = yield from record.snapshots(wanted)
    calls: dict[int, Given] = {}
    for call, caller in callers.items():
        step, end = steps[call], None if index.returns[call] == NONE else index.returns[call]
        after = found[end].memory if end else None
        calls[call] = Given(step, end, found[step].memory, after, calls.get(caller))
        if caller in calls:
            calls[caller].callees.append(calls[call])
    roots = [call for call in calls.values() if not call.caller]
    drawn = [(root, slices) for root in roots if (slices := slices_of(root))]
    ends = [*(root.step for root, _ in drawn[1:]), until]
    return [
        Period(end, Focus(root.pointer.target or 0, slices))
        for (root, slices), end in zip(drawn, ends, strict=False)
    ]


def recursive_calls(index: Index) -> dict[int, int]:
    """The calls of the first function to call itself, each with its caller among them, or NONE."""
    steps = index.rises["calls"]
    lines = [index.lines[step] for step in steps[: bisect_left(steps, SCOUTED)]]
    callers = index.callers
    again = (
        line for n, line in enumerate(lines) if callers[n] != NONE and lines[callers[n]] == line
    )
    own = next(again, None)
    return {
        call: callers[call] if callers[call] != NONE and lines[callers[call]] == own else NONE
        for call, line in enumerate(lines)
        if line == own
    }
