"""Finds where a recursive `define` is sure to have a value, by induction on a guessed measure."""

from collections.abc import Iterator
from itertools import permutations, product

from webapp.checking.proofs import terms as t
from webapp.checking.proofs.meaning import Recursive
from webapp.checking.proofs.solver import Solver
from webapp.checking.proofs.symbols import Symbols
from webapp.checking.proofs.terms import Term


def establish(made: Recursive, symbols: Symbols, solver: Solver) -> None:
    """Add the first domain that can be proved to its laws."""
    own = made.defined.formals
    any_values = {formal: symbols.constant(formal.sort) for formal in own}
    for domain, measure in product(_domains(made), _measures(made)):

        def smaller(term: Term, domain: Term = domain, measure: Term = measure) -> Term | None:
            """What the induction gives of a recursive use."""
            if term.operator != made.defined.name:
                return None
            values = dict(zip(own, term.parts, strict=True))
            falls = t.both(
                t.at_most(t.ZERO, measure), t.below(t.substituted(measure, values), measure)
            )
            return t.both(t.substituted(domain, values), falls)

        step = t.substituted(t.implies(domain, t.rewritten(made.needs[0], smaller)), any_values)
        if solver.shows(symbols, [], step, quickly=True):
            made.defined.laws.append(t.implies(domain, made.defined(*own)))
            return


def _numbers(made: Recursive) -> list[Term]:
    return [p for p in made.parameters if isinstance(p, Term) and p.sort == t.INT][:3]


def _lengths(made: Recursive) -> list[Term]:
    own = made.defined.formals
    return [own[n + 1] for n, formal in enumerate(own) if formal.sort == t.CELLS][:2]


def _domains(made: Recursive) -> Iterator[Term]:
    """Largest first. The global variables that it reads always need values."""
    numbers, rest = _numbers(made), made.defined.formals[len(t.terms_of(*made.parameters)) :]
    assigned = t.both(*(each for each in rest if each.sort == t.BOOL))
    natural = [t.at_most(t.ZERO, each) for each in numbers]
    ordered = [t.at_most(*numbers[:2])] if len(numbers) > 1 else []
    yield from (
        t.both(assigned, each)
        for each in dict.fromkeys([t.TRUE, *natural, t.both(*natural), *ordered])
    )
    for length in _lengths(made):
        inside = t.both(assigned, *natural, *(t.at_most(each, length) for each in numbers))
        yield from dict.fromkeys([inside, t.both(inside, *ordered)])


def _measures(made: Recursive) -> list[Term]:
    numbers = _numbers(made)
    gaps = [t.minus(high, low) for high, low in permutations(numbers, 2)]
    gaps += [t.minus(length, each) for length in _lengths(made) for each in numbers]
    return [*numbers, *gaps]
