"""Which cells a step changed, and which of them were copied from another, so the value can move."""

import re
from collections.abc import Iterator

from webapp.code.memory import Cell, Memory

SUBSCRIPT = re.compile(r"\[[^\[\]]*\]")
ADVANCES = re.compile(r";\s*\w+\s*\+= 1\s*$")  # as in out.append(a[i]); i += 1
# After the comment, subscripts and `->` are gone: anything that makes a value of its own.
COMPUTES = re.compile(r"[-+/%<>&|^~?]|[\w)]\s*\*(?!\s*\w+\s*=)|\b\d|\b(for|len|while)\b")


def mark_changes(before: Memory, after: Memory, line: str) -> None:
    """Set `changed` and `source` in `after`. `line` is the text that ran in between."""
    old = dict(cells(before))
    known = {block.id for block in before.blocks}
    new = {f"{block.id}:" for block in after.blocks if block.id not in known}
    changed = {}
    for key, cell in cells(after):
        was = old.get(key, Cell())
        cell.changed = value(cell) != value(was) and key[: key.find(":") + 1] not in new
        cell.source = None
        if cell.changed and cell.text is not None:
            changed[key] = cell
    read = read_by(line, before)
    for key, cell in changed.items():
        # Cells that trade values are the surest sign; then what a plain copy has read.
        traded = [k for k in changed if k != key and k in old] if len(changed) == 2 else []
        sources = [k for k in (*traded, *read) if k != key and old.get(k, Cell()).text == cell.text]
        cell.source = sources[0] if sources and (read or len(sources) == 1) else None


def value(cell: Cell) -> tuple[str | None, int | None, int]:
    return cell.text, cell.target, cell.offset


def cells(memory: Memory) -> Iterator[tuple[str, Cell]]:
    """Each with the key by which a `source` names it."""
    for scope in memory.scopes:
        yield from ((f"{scope.step}.{cell.name}", cell) for cell in scope.cells)
    for block in memory.blocks:
        yield from ((f"{block.id}:{cell.index}", cell) for cell in block.cells)


def read_by(line: str, memory: Memory) -> list[str]:
    """The cells that a line reads, if all that it does is copy."""
    code = ADVANCES.sub("", re.split(r"#|//|/\*", line)[0])
    bare = SUBSCRIPT.sub("", code).replace("->", ".")
    if COMPUTES.search(bare) or not memory.scopes:
        return []
    scope, names = memory.scopes[-1], set(re.findall(r"\w+", bare))
    elements = [f"{place.block}:{place.index}" for place in memory.reads]
    if "++" in code:  # Such a subscript is not among the reads.
        elements += [f"{mark.block}:{mark.index}" for mark in memory.markers]
    return elements + [f"{scope.step}.{cell.name}" for cell in scope.cells if cell.name in names]
