"""Σ, Π, ⇑ and ⇓ as symbols. All that have the same shape share one, and differ in its arguments."""

from collections.abc import Callable, Mapping, Sequence

from webapp.checking.proofs import laws
from webapp.checking.proofs import terms as t
from webapp.checking.proofs.contexts import Functions
from webapp.checking.proofs.symbols import Symbol, Symbols, formals
from webapp.checking.proofs.terms import Term

X, Y = t.variable("x"), t.variable("y")


class Totals:
    """`stated` turns laws into terms in X and Y, given the functions that they name."""

    def __init__(
        self, symbols: Symbols, stated: Callable[[Sequence[str], Functions], list[Term]]
    ) -> None:
        self._symbols, self._stated = symbols, stated
        self._made: dict[tuple[object, ...], Symbol] = {}

    def sum(self, dummy: Term, low: Term, stop: Term, term: Term) -> Term:
        """A sum over a changed array is put in terms of the sum over the array as it was."""
        if dummy.text not in term.free:
            return t.choice(
                t.below(low, stop), t.apply("*", t.INT, t.minus(stop, low), term), t.ZERO
            )
        read = _cells_read(term, dummy)
        if changed := next((cells for cells in read if cells.operator == "store"), None):
            earlier, index, _ = changed.parts
            before = _reading(term, dummy, changed, t.cell(earlier, dummy))
            change = t.minus(*(t.substituted(each, {dummy: index}) for each in (term, before)))
            change = t.choice(t.within(low, index, stop), change, t.ZERO)
            return t.plus(self.sum(dummy, low, stop, before), change)
        plain = self._plain_sum(dummy, low, stop, term)
        for cells in read:
            original = self._symbols.shuffled.get(cells)
            if original and dummy.text not in _reading(term, dummy, cells, t.ZERO).free:
                before = _reading(term, dummy, cells, t.cell(original.cells, dummy))
                whole = t.both(t.equal(low, t.ZERO), t.equal(stop, original.length))
                return t.choice(whole, self.sum(dummy, low, stop, before), plain)
        return plain

    def _plain_sum(self, dummy: Term, low: Term, stop: Term, term: Term) -> Term:
        [shape], parameters, arguments = _lifted([dummy], [term])
        key = "Σ", shape, *(each.sort for each in parameters)
        if key not in self._made:
            symbol = self._made[key] = self._symbols.function((*parameters, X))
            known: Functions = {"t": _at(shape), "upto": lambda x: symbol(*parameters, x)}
            counts = shape.operator == "ite" and {*shape.parts[1:]} == {t.ONE, t.ZERO}
            symbol.laws = self._stated(laws.SUM, known)
            pairs = self._stated(laws.TWO_SUMS + (laws.TWO_COUNTS if counts else ()), known)
            guided = t.guided(t.both(*pairs), symbol(*parameters, X), symbol(*parameters, Y))
            symbol.general = [t.every([*parameters, X, Y], guided)]
        upto = self._made[key]
        difference = t.minus(upto(*arguments, stop), upto(*arguments, low))
        return t.choice(t.below(low, stop), difference, t.ZERO)

    def product(self, dummy: Term, low: Term, stop: Term, term: Term) -> Term:
        [shape], parameters, arguments = _lifted([dummy], [term])
        key = "Π", shape, *(each.sort for each in parameters)
        if key not in self._made:
            symbol = self._made[key] = self._symbols.function((*parameters, X, Y))
            known: Functions = {"t": _at(shape), "product": lambda x, y: symbol(*parameters, x, y)}
            symbol.laws = self._stated(laws.PRODUCT, known)
        return self._made[key](*arguments, low, stop)

    def extreme(self, operator: str, firsts: Mapping[Term, Term], extent: Term, term: Term) -> Term:
        """No term is beyond it. If the range is not empty, some term in it is equal to it."""
        shapes, parameters, arguments = _lifted([*firsts], [extent, term, *firsts.values()])
        key = operator, *shapes, *(each.sort for each in parameters)
        if key not in self._made:
            symbol = self._made[key] = self._symbols.function(parameters)
            (extent, term, *lows), best, own = shapes, symbol(*parameters), _own([*firsts])
            witnesses = {each: self._symbols.function(parameters)(*parameters) for each in own}
            reached = t.substituted(t.both(extent, t.equal(term, best)), witnesses)
            bound = t.at_most(term, best) if operator == "⇑" else t.at_most(best, term)
            symbol.laws = [
                t.every(own, t.implies(extent, t.both(bound, reached))),
                t.implies(t.substituted(extent, dict(zip(own, lows, strict=True))), reached),
            ]
        return self._made[key](*arguments)


def _own(dummies: Sequence[Term]) -> list[Term]:
    return [t.variable(f"d{n}") for n in range(len(dummies))]


def _at(shape: Term) -> Callable[[Term], Term]:
    return lambda index: t.substituted(shape, {t.variable("d0"): index})


def _lifted(
    dummies: Sequence[Term], terms: Sequence[Term]
) -> tuple[list[Term], tuple[Term, ...], list[Term]]:
    """The terms' shapes, with a formal for each part that does not depend on the dummies.

    Also those formals, and the parts that they stand for.
    """
    renamed = dict(zip(dummies, _own(dummies), strict=True))
    arguments: list[Term] = []

    def lift(term: Term, bound: frozenset[str], around: str) -> Term:
        if term.text.isdigit() and around not in ("=", "<", "<="):
            return term
        if not term.free & bound:
            arguments.append(term)
            return t.variable(f"p{len(arguments) - 1}", term.sort)
        if term.operator in t.BINDERS:
            *inner, body = term.parts
            body = lift(body, bound | {each.text for each in inner}, "")
            return t.apply(term.operator, t.BOOL, *inner, body)
        if not term.parts:
            return renamed.get(term, term)
        parts = (lift(part, bound, term.operator) for part in term.parts)
        return t.apply(term.operator, term.sort, *parts)

    shapes = [lift(term, frozenset(each.text for each in dummies), "") for term in terms]
    return shapes, formals(each.sort for each in arguments), arguments


def _cells_read(term: Term, dummy: Term) -> list[Term]:
    """The arrays that it reads at the dummy, and that are the same for all its values."""
    found: list[Term] = []

    def note(part: Term) -> Term | None:
        if part.operator == "select" and part.parts[1] == dummy:
            cells = part.parts[0]
            found.extend([cells] if cells.free <= term.free - {dummy.text} else [])
        return None if dummy.text in part.free else part

    t.rewritten(term, note)
    return found


def _reading(term: Term, dummy: Term, cells: Term, instead: Term) -> Term:
    """With something else wherever it reads those cells at the dummy."""
    read = t.cell(cells, dummy)
    return t.rewritten(
        term, lambda part: instead if part == read else None if dummy.text in part.free else part
    )
