"""Reads the variables of a stopped machine. Nothing here has any effect on the run."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice
from types import FrameType
from typing import Any, NamedTuple

from pycparser import c_ast

from webapp.code.c import types
from webapp.code.c.compiling.operators import SUMS
from webapp.code.c.compiling.symbols import Variable
from webapp.code.c.reading.literals import ESCAPES
from webapp.code.c.reading.parser import Node
from webapp.code.c.running.arithmetic import single
from webapp.code.c.running.blocks import Block, block_id, kind_of
from webapp.code.c.running.machine import Machine
from webapp.code.c.running.storage import Contents, Storage
from webapp.code.c.types import Array, Floating, Integer, Pointer, Record, Type

_ESCAPED = {
    0: "\\0",
    **{code: f"\\{letter}" for letter, code in ESCAPES.items() if letter not in 'e?"'},
}
_STREAMS = {0: "NULL", 1: "stdin", 2: "stdout", 3: "stderr"}
_ITEMS_SIGHTED = 32
_ITEMS_IN_TEXT = 10
_CHARACTERS_IN_TEXT = 30


class Held(NamedTuple):
    """A scalar's value, which is None if it has none, or the address of an array or struct."""

    value: Any
    type: Type


def living(storage: Storage, pointer: int | None) -> Block | None:
    block = storage.blocks.get(block_id(pointer or 0))
    return block if block and block.ended is None else None


def held_at(storage: Storage, pointer: int, type: Type) -> Held:
    if not types.is_scalar(type):
        return Held(pointer, type)
    block = living(storage, pointer)
    if block is None or not 0 <= pointer - block.pointer <= block.size - (types.size(type) or 0):
        return Held(None, type)
    return Held(storage.peek(kind_of(type), block, pointer - block.pointer), type)


def length_of(storage: Storage, held: Held) -> int:
    """Of an array, or of the cells from a pointer to the end of its block."""
    type, block = types.decayed(held.type), living(storage, held.value)
    if not (block and isinstance(type, Pointer)) or held.value < block.pointer:
        return 0
    if isinstance(held.type, Array) and held.type.length is not None:
        return held.type.length
    size = types.size(type.target)
    return max(0, block.pointer + block.size - held.value) // size if size else 0


def items_of(storage: Storage, held: Held) -> Iterator[Held]:
    type = types.decayed(held.type)
    assert isinstance(type, Pointer)
    size = types.size(type.target) or 0
    for index in range(length_of(storage, held)):
        yield held_at(storage, held.value + index * size, type.target)


def scalar_text(value: Any, type: Type) -> str:
    if isinstance(type, Floating):
        number = float(value)
        if type == types.FLOAT and math.isfinite(number):
            shorter = (float(f"{number:.{digits}g}") for digits in range(1, 10))
            number = next(each for each in shorter if single(each) == number)
        return repr(number)
    if isinstance(type, Pointer):
        return _STREAMS.get(value) or hex(value % (1 << 64))
    if type == types.BOOL:
        return "true" if value else "false"
    if type == types.CHAR and (value in _ESCAPED or 32 <= value < 127):
        return f"'{_ESCAPED.get(value) or chr(value)}'"
    assert isinstance(type, Integer)
    return next((name for number, name in type.members if number == value), str(int(value)))


def short_text(storage: Storage, held: Held, depth: int = 0) -> str:
    """For a sentence, the stack or the tree. A pointer is told by what it points to."""
    value, type = held
    if value is None:
        return "?"
    if isinstance(type, Integer | Floating) or not block_id(value):
        return scalar_text(value, type)
    if isinstance(type, Record):
        members = (held_at(storage, value + m.offset, m.type) for m in type.layout.named())
        return f"{{{_joined(storage, members, depth)}}}"
    if (block := living(storage, value)) is None:
        return "dangling"
    if block.home == "function":
        return block.name
    target = type.element if isinstance(type, Array) else getattr(type, "target", types.VOID)
    if isinstance(type, Pointer) and block.name and block.home != "heap" and block.type == target:
        return f"&{block.name}"
    if target == types.CHAR and (text := _string(storage, held)) is not None:
        return text
    if isinstance(type, Pointer) and (depth or not length_of(storage, held)):
        return "→"
    if isinstance(type, Pointer) and isinstance(target, Record) and length_of(storage, held) == 1:
        return f"{types.spell(target)} {short_text(storage, Held(value, target), depth)}"
    return f"[{_joined(storage, items_of(storage, held), depth)}]"


def returned_text(storage: Storage, value: Any, type: Type) -> str | None:
    if not isinstance(value, Contents):
        return None if value is None else short_text(storage, Held(value, type))
    apart = Storage()  # A struct on its way back is in no block of the run's own.
    pointer = apart.allocate(len(value.raw), "stack", "", 0).pointer
    apart.put(pointer, value)
    return short_text(apart, Held(pointer, type)).replace("dangling", "→")


