"""Turns the clauses of annotations into checks, each with a name and a tone."""

from collections import Counter
from collections.abc import Iterable, Mapping

from webapp.engine import limits
from webapp.engine.steps import Role
from webapp.engine.words import Tone
from webapp.language.compiling.claim import Claim, Located
from webapp.language.compiling.formula import Formula
from webapp.language.compiling.scope import Scope
from webapp.language.kinds import BOOLEAN, MEASURES, NUMBER
from webapp.language.reading import syntax as tree
from webapp.language.reading.syntax import ProgramError, free
from webapp.language.running.machine import Progress
from webapp.language.showing.page import Page
from webapp.language.showing.printer import show

_PALETTE: tuple[Tone, ...] = ("amber", "blue", "teal", "red")  # Red, last, can look like a failure.


class Annotator:
    def __init__(self, page: Page, tones: Mapping[str, Tone]) -> None:
        self._page, self._tones = page, tones
        self._made: Counter[str] = Counter()

    def claims(self, clauses: Iterable[tree.Clause], role: Role, scope: Scope) -> tuple[Claim, ...]:
        return tuple(self._claim(clause, role, scope, n) for n, clause in enumerate(clauses))

    def measure(self, clause: tree.Clause, scope: Scope) -> Progress:
        return self._progress(
            clause,
            scope,
            ("decreases", "Each iteration makes the measure smaller."),
            ("bounded", "The measure is never below 0, so it cannot fall for ever."),
        )

    def size(self, clause: tree.Clause, scope: Scope) -> Progress:
        return self._progress(
            clause,
            scope,
            ("size-decreases", "Each recursive call has a smaller size than its caller."),
            ("size-bounded", "The size is never below 0, so the recursion ends."),
        )

    def _progress(
        self, clause: tree.Clause, scope: Scope, falls: tuple[str, str], natural: tuple[str, str]
    ) -> Progress:
        kind = MEASURES if isinstance(clause.formula, tree.Tuple) else NUMBER
        formula, line = Formula(clause.formula, scope, kind), self._page.line(clause)
        least = " ∧ ".join(f"0 ≤ {show(part)}" for part in tree.components(clause.formula))
        decreases, bounded = (
            Located(name, "measure", text, words, "violet", line=line, at=clause.at)
            for (name, words), text in (
                (falls, f"{formula.text} falls"),
                (natural, least),
            )
        )
        return Progress(formula, clause.words, decreases, bounded)

    def _claim(self, clause: tree.Clause, role: Role, scope: Scope, position: int) -> Claim:
        self._made[role] += 1
        if self._made.total() > limits.PROGRAM_CLAUSES:
            limit = limits.PROGRAM_CLAUSES
            raise ProgramError(clause.at, f"This is past the limit of {limit} clauses.")
        formula = Formula(clause.formula, scope, BOOLEAN)
        usual = _PALETTE[position % len(_PALETTE)] if role == "invariant" else "teal"
        return Claim(
            f"{role}-{self._made[role]}",
            role,
            formula.text,
            clause.words,
            self._tone(formula) or usual,
            compile=lambda: formula,
            line=self._page.line(clause),
            at=clause.at,
        )

    def _tone(self, formula: Formula) -> Tone | None:
        """The tone of its text, or else of the first function or variable that has one."""
        applied = [node.name for node in tree.walk(formula.node) if isinstance(node, tree.Apply)]
        keys = [formula.text, *applied, *free(formula.node)]
        return next((self._tones[key] for key in keys if key in self._tones), None)


def contract(block: tree.Block) -> tuple[list[tree.Clause], tree.Block, list[tree.Clause]]:
    """A body's precondition, statements and postcondition, which `print`s may still follow."""
    first, last = 0, len(block)
    while first < last and isinstance(block[first], tree.Assert):
        first += 1
    while last > first and isinstance(block[last - 1], tree.Assert | tree.Print):
        last -= 1

    def clauses(part: tree.Block) -> list[tree.Clause]:
        return [clause for each in part if isinstance(each, tree.Assert) for clause in each.clauses]

    prints = tuple(each for each in block[last:] if isinstance(each, tree.Print))
    return clauses(block[:first]), block[first:last] + prints, clauses(block[last:])
