"""Runs a program: to trace it, keeping the steps that are wanted, or just for its outcome."""

import traceback
from array import array
from collections.abc import Callable, Iterator, Sequence
from types import FrameType
from typing import Any

from pycparser import c_ast

from webapp.code import memory
from webapp.code.c import types
from webapp.code.c.outline import Prepared, as_typed, prepare
from webapp.code.c.reading.parser import place
from webapp.code.c.running.blocks import Block
from webapp.code.c.running.faults import Exit, Fault, NeedsInput, OverLimit, Refuted
from webapp.code.c.running.machine import Machine
from webapp.code.c.running.storage import Contents
from webapp.code.c.showing.endings import explain, leak_report, leaks
from webapp.code.c.showing.formulas import Bound
from webapp.code.c.showing.inspector import Held, Inspector, plain, returned_text, short_text
from webapp.code.c.showing.judging import Judge
from webapp.code.c.showing.picture import Picture, shown, visible
from webapp.code.language import (
    CALL,
    END,
    LINE,
    RETURN,
    START,
    Call,
    Ending,
    Outcome,
    Sighting,
    Snapshot,
    Task,
    Trace,
    Wanted,
)
from webapp.engine import limits
from webapp.engine.frames import Guard
from webapp.engine.jobs import T
from webapp.language.reading.syntax import ProgramError

_KEYWORDS = {c_ast.If: "if", c_ast.While: "while", c_ast.DoWhile: "while", c_ast.For: "for"}


class _Stop(Exception):
    """The run has gone as far as is wanted."""


def trace(task: Task, wanted: Wanted) -> Trace:
    try:
        prepared = prepare(task)
    except ProgramError as mistake:
        return _bad_call(task, mistake)
    return _Tracer(prepared, task, wanted).trace()


def attempt(tasks: Sequence[Task], most: int) -> Iterator[Outcome]:
    for task in tasks:
        try:
            prepared = prepare(task)
        except ProgramError as mistake:
            yield Outcome(1, Ending("stuck", mistake.problem))
        else:
            yield _Attempt(prepared, task, most).outcome()


def _bad_call(task: Task, mistake: ProgramError) -> Trace:
    """The text has been read, so the mistake is in the call, with the inputs that it has now."""
    line = prepare(Task(task.text, call="")).call_line or 1
    snapshots = [Snapshot(step, memory.Memory([])) for step in (0, 1)]
    ending = Ending("stuck", f"The call cannot be made: {mistake.problem}")
    return Trace(bytes([START, END]), array("H", [line] * 2).tobytes(), ending, snapshots=snapshots)


class _Run:
    """The translation calls `due` after as many steps as it is told, and the judge where needed."""

    def __init__(self, prepared: Prepared, task: Task, most: int) -> None:
        self.machine = Machine(prepared.program, task)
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
        except _Stop:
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


class _Attempt(_Run):
    _admitted = True

    def outcome(self) -> Outcome:
        ending = self.run()
        self.machine.close()
        output, judged = self.machine.process.output.text(), sorted(self.judge.judged)
        return Outcome(len(self.steps) - 1, ending, output, self._admitted, judged)

    def failed(self, clauses: list[Bound]) -> None:
        is_outermost = self.machine.names["depth"] == 1
        self._admitted = not (
            is_outermost and any(it.clause.keyword == "requires" for it in clauses)
        )
        raise _Stop


