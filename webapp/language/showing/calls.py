"""How a call is labelled in the tree: by its arguments, its name, or the slice that it works on."""

from typing import NamedTuple

from webapp.language.compiling.compiler import Code
from webapp.language.kinds import ARRAY
from webapp.language.reading import syntax as tree
from webapp.language.running.instructions import Procedure
from webapp.language.running.store import Value, spell


class Ends(NamedTuple):
    """The names of the two parameters that bound a slice, and the bracket that closes it."""

    low: str
    high: str
    bracket: str


def label(code: Code, procedure: Procedure, arguments: tuple[Value, ...]) -> str:
    """A program's only procedure needs no name, and its tree is narrower without."""
    node = procedure.node
    name = node.name if len(code.procedures) > 1 else ""
    given = dict(zip(node.parameters, arguments, strict=True))
    ends = next((e for e in _ends(code) if e.low in given and e.high in given), None)
    if ends and (array := _array(code, procedure)):
        low, high = spell(given[ends.low]), spell(given[ends.high])
        return f"{name} {array}[{low}..{high}{ends.bracket}".strip()
    listed = ", ".join(map(spell, arguments))
    return f"{name}({listed})" if name else listed or node.name


def _ends(code: Code) -> list[Ends]:
    """A size of hi−lo or hi−lo+1 tells them, for any procedure that uses the same two names."""
    found = []
    for body in code.procedures.values():
        match body.entry.size and body.entry.size.formula.node:
            case tree.Binary("−", tree.Name(high), tree.Name(low)):
                found.append(Ends(low, high, ")"))
            case tree.Binary("+", tree.Binary("−", tree.Name(high), tree.Name(low)), _):
                found.append(Ends(low, high, "]"))
    return found


def _array(code: Code, procedure: Procedure) -> str | None:
    scope, read = procedure.scope, code.flow.reach([procedure.node.name])
    passed = {name: scope.inner[name] for name in procedure.node.parameters}
    used = passed | {name: each for name, each in scope.globals.items() if name in read}
    return next((name for name, each in used.items() if each.kind.settled is ARRAY), None)
