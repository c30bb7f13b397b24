"""Names and texts for the cells of a step's memory, as the program would write them."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from webapp.code.memory import Block, Cell, Memory

WHOLE_NUMBER = re.compile(r"-?\d{1,40}")
LONGEST_PATH = 40
ITEMS = 8  # of a block, in a sentence
TRUTHS = {"True": True, "False": False, "true": True, "false": False}


class Names:
    """Where a block has several names, one that is in `line` is preferred."""

    def __init__(self, memory: Memory, language: str, line: str = "") -> None:
        self.memory, self.language, self.words = memory, language, set(re.findall(r"\w+", line))
        self.blocks = {block.id: block for block in memory.blocks}

    @cached_property
    def paths(self) -> dict[int, tuple[str, Cell]]:
        """For each block, the shortest way to it from the newest call, and its last cell."""
        found: dict[int, tuple[str, Cell]] = {}
        for scope in reversed(self.memory.scopes):
            cells = sorted(scope.cells, key=lambda cell: cell.name not in self.words)
            waiting = [(cell.name, cell) for cell in cells]
            for path, cell in waiting:
                block = self.blocks.get(cell.target or 0)
                if block and block.id not in found:
                    found[block.id] = path, cell
                    inner = (each for each in block.cells if each.target is not None)
                    waiting += [(self._within(block, path, cell, each), each) for each in inner]
        return found

    def of_block(self, block: Block) -> str:
        return self.paths[block.id][0] if block.id in self.paths else f"the {block.type}"

    def of_cell(self, block: Block, cell: Cell) -> str:
        path, way = self.paths.get(block.id, (f"the {block.type}", Cell(inline=True)))
        return self._within(block, path, way, cell)

    def text(self, cell: Cell, depth: int = 2) -> str:
        block = self.blocks.get(cell.target or 0)
        if cell.text is not None or cell.target is None:
            return cell.text or "?"
        if block is None:
            addresses = (f"&{each.name}" for each in self._variables() if each.id == cell.target)
            return next(addresses, "…")
        if block.type == "str":
            letters = "".join((each.text or "")[1:-1] for each in block.cells[:30])
            return f"'{letters}{'…' * (block.length > 30)}'"
        shown = block.cells[:ITEMS] if depth else []
        keyed = block.shape == "map"
        parts = [f"{each.name}: " * keyed + self.text(each, depth - 1) for each in shown]
        inside = ", ".join(parts + ["…"] * (block.length > len(shown)))
        if block.shape == "record":
            return f"{block.type}({inside})"
        opening, closing = (
            "()" if block.type == "tuple" else "[]" if block.shape == "array" else "{}"
        )
        return opening + inside + closing

    def variables(self) -> dict[str, Any]:
        """The globals and the newest call's variables, as plain data."""
        scopes = self.memory.scopes
        visible = [scope for scope in scopes if scope.step < 0 or scope is scopes[-1]]
        return {cell.name: self.plain(cell) for scope in visible for cell in scope.cells}

    def plain(self, cell: Cell, depth: int = 1) -> Any:
        block = self.blocks.get(cell.target or 0)
        if block and depth and block.shape == "array" and block.type != "str":
            if len(block.cells) != block.length or cell.offset:
                return self.text(cell)
            return [self.plain(each, depth - 1) for each in block.cells]
        if cell.text is None:
            return None if cell.target is None else self.text(cell, 1)
        if WHOLE_NUMBER.fullmatch(cell.text):
            return int(cell.text)
        return TRUTHS.get(cell.text, cell.text)

    def _variables(self) -> Iterator[Cell]:
        return (cell for scope in self.memory.scopes for cell in scope.cells)

    def _within(self, block: Block, path: str, way: Cell, cell: Cell) -> str:
        path = path if len(path) <= LONGEST_PATH else f"…{path[-LONGEST_PATH:]}"
        if block.shape == "record":
            return f"{path}{'->' if self.language == 'c' and not way.inline else '.'}{cell.name}"
        return f"{path}[{cell.name if block.shape == 'map' else (cell.index or 0) - way.offset}]"
