"""Checks a program: real runs on small inputs and on larger ones, then states that are invented."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from msgspec.structs import replace

from webapp.checking.report import (
    OVER_BUDGET,
    UNMET,
    Budget,
    Gap,
    Obligation,
    OutOfWork,
    Report,
    report,
)
from webapp.checking.trials.counterexamples import counterexample
from webapp.checking.trials.heads import heads
from webapp.checking.trials.larger import Samples, constants
from webapp.checking.trials.paths import Explorer, Runaway
from webapp.checking.trials.untried import untried
from webapp.checking.trials.values import Values
from webapp.engine.address import Address
from webapp.engine.errors import Caution
from webapp.engine.exhibit import Bounds
from webapp.engine.jobs import Job
from webapp.engine.words import counted, listed
from webapp.language.compiling.compiler import Code
from webapp.language.reading.syntax import Place
from webapp.language.running.machine import Machine, Move
from webapp.language.running.store import spell
from webapp.language.setting import Inputs

# A weak invariant allows a great many states. With the verdict known, the smaller ones will do.
ONCE_IT_FAILS = 1_500_000


class Search:
    def __init__(self, address: Address, code: Code, bounds: Bounds) -> None:
        self.address, self.code, self.bounds = address, code, bounds
        hidden = code.setting.start(address.inputs).keys() - code.main.scope.globals.keys()
        self.budget, self.values = Budget(), Values()
        loops = {head.loop: head for head in heads(code, sorted(hidden))}
        self.explorer = Explorer(loops, self.budget)
        self.samples = Samples(address, code, self.explorer)
        self.invented_all = True
        self.small_runs_pass = False
        self.tried = self.met = 0  # small cases, and those that meet the precondition
        self._varied: Collection[str] = ()  # the names of the inputs that the cases give
        self._beyond: list[str] = []  # what else was tried, in words

    def small_runs(self) -> Job[None]:
        cases = list(self.bounds.cases())
        for case in cases:
            self.budget.percent = 50 * self.tried // len(cases)
            self.tried += 1
            self._varied = case.keys()
            machine = Machine(self.code.setting.start({**self.address.inputs, **case}))
            self.values.note(machine.variables)
            self.met += yield from self.explorer.run(machine, self.code.main.entry, case)

    def larger_runs(self) -> Job[None]:
        """After a failure on a small input, they are needed only to reach the untried parts."""
        self.small_runs_pass = not self.explorer.breaches
        if self.explorer.breaches and not any(untried(self.code, self.explorer.taken)):
            return
        yield from self.samples.larger_runs(self.bounds.larger(constants(self.code)))
        if larger := self.samples.count:
            self._beyond.append(counted(larger, "input") + " beyond those")
        if (yield from self.samples.run_on_screen(self._varied)) and self._varied:
            self._beyond.append("the input given")

    def invented_states(self) -> Job[None]:
        explorer, enough = self.explorer, self.budget.spent + ONCE_IT_FAILS
        for done, arrival in enumerate(explorer.arrivals.values()):
            self.budget.percent = 50 + 50 * done // len(explorer.arrivals)
            for percent in explorer.invent(arrival, self.values):
                if explorer.breaches and self.budget.spent > enough:
                    self.invented_all = False
                    return
                yield percent

    def words(self, finished: bool) -> str:
        if not finished:
            return (
                f"only {counted(self.tried, 'input')}, not all in full, out of {self.bounds.words}"
            )
        words = f"{self.bounds.words}, with every choice"
        if self.explorer.arrivals:
            low, high = (spell(self.values.span[end]) for end in (0, -1))
            states = "every state" if self.invented_all else "the smaller states"
            words += f", and {states} that the invariant allows with numbers from {low} to {high}"
        return words + (f"; also {listed(self._beyond, 'and')}" if self._beyond else "")


def check_program(
    address: Address, code: Code, bounds: Bounds, small_only: bool = False
) -> Job[Report]:
    """`small_only` leaves out all that lies beyond the bounds, for a benchmark to compare with."""
    search, gaps, finished = Search(address, code, bounds), missing(code), False
    try:
        with suppress(Runaway):
            yield from search.small_runs()
            if not small_only:
                yield from search.larger_runs()
            yield from search.invented_states()
            if not search.explorer.breaches:
                yield from search.samples.invented_states()
            finished = True
    except OutOfWork:
        gaps.append(OVER_BUDGET)
    failures, breaches = [], search.explorer.breaches
    met = bool(search.met or search.samples.count or breaches)
    if finished and not met:
        gaps.append(UNMET)
    runs_pass = all(breach.path.invented for breach in breaches.values())
    for name, breach in breaches.items():
        found = yield from counterexample(address, code, name, breach, runs_pass)
        if found.link and search.small_runs_pass and search.met:
            found.message += beyond_the_small(breach.path.case)
        failures.append(found)
    names = applicable(code)
    unchecked = [] if small_only else list(_doubts(code, search.explorer.taken, finished and met))
    gaps += [replace(gap, obligations=()) for gap in unchecked]
    tried = search.tried + search.samples.count
    made = report(search.words(finished), failures, gaps, names, finished and met, tried)
    for finding in made.obligations:
        if finding.standing == "holds" and any(finding.name in g.obligations for g in unchecked):
            finding.standing = "unchecked"
    made.hints += _hints(code)
    return made


def beyond_the_small(case: Inputs) -> str:
    is_negative = any(type(value) is int and value < 0 for value in case.values())
    kind = "a negative" if is_negative else "an empty" if () in case.values() else "a larger"
    return f" It fits the small inputs, but not {kind} one."


def _doubts(code: Code, taken: Collection[Move], has_run: bool) -> Iterator[Gap]:
    for doubt in code.setting.unassigned:
        yield Gap(("defined",), doubt.message, *_where(code, doubt))
    yield from untried(code, taken) if has_run else ()


def _hints(code: Code) -> list[Gap]:
    others = (each for each in code.warnings if each not in code.setting.unassigned)
    hints = [Gap((), each.message, *_where(code, each)) for each in others]
    if code.opening_invariant:
        message = "With no precondition, inputs beyond the ranges are taken to meet the invariant."
        first = code.opening_invariant[0]
        hints.append(Gap((), message, first.line, first.at))
    return hints


def _where(code: Code, warning: Caution) -> tuple[int, Place]:
    """The listing's line for the last statement that begins by that place."""
    place = Place(*warning.at)
    instructions = (move.to for body in code.bodies for move in body.moves)
    earlier = [(each.node.at, each.line) for each in instructions if each.node is not code.program]
    return max((each for each in earlier if each[0] <= place), default=(place, 1))[1], place


