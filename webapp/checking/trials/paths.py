"""Follows every way through a program's choices, and keeps the first breach of each obligation."""

from collections import deque
from collections.abc import Collection, Hashable, Mapping
from typing import NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from webapp.checking.report import Budget, Obligation, OutOfWork
from webapp.checking.trials.heads import Head
from webapp.checking.trials.values import Candidates
from webapp.engine import limits
from webapp.engine.jobs import Job
from webapp.engine.steps import Check
from webapp.language.running.instructions import Fork, Leave
from webapp.language.running.interpreter import charge_step, halt
from webapp.language.running.machine import Loop, Machine, Move
from webapp.language.running.store import OverLimit, Undefined
from webapp.language.setting import Inputs

STEP_COST = 6  # beside the work of its formulas
STATE_COST = 15
STEPS_AFTER_FAILURE = 200  # steps for which a path is followed once something has failed on it

# The earlier choices, and then who made this one, what it was, and whether it was the first option.
Choices: TypeAlias = "tuple[Choices, str, str, bool] | None"


class Path(Struct):
    machine: Machine
    case: Inputs
    invented: Machine | None = None  # the state that it began in, if no run led there
    steps: int = 0
    choices: Choices = None
    answer: tuple[Fork, str] | None = None  # its next step, after a choice
    last_step: int | None = None  # set by a failure
    # A loop whose invariant is false. Later failures follow from that, and are not reported.
    broken_loop: Loop | None = None
    # Its states at heads with no measure, while it takes first options as a plain run does.
    visited: set[Hashable] | None = None


class Breach(NamedTuple):
    path: Path
    check: Check | None  # None if the run hit a limit


class Runaway(Exception):
    """A real run has hit a limit. Others would too, and each would take as long."""


