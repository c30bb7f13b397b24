"""A place in a run, whether its steps are made by steppers here or traced elsewhere."""

from typing import Protocol

from webapp.engine.jobs import Job
from webapp.engine.running.tally import Goal
from webapp.engine.steps import Reason


class Position(Protocol):
    """It only moves forwards. Its run makes the frame for it."""

    effort: int  # steps run rather than skipped

    @property
    def ended(self) -> bool: ...

    @property
    def reason(self) -> Reason | None:
        """Why the run has ended, if it has."""

    def count(self, counter: str = "step") -> int: ...

    def next_rise(self, counter: str) -> Goal: ...

    def advance(self, goal: Goal, patience: float = ...) -> Job[bool]:
        """Go to the goal, or the end. Returns False if its effort reached `patience` first."""

    def step_over(self) -> Job[bool]:
        """Take one step, where a whole call counts as one."""

    def step_out(self) -> Job[bool]:
        """Go to the return of the innermost call that has not returned, or else to the end."""