def missing(code: Code) -> list[Gap]:
    """The annotations without which an obligation cannot even be stated."""
    gaps = []
    for body in code.bodies:
        for loop in body.loops:
            where = loop.line, loop.node.at
            if not loop.invariant:
                message = "This loop has no invariant. Put { Invariant: … } before it."
                gaps.append(Gap(("initially", "preserved"), message, *where))
            if not loop.measure:
                message = "This loop has no measure. Put { Measure of progress: … } before it."
                gaps.append(Gap(("decreases", "bounded"), message, *where))
        if any(call.recursive for call in body.calls) and not body.entry.size:
            message = (
                f"{body.entry.text} is recursive but has no size. Begin it with {{ Size: … }}."
            )
            gaps.append(Gap(("decreases", "bounded"), message, body.entry.line, body.node.at))
    if not any(body.postcondition for body in code.bodies):
        message = "There is no postcondition. End the program with its goal, in { }."
        gaps.append(Gap(("sufficient",), message))
    return gaps


def applicable(code: Code) -> set[Obligation]:
    names: set[Obligation] = {"defined"}
    for body in code.bodies:
        if body.loops:
            names |= {"initially", "preserved", "sufficient"}
        if body.loops or body.entry.size:
            names |= {"decreases", "bounded"}
        roles = {claim.role for move in body.moves for claim in move.claims}
        if roles & {"assertion", "contract"} or (body.postcondition and not body.loops):
            names.add("assertion")
    return names
