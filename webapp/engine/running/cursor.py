"""The call runner: it keeps the stack of steppers, and skips every call that it can."""

from math import inf
from typing import Any

from msgspec.structs import replace

from webapp.engine import limits
from webapp.engine.address import Address
from webapp.engine.exhibit import Plan
from webapp.engine.jobs import Job
from webapp.engine.running.choices import others_choice, viewers_choice
from webapp.engine.running.summaries import WORTH_REMEMBERING, Summaries, Summary
from webapp.engine.running.tally import END, Goal, Tally, Weights
from webapp.engine.steps import (
    SMALLER,
    Block,
    Call,
    Choose,
    End,
    Pause,
    Reason,
    Record,
    Return,
    Step,
    StepKind,
)
from webapp.engine.world import Activation


class Cursor:
    """A place in a run. It starts at step 0, and only moves forwards."""

    def __init__(
        self, address: Address, plan: Plan, weights: Weights, summaries: Summaries
    ) -> None:
        self.address, self.plan, self.weights, self.summaries = address, plan, weights, summaries
        self.last_step = plan.limit or END.value
        self.failure = weights.unit("failures")
        self.world = plan.world()
        root = self.world.run()
        self.stack = [Activation(root, None, 0, None)]
        self.tally: Tally = 0
        self.reply: Any = None  # for the innermost stepper
        self.returned: Activation | None = None  # by the last return
        self.asked: Choose | None = None  # at the last choice point
        self.effort = 0  # steps run rather than skipped
        start = next(root)
        assert isinstance(start, Step), "A run begins with its start."
        self.record: Record = start
        self._count(start)

    def count(self, counter: str = "step") -> int:
        return self.weights.read(self.tally, counter)

    @property
    def ended(self) -> bool:
        return type(self.record) is End

    @property
    def reason(self) -> Reason | None:
        """Why the run has ended, if it has."""
        return self.record.reason if isinstance(self.record, End) else None

    def next_rise(self, counter: str) -> Goal:
        return Goal(counter, self.count(counter) + 1)

    def advance(self, goal: Goal, most_effort: float = inf, floor: int = 0) -> Job[bool]:
        """Go to the goal, or the end, or until only `floor` steppers are left.

        Returns False if it gave up because its effort reached `most_effort`. It may then be
        between steps, and must be advanced again before it is shown.
        """
        mask, bound = self.weights.threshold(goal)
        while self.tally & mask < bound and len(self.stack) > floor and not self.ended:
            if self.effort >= most_effort:
                return False
            left = self.last_step - 1 - self.count()
            if left or self.world.ends_next():
                self._run(min(left or 1, self.plan.slice), mask, bound, floor)
            else:
                message = f"The run stops here, at the limit of {self.last_step:,} steps."
                self._stop("limit", self.record.kind.mark, message)
            yield self.count()
        return True

    def step_out(self, most_effort: float = inf) -> Job[bool]:
        """Go to the return of the innermost call that has not returned, or else to the end."""
        floor = max((n for n, running in enumerate(self.stack) if running.call), default=0)
        return self.advance(END, most_effort, floor)

    def step_over(self) -> Job[bool]:
        """Take one step, where a whole call counts as one."""
        if type(self.record) is not Call:
            yield from self.advance(self.next_rise("step"))
        return type(self.record) is not Call or (yield from self.step_out())

    def skip_call(self) -> bool:
        """Skip the call that this step makes. Returns False if its summary is not known."""
        return self._skip(*self.weights.threshold(END))

    def _run(self, steps: int, mask: int, bound: int, floor: int) -> None:
        """The hot loop. A plain step touches only locals; the rest go through `self`."""
        weights, stack = self.weights, self.stack
        tally, reply, send = self.tally, self.reply, stack[-1].stepper.send
        record: Any = self.record
        for _taken in range(steps):
            try:
                record = send(reply)
            except StopIteration as stop:
                self.tally = tally
                self._return(stop.value)
                leave = len(stack) <= floor
            else:
                if type(record) is Step:
                    tally += weights[record.kind]
                    reply = None
                    if record.amount:
                        tally += record.amount << weights.shift(record.kind.weighs)
                    if record.broken:
                        tally += self.failure
                    self.record = record
                    if tally & mask >= bound:
                        break
                    continue
                self.tally = tally
                leave = self._handle(record, mask, bound)
            tally, reply, send = self.tally, self.reply, stack[-1].stepper.send
            if leave or tally & mask >= bound:
                break
        self.tally, self.reply = tally, reply
        self.effort += _taken + 1

    def _handle(self, record: Call | Block | Choose | Pause | End, mask: int, bound: int) -> bool:
        """Returns whether the slice must end. It must after a skip, to test the run's limit."""
        if type(record) is Call:
            self._call(record)
        elif isinstance(record, Block):
            caller = self.stack[-1]
            self.stack.append(
                Activation(record.stepper, None, self.tally, self._place(), caller.depth)
            )
        elif isinstance(record, Choose):
            self._choose(record)
            return self.ended
        elif isinstance(record, Pause):
            self.reply, self.effort = None, self.effort + self.plan.slice
            return True
        else:
            self._count(record)
            return True
        self.reply = None
        return type(self.record) is End or self._skip(mask, bound)

    def _count(self, record: Record) -> None:
        self.record = record
        self.tally += self.weights[record.kind]
        if record.broken:
            self.tally += self.failure

    def _place(self) -> int:
        # Nested blocks start at the same step, so the height of the stack tells them apart.
        return (self.tally & self.weights.ones) << 16 | len(self.stack)

    def _call(self, call: Call) -> None:
        caller, routine, world = self.stack[-1], call.routine, self.world
        if caller.depth == limits.CALL_DEPTH:
            message = f"Stack overflow: {limits.CALL_DEPTH:,} calls are waiting, and none returns."
            return self._stop("stuck", call.kind.mark, message)
        size = None
        if routine.size:
            size = routine.size(world, *call.facts)
            if size < 1 or (caller.size is not None and size >= caller.size):
                call = replace(call, broken=(*call.broken, SMALLER))
        self._count(call)
        stated = self.plan.limit is None and routine.effect
        return self.stack.append(
            Activation(
                routine.stepper(world, *call.facts),
                call,
                self.tally,
                (routine, size) if stated else self._place(),
                caller.depth + 1,
                size,
                world.save() if routine.breaches else None,
            )
        )

    def _return(self, result: Any) -> None:
        done = self.stack.pop()
        assert self.stack, "A run ends with an End."
        if call := done.call:
            routine = call.routine
            record = result or Return(routine.exit)
            result = record.value
            if routine.breaches and (
                broken := routine.breaches(self.world, done.before, result, *call.facts)
            ):
                record = replace(record, broken=record.broken + broken)
            self._count(record)
            self.returned = done
        self.reply = result
        added = self.tally - done.start
        if type(done.key) is tuple:
            self.summaries[done.key] = Summary(added, result, None)
        elif added & self.weights.ones >= WORTH_REMEMBERING:
            self.summaries[done.key] = Summary(added, result, self.world.save())

    def _skip(self, mask: int, bound: int) -> bool:
        """Apply the summary of the call just made, if the call ends short of the goal."""
        made = self.stack[-1]
        summary = self.summaries.get(made.key)
        if summary is None:
            return False
        tally = self.tally + summary.added
        # The frame at the limit shows the line of the step before it, so that step is really run.
        if tally & mask >= bound or tally & self.weights.ones >= self.last_step - 1:
            return False
        self.stack.pop()
        self.tally, self.reply = tally, summary.result
        if type(made.key) is tuple:
            made.key[0].effect(self.world, *made.args)
        else:
            self.world.restore(summary.after)
        return True

    def _choose(self, point: Choose) -> None:
        self.asked = point
        unit = self.weights.unit
        if point.who not in self.address.me:
            self.reply = others_choice(self.address, point, self.count("draws"))
            self.tally += unit("draws")
        elif self.count("choices") < len(self.address.choices):
            self.reply = viewers_choice(self.address, point, self.count("choices"))
            # The options appear in the picture, which makes this step an action.
            self.tally += unit("choices") + unit("actions") * ("actions" not in point.kind.counts)
        else:
            kind = StepKind("end", point.kind.mark, point.kind.say, checks=point.kind.checks)
            return self._count(End(kind, point.facts, point.broken, "waiting"))
        return self._count(point)

    def _stop(self, reason: Reason, mark: str, message: str) -> None:
        self._count(End(StepKind("end", mark, lambda _: message), reason=reason))
