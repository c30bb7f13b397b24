"""A place in a traced run. Moving it looks in the index, and runs nothing again."""

from math import inf

from webapp.code.language import CALL, LINE
from webapp.code.seeking.index import NONE
from webapp.code.seeking.record import SCOUTED, Record
from webapp.engine.jobs import Job
from webapp.engine.running.tally import END, Goal, line_counter
from webapp.engine.steps import Reason

AT_LINE = line_counter("")


class CodePosition:
    effort = 0

    def __init__(self, record: Record) -> None:
        self.record = record
        self.step = 0
        self.stride = "step"  # by which it last moved
        self.window = 0  # how many frames were last recorded for it

    @property
    def ended(self) -> bool:
        return self.record.complete and self.step == self.record.last

    @property
    def reason(self) -> Reason | None:
        ending = self.record.trace.ending if self.ended else None
        return ending.reason if ending else None

    def count(self, counter: str = "step") -> int:
        return self.record.value(counter, self.step)

    def next_rise(self, counter: str) -> Goal:
        return Goal(counter, self.count(counter) + 1)

    def advance(self, goal: Goal, patience: float = inf) -> Job[bool]:
        """With any less patience than infinite, it goes only as far as has been counted."""
        record = self.record
        yield from record.count(whole=patience == inf and goal.value > SCOUTED)
        step = self._find(goal)
        if step is None and not record.complete:
            if patience < inf:
                return False
            yield from record.count(whole=True)
            step = self._find(goal)
        self.step = max(self.step, record.last if step is None else step)
        self.stride = goal.counter
        yield self.step
        return True

    def step_over(self) -> Job[bool]:
        if self.record.trace.kinds[self.step] != CALL:
            yield from self.advance(self.next_rise("step"))
        return self.record.trace.kinds[self.step] != CALL or (yield from self.step_out())

    def step_out(self) -> Job[bool]:
        call = self.record.index.innermost(self.step)
        if call != NONE and self.record.index.returns[call] == NONE:
            yield from self.record.count(whole=True)
        step = NONE if call == NONE else self.record.index.returns[call]
        return (yield from self.advance(END if step == NONE else Goal("step", step)))

    def _find(self, goal: Goal) -> int | None:
        if goal.counter.startswith(AT_LINE):
            return self._next_at(int(goal.counter.removeprefix(AT_LINE)))
        steps = self.record.steps_of(goal.counter)
        return None if goal.value > len(steps) else steps[goal.value - 1] if goal.value else 0

    def _next_at(self, line: int) -> int | None:
        step, record = self.step, self.record
        try:
            while True:
                step = record.index.lines.index(line, step + 1)
                if record.trace.kinds[step] in (LINE, CALL):
                    return step
        except ValueError:
            return None
