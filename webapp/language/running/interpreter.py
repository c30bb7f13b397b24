"""Runs a program's code as one of the engine's worlds."""

from collections.abc import Mapping
from typing import Any

from webapp.engine import limits
from webapp.engine.frames import Count, Guard, Measure, Verdict
from webapp.engine.steps import (
    Call,
    Check,
    Choose,
    End,
    Pause,
    Return,
    Routine,
    Step,
    Stepper,
    repeat,
)
from webapp.engine.world import Moment, World
from webapp.language.compiling.compiler import Code
from webapp.language.reading.syntax import Place
from webapp.language.running import verdicts
from webapp.language.running.instructions import Enter, Fork, Leave, Procedure
from webapp.language.running.machine import Machine, Move, parts_of
from webapp.language.running.store import OverLimit, Undefined, Value, Variables, spell
from webapp.language.setting import Event
from webapp.language.showing import picture
from webapp.language.showing.calls import label
from webapp.language.showing.narration import narrate, signature

STEPS_AT_A_TIME = 8  # Sixteen such groups make 128 steps, the fewest that get a summary.
WORK_BETWEEN_PAUSES = 8_000


def halt(machine: Machine, error: Undefined | OverLimit) -> tuple[Check, ...]:
    """Record that the machine cannot go on, and return what that breaks."""
    stuck = isinstance(error, Undefined)
    machine.move = Move("stuck" if stuck else "limit", machine.at.line, loop=machine.move.loop)
    machine.detail = str(error)
    return (verdicts.DEFINED,) if stuck else ()


def charge_step(machine: Machine) -> None:
    """Charge the last step to the run, and allow the next its own work."""
    machine.spent += limits.STEP_WORK - machine.work
    machine.work = limits.STEP_WORK
    if machine.spent > limits.RUN_WORK:
        raise OverLimit(f"The run stops here, at the limit of {limits.RUN_WORK:,} units of work.")


