"""Checks a program: first every real run, and then every state that an invariant allows."""

from contextlib import suppress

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
from webapp.checking.trials.paths import STEP_COST, Breach, Explorer, Path, Runaway
from webapp.checking.trials.values import Values
from webapp.engine.address import Address
from webapp.engine.exhibit import Bounds
from webapp.engine.jobs import Job
from webapp.engine.words import counted
from webapp.language.compiling.compiler import Code
from webapp.language.running.machine import Machine
from webapp.language.running.store import OverLimit, spell

# A weak invariant allows a great many states. With the verdict known, the smaller ones will do.
ONCE_IT_FAILS = 1_500_000


class Search:
    def __init__(self, address: Address, code: Code) -> None:
        self.address, self.code = address, code
        hidden = code.setting.start(address.inputs).keys() - code.main.scope.globals.keys()
        self.budget, self.values = Budget(), Values()
        self.explorer = Explorer(
            {head.loop: head for head in heads(code, sorted(hidden))}, self.budget
        )
        self.invented_all = True
        self.tried = self.met = 0  # cases, and those that meet the precondition

    def real_runs(self, bounds: Bounds) -> Job[None]:
        cases = list(bounds.cases())
        for case in cases:
            self.budget.percent = 50 * self.tried // len(cases)
            self.tried += 1
            machine = Machine(self.code.setting.start({**self.address.inputs, **case}))
            self.values.note(machine.variables)
            path, allowed = Path(machine, case, visited=set()), machine.work
            try:
                broken = machine.arrive(self.code.main.entry)
            except OverLimit:
                self.explorer.breaches.setdefault("defined", Breach(path, None))
                raise Runaway from None
            if self.budget.tired(3 * STEP_COST + allowed - machine.work):
                yield self.budget.percent
            if not any(check.role == "precondition" for check in broken):
                self.met += 1
                yield from self.explorer.explore(path, broken)

    def invented_states(self) -> Job[None]:
        explorer, enough = self.explorer, self.budget.spent + ONCE_IT_FAILS
        for done, arrival in enumerate(explorer.arrivals.values()):
            self.budget.percent = 50 + 50 * done // len(explorer.arrivals)
            loop = arrival.machine.move.head
            assert loop
            for machine in explorer.heads[loop].invent(arrival.machine, self.values, self.budget):
                if machine is None:
                    if explorer.breaches and self.budget.spent > enough:
                        self.invented_all = False
                        return
                    yield self.budget.percent
                elif explorer.is_new(explorer.heads[loop].state(machine)):
                    broken = machine.broken_measure()
                    yield from explorer.explore(Path(machine.fork(), arrival.case, machine), broken)


def check_program(address: Address, code: Code, bounds: Bounds) -> Job[Report]:
    search, gaps, finished = Search(address, code), missing(code), False
    try:
        with suppress(Runaway):
            yield from search.real_runs(bounds)
            yield from search.invented_states()
            finished = True
    except OutOfWork:
        gaps.append(OVER_BUDGET)
    if finished and not search.met:
        gaps.append(UNMET)
    failures, breaches = [], search.explorer.breaches
    runs_pass = all(breach.path.invented for breach in breaches.values())
    for name, breach in breaches.items():
        failures.append((yield from counterexample(address, code, name, breach, runs_pass)))
    bound = f"{bounds.words}, with every choice"
    if not finished:
        bound = f"only {counted(search.tried, 'input')}, not all in full, out of {bounds.words}"
    elif search.explorer.arrivals:
        low, high = (spell(search.values.span[end]) for end in (0, -1))
        states = "every state" if search.invented_all else "the smaller states"
        bound += f", and {states} that the invariant allows with numbers from {low} to {high}"
    return report(
        bound, failures, gaps, applicable(code), finished and bool(search.met), search.met
    )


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
