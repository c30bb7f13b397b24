"""What the `call:` comment adds to C: inputs, `#a`, `[1, 2]` and strings that can be written to."""

import re

from pycparser import c_ast

from webapp.code.c import types
from webapp.code.c.compiling.access import evaluate, static, write
from webapp.code.c.compiling.context import Context, Location, Value
from webapp.code.c.compiling.conversions import assigned
from webapp.code.c.compiling.initialisers import initialise, is_string, plan
from webapp.code.c.reading.parser import Node
from webapp.code.c.types import Array, Integer, Pointer, Type
from webapp.language.reading.syntax import Place, ProgramError

ENTRY = "__call"
LIST, _LENGTH = "__list", "__length_"
_TOKEN = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|#\s*\w+|\w+|\S""")


def as_function(call: str) -> str:
    """C text to follow the program, so that the call sees the program's macros and types."""
    pieces, closers, end, previous = [], [], 0, "("
    depth = 0
    for token in _TOKEN.finditer(call):
        text = token[0]
        depth += (text == "{") - (text == "}")
        if depth < 0 or text == ";":
            raise ProgramError(
                Place(1, 1), "The call must be one expression. Join several with commas."
            )
        if text[0] == "#":
            text = _LENGTH + text[1:].strip()
        elif text == "[":
            closers.append(")" if previous in "([," else "]")
            text = f"{LIST}(" if closers[-1] == ")" else text
        elif text == "]" and closers:
            text = closers.pop()
        pieces += [call[end : token.start()], text]
        end, previous = token.end(), token[0]
    return f"\n\nvoid {ENTRY}(void) {{ {''.join(pieces)}\n;}}"


def input_value(cx: Context, name: str, element: Type = types.INT) -> Value | None:
    """An array's cells have the type of the first parameter that it is passed to."""
    if cx.inputs.get(whose := name.removeprefix(_LENGTH)) in (str, tuple) and whose != name:
        return Value(cx.kept(f"input_length({cx.constant(whose)})"), types.INT)
    if name not in cx.inputs:
        return None
    if cx.inputs[name] not in (str, tuple):
        return _number(cx, name, types.LONG)
    element = types.CHAR if cx.inputs[name] is str else element
    element = cx.input_elements.setdefault(name, element)
    code = f"input_array({cx.constant(name)}, {cx.constant(element)})"
    with cx.writing(cx.setup):  # It is in the picture from the start.
        cx.emit(code)
    return Value(cx.kept(code), Pointer(element))


def argument_in_comment(cx: Context, node: Node, parameter: Type) -> Value | None:
    if cx.call_line is None:
        return None
    target = parameter.target if isinstance(parameter, Pointer) else None
    if isinstance(node, c_ast.ID):
        if isinstance(parameter, Integer) and cx.inputs.get(node.name) is int:
            return _number(cx, node.name, parameter)
        return input_value(
            cx, node.name, target if target and types.is_number(target) else types.INT
        )
    if is_string(node):
        return _array(cx, types.CHAR, node)
    if not _is_list(node):
        return None
    if target is None:
        raise cx.error(f"A list is an array, and this must be {types.described(parameter)}.")
    items = list(node.args or ())
    if isinstance(target, Pointer):  # Each row or string is an array of its own.
        return _rows(cx, target, items)
    if isinstance(target, Array) and target.length is None and items and _is_list(items[0]):
        target = Array(target.element, len(list(items[0].args or ())))
    return _array(cx, types.INT if target == types.VOID else target, _braced(node))


def _number(cx: Context, name: str, type: Type) -> Value:
    return Value(cx.kept(f"input_number({cx.constant(name)}, {cx.constant(type)})"), type)


def _is_list(node: Node) -> bool:
    return isinstance(node, c_ast.FuncCall) and getattr(node.name, "name", "") == LIST


def _braced(node: Node) -> Node:
    if not _is_list(node):
        return node
    return c_ast.InitList([_braced(item) for item in node.args or ()], node.coord)


def _array(cx: Context, element: Type, node: Node) -> Value:
    type, parts = plan(cx, Array(element, None), node)
    variable = static(cx, "", type)
    initialise(cx, variable, parts, node)
    return Value(variable.code, Pointer(element))


def _rows(cx: Context, row: Pointer, items: list[Node]) -> Value:
    variable = static(cx, "", Array(row, len(items)))
    for index, item in enumerate(items):
        value = argument_in_comment(cx, item, row) or evaluate(cx, item)
        cell = Location(f"{variable.code} + {8 * index}", row, item)
        write(cx, cell, assigned(cx, value, row, "This place is for"))
    return Value(variable.code, Pointer(row))
