"""What a check finds, as plain data."""

from collections.abc import Collection, Mapping
from typing import Any, Literal

from msgspec import Struct, structs

from webapp.checking.rows import Obligation as Obligation
from webapp.checking.rows import Row
from webapp.engine import limits
from webapp.engine.address import Address
from webapp.engine.frames import Frame
from webapp.engine.run import Run
from webapp.engine.views.description import RunView, describe_run
from webapp.engine.words import counted, listed
from webapp.language.reading.syntax import Place
from webapp.language.running.store import spell

Standing = Literal["holds", "fails", "missing", "unchecked", "none"]

OBLIGATIONS: dict[Obligation, str] = {
    "initially": "The invariant holds initially",
    "preserved": "The body preserves the invariant",
    "sufficient": "With the stopping condition, it gives the postcondition",
    "decreases": "The measure decreases",
    "bounded": "The measure is never below 0",
    "assertion": "Each assertion and contract holds",
    "defined": "Nothing is undefined or stuck",
}


class Offer(Struct):
    """A precondition that rules out a counterexample from beyond an input's declared range."""

    precondition: str
    program: str  # the text that was checked, with it added


class Failure(Struct):
    """A smallest counterexample."""

    obligation: Obligation
    line: int  # in the listing
    state: dict[str, Any]  # the frame's
    link: str | None  # to the failing step; None where the invariant is too weak
    message: str
    place: Place | None  # in the text as typed
    frame: Frame  # the failing step, or else the state that the invariant wrongly allows
    run: RunView  # for drawing the frame
    offer: Offer | None = None


class Gap(Struct):
    """An annotation that is lacking, a precondition that no input meets, or an unfinished check."""

    obligations: tuple[Obligation, ...]  # those that cannot be stated without it
    message: str
    line: int | None = None
    place: Place | None = None
    untried: bool = False  # whether it says only that the trials fell short, which a proof mends


class Finding(Struct):
    name: Obligation
    words: str
    # "missing" lacks its annotation, "unchecked" was not reached, and "none" does not apply.
    standing: Standing
    proved: bool = False  # for every input that meets the precondition, given the other obligations


class Report(Struct):
    verdict: Literal["holds", "fails"]  # it fails if there is any failure or anything missing
    bound: str  # what was tried, in words
    failures: list[Failure]  # at most one for each obligation, those on real runs first
    missing: list[Gap]
    obligations: list[Finding]  # all seven, in order
    message: str  # the verdict, as a sentence
    tried: int = 0  # how many inputs
    proved: bool = False  # for every input that meets the precondition
    proving: bool = False  # whether these are the trials alone, and proofs will follow
    hints: list[Gap] = []  # worth saying, but no bar to the verdict
    rows: list[Row] = []

    def final(self) -> "Report":
        """As it stands, with no proof to follow."""
        return structs.replace(self, proving=False)


UNMET = Gap(
    (), "No input that was tried meets the precondition, so nothing was checked.", untried=True
)
OVER_BUDGET = Gap(
    (),
    f"The check stopped unfinished, at its limit of {limits.CHECK_WORK:,} units of work or "
    f"{limits.CHECK_PATHS:,} open choices. Give the inputs and the choices smaller ranges.",
    untried=True,
)


class OutOfWork(Exception):
    """A check has spent all that it may."""


class Budget:
    BETWEEN_PAUSES = 4_000

    def __init__(self) -> None:
        self.spent = 0
        self.percent = 0
        self._pause = 0

    def spend(self, work: int) -> bool:
        """Spend some work, and say whether it is time to pause. Raises OutOfWork."""
        self.spent += work
        if self.spent < self._pause:
            return False
        if self.spent > limits.CHECK_WORK:
            raise OutOfWork
        self._pause = self.spent + self.BETWEEN_PAUSES
        return True


def failure(
    obligation: Obligation,
    run: Run,
    frame: Frame,
    message: str,
    line: int,
    place: Place | None = None,
    reached: bool = True,
) -> Failure:
    state = {name: value for name, value in frame.state.items() if name != "$"}
    link = run.address.link_to(step=frame.step) if reached else None
    return Failure(obligation, line, state, link, message, place, frame, describe_run(run))


def on_inputs(address: Address, case: Mapping[str, Any], step: int) -> str:
    """Where a failure is, as the start of a sentence."""
    names = [name for name, value in case.items() if value is not None]
    given = [f"{name} = {spell(address.spelled[name]) or '(empty)'}" for name in names]
    if address.choices:
        given.append(f"choices = {spell(','.join(address.choices))}")
    return f"With {listed(given, 'and')}, at step {step:,}:" if given else f"At step {step:,}:"


def report(
    bound: str,
    failures: list[Failure],
    gaps: list[Gap],
    applicable: Collection[Obligation],
    finished: bool,
    tried: int = 0,
) -> Report:
    standings: dict[Obligation, Standing] = dict.fromkeys(OBLIGATIONS, "none")
    standings |= dict.fromkeys(applicable, "holds" if finished else "unchecked")
    standings |= {name: "missing" for gap in gaps for name in gap.obligations}
    standings |= {each.obligation: "fails" for each in failures}
    findings = [Finding(name, words, standings[name]) for name, words in OBLIGATIONS.items()]
    # Real runs lead, soonest first, since later failures tend to follow from it.
    order = list(OBLIGATIONS)
    failures.sort(key=lambda each: (not each.link, each.frame.step, order.index(each.obligation)))
    if failures:
        message = f"Found {counted(len(failures), 'counterexample')}."
    elif gaps:
        message = "Found no counterexample, but the check is not complete."
    else:
        message = f"Found no counterexample in {bound}. Larger inputs were not tried."
    return Report(
        "fails" if failures or gaps else "holds", bound, failures, gaps, findings, message, tried
    )
