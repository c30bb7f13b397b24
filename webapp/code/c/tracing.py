"""Traces a run, and keeps the steps that are wanted."""

from array import array

from pycparser import c_ast

from webapp.code import memory
from webapp.code.c import types
from webapp.code.c.attempting import JudgedRun, Stop
from webapp.code.c.outline import Prepared, as_typed, prepare
from webapp.code.c.reading.parser import place
from webapp.code.c.showing.formulas import Bound
from webapp.code.c.showing.inspector import (
    Held,
    Inspector,
    plain,
    returned_text,
    short_text,
)
from webapp.code.c.showing.picture import Picture, shown, visible
from webapp.code.language import (
    CALL,
    END,
    LINE,
    RETURN,
    START,
    Call,
    Ending,
    Invocation,
    Sighting,
    Snapshot,
    Trace,
    Wanted,
)
from webapp.engine.frames import Guard
from webapp.language.reading.syntax import ProgramError

_KEYWORDS = {c_ast.If: "if", c_ast.While: "while", c_ast.DoWhile: "while", c_ast.For: "for"}


def trace(invocation: Invocation, wanted: Wanted) -> Trace:
    try:
        prepared = prepare(invocation)
    except ProgramError as mistake:
        return _bad_call(invocation, mistake)
    return _Tracer(prepared, invocation, wanted).trace()


def _bad_call(invocation: Invocation, mistake: ProgramError) -> Trace:
    """The text has been read, so the mistake is in the call, with the inputs that it has now."""
    line = prepare(Invocation(invocation.text, call="")).call_line or 1
    snapshots = [Snapshot(step, memory.Memory([])) for step in (0, 1)]
    ending = Ending("stuck", f"The call cannot be made: {mistake.problem}")
    return Trace(bytes([START, END]), array("H", [line] * 2).tobytes(), ending, snapshots=snapshots)


class _Tracer(JudgedRun):
    def __init__(self, prepared: Prepared, invocation: Invocation, wanted: Wanted) -> None:
        super().__init__(prepared, invocation, invocation.steps)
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
            raise Stop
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
        self.at_step(self.storage.spend, 150 + 10 * repr(values).count(","))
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
