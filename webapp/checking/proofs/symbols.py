"""The constants and functions of one proof, and the instances of their laws that a query needs."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from webapp.checking.proofs import terms as t
from webapp.checking.proofs.terms import Array, Term, Value
from webapp.language.kinds import ARRAY, BOOLEAN, Kind

NAME = re.compile(r"\b[cf]\d+\b")  # of a constant or a function
DIVISION = re.compile(r"\((div|mod|quotient|remainder) ")
APPLICATION = re.compile(r"\bf\d")
MOST_INSTANCES = 400


@dataclass(eq=False)
class Symbol:
    """Its laws are about its formals, and hold whatever those are."""

    name: str
    formals: tuple[Term, ...]
    sort: str
    laws: list[Term] = field(default_factory=list)
    division_laws: list[Term] = field(default_factory=list)  # only for a query that divides
    general: list[Term] = field(default_factory=list)  # whole formulas, for any query that has it

    def __call__(self, *arguments: Term) -> Term:
        return t.apply(self.name, self.sort, *arguments)


def sort_of(kind: Kind) -> str:
    return {ARRAY: t.CELLS, BOOLEAN: t.BOOL}.get(kind.settled, t.INT)


def formals(sorts: Iterable[str]) -> tuple[Term, ...]:
    return tuple(t.variable(f"p{n}", sort) for n, sort in enumerate(sorts))


class Symbols:
    def __init__(self) -> None:
        self._constants: dict[str, str] = {}
        self._functions: dict[str, Symbol] = {}
        # The cells of each array that is known only to be a rearrangement of another.
        self.shuffled: dict[Term, Array] = {}

    def constant(self, sort: str = t.INT) -> Term:
        name = f"c{len(self._constants)}"
        self._constants[name] = sort
        return Term(name, sort)

    def unknown(self, kind: Kind) -> tuple[Value, Term]:
        """Any value of a kind, and what is true of it even so."""
        term = self.constant(sort_of(kind))
        if term.sort != t.CELLS:
            return term, t.TRUE
        length = self.constant()
        return Array(term, length), t.at_most(t.ZERO, length)

    def function(self, parameters: tuple[Term, ...], sort: str = t.INT) -> Symbol:
        name = f"f{len(self._functions)}"
        self._functions[name] = Symbol(name, parameters, sort)
        return self._functions[name]

    def declarations(self, terms: Sequence[Term]) -> str:
        lines = [t.PRELUDE]
        for name in dict.fromkeys(NAME.findall(" ".join(term.text for term in terms))):
            if name in self._constants:
                lines.append(f"(declare-const {name} {self._constants[name]})")
            elif symbol := self._functions.get(name):
                sorts = " ".join(formal.sort for formal in symbol.formals)
                lines.append(f"(declare-fun {name} ({sorts}) {symbol.sort})")
        return "\n".join(lines)

    def witnessed(self, term: Term, positive: bool = True) -> Term:
        """With a new constant for whatever it says exists, so that laws can be stated of that."""
        if "(exists " not in term.text and "(forall " not in term.text:
            return term
        if term.operator == ("exists" if positive else "forall"):
            *dummies, body = term.parts
            witnesses = {dummy: self.constant() for dummy in dummies}
            return self.witnessed(t.substituted(body, witnesses), positive)
        if term.operator not in ("and", "or", "not", "=>"):
            return term
        first, *rest = term.parts
        first = self.witnessed(first, positive != (term.operator in ("not", "=>")))
        return t.apply(term.operator, t.BOOL, first, *(self.witnessed(p, positive) for p in rest))

    def instances(self, terms: Sequence[Term], rounds: int) -> list[Term]:
        """The laws of each application in the terms, then of each in those laws, and so on."""
        divides = any(DIVISION.search(term.text) for term in terms)
        found: dict[Term, None] = {}
        for _ in range(rounds):
            for part in list(t.subterms([*terms, *found], having=APPLICATION)):
                if (symbol := self._functions.get(part.operator)) and len(found) < MOST_INSTANCES:
                    found |= dict.fromkeys(symbol.general)
                    if not part.free:
                        values = dict(zip(symbol.formals, part.parts, strict=True))
                        laws = symbol.laws + (symbol.division_laws if divides else [])
                        found |= dict.fromkeys(t.substituted(law, values) for law in laws)
        return list(found)

    def model_instances(self, terms: Sequence[Term]) -> list[Term]:
        """The solver finds no model under a general law, so sums are unfolded near 0 instead."""
        general = {law for symbol in self._functions.values() for law in symbol.general}
        found = [law for law in self.instances(terms, 2) if law not in general]
        near = []
        for part in t.subterms([*terms, *found], having=APPLICATION):
            symbol, fixed = self._functions.get(part.operator), part.parts[:-1]
            if symbol and symbol.general and not any(each.free for each in fixed):
                near += [symbol(*fixed, t.number(end)) for end in (1, 3)]
        return found + [law for law in self.instances(near, 1) if law not in general]
