"""How a program's checks stand after a step, with their values and their witnesses."""

from webapp.engine.frames import Verdict
from webapp.engine.steps import Check
from webapp.language.compiling.claim import Claim
from webapp.language.running.machine import Machine, Progress, Reading
from webapp.language.running.store import spell

DEFINED = Check(
    "defined",
    "defined",
    "the next step exists",
    "Every value exists, and every if has a true guard.",
)
_ORDER = (
    "precondition",
    "invariant",
    "measure",
    "assertion",
    "contract",
    "postcondition",
    "defined",
)


def on_show(machine: Machine, due: tuple[Check, ...]) -> list[Check]:
    """The nearest loop's checks are always there, so that their panel holds still."""
    checks: list[Check] = []
    if loop := machine.move.loop:
        checks += loop.invariant
        checks += loop.measure.checks if loop.measure else ()
    return sorted(dict.fromkeys([*checks, *due]), key=lambda check: _ORDER.index(check.role))


def verdict(check: Check, machine: Machine, holds: bool | None) -> Verdict:
    if isinstance(check, Claim):
        return check.verdict(machine, holds)
    made = Verdict(check.name, check.role, check.formula, check.words, holds, check.tone)
    move = machine.move
    if check is DEFINED:
        made.witness = machine.detail
    elif holds is not None and move.size and check in move.size.checks:
        _weigh(made, check, move.size, machine.size, machine, "size")
    elif holds is not None and move.head and move.head.measure:
        _weigh(made, check, move.head.measure, machine.laps[-1].reading, machine, "measure")
    return made


def _weigh(
    made: Verdict, check: Check, progress: Progress, reading: Reading, machine: Machine, noun: str
) -> None:
    value, previous = reading
    named = f"The {noun} {progress.formula.text}"
    if value is None:
        if made.holds is False:
            made.witness = f"{named} has no value. {progress.formula.refutation(machine)[0]}"
    elif check is progress.bounded:
        made.values = f"0 ≤ {spell(value)}"
        if value < 0:
            made.witness = f"{named} is {spell(value)}, which is below 0."
    elif previous is not None:
        made.values = f"{spell(value)} < {spell(previous)}"
        if value == previous:
            made.witness = f"{named} stays at {spell(value)}, but it must fall."
        elif value > previous:
            made.witness = (
                f"{named} rises from {spell(previous)} to {spell(value)}, but it must fall."
            )


def complaint(failed: Verdict) -> str:
    if failed.role in ("measure", "defined"):
        return failed.witness or ""
    what = "invariant’s clause" if failed.role == "invariant" else failed.role
    return f"The {what} {failed.formula} fails. {failed.witness}"
