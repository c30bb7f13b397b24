"""Trials beyond the small inputs. They are samples, so each has a small allowance of work.

A run that uses up its allowance, or hits a limit, is dropped: on a large input that is no fault.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from webapp.checking.report import Budget, Obligation, OutOfWork
from webapp.checking.trials.heads import Head
from webapp.checking.trials.paths import Breach, Explorer, Runaway
from webapp.checking.trials.values import Reached
from webapp.engine.address import Address
from webapp.engine.jobs import Job
from webapp.language.compiling.compiler import Code
from webapp.language.reading import syntax as tree
from webapp.language.running.machine import Loop, Machine, Move
from webapp.language.setting import Inputs

SETTING_UP_WORK = 40  # of one run
ON_SCREEN_WORK = 100_000
RUN_WORK, ALL_RUNS_WORK = 8_000, 60_000
INVENTING_WORK, ALL_INVENTING_WORK = 8_000, 24_000


class Allowance(Budget):
    def __init__(self, most: int, percent: int) -> None:
        super().__init__()
        self.most, self.percent = most, percent

    def spend(self, work: int) -> bool:
        is_time_to_pause = super().spend(work)
        if self.spent > self.most:
            raise OutOfWork
        return is_time_to_pause


def constants(code: Code) -> list[int]:
    return [node.value for node in tree.walk(code.program) if isinstance(node, tree.Number)]


class Samples:
    """It adds what it finds to the `breaches`, and the moves that it makes to `taken`."""

    def __init__(self, address: Address, code: Code, small: Explorer) -> None:
        self.address, self.code = address, code
        self.heads: Mapping[Loop, Head] = small.heads
        self.breaches: dict[Obligation, Breach] = small.breaches
        self.taken: set[Move] = small.taken
        self._whole = small.budget
        self._finished: list[Explorer] = []  # one for each case that ran to its end

    @property
    def count(self) -> int:
        return len(self._finished)

    def larger_runs(self, cases: Iterable[Inputs]) -> Job[None]:
        """Once one fails, larger ones have nothing to add."""
        left, known = ALL_RUNS_WORK, len(self.breaches)
        for case in cases:
            left -= yield from self._run(case, RUN_WORK, assume=True)
            if left < 0 or len(self.breaches) > known:
                return

    def run_on_screen(self, varied: Iterable[str]) -> Job[bool]:
        """Returns whether it meets the precondition and ran to its end."""
        before = self.count
        case = {name: self.address.inputs[name] for name in varied}
        yield from self._run(case, ON_SCREEN_WORK, assume=False)
        return self.count > before

    def _run(self, case: Inputs, most: int, assume: bool) -> Job[int]:
        """Returns the work that it took."""
        explorer = Explorer(self.heads, Allowance(most, self._whole.percent))
        machine = Machine(self.code.setting.start({**self.address.inputs, **case}))
        assumed = self.code.opening_invariant if assume else ()
        try:
            if (yield from explorer.run(machine, self.code.main.entry, case, assumed)):
                self._finished.append(explorer)
        except (OutOfWork, Runaway):
            explorer.breaches = {name: b for name, b in explorer.breaches.items() if b.check}
        self._keep(explorer)
        self.taken |= explorer.taken
        return SETTING_UP_WORK + explorer.budget.spent

    def invented_states(self) -> Job[None]:
        """Mixes the values that one run reached. The run on screen, the last, goes first."""
        left = ALL_INVENTING_WORK
        for explorer in reversed(self._finished):
            if left < 0:
                return
            explorer.budget = Allowance(INVENTING_WORK, self._whole.percent)
            with suppress(OutOfWork):
                values = {
                    head: Reached(head.values_in(explorer.seen)) for head in self.heads.values()
                }
                for arrival in list(explorer.arrivals.values()):
                    yield from explorer.invent(arrival, values[explorer.head_of(arrival)])
            self._keep(explorer)
            left -= explorer.budget.spent + len(explorer.seen)

    def _keep(self, explorer: Explorer) -> None:
        for name, breach in explorer.breaches.items():
            self.breaches.setdefault(name, breach)
