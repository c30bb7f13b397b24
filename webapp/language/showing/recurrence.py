"""The cost of a program's procedures: a bound read from the text, and the sizes to plot."""

from collections.abc import Mapping

from webapp.engine.address import Address
from webapp.engine.exhibit import Recurrence
from webapp.language.compiling.body import Body
from webapp.language.compiling.compiler import Code
from webapp.language.reading import syntax as tree
from webapp.language.showing.printer import show

POINTS = 12


def recurrence(code: Code, address: Address) -> Recurrence:
    recursive = (b for b in code.procedures.values() if any(call.recursive for call in b.calls))
    body = next(recursive, None) or next(iter(code.procedures.values()))
    size, sampled, current = samples(address)
    growth = "T counts a call and all the calls under it. The points are counted on real runs."
    return Recurrence(_formula(body), growth, size, "calls", (), sampled, current)


def _formula(body: Body) -> str:
    node = body.node
    assert isinstance(node, tree.Procedure)
    head = f"T({', '.join(node.parameters)})"
    looped = {id(part) for loop in body.loops for part in tree.walk(loop.node)}
    terms = ["1"]
    for call in body.calls:
        assert isinstance(call.node, tree.Apply)
        own = f"T({', '.join(map(show, call.node.arguments))})"
        term = own if call.node.name == node.name else f"the calls of {call.node.name}"
        terms.append(f"Σ {term}" if id(call.node) in looped else term)
    return f"{head} ≤ {' + '.join(terms)}"


def samples(address: Address) -> tuple[str, Mapping[int, Mapping[str, str]], int]:
    """The first input that has a size varies: a number by its value, an array by its length."""
    for field in address.exhibit.inputs:
        name, value = field.name, address.inputs[field.name]
        if type(value) is tuple:
            sizes = sorted({len(value) * n // POINTS for n in range(POINTS + 1)})
            return f"#{name}", {n: {name: field.spell(value[:n])} for n in sizes}, len(value)
        if type(value) is int and 0 <= value < 2**53:
            top = max(value, POINTS // 2)
            sizes = sorted({value, *(top * n // POINTS for n in range(POINTS + 1))})
            return name, {n: {name: str(n)} for n in sizes}, value
    return "run", {1: {}}, 1
