"""One request to the sandbox, and what is heard back.

A program can forge what the tracer says. So all of it is checked for shape and size, and the worst
that a program can do is to misreport its own run.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from webapp.code import memory
from webapp.code.annotations import read_annotations
from webapp.code.language import (
    TESTS_SHOWN,
    Ending,
    Invocation,
    Outline,
    Sighting,
    Snapshot,
    Trace,
    Wanted,
)
from webapp.code.python.sandbox import sandbox
from webapp.engine import limits

CHUNK = 4_096  # steps between two reports
FUEL_A_STEP = 40_000  # which is earned back, so that a long run of plain steps never runs out
HEARD_CHARACTERS = 200_000_000
KINDS = bytes.maketrans(bytes(range(256)), b"lscre".ljust(256, b"l"))


class Last(Struct):
    ending: Ending | None
    admitted: bool
    judged: list[tuple[int, bool]]


class News(Struct):
    """What has happened since the last report. Each event is a step's kind and line."""

    events: str
    output: str
    writes: list[tuple[int, int]]
    failures: list[int]
    labels: dict[int, str]
    sightings: list[Sighting]
    comparisons: list[int]
    last: Last | None


class Cut(Struct):
    """An end for the guest to make, after a step that is known not to finish."""

    step: int
    ending: Ending


class Pass:
    """With a `slow_chunk`, the guest reports each step of that chunk, to show where it traps.

    A `roomy` pass has resources to spare, so that recording does not make it trap sooner.
    """

    def __init__(
        self,
        kind: str,
        invocations: Sequence[Invocation],
        wanted: Wanted,
        steps: int = limits.CODE_STEPS,
        cut: Cut | None = None,
        slow_chunk: int = -1,
        roomy: bool = False,
    ) -> None:
        self.runs: list[list[News]] = []  # those that have finished
        self.news: list[News] = []
        self.snapshots: dict[int, Snapshot] = {}  # of which a crash may replace the last few
        self.outline: Outline | None = None
        self.steps = 0  # of the unfinished run, as far as is known
        self.full = False  # whether memory ran out
        self._fuel = limits.PYTHON_FUEL * (8 if roomy else 1)
        self._room, self._sent, self._most = HEARD_CHARACTERS, 0, steps + limits.CALL_DEPTH + 1
        self._invocations = len(invocations)
        request = {
            "kind": kind,
            "program": program(invocations[0]),
            "invocations": [
                {"stdin": each.stdin, "closed": each.closed, "inputs": each.inputs}
                for each in invocations
            ],
            "until": wanted.until,
            "snapshots": list(wanted.snapshots),
            "labels": list(wanted.labels),
            "cut": cut,
            "slow_chunk": slow_chunk,
            "limits": {
                "steps": steps,
                "chunk": CHUNK,
                "tests": TESTS_SHOWN,
                "depth": limits.CALL_DEPTH,
                "output": limits.OUTPUT_CHARACTERS,
                "cells": memory.CELLS_SHOWN,
                "calls": memory.CALLS_SHOWN,
                "blocks": memory.BLOCKS_SHOWN,
            },
        }
        text = msgspec.json.encode(request).decode()
        room = limits.CODE_MEMORY_BYTES * (4 if roomy else 1)
        self.trap = sandbox().run(text, self._hear, self._fuel, room)

    def _hear(self, kind: str, text: str, fuel: int) -> int:
        """Returns the guest's fuel, which is none if its report is malformed or too long."""
        self._room -= len(text) + 1_000
        if self._room < 0 or len(self.runs) == self._invocations:
            return 0
        try:
            if kind == "outline":
                self.outline = msgspec.json.decode(text, type=Outline)
            elif kind == "snapshot":
                snapshot = msgspec.json.decode(text, type=Snapshot)
                self.snapshots[snapshot.step] = snapshot
            elif kind != "news":
                self.steps, self.full = min(int(text), self._most), kind == "full"
            else:
                return self._hear_news(msgspec.json.decode(text, type=News), fuel)
        except (ValueError, RecursionError, msgspec.MsgspecError):
            return 0
        return fuel

    def _hear_news(self, news: News, fuel: int) -> int:
        self.steps = self._sent = self._sent + len(news.events)
        if self.steps > self._most or not news.events:
            return 0
        self.news.append(news)
        if news.last is None:
            return min(self._fuel, fuel + FUEL_A_STEP * len(news.events))
        self.runs.append(self.news)
        self.news, self.steps, self._sent = [], 0, 0
        return self._fuel


def program(invocation: Invocation) -> dict[str, Any]:
    annotations = read_annotations(invocation.text, "python")
    return {
        "text": invocation.text,
        "clauses": annotations.clauses,
        "call": invocation.call or annotations.call,
        "call_line": annotations.call_line or invocation.text.rstrip().count("\n") + 1,
        "watched": invocation.watched,
    }


def joined(run: list[News], snapshots: Iterable[Snapshot] = ()) -> Trace:
    events = "".join(news.events for news in run).encode("utf-32-le")
    last = run[-1].last
    return Trace(
        events[2::4].translate(KINDS),
        memoryview(events).cast("H")[::2].tobytes(),
        last.ending if last else None,
        "".join(news.output for news in run)[: limits.OUTPUT_CHARACTERS],
        [write for news in run for write in news.writes],
        [step for news in run for step in news.failures],
        [snapshot for snapshot in snapshots if snapshot.step < len(events) // 4],
        {step: label for news in run for step, label in news.labels.items()},
        [sighting for news in run for sighting in news.sightings],
        [step for news in run for step in news.comparisons],
    )
