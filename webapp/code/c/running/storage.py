"""A program's memory, in which every access is checked.

Each kind of value has a dictionary from pointers to values, and a pointer is a key only while it
names a set, living cell of that kind. So a translated program looks there first, and one look-up
is its whole check. It calls `load` or `store` when that fails, and they work with bytes.
"""

import re
from collections import deque
from typing import NamedTuple

from webapp.code.c import types
from webapp.code.c.running.arithmetic import Number
from webapp.code.c.running.blocks import KINDS, POINTER, RAW, REST, UNSET, Block, Home, block_id
from webapp.code.c.running.faults import BadAccess, BadIndex, OverLimit
from webapp.code.c.running.parts import innermost
from webapp.engine import limits

_FIRST_BYTES = re.compile(b"[^%c-%c]" % (UNSET, REST))
_AS_BYTES = bytes([UNSET] + [RAW] * 255)
_ADDRESSES: dict[Home, int] = {
    "function": 0x401000,
    "literal": 0x502000,
    "static": 0x604000,
    "heap": 0x5555_0000_02A0,
    "stack": 0x7FFC_0000_0000,
}
# A cell costs Python some 130 bytes, so past this many a number stays as bytes.
_CELLS = 250_000
_ENDED_BLOCKS = 20_000  # that are remembered, to say when they ended


class Contents(NamedTuple):
    """A copy of some bytes, which may be unset. It is the value of a struct."""

    marks: bytearray
    raw: bytearray
    cells: list[tuple[int, int, Number]]  # offset, kind and value


