"""All of a run's counters, packed side by side in one integer.

A step is then one addition however many counters it raises, and what a call did is one
subtraction.
"""

from typing import NamedTuple, TypeAlias

from webapp.engine.steps import StepKind

Tally: TypeAlias = int


class Goal(NamedTuple):
    """Met at the first step at which `counter` is `value` or more."""

    counter: str
    value: int


START = Goal("step", 0)
END = Goal("step", 10**40)


def line_counter(mark: str) -> str:
    return f"line {mark}"


class Weights(dict[StepKind, Tally]):
    """What each kind of step adds to a tally. A counter gets its bits when it is first named."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.ones = (1 << width) - 1
        self.shifts = {"step": 0}

    def shift(self, counter: str) -> int:
        return self.shifts.setdefault(counter, self.width * len(self.shifts))

    def unit(self, counter: str) -> Tally:
        return 1 << self.shift(counter)

    def read(self, tally: Tally, counter: str) -> int:
        return tally >> self.shift(counter) & self.ones

    def threshold(self, goal: Goal) -> tuple[int, int]:
        """A mask and a bound: the goal is met when `tally & mask >= bound`."""
        shift = self.shift(goal.counter)
        return self.ones << shift, goal.value << shift

    def bytes(self) -> int:
        """An estimate. Each line of a long program has a counter, so its weights are wide."""
        return len(self) * (1_000 + self.width * len(self.shifts) // 12)

    def __missing__(self, kind: StepKind) -> Tally:
        raises = {
            "step": kind.kind != "start",
            line_counter(kind.mark): kind.kind not in ("start", "end"),
            "actions": kind.kind == "action",
            "calls": kind.kind == "call",
            "printed": kind.prints is not None,
            "branches": kind.kind in ("call", "return") or kind.prunes is not None,
        }
        counters = {counter for counter, rises in raises.items() if rises}.union(kind.counts)
        weight = sum(map(self.unit, counters))
        if kind.kind != "end":  # Cursors make new kinds of end, so keeping them would leak.
            self[kind] = weight
        return weight
