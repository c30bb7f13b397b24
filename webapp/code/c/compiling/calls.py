"""Calls, of the program's functions, of the library's, and through pointers."""

from difflib import get_close_matches

from pycparser import c_ast

from webapp.code.c import types
from webapp.code.c.compiling.access import evaluate, not_constant
from webapp.code.c.compiling.call_comment import LIST, argument_in_comment
from webapp.code.c.compiling.context import NOTHING, Context, Undeclared, Value, known
from webapp.code.c.compiling.conversions import as_argument, assigned
from webapp.code.c.compiling.declarators import type_from
from webapp.code.c.compiling.symbols import Routine, Symbol
from webapp.code.c.library import FUNCTIONS, unsupported
from webapp.code.c.reading.parser import Node, place
from webapp.code.c.types import Array, Function, Pointer, Record, Void
from webapp.engine.words import counted


def lookup(cx: Context, name: str) -> Symbol:
    """Any function can be used before it is declared, so pasted ones may come in any order."""
    symbol = cx.scope.find(name)
    if symbol is not None and not (isinstance(symbol, Routine) and symbol.definition is None):
        return symbol
    if name in FUNCTIONS:
        if name not in cx.library:
            cx.library[name] = Routine(name, FUNCTIONS[name].type, cx.name("f"))
        return cx.library[name]
    if refusal := unsupported(name):
        raise cx.error(refusal)
    if symbol:
        raise cx.error(f"The function {name} is declared, but its body is nowhere in the program.")
    names = [*cx.scope.flattened(), *FUNCTIONS]
    alike = [other for other in names if other.lower() == name.lower()]
    alike = alike or get_close_matches(name, names, 1, 0.75)
    hint = f" Did you mean {alike[0]}?" if alike else ""
    raise Undeclared(place(cx.node), f"{name} has not been declared.{hint}")


def call(cx: Context, node: Node) -> Value:
    arguments = list(node.args or ())
    name = node.name.name if isinstance(node.name, c_ast.ID) else ""
    if name == LIST:
        raise cx.error("A list such as [1, 2] can only be an argument.")
    if name == "offsetof":
        return known(_offset(cx, type_from(cx, arguments[0]), arguments[1])[0], types.SIZE)
    if cx.flow is cx.setup:
        raise not_constant(cx)
    if name == "assert" and cx.scope.find(name) is None:
        return _assertion(cx, node, arguments)
    needs_result = cx.unused is not node
    routine = lookup(cx, name) if name else None
    if isinstance(routine, Routine):
        type, function = routine.type, routine.code
    else:
        pointer = evaluate(cx, node.name)
        if not (isinstance(pointer.type, Pointer) and isinstance(pointer.type.target, Function)):
            what = types.described(pointer.type)
            raise cx.error(f"{cx.quoted(node.name)} is {what}, and only a function can be called.")
        type, function = pointer.type.target, pointer.code
    values = _arguments(cx, cx.quoted(node.name), type, arguments)
    if not isinstance(routine, Routine):
        if type.parameters is None:
            type = Function(type.result, tuple(value.type for value in values))
        function = f"callee({function}, {cx.constant(type)})"
    fixed = len(type.parameters or ())
    codes = [value.code for value in values[:fixed]]
    if type.variadic:
        extras = (f"({cx.constant(value.type)}, {value.code})" for value in values[fixed:])
        codes.append(f"[{', '.join(extras)}]")
    if not isinstance(type.result, Void):
        cx.size(type.result)
    result = cx.temporary()
    cx.emit(f"{result} = {function}({', '.join(codes)})", site=cx.site(needs_result=needs_result))
    return NOTHING if isinstance(type.result, Void) else Value(result, type.result)


def _arguments(cx: Context, name: str, type: Function, arguments: list[Node]) -> list[Value]:
    """They are evaluated from left to right, which is one of the orders that C allows."""
    parameters = type.parameters or ()
    surplus = len(arguments) - len(parameters)
    if surplus < 0 or (surplus and not type.variadic and type.parameters is not None):
        takes = "at least " * type.variadic + counted(len(parameters), "argument")
        raise cx.error(f"{name} takes {takes}, but is given {len(arguments)}.")
    values = []
    for number, argument in enumerate(arguments):
        with cx.at(argument):
            if number >= len(parameters):
                cx.followed = argument if name.endswith("scanf") else None
                values.append(as_argument(cx, evaluate(cx, argument)))
                continue
            parameter = parameters[number]
            value = argument_in_comment(cx, argument, parameter) or evaluate(cx, argument)
            values.append(
                assigned(cx, value, parameter, f"Argument {number + 1} of {name} must be")
            )
    return values


def _assertion(cx: Context, node: Node, arguments: list[Node]) -> Value:
    if len(arguments) != 1 or not types.is_scalar((test := evaluate(cx, arguments[0])).type):
        raise cx.error("assert takes one condition.")
    cx.asserts.append(node)
    cx.emit(f"if not {test.code}: refuted()")
    return NOTHING


def _offset(cx: Context, type: types.Type, path: Node) -> tuple[int, types.Type]:
    offset = 0
    if not isinstance(path, c_ast.ID):
        offset, type = _offset(cx, type, path.name)
    if isinstance(path, c_ast.ArrayRef) and isinstance(type, Array):
        index = cx.integer(path.subscript, "An index here")
        return offset + index * (types.size(type.element) or 0), type.element
    name = path.field.name if isinstance(path, c_ast.StructRef) else path.name
    for member in type.layout.named() if isinstance(type, Record) else ():
        if member.name == name:
            return offset + member.offset, member.type
    raise cx.error(f"{types.spell(type)} has no such part.")
