"""Compiled statements. Running one changes the machine, and says which move it makes."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from webapp.engine import limits
from webapp.engine.steps import StepKind
from webapp.language.compiling.formula import Formula
from webapp.language.compiling.quantifiers import Domain
from webapp.language.compiling.scope import Scope
from webapp.language.reading import syntax as tree
from webapp.language.running.arithmetic import storable
from webapp.language.running.machine import Caller, Loop, Machine, Move, Reading
from webapp.language.running.store import OverLimit, Undefined, Value, spell


class Fork(NamedTuple):
    """A choice point. `move` is the step that asks, and `take` carries out an answer."""

    who: str
    options: Mapping[str, str] | range
    move: Move
    take: Callable[[Machine, str], Move]


@dataclass(eq=False)
class Instruction:
    node: tree.Node
    line: int

    def run(self, machine: Machine) -> Move | Fork:
        """Raises Undefined or OverLimit."""
        raise NotImplementedError


@dataclass(eq=False)
class Act(Instruction):
    effect: Callable[[Machine], None]
    move: Move

    def run(self, machine: Machine) -> Move:
        machine.before = machine.variables, machine.locals
        self.effect(machine)
        return self.move


@dataclass(eq=False)
class Branch(Instruction):
    """The guards of an `if`, or of a `do`, which has an `exit`."""

    asking: Move
    guards: list[Formula] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    exit: Move | None = None

    def run(self, machine: Machine) -> Move | Fork:
        earlier = () if self.exit else machine.tested
        truths = [guard.value(machine) for guard in self.guards]
        machine.tested = (*earlier, (self, truths))
        true = truths.count(True)
        if true == 1:
            return self.moves[truths.index(True)]
        if true:
            options = {str(n + 1): self.labels[n] for n, holds in enumerate(truths) if holds}
            return Fork("guard", options, self.asking, self._take)
        if self.exit:
            return self.exit
        raise Undefined("No guard of this if is true.")

    def _take(self, _: Machine, option: str) -> Move:
        return self.moves[int(option) - 1]


@dataclass(eq=False)
class Pick(Instruction):
    """`choose k such that …`."""

    domain: Domain
    put: Callable[[Machine, int], None]
    asking: Move
    move: Move

    def run(self, machine: Machine) -> Fork:
        domain = self.domain
        machine.spend(domain.cost)
        options: Mapping[str, str] | range = domain.span(machine)
        if not domain.is_interval:
            values = list(islice(domain.each(machine, 1), limits.ARRAY_LENGTH + 1))
            if len(values) > limits.ARRAY_LENGTH:
                raise OverLimit(f"This choice is past the limit of {len(values) - 1:,} options.")
            options = {str(value): spell(value) for value in values}
        if not options:
            raise Undefined(f"No {domain.names[0]} meets the condition, so none can be chosen.")
        return Fork("k", options, self.asking, self._take)

    def _take(self, machine: Machine, option: str) -> Move:
        machine.before = machine.variables, machine.locals
        self.put(machine, int(option))
        return self.move


@dataclass(eq=False)
class Procedure:
    node: tree.Procedure
    scope: Scope
    entry: Move

    @property
    def result(self) -> str:
        return self.node.result or ""


@dataclass(eq=False)
class Enter(Instruction):
    """A call. Its result goes into the local `result`; `onward` leads on, and is not a step."""

    procedure: Procedure
    arguments: list[Formula]
    recursive: bool
    result: str | None
    onward: Move

    @cached_property
    def kind(self) -> StepKind:
        return replace(self.procedure.entry.kind, mark=str(self.line))

    def run(self, machine: Machine) -> Move:
        values = [storable(machine, argument.value(machine)) for argument in self.arguments]
        machine.spend(len(machine.callers) // 32)
        machine.callers += (
            Caller(self, machine.locals, machine.old, machine.visits, machine.size),
        )
        return self.give(machine, values)

    def give(self, machine: Machine, values: Sequence[Value]) -> Move:
        """Start the call with these arguments. Its caller is already on the stack."""
        entry, size = self.procedure.entry, machine.callers[-1].size
        machine.locals = dict(zip(self.procedure.node.parameters, values, strict=True))
        machine.old = machine.before = machine.variables, machine.locals
        machine.visits, machine.tested, machine.size = (), (), Reading()
        if entry.size:
            machine.size = entry.size.read(machine, size.value if self.recursive else None)
        return entry


@dataclass(eq=False)
class Leave(Instruction):
    """The end of a procedure, or of the program."""

    move: Move
    result: str | None
    loops: list[Loop]  # those of the same body

    def run(self, machine: Machine) -> Move:
        if self.result and self.result not in machine.locals:
            raise Undefined(f"The call ends without giving its result, {self.result}, a value.")
        return self.move
