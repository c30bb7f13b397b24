"""What a scene is told of a program and its state."""

from collections.abc import Iterator
from typing import Any, TypedDict
from weakref import WeakKeyDictionary

from cachetools import cached

from webapp.engine import limits
from webapp.engine.running.pauses import pausing
from webapp.language.compiling.compiler import Code
from webapp.language.compiling.effects import swapped
from webapp.language.kinds import ARRAY, NUMBER
from webapp.language.reading import syntax as tree
from webapp.language.reading.syntax import free
from webapp.language.running.arithmetic import SMALL
from webapp.language.running.instructions import Branch
from webapp.language.running.machine import Machine
from webapp.language.running.store import Value, Variables, spell
from webapp.language.setting import Happening

# A program's number is a string beyond 2^53, and None until it is assigned.
ShownValue = int | str | bool | list[int | str] | None


class ProgramStep(TypedDict):
    """What one step of a program did."""

    happening: Happening
    text: str  # the statement, or the guard that is taken, as typeset
    locals: list[str]  # which variables belong to the innermost call
    was: dict[str, ShownValue]  # the earlier value of each variable that this step changed
    swapped: tuple[str, int, int] | None  # an array and two indices
    origins: dict[str, list[int]]  # for each array that has had a swap, where each element began
    reads: list[tuple[str, int]]  # the arrays and indices that this step's guards look at
    loop: int | None  # the line of the loop whose invariant is among the checks
    inside: bool  # whether this is mid-body, where the invariant is being restored
    previous: int | str | tuple[int, ...] | None  # the measure as this iteration began


class LoopOutline(TypedDict):
    line: int
    invariant: list[str]
    stop: str
    concludes: bool  # whether it comes last, so that its invariant and `stop` give the result


class Outline(TypedDict):
    """A program's `constants.program`."""

    given: list[str]  # the variables that have a value at the start
    markers: dict[str, list[str]]  # for each array, the variables that index it
    loops: list[LoopOutline]
    postcondition: list[str]


def state(code: Code, machine: Machine) -> dict[str, Any]:
    """Each variable in scope, the given ones first, then whatever the exhibit adds, and `$`."""
    move, now, before = machine.move, machine.visible, machine.visible_before
    own = machine.callers[-1].enter.procedure.scope.inner if machine.callers else {}
    values = {name: machine.variables.get(name) for name in code.main.scope.globals}
    values |= {name: machine.locals.get(name) for name in own}
    tested = move.happening in ("guard", "exit") or (move.happening == "choice" and not move.text)
    guards = machine.tested[-1][0].guards if tested else []
    if move.happening == "stuck" and isinstance(machine.at, Branch):
        guards = machine.at.guards
    reading = machine.visits[-1].reading if machine.visits else None
    step: ProgramStep = {
        "happening": move.happening,
        "text": move.text,
        "locals": list(own),
        "was": _abridged({n: before.get(n) for n in values if before.get(n) != now.get(n)}),
        "swapped": machine.detail if move.happening == "swap" else None,
        "origins": _abridged(machine.origins),
        "reads": list(dict.fromkeys(cell for guard in guards for cell in guard.reads(machine))),
        "loop": move.loop.line if move.loop else None,
        "inside": bool(machine.visits) and not (move.head or move.tests),
        "previous": (reading.previous if move.head else reading.value) if reading else None,
    }
    return {**_abridged(values), **code.setting.picture(machine.variables), "$": step}


def _abridged(values: Variables) -> Variables:
    """A frame stays small, however many copies of a vast array a program makes."""
    room, shown = limits.ARRAY_LENGTH, dict(values)
    for name, value in values.items():
        if type(value) is tuple:
            spelled = {item: spell(item) for item in set(value[:room]) if abs(item) >= SMALL}
            shown[name] = [spelled.get(item, item) for item in value[:room]]
            room -= len(shown[name])
    return shown


def brief(value: Value) -> Value:
    """For the stack, which may be a thousand calls deep."""
    return spell(value) if type(value) is tuple or abs(value) >= SMALL else value


@cached(WeakKeyDictionary(), key=lambda code: code)  # for as long as the code is kept
@pausing()
def outline(code: Code) -> Outline:
    kinds = {
        name: variable.kind.settled
        for body in code.bodies
        for name, variable in (*body.scope.globals.items(), *body.scope.inner.items())
    }
    markers: dict[str, dict[str, None]] = {}
    for array, names in _indexings(code):
        if kinds.get(array) is ARRAY or array in code.setting.functions:
            numbers = (name for name in names if kinds.get(name) is NUMBER)
            markers.setdefault(array, {}).update(dict.fromkeys(numbers))
    return {
        "given": list(code.setting.given),
        "markers": {array: list(names) for array, names in markers.items()},
        "loops": [
            {
                "line": loop.line,
                "invariant": [claim.formula for claim in loop.invariant],
                "stop": loop.stop,
                "concludes": loop is code.main.concluding,
            }
            for body in code.bodies
            for loop in body.loops
        ],
        "postcondition": [claim.formula for claim in code.main.postcondition],
    }


def _indexings(code: Code) -> Iterator[tuple[str, list[str]]]:
    """Each array, with the names in one of its indices or in a range over it."""
    functions = code.setting.functions

    def array_of(node: tree.Apply) -> str:
        return functions[node.name].reads if node.name in functions else node.name

    def visit(node: tree.Node, ranges: dict[str, list[str]]) -> Iterator[tuple[str, list[str]]]:
        if isinstance(node, tree.Quantifier):
            ends = [name for name in free(node.range) if name not in {*node.dummies, *ranges}]
            ranges = ranges | dict.fromkeys(node.dummies, ends)
        elif isinstance(node, tree.Definition):
            ranges = {name: [] for name in node.parameters}
        elif isinstance(node, tree.Apply):
            is_swap = node.name == "swap"
            array, indices = (
                swapped(node, code.setting.array) if is_swap else (array_of(node), node.arguments)
            )
            names = [name for index in indices for name in free(index)]
            yield array, [end for name in names for end in ranges.get(name, [name])]
        for child in tree.children(node):
            yield from visit(child, ranges)

    return visit(code.program, {})
