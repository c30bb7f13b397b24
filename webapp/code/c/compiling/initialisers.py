"""Gives an object its first value, with C's rules for braces that are left out and designators."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from pycparser import c_ast

from webapp.code.c import types
from webapp.code.c.compiling.access import evaluate, located, write
from webapp.code.c.compiling.context import Context, Location
from webapp.code.c.compiling.conversions import assigned
from webapp.code.c.compiling.symbols import Variable
from webapp.code.c.reading import literals
from webapp.code.c.reading.parser import Node
from webapp.code.c.types import Array, Record, Type


class Part(NamedTuple):
    """With no node, the part is set to zero."""

    offset: int
    type: Type
    node: Node | None


class Plan(NamedTuple):
    type: Type  # with the length that the initialiser gives it
    parts: list[Part]


@dataclass
class _Level:
    """An array or a struct that is being filled, and which of its parts is next."""

    type: Array | Record
    offset: int
    index: int = 0

    def is_full(self) -> bool:
        if isinstance(self.type, Array):
            return self.type.length is not None and self.index >= self.type.length
        return self.index >= len(self.type.layout.members or ())

    def next(self) -> tuple[int, Type]:
        if isinstance(self.type, Array):
            return self.offset + self.index * (
                types.size(self.type.element) or 0
            ), self.type.element
        member = (self.type.layout.members or [])[self.index]
        return self.offset + member.offset, member.type

    def advance(self) -> None:
        is_union = isinstance(self.type, Record) and self.type.layout.keyword == "union"
        self.index += 1 << 32 if is_union else 1


def plan(cx: Context, type: Type, node: Node) -> Plan:
    if isinstance(type, Array) and (type.variable or types.size(type.element) is None):
        advice = "Set its cells in a loop, or give its length with #define."
        raise cx.error(
            f"An array whose length is a variable cannot be given first values. {advice}"
        )
    parts: list[Part] = []
    length = _fill(cx, type, 0, node, parts)
    if isinstance(type, Array) and type.length is None:
        type = replace(type, length=length, alias="")
    return Plan(type, parts)


def initialise(cx: Context, variable: Variable, parts: list[Part], node: Node) -> None:
    whole = located(variable, node)
    if not variable.is_static and not types.is_scalar(variable.type):
        cx.emit(f"clear({variable.code}, {cx.size(variable.type).code})")
    for offset, type, given in parts:
        address = f"{variable.code} + {offset}"
        if given is None:
            cx.emit(f"clear({address}, {cx.size(type).code})")
            continue
        with cx.at(given):
            if isinstance(type, Array):
                data = (literals.string(given.value) + b"\0")[: type.length]
                cx.emit(f"write({address}, {cx.constant(data)})")
                continue
            is_whole = type is variable.type and variable.name
            subject = f"{variable.name} is" if is_whole else "This place is for"
            value = assigned(cx, evaluate(cx, given), type, subject)
            write(cx, Location(address, type, node) if variable.in_memory else whole, value)


def is_string(node: Node) -> bool:
    return isinstance(node, c_ast.Constant) and node.type == "string"


def _spells(type: Type, node: Node) -> bool:
    return isinstance(type, Array) and types.is_character(type.element) and is_string(node)


def _fill(cx: Context, type: Type, offset: int, node: Node, parts: list[Part]) -> int:
    """Returns how many elements an array has been given."""
    if isinstance(node, c_ast.InitList):
        items = node.exprs or []
        if len(items) == 1 and (types.is_scalar(type) or _spells(type, items[0])):
            return _fill(cx, type, offset, items[0], parts)
        if isinstance(type, Array | Record):
            return _braced(cx, _Level(type, offset), items, parts)
        raise cx.error(f"{types.described(type).capitalize()} takes one value.", node)
    if isinstance(node, c_ast.NamedInitializer):
        raise cx.error("Only an array or a struct has parts to name.", node)
    parts.append(Part(offset, type, node))
    if not isinstance(type, Array):
        return 1
    if not _spells(type, node):
        raise cx.error("An array's first values go in braces, as in {1, 2, 3}.", node)
    length = len(literals.string(node.value))
    if type.length is not None and length > type.length:
        raise cx.error(f"This string has {length} characters, and room for {type.length}.", node)
    return length + 1


def _braced(cx: Context, top: _Level, items: list[Node], parts: list[Part]) -> int:
    levels, length, reached = [top], 0, top.offset
    for item in items:
        if isinstance(item, c_ast.NamedInitializer):
            levels, item = _designated(cx, top, item.name), item.expr
        while True:
            while levels[-1].is_full():
                if levels.pop() is top:
                    room = types.spell(top.type)
                    raise cx.error(f"There are more values here than {room} can hold.", item)
                levels[-1].advance()
            offset, type = levels[-1].next()
            if isinstance(type, Array) and type.length is None:
                raise cx.error("First values for a flexible member are not supported here.", item)
            if not isinstance(type, Array | Record) or _gives_whole(cx, type, item):
                break
            if not types.size(type):
                raise cx.error("A part with no members needs its own empty braces.", item)
            levels.append(_Level(type, offset))
        if offset < reached and not types.is_scalar(type):
            parts.append(Part(offset, type, None))  # It replaces all that was given for it before.
        _fill(cx, type, offset, item, parts)
        length, reached = max(length, top.index + 1), max(reached, offset + (types.size(type) or 0))
        levels[-1].advance()
    return length


def _gives_whole(cx: Context, type: Array | Record, item: Node) -> bool:
    if isinstance(item, c_ast.InitList) or _spells(type, item):
        return True
    return isinstance(type, Record) and cx.type_of(item) == type


def _designated(cx: Context, top: _Level, designators: list[Node]) -> list[_Level]:
    levels: list[_Level] = []
    for designator in designators:
        offset, type = levels[-1].next() if levels else (top.offset, top.type)
        names_cell = isinstance(designator, c_ast.ArrayDesignator)
        if not isinstance(type, Array | Record) or names_cell != isinstance(type, Array):
            raise cx.error(f"{types.spell(type)} has no such part.", designator)
        levels.append(_Level(type, offset) if levels else top)
        if isinstance(type, Array):
            levels[-1].index = index = cx.integer(designator.expr, "An index here")
            if index < 0 or levels[-1].is_full():
                raise cx.error(f"{types.spell(type)} has no index {index}.", designator)
        elif not _descend(levels, designator.name):
            raise cx.error(f"{types.spell(type)} has no member {designator.name}.", designator)
    return levels


def _descend(levels: list[_Level], name: str) -> bool:
    """Points the innermost level at a member, through any anonymous structs on the way."""
    level = levels[-1]
    assert isinstance(level.type, Record)
    for level.index, member in enumerate(level.type.layout.members or ()):  # noqa: B020
        if member.name == name:
            return True
        if not member.name and isinstance(member.type, Record):
            levels.append(_Level(member.type, level.offset + member.offset))
            if _descend(levels, name):
                return True
            levels.pop()
    return False
