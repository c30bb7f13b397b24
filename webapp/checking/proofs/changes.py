"""Which variables a loop or a call may change and how, so that a proof can keep the rest."""

from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum
from itertools import combinations

from webapp.checking.proofs.contexts import Key
from webapp.language.compiling.body import Body
from webapp.language.compiling.compiler import Code
from webapp.language.compiling.effects import swapped
from webapp.language.kinds import NUMBER
from webapp.language.reading import syntax as tree


class Change(IntEnum):
    SWAPS = 1  # An array keeps its elements, in some order.
    ELEMENTS = 2  # It keeps its length.
    WHOLE = 3


def called(code: Code, *nodes: tree.Node) -> set[str]:
    """The procedures that may run as a result, however indirectly."""
    found: set[str] = set()
    waiting = list(nodes)
    while waiting:
        for node in tree.walk(waiting.pop()):
            if isinstance(node, tree.Apply) and node.name in code.procedures.keys() - found:
                found.add(node.name)
                waiting.append(code.procedures[node.name].node)
    return found


def changes(code: Code, body: Body, node: tree.Node) -> dict[Key, Change]:
    """By a part of a body, or by all of it."""
    made = list(_direct(code, body, node))
    for name in sorted(called(code, node)):
        callee = code.procedures[name]
        made += [each for each in _direct(code, callee, callee.node) if not each[0].is_local]
    return dict(sorted(made))  # The greatest change of each comes last.


def _direct(code: Code, body: Body, root: tree.Node) -> Iterator[tuple[Key, Change]]:
    def key(name: str) -> Key:
        return Key(name, name in body.scope.inner)

    for node in tree.walk(root):
        match node:
            case tree.Assign(targets):
                for target in targets:
                    is_whole = isinstance(target, tree.Name)
                    yield key(target.name), Change.WHOLE if is_whole else Change.ELEMENTS
            case tree.Choose(name):
                yield key(name), Change.WHOLE
            case tree.Invoke(tree.Apply("swap") as call):
                yield key(swapped(call, code.setting.array)[0]), Change.SWAPS


Site = tuple[str, str]  # a procedure, and a global array whose elements it changes
Regions = Mapping[Site, tree.Expression]  # conditions on INDEX and the procedure's parameters
INDEX = "changed index"  # No program can have this name.


def guessed_regions(code: Code) -> dict[Site, list[tree.Expression]]:
    """The regions that each site may well keep within, smallest first, and yet to be proved."""
    return {
        (name, key.name): list(_guesses(_numbers(body)))
        for name, body in code.procedures.items()
        for key, change in changes(code, body, body.node).items()
        if change < Change.WHOLE and not key.is_local
    }


def _numbers(body: Body) -> list[tree.Name]:
    assert isinstance(body.node, tree.Procedure)
    kinds = {name: body.scope.inner[name].kind.settled for name in body.node.parameters}
    return [tree.Name(name) for name, kind in kinds.items() if kind is NUMBER][:3]


def _guesses(parameters: list[tree.Name]) -> Iterable[tree.Expression]:
    index = tree.Name(INDEX)
    at = [tree.Chain((index, each), ("=",)) for each in parameters]
    yield from at
    yield from (tree.Binary("∨", *pair) for pair in combinations(at, 2))
    for last in "<≤":
        for low, high in combinations(parameters, 2):
            yield tree.Chain((low, index, high), ("≤", last))
    yield from (tree.Chain((index, each), (order,)) for order in "<≤≥" for each in parameters)
