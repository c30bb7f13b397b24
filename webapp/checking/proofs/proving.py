"""Takes the trials' report further: each obligation is proved, refuted, or left as it was tried."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from webapp.checking.proofs.attempt import Attempt
from webapp.checking.proofs.refuting import Refuter
from webapp.checking.proofs.showing import hints, rows
from webapp.checking.proofs.terms import Beyond
from webapp.checking.report import (
    OVER_BUDGET,
    UNMET,
    Failure,
    Finding,
    Gap,
    Report,
    Standing,
    report,
)
from webapp.checking.rows import Obligation
from webapp.engine.address import Address
from webapp.engine.jobs import Job
from webapp.language.compiling.compiler import Code

BEYOND = Gap((), "No proof was attempted: the program is too large, or of a kind that none covers.")


def prove_program(address: Address, code: Code, tried: Report) -> Job[Report]:
    try:
        return (yield from _proved(address, code, tried))
    except (Beyond, RecursionError):
        return replace(tried, hints=[*tried.hints, BEYOND])


def _proved(address: Address, code: Code, tried: Report) -> Job[Report]:
    attempt = Attempt(code)
    refuter = Refuter(address, attempt, tried)
    if not (tried.failures or refuter.can_start()):
        return tried
    yield from attempt.solve(refuter.failures.keys())
    yield from refuter.refute()
    failures, later = list(refuter.failures.values()), list[Failure]()
    if any(each.link for each in tried.failures):
        # A failure on a small input is the one to mend first, and the rest may follow from it.
        known = {each.obligation for each in tried.failures}
        failures, later = [*tried.failures], [f for f in failures if f.obligation not in known]
    unproved = {case.obligation for case in attempt.open_cases}
    # What the trials did not reach no longer matters once everything is proved.
    gaps = [gap for gap in tried.missing if not gap.untried or unproved]
    gaps = [gap for gap in gaps if gap != UNMET or not failures]
    can_mend = all(gap.untried for gap in gaps)
    # A check that is still incomplete must say why its trials stopped.
    settled = (UNMET, OVER_BUDGET) if can_mend else (UNMET,)
    mended = [gap for gap in tried.missing if gap not in (*gaps, *settled)]
    denied: dict[Obligation, Standing] = {each.obligation: "unchecked" for each in later}
    denied |= {each.obligation: "fails" for each in failures}
    findings = [_finding(each, denied, unproved, can_mend) for each in tried.obligations]
    standings = {finding.name: finding.standing for finding in findings}
    made = report(tried.bound, failures, gaps, (), False, tried.tried)
    made.obligations, made.proved = findings, made.verdict == "holds" and not unproved
    made.rows = yield from rows(attempt, standings, refuter.refuted)
    undecided = {name for name in standings.keys() - denied if standings[name] != "missing"}
    made.hints = [*tried.hints, *mended, *hints(attempt, undecided)]
    made.hints += [Gap((), f"Also: {each.message}", each.line, each.place) for each in later]
    if made.proved:
        made.message = f"Proved for {code.setting.theory.words} that meets the precondition."
        if UNMET not in tried.missing:
            made.message += f" The trials, too, found no counterexample in {tried.bound}."
    return made


def _finding(
    tried: Finding,
    denied: Mapping[Obligation, Standing],
    unproved: Collection[Obligation],
    can_mend: bool,
) -> Finding:
    if tried.name in denied:
        return replace(tried, standing=denied[tried.name])
    is_stated = tried.standing == "holds" or (tried.standing == "unchecked" and can_mend)
    if is_stated and tried.name not in unproved:
        return replace(tried, standing="holds", proved=True)
    return tried
