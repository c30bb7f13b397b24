"""What `con` and `var` declare: each name's kind, and each array's length as a precondition."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from webapp.engine.errors import Caution
from webapp.language.reading import syntax as tree
from webapp.language.reading.syntax import Expression, ProgramError
from webapp.language.reading.tokens import Token

_TYPES = {"int": "Int", "integer": "Int", "nat": "Nat", "bool": "Bool", "boolean": "Bool"}


def type_named(name: Token) -> str:
    if found := _TYPES.get(name.text.lower()):
        return found
    raise ProgramError(
        name.at, f"There is no type {name.text[:20]}. Use Int, Nat, Bool or an array of Int."
    )


def with_variables(program: tree.Program, variables: Sequence[tree.Declaration]) -> tree.Program:
    """A typeset program already states what its declarations imply, and it is not stated twice."""
    stated = {
        clause for each in program.body if isinstance(each, tree.Assert) for clause in each.clauses
    }
    implied = [clause for each in variables for clause in _implied(each) if clause not in stated]
    first = (tree.Assert(tuple(implied), at=implied[0].at),) if implied else ()
    warnings = tuple(
        Caution("Arrays here start at index 0, so this one has cells before its first.", each.at)
        for each in variables
        if each.indices and (each.indices.brackets[0], each.indices.low) != ("[", tree.Number(0))
    )
    return replace(
        program, body=first + program.body, variables=tuple(variables), warnings=warnings
    )


def _implied(declaration: tree.Declaration) -> Iterator[tree.Clause]:
    at, indices = declaration.at, declaration.indices
    for name in (tree.Name(name, at=at) for name in declaration.names):
        if indices:
            length = tree.Unary("#", name, at=at)
            yield tree.Clause(tree.Chain((length, _length(indices)), ("=",), at=at), at=at)
        elif declaration.constant and declaration.type == ("Nat",):
            yield tree.Clause(tree.Chain((tree.Number(0), name), ("≤",), at=at), at=at)


def _length(indices: tree.Interval) -> Expression:
    match indices.brackets[1], indices.high:
        case (")", end) | ("]", tree.Binary("−", end, tree.Number(1))):
            return end
    return tree.Binary("+", indices.high, tree.Number(1), at=indices.at)
