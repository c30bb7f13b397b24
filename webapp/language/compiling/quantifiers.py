"""The range of a quantifier or of a `choose`, and a quantifier's value over it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from webapp.language.compiling.ranges import bounds, is_interval
from webapp.language.compiling.scope import Scope
from webapp.language.kinds import BOOLEAN
from webapp.language.reading import syntax as tree
from webapp.language.reading.syntax import Expression
from webapp.language.running.arithmetic import times
from webapp.language.running.store import Closure, Store, Undefined, Value

if TYPE_CHECKING:
    from webapp.language.compiling.closures import Compiler


def cost(*nodes: tree.Node) -> int:
    """The units of work that one evaluation takes, apart from its quantifiers and calls."""
    return 1 + sum(1 for _ in tree.walk(*nodes)) // 3


class Domain:
    """The values of some dummies for which a condition holds."""

    def __init__(
        self, compiler: "Compiler", names: tuple[str, ...], condition: Expression, scope: Scope
    ) -> None:
        self.names = names
        self.scope = scope.binding(names)
        self.keys = [self.scope.inner[name].key for name in names]
        self.is_interval = len(names) == 1 and is_interval(condition, names[0])
        self._holds = compiler.expect(condition, self.scope, BOOLEAN)
        self.cost = cost(condition)
        self._cost = 1 if self.is_interval else self.cost
        # A bound is part of the condition, so it has been compiled already.
        self._ends = [
            [(compiler.made[id(end)], gap) for end, gap in bounds(condition, name, {*names[n:]})]
            for n, name in enumerate(names)
        ]

    def span(self, store: Store, dummy: int = 0) -> range:
        (low, above), (high, below) = self._ends[dummy]
        return range(low(store) + above, high(store) - below + 1)

    def charged_span(self, store: Store, work: int, dummy: int = 0) -> range:
        """The `work` for each of its values is charged before any is done."""
        span = self.span(store, dummy)
        store.spend(self.cost + max(0, span.stop - span.start) * (work + self._cost))
        return span

    def each(self, store: Store, work: int, dummy: int = 0) -> Iterator[int]:
        """Binds the dummies to each of their values."""
        key = self.keys[dummy]
        for value in self.charged_span(store, work, dummy):
            store.bound[key] = value
            if dummy + 1 < len(self.keys):
                yield from self.each(store, work, dummy + 1)
            elif self.is_interval or self._holds(store):
                yield value


def quantified(symbol: str, domain: Domain, term: Closure, work: int) -> Closure:
    def terms(store: Store) -> Iterator[Value]:
        return (term(store) for _ in domain.each(store, work))

    def product(store: Store) -> int:
        total = 1
        for factor in terms(store):
            total = times(store, total, factor)
        return total

    def extreme(store: Store) -> Value:
        found = (max if symbol == "⇑" else min)(terms(store), default=None)
        if found is None:
            raise Undefined(f"An empty range has no {'greatest' if symbol == '⇑' else 'least'}.")
        return found

    def holds_throughout(store: Store) -> bool:
        """The commonest quantifier, with no generator between it and its term."""
        bound, key = store.bound, domain.keys[0]
        for value in domain.charged_span(store, work):
            bound[key] = value
            if not term(store):
                return False
        return True

    if symbol == "∀" and domain.is_interval:
        return holds_throughout
    if symbol in "∀∃":
        combine = all if symbol == "∀" else any
        return lambda s: combine(terms(s))
    if symbol == "Σ":
        return lambda s: sum(terms(s))
    return product if symbol == "Π" else extreme
