"""A cursor that runs one call with a student's arguments for its recursive calls."""

from collections.abc import Callable
from typing import Any, TypeAlias

from webapp.engine.frames import Frame
from webapp.engine.jobs import Job
from webapp.engine.listing import Listing
from webapp.engine.outlook import detach, one_step
from webapp.engine.run import Run
from webapp.engine.running.cursor import Cursor
from webapp.engine.running.snapshot import snapshot
from webapp.engine.running.tally import Goal
from webapp.engine.steps import Call
from webapp.teaching.questions.question import spell_call

# Counted and not timed, like the limits of an outlook.
OWN_STEPS = 400
STEPS_ASTRAY = 30_000

Arguments: TypeAlias = tuple[Any, ...]
# Says what to pass in a call, given what the program would pass, and the caller's variables.
Prompter: TypeAlias = Callable[[Call, Arguments, dict[str, Any]], Arguments]


class Impossible(Exception):
    """A call that cannot even be shown. The message says why."""


class Understudy(Cursor):
    """Until it passes an argument that the program would not, it is an ordinary cursor."""

    def __init__(self, run: Run, listing: Listing) -> None:
        super().__init__(run.address, run.plan, run.weights, run.summaries)
        self.listing = listing
        self.prompter: Prompter | None = None
        self.height = 0  # of the stack, with the student's call on top
        self.astray = False
        self.frames: list[Frame] = []

    def perform(self, step: int, prompter: Prompter) -> Job[bool]:
        """Run the call made at a step, keeping a frame for each thing that the call itself does.

        Stops at a failed check once it is astray. Returns whether the call returned.
        """
        yield from self.advance(Goal("step", step))
        self.prompter, self.height = prompter, len(self.stack)
        self._keep_frame()
        for _ in range(OWN_STEPS):
            failure = self.next_rise("failures")
            yield from one_step(self)
            if isinstance(self.record, Call) and not (self.astray and self.record.broken):
                self._keep_frame()
                if not (yield from self._trust(failure)):
                    return False
            elif self.record.kind.kind in ("test", "choice") and not self._matters():
                continue
            self._keep_frame()
            if self.ended or (self.astray and self.record.broken):
                return False
            if len(self.stack) < self.height:
                return True
        return False

    def _trust(self, failure: Goal) -> Job[bool]:
        """Go to the return of the call just made. False if that is too far off to follow."""
        if self.astray:
            return self.advance(failure, self.effort + STEPS_ASTRAY, len(self.stack) - 1)
        return self.step_out()

    def _matters(self) -> bool:
        return bool(self.record.broken) or "actions" in self.record.kind.counts

    def _keep_frame(self) -> None:
        frame = snapshot(self, self.listing)
        if self.frames and frame.kind == "call":
            # The stepper's own sentence would give its reason for the program's arguments.
            call = frame.stack[-1]
            trust = "" if self.record.broken else f" Trust it: {call.contract}"
            frame.say = f"You call {spell_call(call)}.{trust}"
            frame.phrases = [(frame.say, None)]
        self.frames.append(frame)

    def _call(self, call: Call) -> None:
        own = self.stack[self.height - 1]
        if self.prompter and own.call and self.stack[-1].depth == own.depth:
            args, locals_ = self.world.scope(own.call, own.stepper)
            written = self.world.arguments(call)
            passed = self.prompter(call, written, args | locals_)
            if passed != written:
                self.astray = True
                detach(self)
                call = self.world.recast(call, passed)
                self._refuse_if_impossible(call, own.size)
        super()._call(call)

    def _refuse_if_impossible(self, call: Call, own_size: int | None) -> None:
        """A stepper may assume that its job is part of the whole, so no other is given to it."""
        measure = call.routine.size
        if measure is None or own_size is None:
            return
        size = measure(self.world, *call.facts)
        if not 0 <= size <= own_size:
            job = "larger than your own" if size > 0 else "of less than nothing"
            raise Impossible(f"That asks for a job {job}, so it cannot be trusted to end.")