class Interpreter(World):
    def __init__(
        self, code: Code, variables: Variables, edited: bool, parts: Mapping[Place, str] = {}
    ) -> None:
        self.code, self.edited, self._parts = code, edited, parts
        self.machine = Machine(variables)
        self.broken: tuple[Check, ...] = ()  # by the last step
        self._paused = 0

    def run(self) -> Stepper[None]:
        machine, entry = self.machine, self.code.main.entry
        try:
            self.broken = machine.arrive(entry)
        except OverLimit as error:
            machine.move = Move("start", entry.line)
            yield Step(machine.move.kind)
            yield self._halt(error)
        yield Step(entry.kind, (), self.broken)
        last = yield from self._body()
        yield End(last.kind, (), self.broken)

    def _body(self) -> Stepper[Move]:
        """All of a body's steps but the last, which its caller yields in its own way."""
        yield from repeat(self._steps)
        leave = self.machine.at
        assert isinstance(leave, Leave)
        try:
            charge_step(self.machine)
            self.broken = self.machine.arrive(leave.run(self.machine))
        except (Undefined, OverLimit) as error:
            yield self._halt(error)
        return leave.move

    def _steps(self) -> Stepper[bool]:
        for _ in range(STEPS_AT_A_TIME):
            # A skipped call leaves a new machine in place of this one.
            machine = self.machine
            at = machine.at
            if type(at) is Leave:
                return False
            if machine.spent > self._paused + WORK_BETWEEN_PAUSES:
                self._paused = machine.spent
                yield Pause()
            try:
                charge_step(machine)
                machine.compared = False
                move = at.run(machine)
                compared = machine.compared
                if isinstance(move, Fork):
                    self.broken = machine.arrive(move.move)
                    option = yield Choose(move.move.kind, move.who, move.options, (), self.broken)
                    move = move.take(machine, option)
                self.broken = machine.arrive(move)
            except (Undefined, OverLimit) as error:
                yield self._halt(error)
            else:
                if type(at) is Enter:
                    facts = at.procedure, tuple(machine.locals.values()), len(machine.callers)
                    yield Call(at.kind, routine(at.procedure), facts, self.broken)
                    self.machine.resume()
                else:
                    yield Step(move.comparing if compared else move.kind, (), self.broken)
        return True

    def call(self, procedure: Procedure, *_: object) -> Stepper[Return]:
        last = yield from self._body()
        result = spell(self.machine.locals[procedure.result]) if procedure.result else None
        return Return(last.kind, result, (), self.broken)

    def _halt(self, error: Undefined | OverLimit) -> End:
        self.broken = halt(self.machine, error)
        return End(self.machine.move.kind, (), self.broken, "stuck" if self.broken else "limit")

    def ends_next(self) -> bool:
        machine, at = self.machine, self.machine.at
        if machine.move.happening == "return" and len(machine.callers) == 1:
            at = machine.callers[0].enter.onward.to
        return at is self.code.main.leave

    def save(self) -> Machine:
        return self.machine.fork()

    def restore(self, saved: Machine) -> None:
        self.machine, self._paused = saved.fork(), saved.spent

    def sentence(self) -> str:
        machine, move = self.machine, self.machine.move
        if not self.edited:
            part = self._parts.get(move.at, "") if move.at else ""
            event = Event(move.happening, move.text, machine.visible, machine.visible_before, part)
            if (own := self.code.setting.say(event)) is not None:
                return own
        return narrate(self.code, machine, self.broken)

    def output(self) -> str:
        result = self.code.setting.result
        if result and self.machine.move.happening == "end":
            return result(self.machine.variables)
        return str(self.machine.detail)

    def state(self, moment: Moment) -> dict[str, Any]:
        return picture.state(self.code, self.machine)

    def verdicts(self, moment: Moment) -> list[Verdict]:
        broken = moment.record.broken
        due = moment.kind.checks + broken
        return [
            verdicts.verdict(check, self.machine, check not in broken if check in due else None)
            for check in verdicts.on_show(self.machine, due)
        ]

    def complaint(self, failed: list[Verdict]) -> str:
        return verdicts.complaint(failed[0])

    def measure(self, moment: Moment) -> Measure | None:
        machine = self.machine
        loop, callers = machine.move.loop, machine.callers
        if loop and (progress := loop.measure):
            value = machine.visits[-1].reading.value if machine.move.head else None
            value = progress.formula.quick_value(machine) if value is None else value
        elif callers and (progress := callers[-1].enter.procedure.entry.size):
            value = machine.size.value
        else:
            return None
        if value is None:
            return None
        text, (first, *later) = progress.formula.text, map(Count, parts_of(value))
        return Measure(text, first, progress.words, self.code.setting.riddles.get(text), later)

    def guards(self, moment: Moment) -> list[Guard]:
        return [
            Guard(move.line, move.text, holds, branch.moves[0].line)
            for branch, truths in self.machine.tested
            for move, holds in zip(branch.moves, truths, strict=True)
        ]

    def arguments(self, call: Call) -> tuple[Value, ...]:
        return tuple(call.facts[1])

    def recast(self, call: Call, arguments: tuple[Value, ...]) -> Call:
        machine, (procedure, _, depth) = self.machine, call.facts
        self.broken = machine.arrive(machine.callers[-1].enter.give(machine, arguments))
        return Call(call.kind, call.routine, (procedure, arguments, depth), self.broken)

    def scope(self, call: Call, stepper: Stepper[Any]) -> tuple[dict[str, Any], dict[str, Any]]:
        procedure, arguments, depth = call.facts
        callers = self.machine.callers
        known = callers[depth].locals if depth < len(callers) else self.machine.locals
        given = dict(zip(procedure.node.parameters, arguments, strict=True))
        changed = (n for n in procedure.scope.inner if n in known and known[n] != given.get(n))
        return (
            {name: picture.brief(value) for name, value in given.items()},
            {name: picture.brief(known[name]) for name in changed},
        )


def routine(procedure: Procedure) -> Routine:
    node, entry = procedure.node, procedure.entry
    return Routine(
        node.name, str(entry.line), Interpreter.call, node.parameters, entry.kind, _label, _promise
    )


def _label(world: Interpreter, procedure: Procedure, arguments: tuple[Value, ...], _: int) -> str:
    return label(world.code, procedure, arguments)


def _promise(world: Interpreter, procedure: Procedure, arguments: tuple[Value, ...], _: int) -> str:
    name = procedure.node.name
    claims = world.code.procedures[name].postcondition
    goal = " ∧ ".join(claim.words or claim.formula for claim in claims)
    return (
        procedure.node.words
        or (goal and f"Make true: {goal}")
        or f"Run {signature(name, arguments)}."
    )
