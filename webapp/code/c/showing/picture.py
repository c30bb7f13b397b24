"""The stack and the heap at one step."""

from collections import deque
from collections.abc import Iterator, Sequence

from pycparser import c_ast

from webapp.code import memory
from webapp.code.c import types
from webapp.code.c.compiling.symbols import Variable
from webapp.code.c.reading.parser import walk
from webapp.code.c.running.blocks import Block, block_id
from webapp.code.c.running.machine import Machine
from webapp.code.c.running.parts import innermost
from webapp.code.c.running.storage import Storage
from webapp.code.c.showing.inspector import (
    Held,
    Inspector,
    held_at,
    living,
    returned_text,
    scalar_text,
)
from webapp.code.c.types import Array, Pointer, Record, Type
from webapp.code.memory import Cell, Marker, Memory, Place, Scope

# Once this many cells are drawn, the blocks that are left show only their ends.
_CELLS_IN_ALL = 1_200
_CELLS_AT_LEAST = 12


def picture_id(block: Block, start: int = 0, depth: int = 0) -> int:
    """A row or a member is a block of the picture too. It stays below JavaScript's 2⁵³."""
    return block.id << 29 | start << 5 | min(depth, 31)


def type_of(block: Block) -> Type:
    return block.type or Array(types.CHAR, block.size)


def place_of(storage: Storage, pointer: int, target: Type | None = None) -> Place | None:
    if (block := storage.blocks.get(block_id(pointer))) is None:
        return None
    part = innermost(type_of(block), pointer - block.pointer, target)
    if block.ended is not None and part.depth:
        return Place(picture_id(block), 0)
    return Place(picture_id(block, part.start, part.depth), max(-(2**40), min(2**40, part.cell)))


def subscripted(call: Inspector, array: object, index: int | None) -> Place | None:
    """Counted from where the array starts, so that an index past a row's end stays in that row."""
    cell = call.element(array, 0)
    if cell is None or index is None or not living(call.storage, cell[0]):
        return None
    first = place_of(call.storage, *cell)
    return Place(first.block, first.index + index) if first and abs(index) < 2**40 else None


