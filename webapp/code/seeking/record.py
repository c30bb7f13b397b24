"""What is known of a traced run, and asking a worker for more."""

from bisect import bisect_right
from collections.abc import Collection, Sequence

from webapp.code import languages
from webapp.code.language import Outline, Snapshot, Trace, Wanted
from webapp.code.plan import CodePlan, Watcher
from webapp.code.seeking.index import Index, numbers
from webapp.engine.errors import BadInput
from webapp.engine.jobs import Job
from webapp.workers import in_worker

SCOUTED = 20_000  # steps counted before anyone has asked for more
CELL_BYTES = 200
KEPT_BYTES = 12_000_000  # of snapshots
FIRST_ROOM, MOST_ROOM = 150, 600  # snapshots in one pass
KEPT_LABELS = 20_000


class Record:
    """`trace`, `index` and `outline` exist once `count` has been done."""

    trace: Trace
    index: Index
    outline: Outline

    def __init__(self, plan: CodePlan) -> None:
        self.plan = plan
        self.last = -1  # the furthest step that has been counted
        self.complete = False
        self.watcher: Watcher | None = None
        self.rises: dict[str, Sequence[int]] = {}
        self._snapshots: dict[int, Snapshot] = {}
        self._snapshot_bytes = 0
        self._heaviest = 0
        self._labels: dict[int, str] = {}

    def count(self, whole: bool) -> Job[None]:
        """Raises ProgramError. An edit is on screen sooner if only its start is counted."""
        if self.complete or (self.last >= 0 and not whole):
            return
        name, invocation = self.plan.language, self.plan.invocation
        if self.last < 0:
            yield from in_worker(languages.prepare, name, subject=invocation.text)
        until = invocation.steps if whole else min(invocation.steps, SCOUTED)
        outline, counted = yield from in_worker(
            languages.count, name, invocation, until, subject=invocation.text
        )
        self.outline = languages.checked(outline)
        assert counted
        trace, index = counted
        watcher = (yield from self.plan.watch(trace)) if self.plan.watch else None
        if self.complete:
            return  # Another viewer has got further meanwhile.
        self.trace, self.index, self.watcher = trace, index, watcher
        self.last, self.complete = len(trace.kinds) - 1, trace.ending is not None
        self.rises = {**index.rises, **(watcher.rises if watcher else {})}
        self.rises["failures"] = numbers(
            sorted({*index.rises["failures"], *self.rises["failures"]})
        )

    def value(self, counter: str, step: int) -> int:
        return step if counter == "step" else bisect_right(self.steps_of(counter), step)

    def steps_of(self, counter: str) -> Sequence[int]:
        """The step of each unit that a counter counts."""
        return range(1, self.last + 1) if counter == "step" else self.rises.get(counter, ())

    def printed_by(self, step: int) -> int:
        """How many characters."""
        writes = self.trace.writes
        known = bisect_right(writes, step, key=lambda write: write[0])
        return writes[known - 1][1] if known else 0

    def printed_lines(self, first: int, last: int) -> str:
        """Those after the first `first`, up to the `last`, without the final line end."""
        ends = self.index.line_ends
        start = ends[first - 1] if first else 0
        return self.trace.output[start : ends[last - 1]].removesuffix("\n")

    def room(self) -> int:
        """How many snapshots to record in one pass, to judge by the size of those seen."""
        heaviest = max([self._heaviest, *map(weight, self.trace.snapshots), 1])
        return max(32, min(KEPT_BYTES // heaviest, MOST_ROOM if self._heaviest else FIRST_ROOM))

    def has(self, steps: Collection[int]) -> bool:
        return all(step in self._snapshots or self._is_end(step) for step in steps)

    def snapshots(self, steps: Collection[int]) -> Job[dict[int, Snapshot]]:
        """Those that are not at hand are recorded in one pass."""
        found = {step: self._snapshots[step] for step in steps if step in self._snapshots}
        found |= {each.step: each for each in self.trace.snapshots}
        if missing := sorted(set(steps) - set(found)):
            new = (yield from self._again(Wanted(missing[-1], missing))).snapshots
            if self._snapshot_bytes > KEPT_BYTES:
                self._snapshots, self._snapshot_bytes = {}, 0
            found |= {each.step: each for each in new}
            added = [each for step, each in found.items() if step not in self._snapshots]
            self._snapshot_bytes += sum(map(weight, added))
            self._heaviest = max([self._heaviest, *map(weight, added)])
            self._snapshots |= found
            if not found.keys() >= set(missing):
                raise BadInput("program", "This program does not do the same each time it is run.")
        return found

    def labels(self, steps: Collection[int]) -> Job[dict[int, str]]:
        found = {step: self._labels[step] for step in steps if step in self._labels}
        if missing := sorted(set(steps) - set(found)):
            new = (yield from self._again(Wanted(missing[-1], labels=missing))).labels
            found |= {step: new.get(step, "") for step in missing}
            self._labels = found | (self._labels if len(self._labels) < KEPT_LABELS else {})
        return found

    def bytes(self) -> int:
        if self.last < 0:
            return 0
        trace = self.trace
        events = 3 * self.last + 100 * len(trace.writes) + 1_000 * len(trace.sightings)
        kept = self._snapshot_bytes + 150 * len(self._labels)
        return events + kept + 2 * len(trace.output) + self.index.bytes()

    def _is_end(self, step: int) -> bool:
        return self.complete and step == self.last

    def _again(self, wanted: Wanted) -> Job[Trace]:
        name, invocation = self.plan.language, self.plan.invocation
        return in_worker(languages.record, name, invocation, wanted, subject=invocation.text)


def weight(snapshot: Snapshot) -> int:
    memory = snapshot.memory
    cells = sum(1 + len(part.cells) for part in memory.scopes)
    cells += sum(1 + len(block.cells) for block in memory.blocks)
    return CELL_BYTES * (5 + cells + len(snapshot.stack))
