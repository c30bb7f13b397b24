"""One attempt at a proof of a program: its cases, and the solver's answer to each goal."""

from collections.abc import Collection

from webapp.checking.proofs import terms as t
from webapp.checking.proofs.changes import guessed_regions
from webapp.checking.proofs.domains import establish
from webapp.checking.proofs.solver import TACTICS, Answer, Solver
from webapp.checking.proofs.state import Case, Goal
from webapp.checking.proofs.walks import Annotated
from webapp.checking.rows import Obligation
from webapp.engine import limits
from webapp.engine.jobs import Job
from webapp.language.compiling.compiler import Code

DONE = 100  # per cent: the trials have the whole of the progress bar


class Attempt:
    """Raises Beyond."""

    def __init__(self, code: Code) -> None:
        self.solver = Solver(limits.PROOF_WORK)
        self.walk = self._framed(code)
        self.answers: dict[Goal, Answer] = {}

    def _framed(self, code: Code) -> Annotated:
        """With the smallest guessed regions that can be proved. A procedure may end with none."""
        guesses = guessed_regions(code)
        while True:
            walk = Annotated(code, {site: left[0] for site, left in guesses.items() if left})
            for definition in walk.meanings.recursive.values():
                establish(definition, walk.symbols, self.solver)
            wrong = set()
            for site, state, keeps in walk.keeps:
                facts = [fact.term for fact in state.facts if not fact.earned]
                if site not in wrong and not self.solver.shows(walk.symbols, facts, keeps):
                    wrong.add(site)
            if not wrong:
                return walk
            for site in wrong:
                guesses[site] = guesses[site][1:] if self.solver.work > 0 else []

    def solve(self, failing: Collection[Obligation] = ()) -> Job[None]:
        """Little work goes on an obligation that is known to fail."""
        for case in self.walk.cases:
            tactics = TACTICS[:1] if case.obligation in failing else TACTICS
            facts, proved = self.facts(case), list[t.Term]()
            for goal in case.goals:
                self.answers[goal] = self.solver.prove(
                    self.walk.symbols, facts, goal.term, tactics, proved
                )
                proved += [goal.term] if self.has_proved(goal) else []
                yield DONE

    def facts(self, case: Case) -> list[t.Term]:
        """One for each of its state's, though an assertion that has no proof says nothing."""
        return [
            t.TRUE if fact.earned and not self.has_proved(fact.earned) else fact.term
            for fact in case.state.facts
        ]

    def has_proved(self, goal: Goal) -> bool:
        return self.answers[goal].verdict == "proved"

    def unproved(self, case: Case) -> list[Goal]:
        return [goal for goal in case.goals if not self.has_proved(goal)]

    @property
    def open_cases(self) -> list[Case]:
        return [case for case in self.walk.cases if self.unproved(case)]
