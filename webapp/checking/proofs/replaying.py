"""Runs what the solver suggests. Only what then goes wrong in the interpreter is a failure."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from webapp.checking.report import Obligation, OutOfWork
from webapp.checking.trials.heads import heads
from webapp.checking.trials.larger import Allowance
from webapp.checking.trials.paths import Breach, Explorer, Path, Runaway
from webapp.engine.address import Address
from webapp.engine.errors import BadInput
from webapp.engine.jobs import Job
from webapp.language.compiling.claim import false_among
from webapp.language.compiling.compiler import Code
from webapp.language.running.instructions import Fork
from webapp.language.running.machine import Amount, HeadVisit, Loop, Machine, Move, Reading
from webapp.language.running.store import OverLimit, Variables
from webapp.language.setting import Inputs

ALL_WORK = 1_500_000
RUN_WORK = 700_000
FEW_OPTIONS = 8


class Outcome(NamedTuple):
    breaches: dict[Obligation, Breach]
    is_whole: bool = True  # whether every way was followed to its end


class Guided(Explorer):
    """Of a wide choice, it tries only the first few options and those that the solver took."""

    chosen: Sequence[int] = ()
    has_skipped = False

    def _fork(self, path: Path, fork: Fork) -> int:
        if (
            fork.who == "k"
            and len(first := list(islice(fork.options, FEW_OPTIONS + 1))) > FEW_OPTIONS
        ):
            is_range = isinstance(fork.options, range)
            taken = [k for k in self.chosen if (k if is_range else str(k)) in fork.options]
            fork = fork._replace(options={str(option): "" for option in (*first, *taken)})
            self.has_skipped = True
        return super()._fork(path, fork)

    def suppose(self, machine: Machine, case: Inputs) -> Job[None]:
        return self.explore(Path(machine.fork(), case, machine), machine.broken_measure())


class Replays:
    def __init__(self, address: Address, code: Code) -> None:
        self._address, self._code, self._work = address, code, ALL_WORK
        hidden = code.setting.start(address.inputs).keys() - code.main.scope.globals.keys()
        self._heads = {head.loop: head for head in heads(code, sorted(hidden))}

    def case(self, start: Variables) -> Inputs | None:
        """The inputs that begin a run so, if a link can hold them."""
        values, fields = self._code.setting.theory.inputs(start), self._address.exhibit.inputs
        try:
            case = {f.name: f.read(f.spell(values[f.name])) for f in fields if f.name in values}
            real = self._machine(case).variables
        except BadInput:
            return None
        return case if all(real[name] == start[name] for name in self._code.setting.given) else None

    def meets_precondition(self, case: Inputs) -> bool:
        with suppress(OverLimit):
            return not false_among(self._code.main.entry.claims, self._machine(case))
        return False

    def run(self, case: Inputs, chosen: Sequence[int]) -> Job[Outcome]:
        explorer, code = self._explorer(chosen), self._code
        job = explorer.run(self._machine(case), code.main.entry, case, code.opening_invariant)
        return (yield from self._follow(explorer, job))

    def suppose(
        self,
        case: Inputs,
        chosen: Sequence[int],
        loop: Loop,
        variables: Mapping[str, object],
        measures: Sequence[Amount | None],
    ) -> Job[Outcome]:
        """Run on from a loop's head, if its invariant allows those values of the variables."""
        machine, explorer = self._machine(case), self._explorer(chosen)
        machine.variables = {**machine.variables, **variables}
        machine.move = Move("suppose", loop.line, loop=loop, head=loop)
        arrivals = (move for move in self._code.main.moves if move.head is loop)
        machine.at = machine.move.to = next(arrivals).to
        try:
            if false_among(loop.invariant, machine) or not self.meets_precondition(case):
                return Outcome({})
            reading = loop.measure.read(machine, None) if loop.measure else Reading()
        except OverLimit:
            return Outcome({})
        machine.visits = (
            *(HeadVisit(Reading(amount), ()) for amount in measures),
            HeadVisit(reading, ()),
        )
        return (yield from self._follow(explorer, explorer.suppose(machine, case)))

    def _machine(self, case: Inputs) -> Machine:
        return Machine(self._code.setting.start({**self._address.inputs, **case}))

    def _explorer(self, chosen: Sequence[int]) -> Guided:
        most = max(RUN_WORK // 100, min(RUN_WORK, self._work))
        explorer = Guided(self._heads, Allowance(most, 100))
        explorer.chosen = chosen
        return explorer

    def _follow(self, explorer: Guided, job: Job[object]) -> Job[Outcome]:
        """A run that only meets a limit shows nothing."""
        is_whole = False
        with suppress(OutOfWork, Runaway):
            yield from job
            is_whole = not explorer.has_skipped
        self._work -= explorer.budget.spent
        return Outcome({name: b for name, b in explorer.breaches.items() if b.check}, is_whole)
