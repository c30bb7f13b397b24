"""How a program's clauses stand at a step, in the terms that the notation's panel shows."""

from collections.abc import Iterator, Mapping

from webapp.code.annotations import Clause, Keyword
from webapp.code.language import Judgement
from webapp.engine.frames import Count, Measure, Verdict, portable
from webapp.engine.steps import Role
from webapp.engine.words import Tone
from webapp.language.running.store import spell

ROLES: dict[Keyword, Role] = {
    "requires": "precondition",
    "invariant": "invariant",
    "ensures": "postcondition",
}
TONES: tuple[Tone, ...] = ("teal", "blue", "amber", "red")
BOUNDED, FALLS = "bounded", "falls"  # which end the names of a measure's two checks
FALLING = {
    "measure": "It is smaller at each test of the loop, so the loop ends.",
    "size": "It is smaller in each recursive call, so the recursion ends.",
}


def verdicts(judgements: list[Judgement], clauses: Mapping[int, Clause]) -> Iterator[Verdict]:
    for judgement in sorted(judgements, key=lambda each: each.line):
        if (clause := clauses.get(judgement.line)) is None:
            continue
        if clause.keyword not in ROLES:
            yield from measure_verdicts(clause, judgement)
            continue
        alike = [
            c for c in clauses.values() if (c.above, c.keyword) == (clause.above, clause.keyword)
        ]
        yield Verdict(
            f"{clause.keyword}-{clause.line}",
            ROLES[clause.keyword],
            clause.formula,
            clause.words,
            judgement.holds,
            TONES[alike.index(clause) % len(TONES)],
            judgement.values,
            judgement.witness,
            portable(judgement.region),
        )


def measure_verdicts(clause: Clause, judgement: Judgement) -> Iterator[Verdict]:
    noun, formula = clause.keyword, clause.formula
    value, previous = judgement.value, judgement.previous
    name, named = f"{noun}-{clause.line}", f"The {noun} {formula}"
    words = "It is never below 0."
    bounded = Verdict(f"{name}-{BOUNDED}", "measure", f"0 ≤ {formula}", words, None, "violet")
    falls = Verdict(f"{name}-{FALLS}", "measure", f"{formula} falls", FALLING[noun], None, "violet")
    if judgement.holds is not None and value is None:
        bounded.holds, bounded.witness = judgement.holds, judgement.witness
    elif judgement.holds is not None and value is not None:
        bounded.holds, bounded.values = value >= 0, f"0 ≤ {spell(value)}"
        if value < 0:
            bounded.witness = f"{named} is {spell(value)}, which is below 0."
        if previous is not None:
            falls.holds, falls.values = value < previous, f"{spell(value)} < {spell(previous)}"
            if value >= previous:
                does = "stays at" if value == previous else f"rises from {spell(previous)} to"
                falls.witness = f"{named} {does} {spell(value)}, but it must fall."
    yield from (falls, bounded)


def measure(judgements: list[Judgement], clauses: Mapping[int, Clause]) -> Measure | None:
    for judgement in judgements:
        if judgement.value is not None and (clause := clauses.get(judgement.line)):
            tested = [Count(value) for value in judgement.tested]
            return Measure(clause.formula, Count(judgement.value), clause.words, tested=tested)
    return None


def complaint(failed: Verdict) -> str:
    if failed.role == "measure":
        return failed.witness or f"{failed.formula} is false."
    return f"The {failed.role} {failed.formula} fails. {failed.witness or ''}".strip()
