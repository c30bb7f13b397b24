"""Saying what a step has changed, by comparing its memory with that of the step before."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from webapp.code.language import Snapshot
from webapp.code.memory import Block, Cell
from webapp.code.showing.changes import value
from webapp.code.showing.naming import Names
from webapp.engine.words import counted, listed, toned

MOST_SAID = 3
LONGEST_QUOTED = 60
OPERAND = re.compile(r"\blen\((\w+)\)|\b(?!(?:and|or|not)\b)([^\W\d]\w*)((?:\[\w+\])*)")
COMPARISON = re.compile(r"(?=.*[<>=])(?:[-+*/%<>=!&|()\d ]|and|or|not){1,50}")


class Assigned(NamedTuple):
    name: str
    old: Cell | None
    new: Cell


def assignments(before: Names, after: Names) -> Iterator[Assigned]:
    """Of the variables, newest call first, and then of the cells in blocks."""
    earlier = {scope.step: scope for scope in before.memory.scopes}
    for scope in reversed(after.memory.scopes):
        if scope.step in earlier or scope.step < 0:
            old = {c.name: c for c in earlier[scope.step].cells} if scope.step in earlier else {}
            for cell in scope.cells:
                if value(cell) != value(old.get(cell.name, Cell())):
                    yield Assigned(cell.name, old.get(cell.name), cell)
    for block in after.memory.blocks:
        was = before.blocks.get(block.id)
        if was is None or block.gone or resized(was, block):
            continue
        keyed = block.shape != "array"
        cells = {cell.name if keyed else cell.index: cell for cell in was.cells}
        for cell in block.cells:
            same = cells.get(cell.name if keyed else cell.index)
            if value(cell) != value(same) if same else keyed:
                yield Assigned(after.of_cell(block, cell), same, cell)


def resized(was: Block, now: Block) -> bool:
    """Whether it is better said to gain or lose elements than to have them assigned."""
    if now.shape == "map":
        return now.length < was.length
    return now.shape == "set" or (now.shape == "array" and now.length != was.length)


def changes(before: Names, after: Names) -> str:
    assigned = list(assignments(before, after))
    if len(assigned) == 2:
        a, b = assigned
        if a.old and b.old and (value(a.old), value(b.old)) == (value(b.new), value(a.new)):
            values = (bold(after.text(each.new)) for each in assigned)
            return f"{a.name} and {b.name} swap, and are now {listed(values, 'and')}."
    said = [*block_changes(before, after)]
    said += [assignment(each, before, after) for each in assigned[: MOST_SAID + 1]]
    if (more := len(said[MOST_SAID:]) + len(assigned[MOST_SAID + 1 :])) > 1:
        said[MOST_SAID:] = [f"{counted(more, 'other')} change"]
    return re.sub("^the ", "The ", f"{listed(said, 'and')}.") if said else ""


def assignment(assigned: Assigned, before: Names, after: Names) -> str:
    name, _, cell = assigned
    block = after.blocks.get(cell.target or 0)
    if block is None or cell.inline:
        return f"{name} becomes {bold(after.text(cell))}"
    points = "points to" if after.language == "c" else "refers to"
    if block.id not in before.blocks:
        if after.language == "c":
            return f"{name} points to a new {bold(block.type)}"
        return f"{name} becomes {bold(after.text(cell))}"
    if block.shape == "array" and after.language == "c":
        return f"{name} now points to {bold(f'cell {cell.offset}')} of the {block.type}"
    others = (
        c.name for c in after.memory.scopes[-1].cells if c.target == block.id and c is not cell
    )
    if other := next(others, None):
        return f"{name} now {points} {bold(f'the same {block.type} as {other}')}"
    return f"{name} now {points} {bold(after.text(cell, 1))}"


def block_changes(before: Names, after: Names) -> Iterator[str]:
    for was in before.memory.blocks:
        now = after.blocks.get(was.id)
        if was.bytes and not was.gone and now and now.gone:
            yield f"the {was.type} that {before.of_block(was)} points to is {bold('freed')}"
        elif now and resized(was, now):
            name = after.of_block(now)
            if len(now.cells) < now.length or len(was.cells) < was.length:
                if now.length != was.length:
                    yield f"{name} now has {bold(counted(now.length, 'element'))}"
                continue
            for verb, names, more, fewer in (
                ("gains", after, now, was),
                ("loses", before, was, now),
            ):
                if extra := beyond(more, fewer):
                    texts = [cell.name or names.text(cell, 1) for cell in extra[:MOST_SAID]]
                    few = len(extra) <= MOST_SAID
                    what = listed(texts, "and") if few else f"{len(extra)} elements"
                    yield f"{name} {verb} {bold(what)}"


def beyond(more: Block, fewer: Block) -> list[Cell]:
    """The cells of one block that the other lacks, with each repeat counted."""
    left = Counter(cell.name or value(cell) for cell in fewer.cells)
    extra = []
    for cell in more.cells:
        left[cell.name or value(cell)] -= 1
        extra += [cell] if left[cell.name or value(cell)] < 0 else []
    return extra


def filled(test: str, variables: dict[str, Any]) -> str | None:
    """A comparison with its values put in, if it reads only whole numbers that are in view."""

    def number(found: re.Match[str]) -> str:
        measured, name, subscripts = found.groups()
        held = variables[measured or name]
        for index in re.findall(r"\w+", subscripts or ""):
            held = (held if type(held) is list else [])[int(variables.get(index, index))]
        if measured:
            held = len(held) if type(held) is list else None
        if type(held) is not int:
            raise ValueError(found[0])
        return str(held)

    try:
        text = OPERAND.sub(number, test)
    except (LookupError, TypeError, ValueError):
        return None
    return text if text != test and COMPARISON.fullmatch(text) else None


def called(snapshot: Snapshot) -> str:
    call = snapshot.stack[-1]
    if snapshot.yielded:
        return f"{toned('violet', call.name)} goes on from where it yielded."
    given = [f"{name} = {bold(text)}" for name, text in call.args.items() if name != "self"]
    arguments = f" with {listed(given, 'and')}" if given else ""
    return f"{toned('violet', call.name)} is called{arguments}."


def returned(snapshot: Snapshot) -> str:
    name = toned("violet", snapshot.stack[-1].name)
    if snapshot.raised:
        return f"{toned('berry', snapshot.raised)} is not caught in {name}, so the call ends."
    result = f" {bold(snapshot.result)}" if snapshot.result else ""
    return f"{name} {'yields' if snapshot.yielded else 'returns'}{result}."


def quoted(text: str) -> str:
    """What a program reads or prints, on one line, with nothing that could pass for a tone."""
    line = " ⏎ ".join(text.strip("\n")[: LONGEST_QUOTED + 1].split("\n"))
    line = "".join(letter if letter.isprintable() else " " for letter in line)
    return f"“{line[:LONGEST_QUOTED]}{'…' * (len(line) > LONGEST_QUOTED)}”"


def bold(text: str) -> str:
    return toned("blue", text)
