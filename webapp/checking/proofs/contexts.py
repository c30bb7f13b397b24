"""What an expression is read against: the variables as terms, and the dummies around it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from webapp.checking.proofs import terms as t
from webapp.checking.proofs.terms import Term, Value

Functions: TypeAlias = Mapping[str, Callable[..., Term]]


class Meant(NamedTuple):
    """Where `defined` is false, the value is one that nothing should rely on."""

    value: Any  # a Term or an Array, as the compiler's check of kinds has decided
    defined: Term = t.TRUE


class Key(NamedTuple):
    name: str
    is_local: bool = False


Frame: TypeAlias = Mapping[Key, Meant]  # every variable; `defined` is whether it has been assigned


@dataclass(frozen=True)
class Context:
    now: Frame
    old: Frame
    bound: Mapping[str, Value] = field(default_factory=dict)  # dummies and parameters
    depth: int = 0  # how many dummies are around it
    results: Mapping[int, Value] = field(default_factory=dict)  # by the id of a procedure's call
    # A ∀ or an ∃ stops once its value is known, so it may have one though some terms have none.
    # Usually `defined` asks for them all, which is enough. With this it asks for only what is sure.
    assuming: bool = False
    supplied: Functions | None = None  # for one of our own formulas, in place of the program's

    def key(self, name: str) -> Key:
        return Key(name, Key(name, True) in self.now)


class Range(NamedTuple):
    dummies: list[Term]
    spans: list[tuple[Term, Term]]  # from each one's least value to just past its greatest
    rest: Term  # what its condition asks besides the spans
    defined: Term
    inside: Context

    @property
    def extent(self) -> Term:
        pairs = zip(self.dummies, self.spans, strict=True)
        return t.both(*(t.within(low, each, stop) for each, (low, stop) in pairs), self.rest)

    @property
    def firsts(self) -> dict[Term, Term]:
        """The dummies' first values. The solver is poor at finding a witness, so it gets these."""
        values: dict[Term, Term] = {}
        for dummy, (low, _) in zip(self.dummies, self.spans, strict=True):
            values[dummy] = t.substituted(low, values)
        return values

    @property
    def inhabited(self) -> Term:
        first = t.substituted(self.extent, self.firsts)
        if len(self.dummies) == 1 and self.rest == t.TRUE:
            return first
        return t.either(first, t.some(self.dummies, self.extent))
