"""Running a program once: counting every step, recording those that are wanted, and ending it."""

import gc
import os
import sys
from types import CodeType, FrameType
from typing import Any

from . import instrument
from .calls import Active, Calls
from .clauses import Clauses
from .endings import Stop, raised, returned
from .formulas import Formula
from .heap import Data
from .identities import Identities
from .program import Program
from .recorder import Recorder, label, sighting
from .reports import CALL, END, LINE, LINE_BITS, RETURN, START, Reports, Tell
from .surroundings import Input, Output, new_module, start_clock, without_addresses
from .values import UNKNOWN, short

CHUNKS_TO_COLLECT = 16
TOOL = 0
monitoring: Any = sys.monitoring  # type: ignore[attr-defined]
EVENTS = monitoring.events


class Tracer:
    """The `on_` methods run at every step, and call `attend` only for one that needs more."""

    def __init__(self, program: Program, invocation: Data, request: Data, tell: Tell) -> None:
        self.program, self.invocation, self.request = program, invocation, request
        self.routines, self.limits = program.routines, request["limits"]
        self.trial = request["kind"] == "attempt"
        self.identities = Identities()
        self.recorder = Recorder(program, self.identities, self.limits)
        self.clauses = Clauses(self)
        self.snapshots, self.labels = set(request["snapshots"]), set(request["labels"])
        # The step before a snapshot says which test has just been made.
        stops = {*self.snapshots, *self.labels, *(step - 1 for step in self.snapshots)}
        self.stops = sorted(stops, reverse=True)
        self.reports = Reports(tell)
        self.events, self.steps = self.reports.events, self.reports.steps
        self.due = 0  # the length of `events` at which a step needs attention
        self.calls = Calls(self.routines, self.limits["depth"])
        self.stack = self.calls.steps
        self.unwinding = range(0)  # the latest steps that did nothing else
        self.raised = -1, ""
        self.before = 0  # the line that has just run, in the call that goes on
        self.tracing = self.judging = self.over = False
        self.stdin = Input(invocation["stdin"], invocation["closed"], self.wait)
        self.globals = new_module(
            "program" if program.call else "__main__",
            self.stdin,
            Output(self.write),
            self.limits["depth"],
            id=self.identities.address,
            __build_class__=self.identities.build_class,
            **{
                instrument.MADE: self.identities.made,
                instrument.COMPARED: self.compared,
                instrument.ENTER: self.clauses.enter,
                instrument.TEST: self.clauses.test,
                instrument.EACH: self.clauses.each,
            },
        )
        self.callbacks = {
            EVENTS.LINE: self.on_line,
            EVENTS.JUMP: self.on_jump,
            EVENTS.PY_START: self.on_start,
            EVENTS.PY_RESUME: self.on_resume,
            EVENTS.PY_THROW: self.on_resume,
            EVENTS.PY_RETURN: self.on_return,
            EVENTS.PY_YIELD: self.on_return,
            EVENTS.PY_UNWIND: self.on_unwind,
            EVENTS.RAISE: self.on_raise,
        }

    def run(self) -> None:
        program, made = self.program, self.identities.made
        given = self.invocation["inputs"]
        inputs = {name: made(list(v)) if type(v) is list else v for name, v in given.items()}
        self.globals |= inputs
        start_clock(self.steps)
        if monitoring.get_tool(TOOL) is None:
            monitor(program)
        self.attend(START + next(iter(self.routines.values())).lines[1], None)
        try:
            try:
                self.listen(True)
                exec(program.top, self.globals)
                result = None
                if program.call:
                    self.globals |= {n: v for n, v in inputs.items() if n in program.call.co_names}
                    result = eval(program.call, self.globals)
            except BaseException as error:
                self.listen(False)
                self.crash(error)
            self.listen(False)
            self.end(returned(result, inputs), None)
        except Stop:
            self.globals.clear()
            gc.collect()

    def listen(self, on: bool) -> None:
        self.tracing = on
        for event, callback in self.callbacks.items():
            monitoring.register_callback(TOOL, event, callback if on else None)

    def on_line(self, _: CodeType, line: int) -> None:
        events = self.events
        if len(events) < self.due:
            events.append(line)
        else:
            self.attend(line, sys._getframe(1))

    def on_jump(self, code: CodeType, source: int, target: int) -> Any:
        """A loop within one line has no LINE events of its own."""
        lines = self.routines[id(code)].lines
        line = lines[target >> 1]
        if target > source or lines[source >> 1] != line:
            return monitoring.DISABLE
        if len(self.events) < self.due:
            return self.events.append(line)
        return self.attend(line, sys._getframe(1))

    def on_start(self, code: CodeType, _: int) -> None:
        routine, events, stack = self.routines[id(code)], self.events, self.stack
        if len(events) < self.due and len(stack) < self.limits["depth"]:
            stack.append(self.reports.sent + len(events))
            events.append(CALL + routine.line)
        else:
            self.attend(CALL + routine.line, sys._getframe(1))
        if routine.clauses:
            self.clauses.call(routine, sys._getframe(1))

    def on_resume(self, code: CodeType, offset: int, *_: object) -> None:
        if routine := self.routines.get(id(code)):
            self.attend(CALL + routine.lines[offset >> 1], sys._getframe(1))

    def on_return(self, code: CodeType, offset: int, value: object) -> None:
        routine, events = self.routines[id(code)], self.events
        if len(events) < self.due:
            events.append(RETURN + routine.lines[offset >> 1])
        else:
            self.attend(RETURN + routine.lines[offset >> 1], sys._getframe(1), value)
        if routine.clauses:
            self.clauses.leave(routine, sys._getframe(1), value, normal=True)
        self.stack.pop()

    def on_unwind(self, code: CodeType, offset: int, error: BaseException) -> None:
        """These steps are taken back if nothing catches the exception, so none is sent yet."""
        routine = self.routines.get(id(code))
        if routine is None or not routine.is_call or self.over:
            return
        frame, step = sys._getframe(1), self.steps()
        if self.unwinding.stop != step:
            self.unwinding = range(step, step)
        self.unwinding, self.raised = range(self.unwinding.start, step + 1), (step, short(error))
        self.take(RETURN + routine.lines[offset >> 1], frame)
        if routine.clauses:
            self.clauses.leave(routine, frame, None, normal=False)
        self.calls.unwind(frame)

    def on_raise(self, code: CodeType, _: int, error: BaseException) -> None:
        if type(error) is MemoryError:
            # When it strikes depends on what is recorded, so the host finds the true step.
            self.reports.tell("full", str(self.steps()))
            os.abort()
        if id(code) in self.routines and self.steps() in self.snapshots:
            # StopIteration is how an iterator ends a loop, which is no news.
            self.raised = -1 if type(error) is StopIteration else self.steps(), short(error)

    def attend(self, event: int, frame: FrameType | None, result: Any = UNKNOWN) -> None:
        if self.over:
            os.abort()  # The program has caught Stop. Nothing can catch this.
        step, request, limits = self.steps(), self.request, self.limits
        kind = event & ~LINE_BITS
        caller = frame.f_back if frame and kind == CALL else frame
        if step > request["until"]:
            self.finish(None)
        if step >= limits["steps"]:
            message = f"The run stops here, at the limit of {limits['steps']:,} steps."
            self.end({"reason": "limit", "message": message}, caller)
        if kind == CALL and len(self.stack) >= limits["depth"]:
            message = f"Stack overflow: {limits['depth']:,} calls are waiting, and none returns."
            self.end({"reason": "stuck", "message": message}, caller)
        if step // limits["chunk"] > self.reports.sent // limits["chunk"]:
            self.tidy(step)
        if kind == CALL:
            self.stack.append(step)
        self.take(event, frame, result)
        if request["cut"] and step >= request["cut"]["step"]:
            self.end(request["cut"]["ending"], frame)
        if step >= request["until"] and not self.program.clauses:
            self.finish(None)  # Nothing can be added to this step, and its line may never finish.
        while self.stops and self.stops[-1] <= step:
            self.stops.pop()
        chunk_end = step - step % limits["chunk"] + limits["chunk"]
        cut = request["cut"]["step"] if request["cut"] else chunk_end
        due = min(chunk_end, cut, request["until"] + 1, limits["steps"], *self.stops[-1:])
        self.due = 0 if self.reports.snapshot or self.program.watched else due - self.reports.sent
        if step // limits["chunk"] == request["slow_chunk"]:
            self.reports.tell("reached", str(step + 1))
            self.due = 0

    def tidy(self, step: int) -> None:
        """What is done at the same steps in every pass, whatever it records."""
        self.reports.send()
        if step // self.limits["chunk"] % CHUNKS_TO_COLLECT == 0:
            self.identities.sweep()
            gc.collect()

    def take(self, event: int, frame: FrameType | None, result: Any = UNKNOWN) -> None:
        step, kind, line = self.steps(), event & ~LINE_BITS, event & LINE_BITS
        self.events.append(event)
        self.reports.send_snapshot()
        if step in self.snapshots:
            self.record(step, kind, line, self.calls.active(frame, line), frame, result)
        if frame and kind in (CALL, RETURN):
            routine = self.routines[id(frame.f_code)]
            if step in self.labels:
                value = "" if result is UNKNOWN or result is None else short(result)
                self.reports.labels[step] = label(routine, frame) if kind == CALL else value
            if self.program.watched:
                self.reports.sightings.append(sighting(routine, frame, step))
        self.before = line if kind == LINE else 0
        if kind == RETURN and step + 1 in self.snapshots and frame:
            self.before = self.calls.active(frame.f_back)[-1].line

    def record(
        self,
        step: int,
        kind: int,
        line: int,
        active: list[Active],
        frame: FrameType | None,
        result: Any = UNKNOWN,
        faulty: bool = False,
    ) -> None:
        self.reports.send_snapshot()
        snapshot = self.recorder.snapshot(kind, line, self.globals, active, result, faulty)
        snapshot |= {"step": step, "read": self.stdin.tell()}
        self.reports.snapshot = snapshot
        if self.raised[0] == step and kind != END:
            snapshot["raised"] = self.raised[1]
        elif frame and kind in (LINE, RETURN):
            snapshot["tested"] = self.recorder.tested(self.before, frame, line, kind == RETURN)
        if active:
            self.clauses.show_loop(active[-1].frame, active[-1].routine, line)

    def fail(self, clause: Formula) -> None:
        if self.trial:
            self.finish(None, admitted=clause.keyword != "requires" or len(self.stack) > 1)
        self.reports.fail()

    def compared(self, result: object) -> object:
        if self.tracing and not self.judging:
            self.reports.comparisons.append(self.steps())
        return result

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if text and self.tracing and not self.judging:
            shown = text if " at 0x" in self.program.text else without_addresses(text)
            room = self.limits["output"] - self.reports.printed
            self.reports.write(shown[:room])
            if len(shown) > room:
                most = f"{self.limits['output']:,} characters printed"
                message = f"The run stops here, at the limit of {most}."
                self.end({"reason": "limit", "message": message}, sys._getframe())
        return len(text)

    def wait(self) -> None:
        self.end({"reason": "waiting"}, sys._getframe())

    def crash(self, error: BaseException) -> None:
        """End on the line that raised, with the calls that were then waiting."""
        if self.over:
            raise Stop
        if self.unwinding.stop == self.steps():
            self.reports.take_back(self.unwinding.start)
        self.end(raised(error), None, self.calls.at_crash(error), isinstance(error, IndexError))

    def end(
        self,
        ending: Data,
        frame: FrameType | None,
        active: list[Active] | None = None,
        faulty: bool = False,
    ) -> None:
        if self.over:
            os.abort()
        self.judging = True  # so that nothing more is printed
        active = active or self.calls.active(frame)
        line = active[-1].line if active else self.events[-1] & LINE_BITS
        if not self.trial:
            tracing = self.tracing
            self.listen(False)
            self.record(self.steps(), END, line, active, None, faulty=faulty)
            self.listen(tracing)
        self.events.append(END + line)
        self.finish(ending)

    def finish(self, ending: Data | None, admitted: bool = True) -> None:
        """A trial may go on to its next input, if the program lets Stop through."""
        self.over, self.due = True, 0
        self.reports.send(
            {"ending": ending, "admitted": admitted, "judged": sorted(self.clauses.judged)}
        )
        if not self.trial:
            os.abort()
        raise Stop


def monitor(program: Program) -> None:
    """Only the program's own code raises events, so the library runs at full speed."""
    monitoring.use_tool_id(TOOL, "tracer")
    monitoring.set_events(TOOL, EVENTS.PY_THROW | EVENTS.PY_UNWIND | EVENTS.RAISE)
    of_calls = EVENTS.PY_START | EVENTS.PY_RESUME | EVENTS.PY_RETURN | EVENTS.PY_YIELD
    for routine in program.routines.values():
        events = EVENTS.LINE | EVENTS.JUMP | (of_calls if routine.is_call else 0)
        monitoring.set_local_events(TOOL, routine.code, events)
