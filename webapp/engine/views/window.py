"""Consecutive frames at one stride, around a step."""

from collections.abc import Iterable, Sequence
from math import inf
from typing import Literal, TypeAlias

from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.engine.frames import Frame, to_json
from webapp.engine.jobs import Job
from webapp.engine.listing import Listing
from webapp.engine.position import Position
from webapp.engine.run import Run
from webapp.engine.running.tally import Goal, line_counter
from webapp.engine.words import listed

Motion: TypeAlias = Literal["over", "out"] | int  # or a line to run to

TAIL = 12


def move_on(cursor: Position, motion: Motion, listing: Listing) -> Job[bool]:
    if motion == "over":
        return cursor.step_over()
    if motion == "out":
        return cursor.step_out()
    marks = {line: mark for mark, line in listing.marks.items()}
    if motion not in marks:
        raise BadInput("then", f"The run can stop only at line {listed(sorted(marks))}.")
    return cursor.advance(cursor.next_rise(line_counter(marks[motion])))


def frames_from(
    run: Run, cursor: Position, listing: Listing, stride: str, count: int, most_effort: float = inf
) -> Job[list[Frame]]:
    """Up to `count` frames, the first where the cursor stands."""
    yield from run.foresee(cursor, stride, count)
    frames = [(yield from run.frame_of(cursor, listing))]
    room = limits.REPLY_BYTES * max(1, count // limits.FRAMES_IN_REPLY)
    while len(frames) < count and room > 0 and not cursor.ended:
        if not (yield from cursor.advance(cursor.next_rise(stride), most_effort)):
            break
        frames.append((yield from run.frame_of(cursor, listing)))
        room -= len(to_json(frames[-1]))
    return frames


def frames_before(
    run: Run, listing: Listing, stride: str, count: int, step: int
) -> Job[list[Frame]]:
    """Up to `count` frames at the stride's last stops before a step."""
    if not (count and step):
        return []
    previous = yield from run.seek(Goal("step", step - 1))
    value = previous.count(stride)
    values = range(max(0, value - count + 1), value + 1)
    return (yield from frames_at(run, listing, stride, values))


def tail(run: Run, listing: Listing, counter: str, frames: Sequence[Frame]) -> Job[list[Frame]]:
    """For each of the frames, the last few at which a counter rose."""
    latest = {frame.counters[counter] for frame in frames}
    values = {value for last in latest for value in range(max(1, last - TAIL + 1), last + 1)}
    return frames_at(run, listing, counter, sorted(values), brief=True)


def frames_at(
    run: Run, listing: Listing, counter: str, values: Iterable[int], brief: bool = False
) -> Job[list[Frame]]:
    """The first frame at which a counter reaches each of some rising values.

    If they do not fit in a reply, the earliest are left out.
    """
    cursor, room = run.start(), limits.REPLY_BYTES
    frames: list[Frame] = []
    for value in values:
        yield from cursor.advance(Goal(counter, value))
        if not frames or frames[-1].step != cursor.count():
            frames.append((yield from run.frame_of(cursor, listing, brief)))
            room -= len(to_json(frames[-1]))
        while room < 0 and len(frames) > 1:
            room += len(to_json(frames.pop(0)))
    return frames
