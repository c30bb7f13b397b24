"""What a counting pass tells of every step: when each counter rises, and which call it is in."""

import re
from array import array
from bisect import bisect_right
from collections.abc import Iterable
from itertools import compress
from typing import TypeAlias

from msgspec import Struct

from webapp.code.language import CALL, LINE, Outline, Trace

Numbers: TypeAlias = "array[int]"
NONE = -1


class Index(Struct):
    """Calls are numbered in the order in which they are made."""

    lines: Numbers  # of each step
    previous: Numbers  # for each step, the line that has just run in the same call, or 0
    rises: dict[str, Numbers]  # for each counter, the step of each unit that it counts
    returns: Numbers  # for each call, the step of its return, or NONE
    callers: Numbers  # for each call, its caller's number, or NONE
    line_ends: Numbers  # for each printed line, the length of the output after it

    def innermost(self, step: int) -> int:
        """The newest call that has not returned by a step, or NONE."""
        call = bisect_right(self.rises["calls"], step) - 1
        while call != NONE and NONE != self.returns[call] <= step:
            call = self.callers[call]
        return call

    def bytes(self) -> int:
        parts = [self.lines, self.previous, self.returns, self.callers, self.line_ends]
        return sum(len(part) * part.itemsize for part in (*parts, *self.rises.values()))


def numbers(values: Iterable[int] = ()) -> Numbers:
    return array("i", values)


def index_of(trace: Trace, outline: Outline) -> Index:
    """A run has millions of steps, so only its calls and loops' tests are visited one by one."""
    kinds, lines = trace.kinds, array("H", trace.lines)
    last = len(kinds) - 1
    previous = (array("H", [0, 0]) + lines[1:])[: last + 2]
    calls, returns, callers = numbers(), numbers(), numbers()
    waiting: list[tuple[int, int]] = []  # each call's number, and its caller's line
    for found in re.finditer(b"[cr]", kinds):
        step = found.start()
        if kinds[step] == CALL:
            callers.append(waiting[-1][0] if waiting else NONE)
            waiting.append((len(calls), previous[step]))
            calls.append(step)
            returns.append(NONE)
            previous[step] = previous[step + 1] = 0
        elif waiting:
            call, previous[step + 1] = waiting.pop()
            returns[call] = step
    del previous[last + 1 :]
    failures = set(trace.failures)
    if trace.ending and trace.ending.reason != "done":
        previous[last] = 0
        failures |= {last} if trace.ending.reason == "stuck" else set()

    def steps_at(wanted: Iterable[int], among: Numbers) -> Iterable[int]:
        return compress(range(last + 1), map(frozenset(wanted).__contains__, among))

    loops = {loop.line: range(loop.first, loop.last + 1) for loop in outline.loops}
    tests = steps_at(loops, lines) if loops else ()
    printed, line_ends = printed_lines(trace)
    rises = {
        "calls": calls,
        "iterations": numbers(
            step for step in tests if previous[step] in loops[lines[step]] and kinds[step] == LINE
        ),
        "actions": numbers(steps_at(outline.actions, previous)),
        "printed": printed,
        "failures": numbers(sorted(failures)),
        "comparisons": numbers(trace.comparisons),
    }
    return Index(lines, previous, rises, returns, callers, line_ends)


def printed_lines(trace: Trace) -> tuple[Numbers, Numbers]:
    """A line counts when it is finished, and an unfinished one at the end of the run."""
    steps, ends, start = numbers(), numbers(), 0
    for step, length in trace.writes:
        while (found := trace.output.find("\n", start, length)) >= 0:
            start = found + 1
            steps.append(step)
            ends.append(start)
    if trace.ending and start < len(trace.output):
        steps.append(len(trace.kinds) - 1)
        ends.append(len(trace.output))
    return steps, ends
