"""A cursor that runs one call with a student's arguments for its recursive calls."""

import dataclasses
from collections.abc import Callable
from typing import Any, TypeAlias

from msgspec.structs import replace

from webapp.engine.frames import Frame
from webapp.engine.jobs import Job
from webapp.engine.listing import Listing
from webapp.engine.outlook import detach, one_step
from webapp.engine.run import Run
from webapp.engine.running.cursor import Cursor
from webapp.engine.running.snapshot import snapshot
from webapp.engine.running.tally import Goal
from webapp.engine.steps import Call, Step
from webapp.engine.words import listed, plain
from webapp.teaching.questions.question import spell_call

# These are counts and not times, so that an answer gets the same verdict on any machine.
OWN_STEPS = 400
STEPS_AFTER_DEPARTING = 30_000

Arguments: TypeAlias = tuple[Any, ...]
# Says what to pass in a call, given what the program would pass, and the caller's variables.
Passing: TypeAlias = Callable[[Call, Arguments, dict[str, Any]], Arguments]


class Impossible(Exception):
    """A call that cannot even be shown. The message says why."""


class StudentCall(Cursor):
    """It is an ordinary cursor until it departs, by passing what the program would not."""

    def __init__(self, run: Run, listing: Listing) -> None:
        super().__init__(run.address, run.plan, run.weights, run.summaries)
        self.listing = listing
        self.passing: Passing | None = None
        self.height = 0  # of the stack, with the student's call on top
        self.departed = False
        self.shortfall = ""  # what is said of the first call that is given too small a job
        self.idle = False  # whether the latest call has nothing to do
        self.frames: list[Frame] = []

    def follow(self, step: int, passing: Passing) -> Job[bool]:
        """Run the call made at a step, keeping a frame for each thing that the call itself does.

        Stops at a failed check once it has departed. Returns whether the call returned.
        """
        yield from self.advance(Goal("step", step))
        self.passing, self.height = passing, len(self.stack)
        self._keep_frame()
        for _ in range(OWN_STEPS):
            failure = self.next_rise("failures")
            yield from one_step(self)
            if isinstance(self.record, Call) and not (self.departed and self.record.broken):
                self._keep_frame()
                if not (yield from self._trust(failure)):
                    return False
                if self.idle:
                    continue
            elif self.record.kind.kind in ("test", "choice") and not self._is_worth_showing():
                continue
            self._keep_frame()
            if self.ended or (self.departed and self.record.broken):
                return False
            if len(self.stack) < self.height:
                return True
        return False

    def _trust(self, failure: Goal) -> Job[bool]:
        """Go to the return of the call just made. False if that is too far off to follow."""
        if self.departed:
            return self.advance(failure, self.effort + STEPS_AFTER_DEPARTING, len(self.stack) - 1)
        return self.step_out()

    def _is_worth_showing(self) -> bool:
        return bool(self.record.broken) or "actions" in self.record.kind.counts

    def _keep_frame(self) -> None:
        frame = snapshot(self, self.listing)
        if self.frames and frame.kind == "call":
            # The stepper's own sentence would give its reason for the program's arguments.
            call = frame.stack[-1]
            trust = "" if self.record.broken else f" Trust it: {call.contract}"
            if self.idle:
                trust, frame.checks = f" {call.contract}", []
            frame.say = f"You call {spell_call(call)}.{trust}"
            frame.phrases = [(frame.say, None)]
        self.frames.append(frame)

    def _call(self, call: Call) -> None:
        own = self.stack[self.height - 1]
        if self.passing and own.call and self.stack[-1].depth == own.depth:
            args, locals_ = self.world.scope(own.call, own.stepper)
            written = self.world.arguments(call)
            passed = self.passing(call, written, args | locals_)
            self.idle = False
            if passed != written:
                self.departed = True
                detach(self)
                call = self._compare_jobs(self.world.recast(call, passed), call, own.size, locals_)
        super()._call(call)

    def _compare_jobs(
        self, call: Call, written: Call, own_size: int | None, locals_: dict[str, Any]
    ) -> Call:
        """The call to make, once its job is compared with the caller's and with the program's."""
        routine, world = call.routine, self.world
        if routine.size is None or own_size is None:
            return call
        size = routine.size(world, *call.facts)
        too_small = size < routine.size(world, *written.facts)
        # A stepper may assume that its job is part of the whole, so no other is given to it.
        if size > own_size:
            raise Impossible(
                "That asks for a job larger than your own, so it cannot be trusted to end."
            )
        if size < 0:
            raise Impossible(
                self.shortfall or "That asks for a job of less than nothing, which no call can do."
            )
        if size == 0 and self._returns_at_once(call):
            # No contract covers such a call. The fault shows in the caller's, which is broken.
            self.idle = True
            routine = dataclasses.replace(
                routine, size=None, breaches=None, promise=lambda *_: "It has nothing to do."
            )
        call = replace(call, routine=routine)
        if too_small and (size or self.idle) and not self.shortfall:
            self.shortfall = self._say_shortfall(call, written, locals_)
        return call

    def _say_shortfall(self, call: Call, written: Call, locals_: dict[str, Any]) -> str:
        values = [f"{name} = {value}" for name, value in locals_.items()]
        when = f"When {listed(values, 'and')}, you" if values else "You"
        made = f"{call.routine.name}({', '.join(map(str, call.facts))})"
        got, needed = (plain(c.routine.promise(self.world, *c.facts)) for c in (call, written))
        return (
            f"{when} call {made}, which skips part of the job: "
            f"you get “{got.rstrip('.')}”, but need “{needed.rstrip('.')}”."
        )

    def _returns_at_once(self, call: Call) -> bool:
        """Whether a call would only make tests, and neither act nor call."""
        saved = self.world.save()
        records = call.routine.stepper(self.world, *call.facts)
        idle = all(type(record) is Step and record.kind.kind == "test" for record in records)
        self.world.restore(saved)
        return idle
