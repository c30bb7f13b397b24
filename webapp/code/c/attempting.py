"""Runs a program to its ending and judges its clauses, with no snapshots. Tracing builds on it."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from types import FrameType
from typing import Any

from webapp.code import memory
from webapp.code.c import types
from webapp.code.c.outline import Prepared, prepare
from webapp.code.c.running.blocks import Block, block_id
from webapp.code.c.running.faults import Exit, Fault, NeedsInput, OverLimit, Refuted
from webapp.code.c.running.machine import Machine
from webapp.code.c.running.storage import Contents
from webapp.code.c.showing.endings import explain, leak_report, leaks
from webapp.code.c.showing.formulas import Bound
from webapp.code.c.showing.inspector import Held, Inspector, returned_text, whole_text
from webapp.code.c.showing.judging import Judge
from webapp.code.language import (
    END,
    Ending,
    Invocation,
    Outcome,
)
from webapp.engine.jobs import T
from webapp.language.reading.syntax import ProgramError


class Stop(Exception):
    """The run has gone as far as is wanted."""


def attempt(invocations: Sequence[Invocation], most: int) -> Iterator[Outcome]:
    for invocation in invocations:
        try:
            prepared = prepare(invocation)
        except ProgramError as mistake:
            yield Outcome(1, Ending("stuck", mistake.problem))
        else:
            yield _Attempt(prepared, invocation, most).outcome()


class JudgedRun:
    """The translation calls `due` once `left` steps have passed, and the judge at each clause."""

    def __init__(self, prepared: Prepared, invocation: Invocation, most: int) -> None:
        self.machine = Machine(prepared.program, invocation)
        self.judge = Judge(self.machine, prepared.clauses)
        self.steps, self.storage, self.most = self.machine.steps, self.machine.storage, most
        # What the last step shows.
        self.calls: list[Inspector] = []
        self.fault: memory.Fault | None = None
        self.leaked: list[Block] = []
        self.result: Held | None = None
        self.machine.names.update(
            left=most - 1,
            due=self.due,
            reach_loop=self.judge.reach_loop,
            judge_loop=self._judging(self.judge.loop),
            judge_call=self._judging(self.judge.call),
            judge_return=self._judging(self.judge.returning),
            sight=lambda: None,
            compared=lambda: None,
        )

    def due(self) -> None:
        if len(self.steps) > self.most:
            raise OverLimit(f"The run has reached the limit of {self.most:,} steps.")

    def failed(self, clauses: list[Bound]) -> None:
        raise NotImplementedError

    def begin(self) -> None:
        self.machine.set_up()

    def run(self) -> Ending | None:
        """Adds the last step, unless the run is stopped first."""
        line = 0
        try:
            self.begin()
            ending = self._done(self.machine.run())
        except Stop:
            return None
        except (Fault, OverLimit, NeedsInput, Exit) as stop:
            frames = [frame for frame, _ in traceback.walk_tb(stop.__traceback__)]
            inspectors = self.inspectors([f for f in frames if f.f_globals is self.machine.names])
            self.calls = [each for each in inspectors if "called" in each.locals]
            line = inspectors[-1].site.line if inspectors else 0
            ending = self._stopped(stop, inspectors)
        del self.steps[self.most :]
        self.steps.append(END << 16 | (line or self.steps[-1] & 0xFFFF))
        return ending

    def at_step(self, work: Callable[[int], T], argument: int) -> T:
        """If work that belongs to a step reaches a limit, the end takes that step's place."""
        try:
            return work(argument)
        except OverLimit:
            self.steps.pop()
            raise

    def inspectors(self, frames: list[FrameType]) -> list[Inspector]:
        return [Inspector(self.machine, frame) for frame in frames]

    def _judging(self, judge: Callable[[int], list[Bound]]) -> Callable[[int], None]:
        def hook(number: int) -> None:
            if len(self.steps) <= self.most and (false := self.at_step(judge, number)):
                self.failed(false)

        return hook

    def _done(self, value: Any) -> Ending:
        type = self.machine.program.result
        kept = [value] if isinstance(type, types.Pointer) else []
        if type and kept and value:
            self.result = Held(value, type)
        if isinstance(value, Contents):
            kept = [cell for *_, cell in value.cells if isinstance(cell, int)]
        self.leaked = leaks(self.storage, kept)
        result = returned_text(self.storage, value, type) if type else None
        status = 0 if type or not isinstance(value, int) else int(value)
        return Ending("done", leak_report(self.leaked), result, status=status)

    def _stopped(self, stop: Exception, inspectors: list[Inspector]) -> Ending:
        if isinstance(stop, Exit):
            helds = (call.held(each) for call in self.calls for each in call.site.variables)
            kept = [it.value for it in helds if isinstance(it.type, types.Pointer) and it.value]
            self.leaked = leaks(self.storage, kept)
            return Ending("done", leak_report(self.leaked), status=stop.status)
        if isinstance(stop, NeedsInput):
            return Ending("waiting", "The program is waiting for input.")
        if isinstance(stop, Fault):
            message, self.fault = explain(stop, inspectors[-1])
            return Ending("stuck", message, assertion=isinstance(stop, Refuted))
        return Ending("limit", str(stop))


class _Attempt(JudgedRun):
    _admitted = True

    def outcome(self) -> Outcome:
        ending = self.run()
        if ending and ending.reason == "done":
            self._spell_out(ending)
        self.machine.close()
        output, judged = self.machine.process.output.text(), sorted(self.judge.judged)
        return Outcome(len(self.steps) - 1, ending, output, self._admitted, judged)

    def _spell_out(self, ending: Ending) -> None:
        """Arrays and strings are compared with a model's, so they are written in full."""
        for name, pointer in self.machine.input_arrays.items():
            if type := self.storage.blocks[block_id(pointer)].type:
                ending.arrays[name] = whole_text(self.storage, Held(pointer, type)) or ""
        ending.result = (self.result and whole_text(self.storage, self.result)) or ending.result

    def failed(self, clauses: list[Bound]) -> None:
        is_outermost = self.machine.names["depth"] == 1
        self._admitted = not (
            is_outermost and any(it.clause.keyword == "requires" for it in clauses)
        )
        raise Stop