def whole_text(storage: Storage, held: Held) -> str | None:
    """An array of numbers or a string, with nothing left out. None for anything else."""
    element = getattr(held.type, "element", None) or getattr(held.type, "target", None)
    if not (isinstance(element, Integer | Floating) and living(storage, held.value)):
        return None
    values = [value for value, _ in items_of(storage, held)]
    if element == types.CHAR and 0 in values and None not in (text := values[: values.index(0)]):
        return '"' + "".join(_ESCAPED.get(value) or chr(value & 0xFF) for value in text) + '"'
    texts = ("?" if value is None else scalar_text(value, element) for value in values)
    return f"[{', '.join(texts)}]"


def plain(storage: Storage, held: Held, depth: int = 0) -> Any:
    """As a Sighting has it. A string is its characters, without its final zero."""
    value, type = held
    if value is None or isinstance(type, Record) or (isinstance(type, Pointer) and depth > 1):
        return None
    if isinstance(type, Integer):
        return chr(value & 0xFF) if type == types.CHAR else int(value)
    if isinstance(type, Floating):
        return float(value)
    items = [
        plain(storage, item, depth + 1) for item in islice(items_of(storage, held), _ITEMS_SIGHTED)
    ]
    return items[: items.index("\0")] if "\0" in items else items


def _joined(storage: Storage, items: Iterator[Held], depth: int) -> str:
    most = (_ITEMS_IN_TEXT, 3, 0)[min(depth, 2)]
    texts = [short_text(storage, item, depth + 1) for item in islice(items, most)]
    return ", ".join([*texts, "…"] if next(items, None) else texts)


def _string(storage: Storage, held: Held) -> str | None:
    data = bytearray()
    for value, _ in items_of(storage, held):
        if value is None:
            return None
        if value == 0 or len(data) == _CHARACTERS_IN_TEXT:
            text = data.decode(errors="replace")
            text = "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)
            return f'"{text}{"…" if value else ""}"'
        data.append(value & 0xFF)
    return None


class Inspector:
    """One call on the stack."""

    def __init__(self, machine: Machine, frame: FrameType) -> None:
        self.storage, self._globals = machine.storage, machine.program.globals
        self.site, self._frame = machine.site(frame), frame

    @cached_property
    def locals(self) -> dict[str, Any]:
        return self._frame.f_locals

    def atom(self, code: str) -> Any:
        """The value of a name or a number in the translation."""
        return self.locals.get(code) if code[0].isalpha() else int(code.strip("()"))

    def held(self, variable: Variable) -> Held:
        value = self.atom(variable.code)
        if variable.in_memory and (block := living(self.storage, value)) and block.type:
            return held_at(self.storage, value, block.type)
        return Held(None if variable.in_memory else value, self._concrete(variable.type))

    def evaluate(self, node: Node) -> Held | None:
        """The value of a simple expression, which has no effects and calls nothing."""
        match node:
            case c_ast.ID():
                known = (*self._globals, *self.site.variables)
                found = next((each for each in known[::-1] if each.name == node.name), None)
                held = found and self.held(found)
            case c_ast.Constant() if node.value.isdecimal() and len(node.value) < 10:
                held = Held(int(node.value), types.INT)
            case c_ast.BinaryOp() if node.op in SUMS:
                left, right = self.integer(node.left), self.integer(node.right)
                if left is None or right is None:
                    return None
                held = Held(SUMS[node.op](left, right), types.LONG)
            case c_ast.ArrayRef():
                cell = self.element(node.name, self.integer(node.subscript))
                held = cell and held_at(self.storage, *cell)
            case c_ast.StructRef():
                held = (whole := self.evaluate(node.name)) and member(
                    self.storage, whole, node.field.name
                )
            case _:
                return None
        return held if held and held.value is not None else None

    def integer(self, node: Node) -> int | None:
        held = self.evaluate(node)
        return int(held.value) if held and isinstance(held.type, Integer) else None

    def element(self, array: Node, index: int | None) -> tuple[int, Type] | None:
        """The address and type of a cell, which may be outside its array."""
        held = self.evaluate(array)
        if held and index is not None and isinstance(type := types.decayed(held.type), Pointer):
            return held.value + index * (types.size(type.target) or 0), type.target
        return None

    def _concrete(self, type: Type) -> Type:
        if isinstance(type, Pointer) and isinstance(type.target, Array):
            return replace(type, target=self._concrete(type.target))
        if isinstance(type, Array) and types.size(type) is None:
            return Array(self._concrete(type.element), self.locals.get(type.variable, type.length))
        return type


def member(storage: Storage, whole: Held, name: str) -> Held | None:
    """Of a struct, or of one that is pointed to."""
    record = whole.type.target if isinstance(whole.type, Pointer) else whole.type
    for each in record.layout.named() if isinstance(record, Record) else ():
        if each.name == name:
            if whole.value is None:
                return Held(None, each.type)
            return held_at(storage, whole.value + each.offset, each.type)
    return None
