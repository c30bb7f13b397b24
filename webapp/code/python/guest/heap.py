"""The objects that some variables reach, as the blocks of webapp/code/memory.py."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from .identities import Identities
from .values import SCALARS, SEQUENCES, collection, fields, short

Data = dict[str, Any]
Key = int | str
CELLS_IN_ALL = 2_000
UNNUMBERED = 2**40


class Heap:
    """Objects are drawn in the order in which they are met, until there is no more room.

    `strings` are those to draw as arrays. `marked` has the indices to keep in view, by key.
    """

    def __init__(self, limits: Data, strings: set[str], marked: dict[Key, set[int]]) -> None:
        self.limits, self.strings, self.marked = limits, strings, marked
        self.blocks: dict[Key, Data] = {}
        self.objects: list[Any] = []
        self.left_out: set[Key] = set()
        self.room = CELLS_IN_ALL

    def cell(self, value: Any, **labels: Any) -> Data:
        """Until `number` is called, its target is a key."""
        if not self._is_block(value):
            return {**labels, "text": short(value)}
        key = key_of(value)
        if key not in self.blocks:
            if len(self.blocks) == self.limits["blocks"] or self.room <= 0:
                self.left_out.add(key)
                return {**labels, "text": short(value, 12)}
            self.blocks[key] = {"type": type(value).__name__}
            self.objects.append(value)
            base = str if type(value) is str else collection(value)
            self.room -= min(base.__len__(value), self.limits["cells"]) if base else 3
        return {**labels, "target": key}

    def fill(self) -> None:
        for value in self.objects:  # which grows
            self.blocks[key_of(value)] |= self._contents(value)

    def number(self, identities: Identities, roots: Iterable[tuple[str, Data]]) -> dict[Key, int]:
        """Give the blocks their ids. One that has no number is known by the oldest way to it."""
        ids = {key_of(value): identities.known(value) or 0 for value in self.objects}
        waiting, seen = list(roots), set()
        for path, cell in waiting:
            if (key := cell.get("target")) is None:
                continue
            if key not in seen:
                seen.add(key)
                if not ids[key]:
                    ids[key] = UNNUMBERED + hash(path) % 2**32
                block = self.blocks[key]
                block["id"] = ids[key]
                inside = (each for each in block["cells"] if "target" in each)
                waiting += [(f"{ids[key]} {each['index']}", each) for each in inside]
            cell["target"] = ids[key]
        return ids

    def _is_block(self, value: Any) -> bool:
        if type(value) in SCALARS:
            return type(value) is str and value in self.strings
        if type(value) is tuple and len(value) <= 4 and id(value) not in self.marked:
            return any(type(item) not in SCALARS for item in value)
        return bool(collection(value)) or fields(value) is not None

    def _contents(self, value: Any) -> Data:
        most = self.limits["cells"]
        base: Any = str if type(value) is str else collection(value)
        if (own := fields(value)) is not None:
            named = islice(enumerate(own.items()), most)
            cells = [self.cell(field, name=str(name), index=n) for n, (name, field) in named]
            return {"shape": "record", "length": len(own), "cells": cells}
        length = base.__len__(value)
        if base is str:
            shown = self._in_view(value, length)
            shape, cells = "array", [{"index": n, "text": repr(value[n])} for n in shown]
        elif base in SEQUENCES:
            shown = self._in_view(value, length)
            shape, cells = "array", [self.cell(base.__getitem__(value, n), index=n) for n in shown]
        elif hasattr(base, "items"):
            entries = enumerate(islice(base.items(value), most))
            shape, cells = "map", [self.cell(v, name=short(k), index=n) for n, (k, v) in entries]
        else:
            members = enumerate(islice(base.__iter__(value), most))
            shape, cells = "set", [self.cell(member, index=n) for n, member in members]
        return {"shape": shape, "length": length, "cells": cells}

    def _in_view(self, value: Any, length: int) -> Iterable[int]:
        """A long array keeps its ends, and the cells around its markers."""
        most = self.limits["cells"]
        if length <= most:
            return range(length)
        centres = [0, length - 1, *sorted(self.marked.get(key_of(value), ()))]
        reach = most // (2 * len(centres))
        near = {n for centre in centres for n in range(centre - reach + 1, centre + reach)}
        return sorted(n for n in near if 0 <= n < length)


def key_of(value: object) -> Key:
    return value if type(value) is str else id(value)
