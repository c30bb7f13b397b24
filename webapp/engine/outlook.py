"""What lies ahead of one step: what the run does next, and what else it was free to do."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice, pairwise
from typing import TypeAlias

from webapp.engine.frames import Frame, Guard
from webapp.engine.jobs import Job
from webapp.engine.run import Run
from webapp.engine.running.cursor import Cursor
from webapp.engine.running.snapshot import moment, snapshot
from webapp.engine.running.summaries import NoSummaries
from webapp.engine.running.tally import Goal
from webapp.engine.steps import Choose, Return

# How far a question may look ahead. One that needs more is not asked. These are counts and not
# times, so that a link has the same question on any machine.
NEAR = 40  # steps to the next action
FAR = 600  # steps to an answer, in all futures together
FUTURES = 24

Arrived: TypeAlias = Callable[[Cursor], bool]


def detach(cursor: Cursor) -> Cursor:
    """Stop a cursor from sharing summaries with its run, so that it can take another path."""
    cursor.summaries = NoSummaries()
    return cursor


def innermost(guards: list[Guard]) -> list[Guard]:
    """A frame has the guards of each `if` and `do` that it is in. These are the last one's."""
    return [guard for guard in guards if guard.statement == guards[-1].statement]


def one_step(cursor: Cursor) -> Job[bool]:
    return cursor.advance(cursor.next_rise("step"))


class Outlook:
    """`now` is the frame on screen, and `world` its state, which must not be changed."""

    def __init__(self, run: Run, cursor: Cursor, lang: str | None = None) -> None:
        self.run, self.listing, self.world = run, run.listing(lang), cursor.world
        self.now = snapshot(cursor, self.listing)
        self.foretold = cursor.world.foretells(moment(cursor))
        self.effort = 10 * len(self.now.stack)  # in steps: a deep frame is costly to make
        self._coming: list[Frame] = []

    def cursor(self) -> Job[Cursor]:
        """A new cursor at this step."""
        return self.run.cursor_at(Goal("step", self.now.step))

    def at(self, goal: Goal) -> Job[Frame]:
        return snapshot((yield from self.run.cursor_at(goal)), self.listing)

    def coming(self) -> Job[list[Frame]]:
        """The next frames, up to and including the first that changes the picture."""
        if not self._coming:
            cursor = yield from self.cursor()
            while len(self._coming) < NEAR and not cursor.ended:
                yield from one_step(cursor)
                self._coming.append(snapshot(cursor, self.listing))
                if cursor.count("actions") > self.now.counters["actions"]:
                    break
        return self._coming

    def guards(self) -> Job[tuple[Frame, list[Guard]] | None]:
        """The `if` or `do` with most guards that is evaluated before the state changes."""
        evaluated = []
        for before, frame in pairwise([self.now, *(yield from self.coming())]):
            if frame.kind in ("call", "return"):
                break
            guards = innermost(frame.guards)
            among = frame.guards != before.guards or frame.line in (g.line for g in guards)
            if guards and (frame.kind == "test" or (frame.kind == "choice" and among)):
                evaluated.append((frame, guards))
        return max(evaluated, key=lambda each: len(each[1]), default=None)

    def rises(self, counter: str, by: int = 1) -> Job[list[Frame]]:
        """The futures in which a counter has risen."""
        value = self.now.counters[counter] + by
        return self.futures(lambda cursor: cursor.count(counter) >= value)

    def returns(self, within: Frame) -> Job[list[Frame]]:
        """The futures in which the call on top of a frame's stack returns."""
        made = within.stack[-1].step

        def arrived(cursor: Cursor) -> bool:
            done = cursor.returned if isinstance(cursor.record, Return) else None
            return done is not None and cursor.weights.read(done.start, "step") == made

        return self.futures(arrived)

    def futures(self, arrived: Arrived) -> Job[list[Frame]]:
        """The frame of arrival for every way of making the free choices before it.

        The run's own comes first. There are none if the run does not arrive, if any future is too
        far off, or if there are too many.
        """
        frames: list[Frame] = []
        untried: list[tuple[str, ...]] = [()]
        most_effort = self.effort + FAR
        while untried:
            forced, made = untried.pop(), list[str]()
            cursor = detach((yield from self.cursor()))
            if frames:
                # Off the run's own path, the link's later choices may not even be legal.
                cursor.address = replace(cursor.address, me=(), choices=())
            while not cursor.ended and (cursor.count() == self.now.step or not arrived(cursor)):
                if is_free_choice(cursor):
                    if len(made) < len(forced):
                        cursor.reply = forced[len(made)]
                    else:
                        untried += [(*made, other) for other in alternatives(cursor)]
                    made.append(cursor.reply)
                self.effort += 1
                if self.effort > most_effort or len(frames) + len(untried) >= FUTURES:
                    return []
                yield from one_step(cursor)
            if cursor.count() == self.now.step or not arrived(cursor):
                return []
            frames.append(snapshot(cursor, self.listing))
        return frames


def is_free_choice(cursor: Cursor) -> bool:
    """The step of a choice shows its options, and only the next step shows which was taken."""
    return isinstance(cursor.record, Choose) and not cursor.record.fixed


def alternatives(cursor: Cursor) -> list[str]:
    assert cursor.asked
    options = map(str, islice(cursor.asked.options, FUTURES + 1))
    return [option for option in options if option != cursor.reply]