class _Tracer(_Run):
    def __init__(self, prepared: Prepared, task: Task, wanted: Wanted) -> None:
        super().__init__(prepared, task, limits.CODE_STEPS)
        self._trace, self._until = Trace(b"", b"", None), wanted.until
        self._snapshots, self._labels = set(wanted.snapshots), set(wanted.labels)
        # The step before a snapshot is stopped at too, to forget the tests that came before it.
        stops = {*wanted.labels, *wanted.snapshots, *(step - 1 for step in wanted.snapshots)}
        self._stops = sorted({*stops, wanted.until, self.most}, reverse=True)
        self.machine.names.update(sight=self._sight, compared=self._compared)

    def trace(self) -> Trace:
        trace, output = self._trace, self.machine.process.output
        trace.ending = self.run()
        if trace.ending:
            if len(self.steps) == 2 and 0 in self._snapshots and not trace.snapshots:
                trace.snapshots.append(Snapshot(0, memory.Memory([])))
            self.machine.names["tested"] = None
            trace.snapshots.append(self._snapshot(self.calls))
        codes = array("I", self.steps).tobytes()
        trace.kinds, trace.lines = codes[2::4], array("H", codes)[::2].tobytes()
        trace.output, trace.writes = output.text(), output.writes
        self.steps.clear()
        self.machine.close()
        return trace

    def begin(self) -> None:
        program = self.machine.program
        if program.result is None and program.main and program.main.definition:
            self.steps[0] = START << 16 | place(program.main.definition.decl).line
        super().begin()
        self.due()

    def due(self) -> None:
        super().due()
        step, names = len(self.steps) - 1, self.machine.names
        if step in self._snapshots:
            frames = list(self.machine.frames())[::-1]
            calls = [call for call in self.inspectors(frames) if call.site.routine]
            self._trace.snapshots.append(self._snapshot(calls))
        if step in self._labels and self.steps[-1] >> 16 in (CALL, RETURN):
            self._trace.labels[step] = self._label(
                Inspector(self.machine, next(self.machine.frames()))
            )
        if step >= self._until:
            raise _Stop
        while self._stops[-1] <= step:
            self._stops.pop()
        names["left"], names["tested"] = self._stops[-1] - step - 1, None

    def failed(self, clauses: list[Bound]) -> None:
        self._trace.failures.append(len(self.steps) - 1)

    def _compared(self) -> None:
        self._trace.comparisons.append(len(self.steps))

    def _sight(self) -> None:
        call = Inspector(self.machine, next(self.machine.frames()))
        assert call.site.routine
        arrays = [
            each for each in self.machine.program.globals if isinstance(each.type, types.Array)
        ]
        values = {
            it.name: plain(self.storage, call.held(it))
            for it in (*arrays, *call.site.routine.parameters)
        }
        self.at_step(self.storage.spend, 10 * len(repr(values).split(",")))
        self._trace.sightings.append(Sighting(len(self.steps) - 1, call.site.routine.name, values))

    def _label(self, call: Inspector) -> str:
        routine = call.site.routine
        assert routine
        if self.steps[-1] >> 16 == RETURN:
            return returned_text(self.storage, call.locals["result"], routine.type.result) or ""
        arguments = (short_text(self.storage, call.held(each)) for each in routine.parameters)
        return f"{routine.name}({', '.join(arguments)})"

    def _snapshot(self, calls: list[Inspector]) -> Snapshot:
        step, kind = len(self.steps) - 1, self.steps[-1] >> 16
        result, text = self.result, None
        if kind == RETURN and (text := self._label(calls[-1]) or None):
            routine = calls[-1].site.routine
            assert routine
            result = Held(calls[-1].locals["result"], routine.type.result)
        picture = Picture(self.machine, self.leaked).draw(calls, result, self.fault, kind == LINE)
        drawn = set(shown(calls))
        return Snapshot(
            step,
            picture,
            [self._call(call, call in drawn) for call in calls],
            self.judge.judgements(step, calls[-1]) if calls else [],
            self._tested(),
            text,
            read=self.machine.process.input.characters_read(),
        )

    def _call(self, call: Inspector, is_drawn: bool) -> Call:
        routine = call.site.routine
        assert routine
        entry = Call(routine.name, call.locals["called"], call.site.line)
        for variable in visible(call) if is_drawn else ():
            texts = entry.args if variable in routine.parameters else entry.locals
            texts[variable.name] = short_text(self.storage, call.held(variable))
        return entry

    def _tested(self) -> Guard | None:
        if (tested := self.machine.names["tested"]) is None:
            return None
        program = self.machine.program
        node = program.survey.tests[tested[0]]
        anchor = node.cond if isinstance(node, c_ast.DoWhile) else node
        text = as_typed(program, anchor, _KEYWORDS[type(node)], node.cond)
        return Guard(place(anchor).line, text, tested[1])
