"""Puts queries to z3. Its work is counted, not timed, so an answer is the same on any machine."""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from threading import Event, Thread
from typing import Any, Literal, NamedTuple

import z3

from webapp.checking.proofs import terms as t
from webapp.checking.proofs.symbols import Symbols
from webapp.checking.proofs.terms import Array, Beyond, Term, Value
from webapp.engine import limits

LEAST_WORK = 30_000  # work that a query may have even when the proof has none left
# z3 does not count all its work on products of unknowns. This ends what the count would miss.
PROCESSOR_SECONDS = 2.5
WEIGHED_CELLS = 16


class Tactic(NamedTuple):
    work: int
    rounds: int = 1  # of laws
    tracked: bool = True  # whether it notes the facts that it uses, at some cost to its power
    options: Mapping[str, object] = {}


# z3 has two ways with quantifiers, and each can drown the other.
TACTICS = (
    Tactic(150_000),
    Tactic(400_000, options={"mbqi": False, "relevancy": 0}),
    Tactic(300_000, rounds=2, tracked=False),
    Tactic(300_000, options={"ematching": False}),
)


class Answer(NamedTuple):
    # "doubted": z3 found a counterexample. Our laws are incomplete, so it may not be a real one.
    verdict: Literal["proved", "doubted", "unknown"]
    needs: Sequence[int] | None = None  # the facts that a proof used, by position


