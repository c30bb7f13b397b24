"""What the games share: a Python stepper, shown against a loop in the book's notation.

The listing declares the guards and the checks are formulas, so what is shown is what is tested.
"""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from webapp.engine.frames import Count, Guard, Measure, Verdict
from webapp.engine.listing import Listing
from webapp.engine.steps import Check, Choose, End, Reason, Role, Step, StepKind
from webapp.engine.words import Tone
from webapp.engine.world import Moment, World
from webapp.language.compiling.claim import Claim, claim, formula
from webapp.language.exhibit import PART, with_parts
from webapp.language.running.store import Store

PANELS = ("listing", "invariant", "output", "counters", "explanation")
OPENS = ("listing", "invariant")
SLICE = 100  # A step that evaluates formulas is slower than a bare one.


@dataclass(frozen=True)
class GameListing(Listing):
    guards: Mapping[str, str] = field(default_factory=dict)  # by their lines' marks, in order


def game_listing(text: str, tones: Mapping[str, Tone], **parts: str) -> GameListing:
    """From text that declares each guard as `⟦guard: …⟧`. `parts` replace other named parts."""
    marked = Listing.read(text, tones)
    declared = {mark: dict(PART.findall(marked.lines[n - 1])) for mark, n in marked.marks.items()}
    guards = {mark: named["guard"] for mark, named in declared.items() if "guard" in named}
    return replace(GameListing.read(with_parts(text, parts), tones), guards=guards)


def clause(name: str, role: Role, text: str, words: str, tone: Tone, otherwise: str) -> Claim:
    """A formula to check. `otherwise` says what it means for the game if it is false."""
    return replace(claim(name, role, text, words, tone), witness=lambda *_: otherwise)


@dataclass(frozen=True, eq=False)
class Progress(Check):
    """A measure of progress, and the check that it falls and stays natural."""

    expression: str = ""
    meaning: str = ""


def progress(expression: str, meaning: str) -> Progress:
    words = "Each iteration makes the measure smaller, and it cannot fall below 0."
    return Progress(
        "decreases", "measure", f"{expression} falls", words, "violet", None, expression, meaning
    )


class Game(World):
    """Its attributes are replaced and never altered, so a shallow copy saves it."""

    def __init__(self, listing: GameListing) -> None:
        self.listing = listing
        self.evaluated: tuple[Guard, ...] = ()
        # Each measure's value at its last two checks.
        self.measured: Mapping[Check, tuple[int | None, int]] = {}

    @abstractmethod
    def variables(self) -> dict[str, int]:
        """The value of each name in the listing."""

    def step(self, kind: StepKind, *facts: Any) -> Step:
        return Step(kind, facts, self.failing(kind))

    def choice(
        self, kind: StepKind, who: str, options: Mapping[str, str], rule: str | None = None
    ) -> Choose:
        return Choose(kind, who, options, (), self.failing(kind), rule)

    def end(self, kind: StepKind, reason: Reason = "done") -> End:
        return End(kind, (), self.failing(kind), reason)

    def failing(self, kind: StepKind) -> tuple[Check, ...]:
        """Those of the checks in force that are due at this kind of step, and false."""
        if not (due := [check for check in self.checks if check in kind.checks]):
            return ()
        store = Store(self.variables())
        return tuple(check for check in due if not self._passes(check, store))

    def _passes(self, check: Check, store: Store) -> bool:
        if isinstance(check, Claim):
            return check.holds(store)
        assert isinstance(check, Progress)
        _, before = self.measured.get(check, (None, None))
        now: int = formula(check.expression).value(store)
        self.measured = {**self.measured, check: (before, now)}
        return now >= 0 and (before is None or now < before)

    def test(self, mark: str) -> bool:
        """Evaluate the guard of a loop."""
        self.evaluated = ()
        return bool(self.true_guards(mark))

    def true_guards(self, *marks: str) -> list[str]:
        """Evaluate the guards on these lines, and return the marks of those that are true."""
        store, true = Store(self.variables()), []
        for mark in marks:
            line, text = self.listing.marks[mark], self.listing.guards[mark]
            holds = formula(text).value(store)
            self.evaluated += (Guard(line, text, holds, self.listing.marks[marks[0]]),)
            if holds:
                true.append(mark)
        return true

    def save(self) -> dict[str, Any]:
        return dict(vars(self))

    def restore(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved)

    def verdicts(self, moment: Moment) -> list[Verdict]:
        # A step that ends a phase can break a check that is then no longer in force.
        shown = dict.fromkeys((*self.checks, *moment.record.broken))
        return [self.verdict(check, moment) for check in shown]

    def verdict(self, check: Check, moment: Moment) -> Verdict:
        verdict = super().verdict(check, moment)
        due = verdict.holds is not None
        verdict.region = {"part": check.name}
        if isinstance(check, Claim) and (due or check.role == "invariant"):
            worked = check.verdict(Store(self.variables()), verdict.holds)
            verdict.values = worked.values
            if verdict.witness:
                verdict.witness += f". {worked.witness}"
        elif isinstance(check, Progress) and due:
            before, now = self.measured[check]
            verdict.values = f"0 ≤ {now}" if before is None else f"0 ≤ {now} < {before}"
            if not verdict.holds:
                verdict.witness = f"No progress: {check.expression} was {before} and is now {now}."
        return verdict

    def complaint(self, failed: list[Verdict]) -> str:
        """A witness's first sentence says what has happened; the values are left to the panel."""
        return super().complaint(failed).partition(". ")[0].removesuffix(".") + "."

    def measure(self, moment: Moment) -> Measure | None:
        for check in self.checks:
            if isinstance(check, Progress):
                value = formula(check.expression).value(Store(self.variables()))
                return Measure(check.expression, Count(value), check.meaning)
        return None

    def guards(self, moment: Moment) -> list[Guard]:
        return list(self.evaluated)