class Picture:
    def __init__(self, machine: Machine, leaked: Sequence[Block] = ()) -> None:
        self._machine, self._storage = machine, machine.storage
        self._leaked = leaked
        self._waiting: deque[tuple[Block, Type, int, int]] = deque()
        self._seen: set[int] = set()
        self._variables: dict[int, Cell] = {}  # the scalars that can be pointed to
        self._links: list[Cell] = []
        self._marked: dict[int, set[int]] = {}  # the cells that a long block keeps
        self._cells_left = _CELLS_IN_ALL

    def draw(
        self, calls: list[Inspector], result: Held | None, fault: memory.Fault | None, reads: bool
    ) -> Memory:
        """`calls` are outermost first. `result` is the newest one's, or else the whole run's."""
        scopes = self._scopes(calls)
        if result and not calls:
            scopes = scopes or [Scope("globals", -1, 0)]
            scopes[0].cells.append(self._cell(result, name="result", type=types.spell(result.type)))
        elif result and isinstance(result.type, Record):
            scopes[-1].result = Cell(text=returned_text(self._storage, *result))
        elif result:
            scopes[-1].result = self._cell(result, type=types.spell(result.type))
        markers = list(self._markers(calls[-1])) if calls else []
        places = list(self._reads(calls[-1])) if calls and reads else []
        marked: list[Marker | Place] = [*markers, *places, *([fault.place] if fault else [])]
        for place in marked:
            self._marked.setdefault(place.block, set()).add(place.index)
        for block in self._leaked[: memory.BLOCKS_SHOWN]:
            self._want(block, type_of(block), 0, 0)
        if fault and (at_fault := self._storage.blocks.get(fault.place.block >> 29)):
            self._want(at_fault, type_of(at_fault), 0, 0)
        blocks = self._blocks()
        lengths = {block.id: block.length for block in blocks}
        for cell in self._links:
            if cell.target in self._variables:
                self._variables[cell.target].id = cell.target
            elif cell.target not in lengths:
                cell.target, cell.offset, cell.inline, cell.text = None, 0, False, "…"
        return Memory(
            scopes,
            sorted(blocks, key=lambda block: block.id),
            [each for each in markers if -1 <= each.index <= lengths.get(each.block, -2)],
            [each for each in places if 0 <= each.index < lengths.get(each.block, 0)],
            fault if fault and fault.place.block in lengths else None,
            len(self._waiting) + max(0, len(self._leaked) - memory.BLOCKS_SHOWN),
        )

    def _scopes(self, calls: list[Inspector]) -> list[Scope]:
        """The newest is drawn first, so that its blocks are the last to be left out."""
        scopes = []
        for call in shown(calls)[::-1]:
            assert call.site.routine
            cells = [self._variable(it, call.held(it), call.atom(it.code)) for it in visible(call)]
            scopes.append(
                Scope(call.site.routine.name, call.locals["called"], call.site.line, cells)
            )
        if skipped := len(calls) - len(scopes):
            scopes[-3].skipped = skipped
        storage, cells = self._storage, []
        for name, pointer in self._machine.input_arrays.items():
            held = Held(pointer, type_of(storage.blocks[block_id(pointer)]))
            cells.append(self._cell(held, name=name, type=types.spell(held.type)))
        for variable in self._machine.program.globals:
            if living(storage, pointer := int(variable.code)):
                held = held_at(storage, pointer, variable.type)
                cells.append(self._variable(variable, held, pointer))
        return ([Scope("globals", -1, 0, cells)] if cells else []) + scopes[::-1]

    def _variable(self, variable: Variable, held: Held, address: int | None) -> Cell:
        cell = self._cell(held, name=variable.name, type=types.spell(held.type))
        block = living(self._storage, address) if variable.in_memory else None
        if block and types.is_scalar(held.type):
            self._variables[picture_id(block)] = cell
        return cell

    def _cell(self, held: Held, depth: int = 0, **labels: object) -> Cell:
        cell, (value, type) = Cell(**labels), held  # type: ignore[arg-type]
        if value is None:
            return cell
        if types.is_number(type) or not block_id(value):
            cell.text = scalar_text(value, type)
        elif (block := self._storage.blocks.get(block_id(value))) is None:
            cell.text = "dangling"
        elif block.home == "function":
            cell.text = block.name
        elif isinstance(type, Pointer):
            place = place_of(self._storage, value, type.target)
            assert place
            cell.target, cell.offset = place.block, place.index
            self._marked.setdefault(place.block, set()).add(place.index)
            self._want(block, type_of(block), 0, 0)
            self._links.append(cell)
        else:
            cell.target, cell.inline = self._want(block, type, value - block.pointer, depth), True
            self._links.append(cell)
        return cell

    def _want(self, block: Block, type: Type, start: int, depth: int) -> int:
        if (id := picture_id(block, start, depth)) not in self._seen:
            self._seen.add(id)
            self._waiting.append((block, type, start, depth))
        return id

    def _blocks(self) -> list[memory.Block]:
        blocks: list[memory.Block] = []
        while self._waiting and len(blocks) < memory.BLOCKS_SHOWN:
            block, type, start, depth = self._waiting.popleft()
            if picture_id(block, start, depth) not in self._variables:
                blocks.append(self._block(block, type, start, depth))
        return blocks

    def _block(self, block: Block, type: Type, start: int, depth: int) -> memory.Block:
        id, storage, address = picture_id(block, start, depth), self._storage, block.pointer + start
        drawn = memory.Block(id, "record", types.spell(type), 1, gone=block.ended is not None)
        parts: list[tuple[int, str, Type, int]] = [(0, block.name, type, 0)]
        if isinstance(type, Array):
            size = types.size(type.element) or 1
            drawn.shape = "array"
            drawn.length = (block.size - start) // size if type.length is None else type.length
            parts = [(i, "", type.element, i * size) for i in self._indices(id, drawn.length)]
        elif isinstance(type, Record):
            parts = [(i, *member) for i, member in enumerate(type.layout.named())]
            drawn.length = len(parts)
        for index, name, part, offset in parts:
            held = Held(None, part) if drawn.gone else held_at(storage, address + offset, part)
            drawn.cells.append(self._cell(held, depth + 1, name=name, index=index))
        self._cells_left -= len(parts)
        if not depth:
            drawn.origin = origin(block)
            drawn.bytes = block.size if block.home == "heap" else 0
            drawn.leaked = block in self._leaked[: memory.BLOCKS_SHOWN]
        return drawn

    def _indices(self, id: int, length: int) -> Sequence[int]:
        most = max(_CELLS_AT_LEAST, min(memory.CELLS_SHOWN, self._cells_left))
        if length <= most:
            return range(length)
        marked = sorted(self._marked.get(id, ()))[: most // 10]
        near = {index + step for index in marked for step in range(-2, 3)}
        kept = {*range(most // 3), *range(length - most // 6, length), *near}
        return sorted(index for index in kept if 0 <= index < length)

    def _markers(self, call: Inspector) -> Iterator[Marker]:
        assert call.site.routine
        seen = set()
        for array, name in call.site.routine.subscripts:
            place = subscripted(call, array, call.integer(c_ast.ID(name)))
            if place and (name, place.block) not in seen:
                seen.add((name, place.block))
                yield Marker(name, place.block, place.index)

    def _reads(self, call: Inspector) -> Iterator[Place]:
        parts = list(walk(call.site.node)) if call.site.node else []
        # A row is not read for one of its cells, nor a cell for its address or to be set.
        unread = {id(part.name) for part in parts if isinstance(part, c_ast.ArrayRef)}
        unread |= {id(part.lvalue) for part in parts if getattr(part, "op", "") == "="}
        unread |= {id(p.expr) for p in parts if isinstance(p, c_ast.UnaryOp) and p.op == "&"}
        for part in parts:
            is_read = isinstance(part, c_ast.ArrayRef) and id(part) not in unread
            if is_read and (place := subscripted(call, part.name, call.integer(part.subscript))):
                yield place


def shown(calls: list[Inspector]) -> list[Inspector]:
    return (
        calls if len(calls) <= memory.CALLS_SHOWN else calls[:2] + calls[2 - memory.CALLS_SHOWN :]
    )


def visible(call: Inspector) -> list[Variable]:
    """A variable that is hidden by another of its name is left out."""
    return list({variable.name: variable for variable in call.site.variables}.values())


def origin(block: Block) -> str:
    if block.home == "heap":
        freed = f", freed on line {block.ended}" if block.ended else ""
        return f"{block.name} on line {block.line}{freed}"
    return "literal" if block.home == "literal" else block.name