class Solver:
    """Once its work is spent, it answers easy queries for a while longer, and then none."""

    def __init__(self, work: int) -> None:
        self._context = z3.Context()
        self.work, self._extra_work = work, work // 4
        self._counted = 0

    def prove(
        self,
        symbols: Symbols,
        facts: Sequence[Term],
        goal: Term,
        tactics: Sequence[Tactic],
        lemmas: Sequence[Term] = (),
    ) -> Answer:
        """`lemmas` follow from the facts. A tracked tactic omits them, so that it names facts."""
        if goal in facts:
            return Answer("proved", [facts.index(goal)])
        terms = [symbols.witnessed(term) for term in (*facts, t.negated(goal))]
        doubted_with = None
        for tactic in tactics if self.work > 0 else tactics[:1]:
            laws = symbols.instances(terms, tactic.rounds)
            if laws == doubted_with:
                continue
            given = [*terms, *laws, *(() if tactic.tracked else lemmas)]
            solver, labels = self._loaded(symbols, given, len(facts) * tactic.tracked)
            solver.set(**tactic.options)
            found = self._check(solver, tactic.work, *labels)
            if found == z3.unsat:
                used = sorted(int(label.decl().name()[1:]) for label in solver.unsat_core())
                return Answer("proved", used if tactic.tracked else None)
            doubted_with = laws if found == z3.sat else doubted_with
        return Answer("unknown" if doubted_with is None else "doubted")

    def shows(
        self, symbols: Symbols, facts: Sequence[Term], goal: Term, quickly: bool = False
    ) -> bool:
        """Whether a modest effort proves a goal that is only a guess."""
        work = LEAST_WORK // 3 if quickly else 2 * LEAST_WORK
        tactic = Tactic(work, tracked=False, options={"mbqi": False})
        return self.prove(symbols, facts, goal, [tactic]).verdict == "proved"

    def fewest(
        self,
        symbols: Symbols,
        facts: Sequence[Term],
        goal: Term,
        used: Sequence[int],
        doubtful: Sequence[int],
    ) -> list[int]:
        """The facts that a proof used, less those of the doubtful that it can easily do without."""
        needs = list(used)
        if len(doubtful) > 1 and self.work > 0:
            terms = [symbols.witnessed(term) for term in (*facts, t.negated(goal))]
            solver, labels = self._loaded(symbols, terms + symbols.instances(terms, 1), len(facts))
            solver.set(mbqi=False)
            for spare in doubtful:
                rest = [n for n in needs if n != spare]
                if self._check(solver, LEAST_WORK // 3, *(labels[n] for n in rest)) == z3.unsat:
                    needs = rest
        return needs

    def example(
        self,
        symbols: Symbols,
        facts: Sequence[Term],
        wishes: Iterable[Term],
        values: Sequence[Value],
    ) -> list[Any] | None:
        """Values that meet the facts, and each wish in turn that still can be met."""
        (names, terms), wanted = _named(symbols, values), list(wishes)
        solver, labels = self._loaded(symbols, [*wanted, *facts, *terms], len(wanted))
        if self._check(solver, LEAST_WORK) != z3.sat:
            return None
        model, granted = solver.model(), list[Any]()
        for label in labels:
            if self._check(solver, LEAST_WORK, *granted, label) == z3.sat:
                model, granted = solver.model(), [*granted, label]
        return [self._read(model, name) for name in names]

    def smallest(
        self, symbols: Symbols, facts: Sequence[Term], groups: Sequence[Sequence[Value]]
    ) -> list[list[Any]] | None:
        """Values for each group that meet the facts. Earlier groups are made small first."""
        named = [_named(symbols, group) for group in groups]
        terms = [*map(symbols.witnessed, facts), *(term for _, own in named for term in own)]
        solver, _ = self._loaded(symbols, terms + symbols.model_instances(terms))
        arrays = [each for each in named[0][0] if isinstance(each, Array)]
        model = self._small_model(solver, [self._constant(array.length) for array in arrays])
        if model is None:
            return None
        for names, _ in named:
            model = self._least(solver, model, self._weight(model, names))
        return [[self._read(model, name) for name in names] for names, _ in named]

    def _small_model(self, solver: Any, lengths: list[Any]) -> Any:
        """Quantifiers are far easier over short arrays, so those are tried first."""
        total = z3.Sum(z3.IntVal(0, self._context), *lengths)
        for most in (2, 8, None) if lengths else (None,):
            limit = [] if most is None else [total <= most]
            if self._check(solver, TACTICS[0].work, *limit) == z3.sat:
                return self._least(solver, solver.model(), total)
        return None

    def _least(self, solver: Any, model: Any, weight: Any) -> Any:
        """By bisection. The solver is then held to the weight that was reached."""
        low, high = 0, model.eval(weight, True).as_long()
        while low < high and self.work > 0:
            middle = min((low + high) // 2, 16 * low + 2) if low < 2**20 else (low + high) // 2
            if self._check(solver, LEAST_WORK, weight <= middle) == z3.sat:
                model = solver.model()
                high = model.eval(weight, True).as_long()
            else:
                low = middle + 1
        solver.add(weight <= high)
        return model

    def _weight(self, model: Any, group: Sequence[Value]) -> Any:
        """As the trials order them: 0, 1, −1, 2 and so on."""
        numbers = []
        for name in group:
            if isinstance(name, Array):
                length = min(WEIGHED_CELLS, self._read(model, name.length))
                numbers += [self._constant(name.cells)[index] for index in range(length)]
            elif name.sort == t.INT:
                numbers.append(self._constant(name))
        return z3.Sum(
            z3.IntVal(0, self._context), *(z3.If(n < 0, 1 - 2 * n, 2 * n) for n in numbers)
        )

    def _read(self, model: Any, name: Value) -> Any:
        if isinstance(name, Array):
            cells, length = self._constant(name.cells), self._read(model, name.length)
            return tuple(model.eval(cells[index], True).as_long() for index in range(length))
        value = model.eval(self._constant(name), True)
        return z3.is_true(value) if name.sort == t.BOOL else value.as_long()

    def _constant(self, name: Term) -> Any:
        whole = z3.IntSort(self._context)
        sorts = {t.INT: whole, t.BOOL: z3.BoolSort(self._context)}
        return z3.Const(
            name.text, sorts[name.sort] if name.sort in sorts else z3.ArraySort(whole, whole)
        )

    def _loaded(
        self, symbols: Symbols, terms: Sequence[Term], optional: int = 0
    ) -> tuple[Any, list[Any]]:
        """Each of the first few terms holds only in a check that assumes its label."""
        lines = [symbols.declarations(terms)]
        for n, term in enumerate(terms[:optional]):
            lines.append(f"(declare-const L{n} Bool) (assert (=> L{n} {term.text}))")
        lines += [f"(assert {term.text})" for term in terms[optional:]]
        solver = z3.SimpleSolver(ctx=self._context)
        solver.set(ctrl_c=False)
        try:
            solver.from_string("\n".join(lines))
        except z3.Z3Exception as error:  # such as for a variable whose kind no use decides
            raise Beyond from error
        return solver, [z3.Bool(f"L{n}", self._context) for n in range(optional)]

    def _check(self, solver: Any, work: int, *assumptions: Any) -> Any:
        if self.work < -self._extra_work:
            return z3.unknown
        solver.set(rlimit=min(work, max(LEAST_WORK, self.work)))
        with self._timed(solver):
            found = solver.check(*assumptions)
        counted = solver.statistics().get_key_value("rlimit count")
        self.work, self._counted = self.work - (counted - self._counted), counted
        return found

    @contextmanager
    def _timed(self, solver: Any) -> Iterator[None]:
        """z3's own timeout goes by the clock, so it would cost a busy machine its proofs."""
        answered, end = Event(), time.process_time() + PROCESSOR_SECONDS

        def watch() -> None:
            while not answered.wait(max(0.01, end - time.process_time())):
                if time.process_time() >= end:
                    self.work = -2 * self._extra_work
                    solver.interrupt()

        watcher = Thread(target=watch)
        watcher.start()
        try:
            yield
        finally:
            answered.set()
            watcher.join()


def _named(symbols: Symbols, values: Sequence[Value]) -> tuple[list[Value], list[Term]]:
    """A constant for each value, by which it can be read from a model, and what ties them."""
    names: list[Value] = []
    terms: list[Term] = []
    for value in values:
        parts = [symbols.constant(part.sort) for part in t.terms_of(value)]
        terms += map(t.equal, parts, t.terms_of(value))
        names.append(Array(*parts) if isinstance(value, Array) else parts[0])
        if isinstance(value, Array):
            terms.append(t.within(t.ZERO, value.length, t.number(limits.ARRAY_LENGTH + 1)))
    return names, terms
