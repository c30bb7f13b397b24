"""Words for a fault, and for the blocks that a finished run has not freed."""

from collections import Counter
from collections.abc import Iterable

from pycparser import c_ast

from webapp.code import memory
from webapp.code.c import types
from webapp.code.c.reading.parser import Node, source, walk
from webapp.code.c.running.blocks import POINTER, Block, block_id
from webapp.code.c.running.faults import BadAccess, BadIndex, Fault, PlainFault, Refuted
from webapp.code.c.running.storage import Storage
from webapp.code.c.showing.inspector import Inspector
from webapp.code.c.showing.picture import picture_id, place_of, type_of
from webapp.code.c.types import Array
from webapp.engine.words import counted, listed

Explanation = tuple[str, memory.Fault | None]


def explain(fault: Fault, call: Inspector) -> Explanation:
    node = call.site.node
    if isinstance(fault, PlainFault):
        return str(fault), None
    if isinstance(fault, Refuted):
        assert node
        return f"The assertion {source(node.args.exprs[0])} is false.", None
    if isinstance(fault, BadIndex):
        return _bad_index(fault, call)
    if isinstance(fault, BadAccess):
        return _bad_access(fault, call)
    advice = " scanf needs its address. Is an & missing?" if _is_scanned(call) else ""
    return f"{source(node)} {fault}{advice}", None


def _is_scanned(call: Inspector) -> bool:
    """Whether the fault is at a number that is given to scanf, which has not been called yet."""
    node, routine = call.site.node, call.site.routine
    if not (isinstance(node, c_ast.ID) and routine and routine.definition):
        return False
    types_named = {variable.name: variable.type for variable in call.site.variables}
    return not isinstance(types_named.get(node.name), types.Pointer) and any(
        isinstance(each, c_ast.FuncCall)
        and source(each.name) == "scanf"
        and node in (each.args or ())
        for each in walk(routine.definition)
    )


def _cells(array: str, first: int, count: int) -> str:
    if count < 2:
        return f"the only cell is {array}[{first}]" if count else "there are no cells"
    return f"the {count:,} cells are {array}[{first}] to {array}[{first + count - 1}]"


def _beyond(index: int, count: int) -> str:
    return (
        "before the start"
        if index < 0
        else "one past the end"
        if index == count
        else "past the end"
    )


def _bad_index(fault: BadIndex, call: Inspector) -> Explanation:
    node: Node = call.site.node
    block = call.storage.blocks.get(block_id(fault.array))
    element = type_of(block) if block else None
    while isinstance(element, Array) and types.size(element) != fault.size:
        element = element.element
    first = place_of(call.storage, fault.array, element if fault.size > 1 else types.CHAR)
    if isinstance(node, c_ast.ArrayRef):
        code, index = f"{source(node.name)}[{fault.index}]", max(-(2**40), min(2**40, fault.index))
        cells = _cells(source(node.name), 0, fault.length)
        sentence = f"{code} is {_beyond(fault.index, fault.length)}: {cells}."
    else:
        code, index = source(node.name), fault.length
        needs = f"needs {fault.index + 1:,} chars, counting the final '\\0'"
        sentence = f"{source(node)} {needs}, and the array has room for {fault.length:,}."
    words = "is outside the array" if isinstance(node, c_ast.ArrayRef) else "writes past the end"
    return sentence, memory.Fault(memory.Place(first.block, index), code, words) if first else None


def _named(block: Block) -> str:
    if block.home == "heap":
        return f"the block from {block.name} on line {block.line}"
    return block.name or ("the string" if block.home == "literal" else "the array")


def _bad_access(fault: BadAccess, call: Inspector) -> Explanation:
    node: Node = call.site.node
    block, verb = fault.block, "writes to" if fault.writing else "reads"
    index = call.atom(call.site.subscript) if call.site.subscript else None
    is_call = isinstance(node, c_ast.FuncCall)
    code = source(node) if index is None else f"{source(node.name)}[{int(index)}]"
    if block is None:
        return _nowhere(fault, node, code), None
    offset = fault.offset
    match fault.problem:
        case "gone" if block.home == "heap":
            words = "has been freed"
            sentence = f"{code} {verb} {_named(block)}, which was freed on line {block.ended}."
        case "gone":
            words = "no longer exists"
            ended = "no longer exists: the function or the braces that it belongs to have ended"
            sentence = f"{code} {verb} {_named(block)}, from line {block.line}, which {ended}."
        case "literal":
            words = "cannot be changed"
            advice = 'Put the text in an array, as in char s[] = "text".'
            sentence = f"{code} writes to a string literal, which cannot be changed. {advice}"
        case "unset":
            words = "was never set"
            sentence = f"{code} is read before it has been given a value."
            if is_call:
                sentence = f"{code} reads a part of {_named(block)} that has never been set."
        case "unended":
            words = "finds no '\\0'"
            sentence = f"{code} reads on through {_named(block)}, as no '\\0' ends the string."
        case _ if index is not None and fault.size:
            words, at, count = (
                "is outside the block",
                offset // fault.size,
                block.size // fault.size,
            )
            cells = _cells(source(node.name), int(index) - at, count)
            sentence = f"This {verb} {code}, {_beyond(at, count)}: {cells}."
        case _:
            words, offset = (
                "is outside the block",
                offset if offset < 0 else max(offset, block.size),
            )
            where = "before the start" if offset < 0 else "past the end"
            has = counted(block.size, "byte")
            sentence = (
                f"{code} {verb.removesuffix(' to')} {where} of {_named(block)}, which has {has}."
            )
    place = place_of(call.storage, block.pointer + offset) or memory.Place(picture_id(block), 0)
    return sentence, memory.Fault(place, source(node.name) if is_call else code, words)


def _nowhere(fault: BadAccess, node: Node, code: str) -> str:
    if fault.problem == "gone":
        return f"{code} follows a pointer to something that no longer exists."
    if fault.problem == "wild":
        return f"{code} follows a pointer that points to nothing."
    while isinstance(node, c_ast.StructRef) and node.type == ".":
        node = node.name
    if isinstance(node, c_ast.FuncCall):
        return f"{code} is given NULL, which points to nothing."
    pointer = source(getattr(node, "name", None) or getattr(node, "expr", node))
    return f"{code} follows {pointer}, which is NULL and so points to nothing."


def leaks(storage: Storage, kept: Iterable[int]) -> list[Block]:
    """The heap's blocks that neither a variable nor one of the `kept` pointers leads to."""
    alive = [block for block in storage.blocks.values() if block.ended is None]
    if not any(block.home == "heap" for block in alive):
        return []
    targets: dict[int, list[int]] = {}
    for address, pointer in storage.cells[POINTER].items():
        targets.setdefault(block_id(address), []).append(block_id(pointer))
    reached: set[int] = set()
    waiting = [*map(block_id, kept), *(block.id for block in alive if block.home != "heap")]
    while waiting:
        if (id := waiting.pop()) not in reached:
            reached.add(id)
            waiting += targets.get(id, ())
    return [block for block in alive if block.id not in reached]


def leak_report(leaked: list[Block]) -> str:
    if not leaked:
        return ""
    sources = Counter(f"{block.name} on line {block.line}" for block in leaked)
    size = counted(sum(block.size for block in leaked), "byte")
    verb = "was" if len(leaked) == 1 else "were"
    origins = listed([*sources][:3] + ["elsewhere"] * (len(sources) > 3), "and")
    return f"{counted(len(leaked), 'block')} ({size}) from {origins} {verb} never freed."
