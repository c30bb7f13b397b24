"""Reads and writes a location, and gives a variable its memory."""

from pycparser import c_ast

from webapp.code.c import types
from webapp.code.c.compiling.context import Context, Location, Value, known
from webapp.code.c.compiling.symbols import Static, Variable
from webapp.code.c.reading.parser import Node
from webapp.code.c.running.blocks import kind_of
from webapp.code.c.types import Array, Function, Record, Type, Void


def evaluate(cx: Context, node: Node) -> Value:
    """The value of an expression, which may be void."""
    return read(cx, cx.operand(node))


def read(cx: Context, operand: Value | Location) -> Value:
    if isinstance(operand, Value):
        return operand
    code, type, node, variable, index = operand
    if isinstance(type, Array | Function):
        return Value(code, types.decayed(type))
    with cx.at(node):
        if cx.flow is cx.setup and not type.const and not isinstance(node, c_ast.CompoundLiteral):
            raise not_constant(cx)
        if variable and not variable.in_memory:
            if variable.may_be_unset:
                cx.emit(f"if {code} is None: unset()")
            return Value(code, type)
        if isinstance(type, Void):
            raise cx.error(f"{cx.quoted()} follows a void *. Cast it to a pointer of some type.")
        name = cx.temporary()
        if isinstance(type, Record):
            cx.emit(f"{name} = take({code}, {cx.size(type).code})", site=cx.site(index))
        else:
            kind = kind_of(type)
            line = f"if ({name} := get{kind}({code})) is None: {name} = load({kind}, {code})"
            cx.emit(line, site=cx.site(index))
        return Value(name, type)


def not_constant(cx: Context) -> Exception:
    return cx.error(f"A global or static variable must start with a constant, not {cx.quoted()}.")


def write(cx: Context, target: Location, value: Value) -> Value:
    """`value` already has the target's type. The result is the value of the assignment."""
    with cx.at(target.node):
        if target.variable and not target.variable.in_memory:
            cx.emit(f"{target.code} = {value.code}")
            return Value(target.code, target.type)
        code = cx.atom(value.code)
        if isinstance(target.type, Record):
            cx.emit(f"put({target.code}, {code})", site=cx.site(target.subscript))
        else:
            kind = kind_of(target.type)
            cx.emit(
                f"if (p := {target.code}) in cells{kind}: cells{kind}[p] = {code}",
                f"else: store({kind}, p, {code})",
                site=cx.site(target.subscript),
            )
        return Value(code, target.type)


def located(variable: Variable, node: Node) -> Location:
    return Location(variable.code, variable.type, node, variable)


def local(cx: Context, name: str, type: Type) -> Variable:
    """A scalar whose address is never taken needs no memory, and is much faster without."""
    in_memory = not types.is_scalar(type) or name in cx.addressed
    variable = Variable(name, type, cx.name("v"), cx.site().line, in_memory)
    cx.optional.append(variable.code)
    if in_memory:
        cx.scope.blocks.append(variable)
    return variable


def static(cx: Context, name: str, type: Type) -> Variable:
    variable = Variable(name, type, "", cx.site().line, in_memory=True, is_static=True)
    variable.code = str(cx.static(Static("static", variable)))
    return variable


def allocate(cx: Context, variable: Variable) -> None:
    """A jump back over a declaration comes to it with its memory still there."""
    cx.size(variable.type)
    code, type = variable.code, cx.concrete(variable.type)
    cx.emit(f"{code} = allocate({cx.constant(variable)}, {type}, {code})")


def literal(cx: Context, data: bytes) -> Value:
    if data not in cx.literals:
        cx.literals[data] = cx.static(Static("literal", data + b"\0"))
    return known(cx.literals[data], types.STRING)