class Storage:
    def __init__(self) -> None:
        self.cells: dict[int, dict[int, Number]] = {kind: {} for kind in KINDS}
        self.blocks: dict[int, Block] = {}
        self.work = 0
        self._ended: deque[int] = deque()
        self._addresses = dict(_ADDRESSES)
        self._last_id = self._bytes = self._cell_count = 0

    def spend(self, work: int) -> None:
        """Counts work that steps do not measure. A unit is about one operation of C."""
        self.work += work
        if self.work > limits.C_WORK:
            most = f"{limits.C_WORK:,} units of work"
            raise OverLimit(f"The run has reached the limit of {most}, besides its steps.")

    def allocate(self, size: int, home: Home, name: str, line: int) -> Block:
        if self._bytes + size > limits.C_MEMORY_BYTES:
            most = f"a program's memory is limited to {limits.C_MEMORY_BYTES:,} bytes in all"
            raise OverLimit(f"This needs {size:,} bytes, and {most}.")
        if len(self.blocks) - len(self._ended) >= limits.C_BLOCKS:
            raise OverLimit(f"The program has reached the limit of {limits.C_BLOCKS:,} blocks.")
        self.spend(25 + size // 256)
        self._bytes += size
        self._last_id += 1
        block = Block(self._last_id, self._addresses[home], size, home, name, line)
        self._addresses[home] += types.rounded_up(size + 1, 16)
        self.blocks[block.id] = block
        return block

    def release(self, block: Block, line: int = 0) -> None:
        self._drop(block, 0, block.size)
        self._bytes -= block.size
        block.ended = line
        block.marks = block.raw = bytearray()
        self._ended.append(block.id)
        if len(self._ended) > _ENDED_BLOCKS:
            del self.blocks[self._ended.popleft()]

    def clear(self) -> None:
        for table in (self.blocks, *self.cells.values()):
            table.clear()

    def locate(self, pointer: int, size: int, writing: bool = False) -> tuple[Block, int]:
        """The block and offset of an access that is allowed."""
        block = self.blocks.get(id := block_id(pointer))
        if block is None:
            near_null = abs(pointer) < limits.C_MEMORY_BYTES
            raise BadAccess("gone" if id else "null" if near_null else "wild", None, 0, 0, writing)
        offset = pointer - block.pointer
        if block.ended is not None:
            raise BadAccess("gone", block, offset, size, writing)
        if writing and block.home == "literal":
            raise BadAccess("literal", block, offset, size, writing)
        if offset < 0 or offset + size > block.size:
            raise BadAccess("outside", block, offset, size, writing)
        return block, offset

    def load(self, kind: int, pointer: int) -> Number:
        size = KINDS[kind].size
        block, offset = self.locate(pointer, size)
        self.spend(10 + (len(self.blocks) // 8 if self._is_cast(kind, block, offset) else 0))
        value = self.peek(kind, block, offset)
        if value is None:
            raise BadAccess("unset", block, offset, size, False)
        if block.home != "literal" and block.marks.count(RAW, offset, offset + size) == size:
            self._set(kind, block, offset, value)
        return value

    def peek(self, kind: int, block: Block, offset: int) -> Number | None:
        """The value at a place inside a living block, with no effect on the run."""
        if (value := self.cells[kind].get(block.pointer + offset)) is not None:
            return value
        end = offset + KINDS[kind].size
        if block.marks.find(UNSET, offset, end) >= 0:
            return None
        self._settle(block, offset, end)
        value = KINDS[kind].decode(block.raw[offset:end])
        return self.pointer_at(value) if kind == POINTER else value

    def store(self, kind: int, pointer: int, value: Number) -> None:
        size = KINDS[kind].size
        block, offset = self.locate(pointer, size, True)
        self.spend(10)
        if max(block.marks[offset : offset + size]) > RAW:
            self._drop(block, offset, offset + size)
        self._set(kind, block, offset, value)

    def read(self, pointer: int, size: int) -> bytes:
        block, offset = self.locate(pointer, size)
        if (unset := block.marks.find(UNSET, offset, offset + size)) >= 0:
            raise BadAccess("unset", block, unset, 1, False)
        self.spend(size)
        self._settle(block, offset, offset + size)
        return bytes(block.raw[offset : offset + size])

    def string(self, pointer: int, most: int | None = None) -> bytes:
        """Up to the first zero, or `most` bytes."""
        block, start = self.locate(pointer, 0 if most == 0 else 1)
        stop = (_text_around(block, start) or range(block.size)).stop
        stop = stop if most is None else min(stop, start + most)
        end, zero = start, -1
        while zero < 0 and end < stop:
            begin, end = end, min(stop, end + 16 + (end - start))
            self.spend(end - begin)
            self._settle(block, begin, end)
            unset = block.marks.find(UNSET, begin, end)
            zero = block.raw.find(0, begin, end if unset < 0 else unset)
            if zero < 0 <= unset:
                raise BadAccess("unset" if unset == start else "unended", block, unset, 1, False)
        if zero < 0 and end - start != most:
            raise BadAccess("unended", block, end, 1, False)
        return bytes(block.raw[start : end if zero < 0 else zero])

    def write(self, pointer: int, data: bytes) -> None:
        self.fill(*self.locate(pointer, len(data), True), data)

    def write_string(self, pointer: int, data: bytes) -> None:
        block, offset = self.locate(pointer, 0, True)
        if (text := _text_around(block, offset)) and offset + len(data) > text.stop:
            last = offset + len(data) - 1 - text.start
            raise BadIndex(block.pointer + text.start, last, len(text), 1)
        self.write(pointer, data)

    def fill(self, block: Block, offset: int, data: bytes) -> None:
        end = offset + len(data)
        self.spend(5 + len(data) // 32)
        self._drop(block, offset, end)
        block.raw[offset:end] = data
        block.marks[offset:end] = bytes([RAW]) * len(data)

    def take(self, pointer: int, size: int) -> Contents:
        block, start = self.locate(pointer, size)
        end = start + size
        marks, cells = block.marks[start:end].translate(_AS_BYTES), []
        for offset, kind in self._overlapping(block, start, end):
            if start <= offset <= end - KINDS[kind].size:
                cells.append((offset - start, kind, self.cells[kind][block.pointer + offset]))
            else:
                self._settle(block, offset, offset + 1)
        self.spend(10 + size // 32 + 4 * len(cells))
        return Contents(marks, block.raw[start:end], cells)

    def put(self, pointer: int, contents: Contents) -> None:
        size = len(contents.raw)
        block, start = self.locate(pointer, size, True)
        self.spend(10 + size // 32 + 4 * len(contents.cells))
        self._drop(block, start, start + size)
        block.raw[start : start + size] = contents.raw
        block.marks[start : start + size] = contents.marks
        for offset, kind, value in contents.cells:
            self._set(kind, block, start + offset, value)

    def address_of(self, pointer: int) -> int:
        block = self.blocks.get(block_id(pointer))
        return (pointer - block.pointer + block.address if block else pointer) % (1 << 64)

    def pointer_at(self, address: int) -> int:
        if address >= _ADDRESSES["function"]:
            for block in self.blocks.values():
                if 0 <= address - block.address <= block.size:
                    return block.pointer + address - block.address
        return address

    def _is_cast(self, kind: int, block: Block, offset: int) -> bool:
        """Whether a pointer must be made from bytes, which means a search for its block."""
        return kind == POINTER and (
            block.marks[offset] != RAW or any(block.raw[offset : offset + 8])
        )

    def _set(self, kind: int, block: Block, offset: int, value: Number) -> None:
        size, marks, encode, _ = KINDS[kind]
        if self._cell_count >= _CELLS and kind != POINTER:
            block.raw[offset : offset + size] = encode(value)
            block.marks[offset : offset + size] = marks.translate(_AS_BYTES)
            return
        if kind == POINTER and len(self.cells[POINTER]) >= limits.C_POINTERS:
            raise OverLimit(f"The program has stored the limit of {limits.C_POINTERS:,} pointers.")
        self._cell_count += 1
        block.marks[offset : offset + size] = marks
        self.cells[kind][block.pointer + offset] = value

    def _overlapping(self, block: Block, start: int, end: int) -> list[tuple[int, int]]:
        """The offset and kind of each cell that has a byte in this range."""
        marks = block.marks
        while start < end and marks[start] == REST:
            start -= 1
        return [(at.start(), at[0][0]) for at in _FIRST_BYTES.finditer(marks, start, end)]

    def _settle(self, block: Block, start: int, end: int) -> None:
        """Brings `raw` up to date with the cells in this range."""
        for offset, kind in self._overlapping(block, start, end):
            value = self.cells[kind][block.pointer + offset]
            data = KINDS[kind].encode(self.address_of(value) if kind == POINTER else value)
            block.raw[offset : offset + len(data)] = data

    def _drop(self, block: Block, start: int, end: int) -> None:
        """Forgets the cells in a range that is about to be replaced, but not their other bytes."""
        for offset, kind in self._overlapping(block, start, end):
            size = KINDS[kind].size
            if offset < start or offset + size > end:
                self._settle(block, offset, offset + 1)
            block.marks[offset : offset + size] = bytes([RAW]) * size
            del self.cells[kind][block.pointer + offset]
            self._cell_count -= 1


def _text_around(block: Block, offset: int) -> range | None:
    """The bytes of the array of chars at an offset. A string that starts there must end there."""
    if not (block.type and (part := innermost(block.type, offset, types.CHAR)).is_in_text):
        return None
    assert isinstance(part.whole, types.Array)
    return range(part.start, part.start + part.whole.length if part.whole.length else block.size)
