"""What the simple statements do to a machine."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from webapp.engine import limits
from webapp.language.compiling.closures import check_arity, reader
from webapp.language.compiling.formula import Formula
from webapp.language.compiling.scope import Scope, Variable
from webapp.language.kinds import ARRAY, NUMBER, Kind, agree
from webapp.language.reading import syntax as tree
from webapp.language.reading.syntax import Expression, ProgramError
from webapp.language.running.arithmetic import outside, replaced, storable
from webapp.language.running.machine import Machine
from webapp.language.running.store import OverLimit, Undefined, Value, spell
from webapp.language.setting import Setting
from webapp.language.showing.printer import literal

Effect: TypeAlias = Callable[[Machine], None]


def nothing(_: Machine) -> None:
    pass


def target(node: tree.Name | tree.Apply, scope: Scope, setting: Setting) -> Variable:
    name = node.name
    if name not in scope.inner and (name in setting.fixed or name in setting.functions):
        raise ProgramError(node.at, f"{name} is given by the exhibit, and cannot be changed.")
    return _changeable(node, scope)


def _changeable(node: tree.Name | tree.Apply, scope: Scope) -> Variable:
    variable = scope.variable(node)
    if variable.constant:
        raise ProgramError(node.at, f"{node.name} is declared with con. To change it, use var.")
    return variable


def writer(variable: Variable) -> Callable[[Machine, Value], None]:
    key = variable.key

    def write_local(machine: Machine, value: Value) -> None:
        machine.locals = {**machine.locals, key: storable(machine, value)}

    def write_global(machine: Machine, value: Value) -> None:
        machine.variables = {**machine.variables, key: storable(machine, value)}

    return write_local if variable.home == "locals" else write_global


def assignment(node: tree.Assign, scope: Scope, setting: Setting) -> Effect:
    """Every index and value is worked out before anything changes."""
    plain, elements = [], []
    for index, (left, right) in enumerate(zip(node.targets, node.values, strict=True)):
        variable = target(left, scope, setting)
        if isinstance(left, tree.Apply):
            agree(tree.Name(left.name, at=left.at), variable.kind, ARRAY)
            check_arity(left, 1)
            position, value = (Formula(x, scope, NUMBER) for x in (left.arguments[0], right))
            elements.append(
                (left.name, reader(variable, left.name), writer(variable), position, value)
            )
        elif any(
            other.name == left.name for other in node.targets[:index] + node.targets[index + 1 :]
        ):
            raise ProgramError(left.at, f"{left.name} is given two values at once.")
        else:
            plain.append((writer(variable), Formula(right, scope, variable.kind)))
    if len(plain) == 1 and not elements:
        [(only, formula)] = plain
        return lambda machine: only(machine, formula.value(machine))

    def assign(machine: Machine) -> None:
        values = [formula.value(machine) for _, formula in plain]
        cells: dict[tuple[str, int], Value] = {}
        changes = []
        for name, read, write, position, formula in elements:
            index, value = position.value(machine), storable(machine, formula.value(machine))
            if not 0 <= index < len(read(machine)):
                raise outside(name, read(machine), index)
            if cells.setdefault((name, index), value) != value:
                raise Undefined(f"{name}[{spell(index)}] is given two values at once.")
            changes.append((read, write, index, value))
        for read, write, index, value in changes:
            write(machine, replaced(machine, read(machine), index, value))
        for (write, _), value in zip(plain, values, strict=True):
            write(machine, value)

    return assign


def swapped(call: tree.Apply, array: str) -> tuple[str, Sequence[Expression]]:
    """The array and indices of `swap(i, j)`, `swap(a, i, j)` or `swap(a[i], a[j])`."""
    match call.arguments:
        case [tree.Name(name), first, second]:
            return name, (first, second)
        case [tree.Apply(name, [first], "["), tree.Apply(other, [second], "[")] if name == other:
            return name, (first, second)
        case [first, second] if array:
            return array, (first, second)
    raise ProgramError(call.at, "swap needs an array and two indices, as in swap(a, i, j).")


def swap(call: tree.Apply, scope: Scope, setting: Setting) -> Effect:
    name, indices = swapped(call, setting.array)
    whole = tree.Name(name, at=call.at)
    variable = _changeable(whole, scope)
    agree(whole, variable.kind, ARRAY)
    read, write = reader(variable, name), writer(variable)
    first, second = (Formula(index, scope, NUMBER) for index in indices)

    def exchange(machine: Machine) -> None:
        array, i, j = read(machine), first.value(machine), second.value(machine)
        for index in (i, j):
            if not 0 <= index < len(array):
                raise outside(name, array, index)
        machine.spend(len(array) // 4)
        write(machine, _exchanged(array, i, j))
        origins: Sequence[int] = machine.origins.get(name, ())
        origins = origins if len(origins) == len(array) else range(len(array))
        machine.origins = {**machine.origins, name: _exchanged(origins, i, j)}
        machine.detail = name, i, j

    return exchange


def _exchanged(array: Sequence[int], i: int, j: int) -> tuple[int, ...]:
    items = list(array)
    items[i], items[j] = items[j], items[i]
    return tuple(items)


def printing(node: tree.Print, scope: Scope) -> Effect:
    items = [item if isinstance(item, str) else Formula(item, scope, Kind()) for item in node.items]

    def print_line(machine: Machine) -> None:
        parts, length = [], 0
        for item in items:
            parts.append(item if isinstance(item, str) else _printed(item.value(machine)))
            length += len(parts[-1]) + 1
            if length > limits.PRINTED_CHARACTERS:
                limit = limits.PRINTED_CHARACTERS
                raise OverLimit(f"This line is past the limit of {limit:,} characters.")
        machine.spend(length // 2)
        machine.detail = machine.printed = " ".join(parts)

    return print_line


def _printed(value: Value) -> str:
    """With a plain minus sign, which other programs can read."""
    return literal(value).replace("−", "-")
