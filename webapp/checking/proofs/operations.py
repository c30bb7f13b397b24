"""The notation's operators and built-in functions, as terms."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

from webapp.checking.proofs import laws
from webapp.checking.proofs import terms as t
from webapp.checking.proofs.contexts import Functions, Meant
from webapp.checking.proofs.symbols import Symbol, Symbols
from webapp.checking.proofs.terms import Array, Beyond, Term
from webapp.checking.proofs.totals import X, Y

HIGHEST_EXPANDED = 8  # power that is written out as a product
MOST_DIGITS = 4_000  # of a number that is worked out


class Operations:
    """`stated` turns laws into terms in X and Y."""

    def __init__(
        self, symbols: Symbols, stated: Callable[[Sequence[str], Functions], list[Term]]
    ) -> None:
        self._symbols, self._stated = symbols, stated
        self._lawful: dict[str, Symbol] = {}

    def binary(self, symbol: str, left: Meant, right: Meant) -> Meant:
        x, y, defined = left.value, right.value, t.both(left.defined, right.defined)
        match symbol:
            case "+" | "×" | "^" if (constant := _folded(symbol, x, y)) is not None:
                return Meant(constant, defined)
            case "∧" | "⇒":
                value = t.both(x, y) if symbol == "∧" else t.implies(x, y)
                return Meant(value, t.both(left.defined, t.implies(x, right.defined)))
            case "∨":
                defined = t.both(left.defined, t.implies(t.negated(x), right.defined))
                return Meant(t.either(x, y), defined)
            case "≡" | "≢":
                return Meant(t.equal(x, y) if symbol == "≡" else t.negated(t.equal(x, y)), defined)
            case "+" | "−" | "×":
                return Meant(t.apply({"−": "-", "×": "*"}.get(symbol, "+"), t.INT, x, y), defined)
            case "÷" | "mod" if y.text.isdigit() and y != t.ZERO:
                return Meant(t.apply("div" if symbol == "÷" else "mod", t.INT, x, y), defined)
            case "÷" | "mod":
                value = t.apply("quotient" if symbol == "÷" else "remainder", t.INT, x, y)
                return Meant(value, t.both(defined, t.negated(t.equal(y, t.ZERO))))
            case "^" if y.text.isdigit() and 1 < int(y.text) <= HIGHEST_EXPANDED:
                return Meant(t.apply("*", t.INT, *[x] * int(y.text)), defined)
            case "^":
                power = self._with_laws("^", laws.POWER, laws.POWER_BY_DIVISION)
                return Meant(power(x, y), t.both(defined, t.at_most(t.ZERO, y)))
            case "++":
                cells = t.apply("joined", t.CELLS, x.cells, x.length, y.cells)
                return Meant(Array(cells, t.plus(x.length, y.length)), defined)
        raise Beyond

    def built_in(self, name: str, arguments: Sequence[Any]) -> Any:
        match name, arguments:
            case "even" | "odd", [x]:
                return t.equal(t.apply("mod", t.INT, x, t.number(2)), t.number(int(name == "odd")))
            case "abs", [x]:
                return t.apply("abs", t.INT, x)
            case "min" | "max", _:
                operator = "lesser" if name == "min" else "greater"
                return reduce(lambda x, y: t.apply(operator, t.INT, x, y), arguments)
            case "gcd", [x, y]:
                return self._with_laws("gcd", laws.GCD, laws.GCD_BY_DIVISION)(x, y)
            case "length", [array]:
                return array.length
        raise Beyond

    def _with_laws(self, name: str, usual: Sequence[str], dividing: Sequence[str]) -> Symbol:
        if name not in self._lawful:
            symbol = self._lawful[name] = self._symbols.function((X, Y))
            symbol.laws, symbol.division_laws = self._stated(usual, {}), self._stated(dividing, {})
        return self._lawful[name]


def compared(operator: str, left: Any, right: Any, depth: int) -> Term:
    if operator == "≠":
        return t.negated(compared("=", left, right, depth))
    if isinstance(left, Array):
        index = t.variable(f"i{depth}")
        alike = t.equal(t.cell(left.cells, index), t.cell(right.cells, index))
        cells = t.every([index], t.implies(t.within(t.ZERO, index, left.length), alike))
        return t.both(t.equal(left.length, right.length), cells)
    if operator in (">", "≥"):
        left, right = right, left
    return {"=": t.equal, "<": t.below, ">": t.below}.get(operator, t.at_most)(left, right)


def _folded(symbol: str, x: Term, y: Term) -> Term | None:
    """No law would tell the solver what 10^20 is."""
    if not (x.text.isdigit() and y.text.isdigit()):
        return None
    left, right = int(x.text), int(y.text)
    if (len(x.text) * right if symbol == "^" else len(x.text) + len(y.text)) >= MOST_DIGITS:
        return None
    return t.number(
        left**right if symbol == "^" else left * right if symbol == "×" else left + right
    )
