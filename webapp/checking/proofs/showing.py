"""Sets an attempt out as rows, and says why a goal that did not fail has no proof."""

from collections.abc import Collection, Iterator, Mapping

from msgspec.structs import replace

from webapp.checking.proofs import terms as t
from webapp.checking.proofs.attempt import Attempt
from webapp.checking.proofs.sketches import sketch
from webapp.checking.proofs.solver import Solver
from webapp.checking.proofs.state import Case, Goal
from webapp.checking.report import Gap, Standing
from webapp.checking.rows import Assumed, Demand, Obligation, Row, Strength
from webapp.engine import limits
from webapp.engine.jobs import Job
from webapp.engine.steps import Check
from webapp.engine.words import listed
from webapp.language.compiling.claim import Located
from webapp.language.reading.syntax import free

Refuted = Mapping[Case, Check | None]

MOST_ROWS = 60  # Proved ones past this many are left out.
MOST_HINTS = 3


def rows(
    attempt: Attempt, standings: Mapping[Obligation, Standing], refuted: Refuted
) -> Job[list[Row]]:
    solver, made = Solver(limits.PROOF_WORK // 4), list[Row]()
    for n, case in enumerate(attempt.walk.cases):
        if n < MOST_ROWS or (attempt.unproved(case) and len(made) < 2 * MOST_ROWS):
            weakest = _unproved(attempt, case, standings[case.obligation], refuted)
            made.append(_row(attempt, solver, case, weakest, refuted.get(case)))
            yield 100
    return made


def _unproved(attempt: Attempt, case: Case, standing: Standing, refuted: Refuted) -> Strength:
    """How a case stands if it has no proof. A failing obligation with one such case fails there."""
    if standing != "fails":
        return "tried" if standing == "holds" else "open"
    others = [each for each in attempt.open_cases if each.obligation == case.obligation]
    return "failed" if case in refuted or others == [case] else "open"


def _strengths(
    attempt: Attempt, case: Case, weakest: Strength, broken: Check | None
) -> dict[Goal, Strength]:
    """Of the goals that have no proof. Some of them may be true, even in a failing case."""
    strengths = dict.fromkeys(attempt.unproved(case), weakest)
    if weakest == "failed" and len(strengths) > 1:
        for goal in strengths:
            is_broken = isinstance(broken, Located) and broken.at == goal.place
            if not is_broken and attempt.answers[goal].verdict == "unknown":
                strengths[goal] = "open"
    return strengths


def _row(
    attempt: Attempt, solver: Solver, case: Case, weakest: Strength, broken: Check | None
) -> Row:
    symbols, wording, facts = attempt.walk.symbols, case.state.wording, case.state.facts
    terms, unproved = attempt.facts(case), _strengths(attempt, case, weakest, broken)
    needs = {
        goal: solver.fewest(symbols, terms, goal.term, used, [n for n in used if facts[n].shown])
        for goal in case.goals
        if (used := attempt.answers[goal].needs) is not None
    }
    # What was known before the row's first command is listed only if some proof needed it.
    wanted = {n for used in needs.values() for n in used}
    assumed = {
        n: fact.shown if n >= wording.since else replace(fact.shown, source="known from earlier")
        for n, fact in enumerate(facts)
        if fact.shown and terms[n] == fact.term and (n >= wording.since or n in wanted)
    }
    demands = [
        _demand(goal, unproved.get(goal, "proved"), needs.get(goal), assumed) for goal in case.goals
    ]
    names = dict.fromkeys(name for goal in case.goals if goal.source for name in free(goal.source))
    formulas = [each.formula for each in assumed.values()] + [each.formula for each in demands]
    is_impossible = not unproved and solver.shows(symbols, terms, t.FALSE, quickly=True)
    return Row(
        case.obligation,
        case.wording.line,
        case.wording.place,
        case.wording.title or "With nothing done",
        weakest if unproved else "proved",
        list(assumed.values()),
        wording.changes(names, " ".join(formulas), attempt.walk.code.setting.functions),
        demands,
        is_impossible,
        None if is_impossible else sketch(attempt.walk, solver, case),
    )


def _demand(
    goal: Goal, strength: Strength, needs: list[int] | None, assumed: Mapping[int, Assumed]
) -> Demand:
    if strength != "proved":
        return Demand(goal.formula, goal.tone, strength, None, unchanged=False)
    places = needs and [place for place, n in enumerate(assumed) if n in needs]
    is_same = any(each.formula == goal.formula for each in assumed.values())
    return Demand(goal.formula, goal.tone, "proved", places, is_same and "⟦" not in goal.formula)


def hints(attempt: Attempt, undecided: Collection[Obligation]) -> list[Gap]:
    found = {
        gap.message: gap
        for case in attempt.open_cases
        if case.obligation in undecided
        for gap in _reasons(attempt, case)
    }
    return list(found.values())[:MOST_HINTS]


def _reasons(attempt: Attempt, case: Case) -> Iterator[Gap]:
    state, wording = case.state, case.wording
    for goal in attempt.unproved(case):
        formula = goal.formula.replace("⟦", "").replace("⟧", "")
        message = f"No proof was found that {formula}."
        if state.trusted:
            names = listed(dict.fromkeys(state.trusted), "and")
            message += (
                f" A proof knows {names} only by contract, which may be too weak:"
                " say more in the assertion that ends the procedure."
            )
        elif state.body is not attempt.walk.code.main:
            message += (
                f" A proof of {state.body.entry.text} covers all that its precondition allows,"
                " which may be too much: say more in the assertion that begins it."
            )
        elif attempt.answers[goal].verdict == "unknown":
            message += " The solver gave up. An assertion on the way may help it."
        yield Gap((), message, wording.line, wording.place)
