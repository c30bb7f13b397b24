"""Terms, which are written in SMT-LIB. Two are equal if they are written alike."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

INT, BOOL, CELLS = "Int", "Bool", "(Array Int Int)"
BINDERS = ("forall", "exists")
LONGEST = 200_000  # characters in a term

# The solver's own div and mod never give a negative remainder, where ours round down.
PRELUDE = """
(define-fun quotient ((a Int) (b Int)) Int (ite (< 0 b) (div a b) (div (- a) (- b))))
(define-fun remainder ((a Int) (b Int)) Int (ite (< 0 b) (mod a b) (- (mod (- a) (- b)))))
(define-fun greater ((a Int) (b Int)) Int (ite (< a b) b a))
(define-fun lesser ((a Int) (b Int)) Int (ite (< a b) a b))
(declare-fun joined ((Array Int Int) Int (Array Int Int)) (Array Int Int))
(declare-const blank (Array Int Int))
"""


class Beyond(Exception):
    """The program is too large for a proof, or has something that the prover does not know."""


@dataclass(frozen=True, slots=True)
class Term:
    text: str
    sort: str = field(compare=False)
    operator: str = field(default="", compare=False)
    parts: tuple[Term, ...] = field(default=(), compare=False)  # a binder's body comes last
    free: frozenset[str] = field(default=frozenset(), compare=False)  # variables, not constants


class Array(NamedTuple):
    """The cells beyond its ends hold anything."""

    cells: Term
    length: Term


Value: TypeAlias = Term | Array

TRUE, FALSE, BLANK = Term("true", BOOL), Term("false", BOOL), Term("blank", CELLS)


def number(value: int) -> Term:
    return Term(str(value) if value >= 0 else f"(- {-value})", INT)


ZERO, ONE = number(0), number(1)


def variable(name: str, sort: str = INT) -> Term:
    return Term(f"%{name}", sort, free=frozenset([f"%{name}"]))


def apply(operator: str, sort: str, *parts: Term) -> Term:
    text = " ".join(part.text for part in parts)
    free = frozenset[str]().union(*(part.free for part in parts))
    if operator in BINDERS:
        *bound, body = parts
        text = f"({' '.join(f'({each.text} {each.sort})' for each in bound)}) {body.text}"
        free -= {each.text for each in bound}
    if len(text) > LONGEST:
        raise Beyond
    return Term(f"({operator} {text})" if parts else operator, sort, operator, parts, free)


def _junction(operator: str, unit: Term, zero: Term, terms: Iterable[Term]) -> Term:
    flat = (p for term in terms for p in (term.parts if term.operator == operator else [term]))
    parts = [part for part in dict.fromkeys(flat) if part != unit]
    if zero in parts or len(parts) < 2:
        return zero if zero in parts else next(iter(parts), unit)
    return apply(operator, BOOL, *parts)


def both(*terms: Term) -> Term:
    return _junction("and", TRUE, FALSE, terms)


def either(*terms: Term) -> Term:
    return _junction("or", FALSE, TRUE, terms)


def negated(term: Term) -> Term:
    return {TRUE: FALSE, FALSE: TRUE}.get(term) or apply("not", BOOL, term)


def implies(given: Term, then: Term) -> Term:
    return then if TRUE in (given, then) else apply("=>", BOOL, given, then)


def choice(test: Term, yes: Term, no: Term) -> Term:
    return yes if test == TRUE or yes == no else apply("ite", yes.sort, test, yes, no)


def equal(left: Term, right: Term) -> Term:
    return apply("=", BOOL, left, right)


def below(left: Term, right: Term) -> Term:
    return apply("<", BOOL, left, right)


def at_most(left: Term, right: Term) -> Term:
    return apply("<=", BOOL, left, right)


def within(low: Term, index: Term, stop: Term) -> Term:
    return both(at_most(low, index), below(index, stop))


def plus(*terms: Term) -> Term:
    parts = [term for term in terms if term != ZERO] or [ZERO]
    return apply("+", INT, *parts) if len(parts) > 1 else parts[0]


def minus(left: Term, right: Term) -> Term:
    return apply("-", INT, left, right)


def every(dummies: Sequence[Term], body: Term) -> Term:
    return apply("forall", BOOL, *dummies, body) if body.free else body


def some(dummies: Sequence[Term], body: Term) -> Term:
    return apply("exists", BOOL, *dummies, body) if body.free else body


def guided(body: Term, *triggers: Term) -> Term:
    """A quantifier's body, to be used only for values at which all these terms turn up."""
    return apply(
        "!", BOOL, body, Term(f":pattern ({' '.join(each.text for each in triggers)})", "")
    )


def cell(cells: Term, index: Term) -> Term:
    if cells.operator == "joined":
        first, length, second = cells.parts
        return choice(below(index, length), cell(first, index), cell(second, minus(index, length)))
    return apply("select", INT, cells, index)


def stored(array: Array, index: Term, value: Term) -> Array:
    return Array(apply("store", CELLS, array.cells, index, value), array.length)


def terms_of(*values: Value) -> list[Term]:
    return [term for value in values for term in (value if isinstance(value, Array) else [value])]


def rewritten(term: Term, rule: Callable[[Term], Term | None]) -> Term:
    """With each outermost part for which the rule gives something replaced by that."""
    if (new := rule(term)) is not None:
        return new
    if not term.parts:
        return term
    return apply(term.operator, term.sort, *(rewritten(part, rule) for part in term.parts))


def substituted(term: Term, values: Mapping[Term, Term]) -> Term:
    """Of variables. No value may have a free variable that the term binds."""
    used = {each: value for each, value in values.items() if each.text in term.free}
    if not used:
        return term
    if term in used:
        return used[term]
    return apply(term.operator, term.sort, *(substituted(part, used) for part in term.parts))


def subterms(terms: Iterable[Term], having: re.Pattern[str]) -> Iterator[Term]:
    """Those in whose text the pattern is found, each once."""
    waiting, seen = list(terms), set()
    while waiting:
        if (term := waiting.pop()) not in seen and having.search(term.text):
            seen.add(term)
            yield term
            waiting += term.parts