class Explorer:
    def __init__(self, heads: Mapping[Loop, Head], budget: Budget) -> None:
        self.heads, self.budget = heads, budget
        self.taken: set[Move] = set()  # the moves that real runs have made
        self.breaches: dict[Obligation, Breach] = {}
        self.seen: set[Hashable] = set()
        self.arrivals: dict[Hashable, Path] = {}  # the first real one in each loop's each context
        self._waiting: deque[Path] = deque()

    def is_new(self, state: tuple[Hashable, ...]) -> bool:
        """Remembering a state is charged as work, which is what bounds a check's memory."""
        known = len(self.seen)
        self.seen.add(state)
        size = sum([len(part) for part in state if type(part) is tuple])
        self.budget.spent += size if len(self.seen) == known else STATE_COST + len(state) + size
        return len(self.seen) > known

    def head_of(self, arrival: Path) -> Head:
        assert arrival.machine.move.head
        return self.heads[arrival.machine.move.head]

    def run(
        self, machine: Machine, entry: Move, case: Inputs, assumed: Collection[Check] = ()
    ) -> Job[bool]:
        """Returns whether the case meets the precondition, and whatever else is `assumed`."""
        path, allowed = Path(machine, case, visited=set()), machine.work
        try:
            broken = machine.arrive(entry)
        except OverLimit:
            self.breaches.setdefault("defined", Breach(path, None))
            raise Runaway from None
        if self.budget.spend(3 * STEP_COST + allowed - machine.work):
            yield self.budget.percent
        if any(check.role == "precondition" or check in assumed for check in broken):
            return False
        yield from self.explore(path, broken)
        return True

    def invent(self, arrival: Path, values: Candidates) -> Job[None]:
        """Run on from each new state that the invariant allows in an arrival's context."""
        head = self.head_of(arrival)
        for machine in head.invent(arrival.machine, values, self.budget):
            if machine is None:
                yield self.budget.percent
            elif self.is_new(head.state(machine)):
                start = Path(machine.fork(), arrival.case, machine)
                yield from self.explore(start, machine.broken_measure())

    def explore(self, start: Path, broken: tuple[Check, ...]) -> Job[None]:
        """From a step that has just been taken. Shorter paths come first."""
        waiting, spend = self._waiting, self.budget.spend
        if broken:
            self._record(start, broken)
        if start.invented:
            waiting.append(start)
        else:
            self._go_on(start, start.machine.move)
        while waiting:
            path = waiting.popleft()
            work = self._step(path)
            if spend(work):
                yield self.budget.percent

    def _step(self, path: Path) -> int:
        """Take a step, queue whatever may follow it, and return its work."""
        machine = path.machine
        path.steps += 1
        try:
            if path.answer:
                (fork, option), path.answer = path.answer, None
                move: Move | Fork = fork.take(machine, option)
            else:
                charge_step(machine)
                move = machine.at.run(machine)
            if isinstance(move, Fork):
                return self._fork(path, move)
            if broken := machine.arrive(move):
                self._record(path, broken)
            self._go_on(path, move)
        except Undefined as error:
            self._record(path, halt(machine, error))
        except OverLimit:
            self._hit_limit(path, "defined")
        return STEP_COST + limits.STEP_WORK - machine.work

    def _fork(self, path: Path, fork: Fork) -> int:
        options = fork.options
        count = options.stop - options.start if isinstance(options, range) else len(options)
        if count + len(self._waiting) > limits.CHECK_PATHS:
            raise OutOfWork
        for index, option in enumerate(map(str, options)):
            choices = path.choices, fork.who, option, index == 0
            twin = replace(
                path, machine=path.machine.fork(), choices=choices, answer=(fork, option)
            )
            twin.visited = None if index else path.visited
            self._waiting.append(twin)
        return 2 * STEP_COST * count

    def _go_on(self, path: Path, move: Move) -> None:
        machine, invented = path.machine, path.invented
        if not invented:
            self.taken.add(move)
        if move.happening == "end" or (path.last_step and path.steps >= path.last_step):
            return
        if path.steps >= limits.PROGRAM_STEPS or len(machine.callers) > limits.CALL_DEPTH:
            self._hit_limit(path, "decreases")
            return
        if move.happening == "return":
            if invented and len(machine.callers) == len(invented.callers):
                return
            machine.resume()
        if move.head:
            self._reach_head(path, move.head, move.again)
        else:
            self._waiting.appendleft(path)

    def _reach_head(self, path: Path, loop: Loop, again: bool) -> None:
        machine, invented = path.machine, path.invented
        if invented and loop is invented.move.head and machine.callers == invented.callers:
            return
        if path.broken_loop is loop and not machine.visits[-1].broken:
            path.broken_loop = None
        if not (again or invented):
            self._note_arrival(path, loop)
        state = self.heads[loop].state(machine)
        if not loop.measure and path.visited is not None and not path.last_step:
            if state in path.visited:
                self.breaches.setdefault("decreases", Breach(path, None))
            path.visited.add(state)
        if self.is_new((*state, path.broken_loop) if path.broken_loop else state):
            self._waiting.append(path)

    def _note_arrival(self, path: Path, loop: Loop) -> None:
        if loop.invariant and path.broken_loop in (None, loop):
            context = self.heads[loop].context(path.machine)
            if context not in self.arrivals:
                self.arrivals[context] = replace(path, machine=path.machine.fork())

    def _record(self, path: Path, broken: tuple[Check, ...]) -> None:
        if path.broken_loop:
            return
        move, at = path.machine.move, path.machine.at
        path.last_step = path.last_step or path.steps + STEPS_AFTER_FAILURE
        for check in broken:
            looped = isinstance(at, Leave) and move is at.move and bool(at.loops)
            name = obligation(check, move.again, looped or move.happening == "exit")
            if name not in self.breaches:
                self.breaches[name] = Breach(replace(path, machine=path.machine.fork()), check)
            if check.role == "invariant":
                path.broken_loop = move.head

    def _hit_limit(self, path: Path, name: Obligation) -> None:
        if not (path.invented or path.last_step):
            self.breaches.setdefault(name, Breach(path, None))
            raise Runaway


def obligation(check: Check, again: bool, after_loop: bool) -> Obligation:
    match check.role:
        case "invariant":
            return "preserved" if again else "initially"
        case "measure":
            return "bounded" if "bounded" in check.name else "decreases"
        case "defined":
            return "defined"
    return "sufficient" if after_loop else "assertion"
