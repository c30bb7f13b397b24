"""The cells of an array that a quantifier reads. A picture draws them as its band."""

from collections.abc import Iterator
from typing import Any

from webapp.language.compiling.closures import Compiler
from webapp.language.reading import syntax as tree
from webapp.language.running.store import Store


def band(compiler: Compiler, node: tree.Quantifier, store: Store) -> dict[str, Any]:
    """From its first cell to just past its last, and its `spans` if it leaves some out.

    With no array, it gives the range of the first dummy. Raises Undefined or OverLimit.
    """
    extent = compiler.domains[id(node)].span(store)
    array = next((compiler.reads[id(each)] for each in _varying(compiler, node, set())), None)
    spans = _merged(list(_read(compiler, node, array, store))) if array else [extent]
    if not any(spans):
        return {"array": array, "from": extent.start, "to": extent.start}
    whole = {"array": array, "from": spans[0].start, "to": spans[-1].stop}
    return whole | ({"spans": [[s.start, s.stop] for s in spans]} if len(spans) > 1 else {})


def _varying(compiler: Compiler, node: tree.Node, dummies: set[str]) -> Iterator[tree.Apply]:
    """The elements whose index depends on a dummy: in `∀i : … : a[i] ≤ a[m]`, only `a[i]`."""
    if isinstance(node, tree.Quantifier):
        dummies = dummies | {*node.dummies}
    elif isinstance(node, tree.Apply) and id(node) in compiler.reads:
        yield from [node] if tree.mentions(node.arguments[0], dummies) else []
    for child in tree.children(node):
        yield from _varying(compiler, child, dummies)


def _read(compiler: Compiler, top: tree.Quantifier, array: str, store: Store) -> Iterator[range]:
    wanted = {id(each) for each in _varying(compiler, top, set())}

    def within(node: tree.Quantifier) -> Iterator[range]:
        domain, parts = compiler.domains[id(node)], list(_outermost(node))
        inner = [part for part in parts if isinstance(part, tree.Quantifier)]
        indices = [
            part.arguments[0]
            for part in parts
            if isinstance(part, tree.Apply) and id(part) in wanted
            if compiler.reads[id(part)] == array
        ]
        shifts = [_shift(index, node.dummies[0]) for index in indices]
        if domain.is_interval and not inner and None not in shifts:
            span = domain.span(store)
            yield from (range(span.start + n, span.stop + n) for n in shifts if n is not None)
            return
        for _ in domain.each(store, 1 + len(indices) + 20 * len(inner)):
            for index in indices:
                cell = compiler.made[id(index)](store)
                yield range(cell, cell + 1)
            for quantifier in inner:
                yield from within(quantifier)

    return within(top)


def _outermost(node: tree.Node) -> Iterator[tree.Node]:
    """Its parts, without looking inside any further quantifier."""
    for child in tree.children(node):
        yield child
        if not isinstance(child, tree.Quantifier):
            yield from _outermost(child)


def _shift(index: tree.Expression, dummy: str) -> int | None:
    """How far the index is from the dummy, if that is a fixed number."""
    match index:
        case tree.Name(name) if name == dummy:
            return 0
        case tree.Binary("+" | "−" as sign, tree.Name(name), tree.Number(n)) if name == dummy:
            return n if sign == "+" else -n
    return None


def _merged(spans: list[range]) -> list[range]:
    merged: list[range] = []
    for span in sorted(filter(None, spans), key=lambda span: span.start):
        if merged and span.start <= merged[-1].stop:
            merged[-1] = range(merged[-1].start, max(merged[-1].stop, span.stop))
        else:
            merged.append(span)
    return merged
