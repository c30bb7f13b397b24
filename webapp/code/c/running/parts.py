"""Which element or member of an object a byte belongs to."""

from typing import NamedTuple

from webapp.code.c import types
from webapp.code.c.types import Array, Record, Type


class Part(NamedTuple):
    """A cell of an array or struct, which lies `start` bytes and `depth` levels in."""

    whole: Type
    start: int
    depth: int
    cell: int

    @property
    def is_in_text(self) -> bool:
        return isinstance(self.whole, Array) and types.is_character(self.whole.element)


def innermost(whole: Type, offset: int, target: Type | None = None) -> Part:
    """It goes no deeper than a cell of type `target`. An offset outside gives an index outside."""
    start = depth = 0
    while True:
        if isinstance(whole, Array):
            size = types.size(whole.element) or 1
            index = (offset - start) // size
            inner, at = whole.element, start + index * size
            if index < 0 or (whole.length is not None and index >= whole.length):
                return Part(whole, start, depth, index)
        elif isinstance(whole, Record) and not (whole == target and offset == start):
            members = list(whole.layout.named())
            begun = [i for i, member in enumerate(members) if member.offset <= offset - start]
            if not begun or (whole.layout.keyword == "union" and target == types.CHAR):
                return Part(whole, start, depth, 0)
            index = max(begun, key=lambda i: (members[i].offset, members[i].type == target))
            inner, at = members[index].type, start + members[index].offset
        else:
            return Part(whole, start, depth, 0)
        if not isinstance(inner, Array | Record) or (inner == target and at == offset):
            return Part(whole, start, depth, index)
        whole, start, depth = inner, at, depth + 1
