"""A run of Python or C. One pass counts its steps, and those to be shown are run again."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from webapp.code.annotations import read_annotations
from webapp.code.language import CALL, LINE
from webapp.code.plan import CodePlan
from webapp.code.seeking.position import CodePosition
from webapp.code.seeking.record import SCOUTED, Record
from webapp.code.showing.focus import Period, focus_at, periods_of
from webapp.code.showing.framing import Framer
from webapp.code.showing.tree import branches
from webapp.engine.address import Address
from webapp.engine.frames import Frame
from webapp.engine.jobs import Job, finish
from webapp.engine.listing import Listing
from webapp.engine.position import Position
from webapp.engine.run import Run
from webapp.engine.running.tally import END, START, Goal
from webapp.engine.views.tree import Branch

FIRST_WINDOW, LARGEST_WINDOW = 1, 512  # frames recorded in one pass
STEPS_A_FRAME = 4_000  # that are counted in the time that it takes to record a large frame
COMPARED = 2_000  # steps at which two runs' variables are compared


class CodeRun(Run):
    plan: CodePlan

    def __init__(self, address: Address, summaries: bool = True) -> None:
        super().__init__(address, summaries)
        self.record = Record(self.plan)
        self.annotations = read_annotations(self.plan.invocation.text, self.plan.language)
        self.framer = Framer(self.record, self.annotations, address.exhibit.counter_names)
        self._outlined = False
        self._periods: list[Period] | None = None if address.exhibit.scene == "memory" else []

    def start(self) -> CodePosition:
        return CodePosition(self.record)

    def seek(self, goal: Goal) -> Job[Position]:
        position = self.start()
        yield from position.advance(goal)
        self.note_reach(position)
        return position

    def frame_of(self, position: Position, listing: Listing, brief: bool = False) -> Job[Frame]:
        assert isinstance(position, CodePosition)
        step = position.step
        if brief:
            return self.framer.brief(step)
        needed = self._needed_for(step)
        if not self.record.has(needed):
            # One who has read a window to its end is likely to want a longer one.
            position.window = min(max(FIRST_WINDOW, 32 * position.window), LARGEST_WINDOW)
            yield from self._record(step, position.stride, position.window, 0)
        if self._periods is None:
            self._periods = yield from periods_of(self.record)
        found = yield from self.record.snapshots(needed)
        found[step].memory.focus = focus_at(self._periods, step)
        return self.framer.frame(found[step], found[step - 1] if len(needed) > 1 else None)

    def foresee(self, position: Position, stride: str, count: int, before: int = 0) -> Job[None]:
        count, before = min(count, LARGEST_WINDOW), min(before, LARGEST_WINDOW)
        return self._record(position.count(), stride, count, before)

    def site(self, position: Position, listing: Listing) -> int | None:
        step, record = position.count(), self.record
        return record.index.lines[step] if record.trace.kinds[step] in (LINE, CALL) else None

    def behaviour(self, position: Position) -> Job[tuple[object, ...]]:
        step = position.count()
        if step > COMPARED:
            frame = self.framer.brief(step)
        else:
            frame = yield from self.frame_of(position, self.listing())
        state = {name: value for name, value in frame.state.items() if name != "$"}
        return frame.kind, position.reason, frame.output, position.count("failures"), state

    def own_tree(self, frames: Sequence[Frame]) -> Job[list[Branch]]:
        return branches(self.record, frames, self.address.exhibit.counter_names)

    def printed(self, start: Goal = START) -> Iterator[str]:
        first = finish(self.seek(start)).count()
        finish(self.seek(END))
        yield self.record.trace.output[self.record.printed_by(first - 1) :]

    def note_reach(self, position: Position) -> None:
        self.complete = self.record.complete
        if not self._outlined:
            self._outlined, outline, name = True, self.record.outline, self.plan.language
            stops = {str(line): line for line in outline.stops}
            self.plan = replace(
                self.plan,
                listings={name: replace(self.plan.listings[name], marks=stops)},
                warnings=outline.cautions(),
            )

    def known(self, counter: str) -> int:
        return len(self.record.steps_of(counter))

    def bytes(self) -> int:
        return 50_000 + 20 * len(self.address.link) + self.record.bytes()

    def _needed_for(self, step: int) -> list[int]:
        """A frame says what has changed, except at a far end, which would take a second pass."""
        alone = step == 0 or (step > SCOUTED and self.record.complete and step == self.record.last)
        return [step] if alone else [step - 1, step]

    def _record(self, step: int, stride: str, count: int, before: int) -> Job[None]:
        record = self.record
        wanted = self._around(step, stride, count, before)
        if not record.has(wanted):
            # Far into a run, getting there costs more than recording does, so record more.
            spare = min(step // STEPS_A_FRAME, LARGEST_WINDOW // 2)
            wanted = self._around(step, stride, max(count, spare), max(before, spare))
            yield from record.snapshots(wanted)

    def _around(self, step: int, stride: str, count: int, before: int) -> set[int]:
        """The steps whose snapshots make a window of frames."""
        record = self.record
        rises, passed = record.steps_of(stride), record.value(stride, step)
        earlier = record.value(stride, step - 1) if step else 0
        shown = [step, *rises[passed : passed + count - 1]]
        shown += rises[max(0, earlier - before) : earlier]
        shown += [0] if earlier < before else []
        shown += [record.last] if record.complete and passed + count > len(rises) + 1 else []
        wanted = {each for stop in shown for each in self._needed_for(stop)}
        return set(sorted(wanted, key=lambda each: abs(each - step))[: record.room()])
