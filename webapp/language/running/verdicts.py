"""How a program's checks stand after a step, with their values and their witnesses."""

from webapp.engine.frames import Verdict
from webapp.engine.steps import Check
from webapp.language.compiling.claim import Claim
from webapp.language.running.instructions import Branch
from webapp.language.running.machine import Machine, Progress, Reading, parts_of, spell_amount
from webapp.language.running.store import spell

DEFINED = Check(
    "defined",
    "defined",
    "the next step exists",
    "Every value exists, and every if has a true guard.",
)
_BELOW_AT_THE_END = (
    " The loop had finished by then, but the rule is that a measure is never below 0."
    " If it can only overshoot by so much, adding a constant to it mends this."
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
        _explain(made, check, move.size, machine.size, machine, "size")
    elif holds is not None and move.head and move.head.measure:
        _explain(made, check, move.head.measure, machine.visits[-1].reading, machine, "measure")
    return made


def _explain(
    made: Verdict, check: Check, progress: Progress, reading: Reading, machine: Machine, noun: str
) -> None:
    """Fill in the values and the witness of a measure's or a size's verdict."""
    value, previous = reading
    named = f"The {noun} {progress.formula.text}"
    if value is None:
        if made.holds is False:
            made.witness = f"{named} has no value. {progress.formula.refutation(machine)[0]}"
        return
    now = spell_amount(value)
    if check is progress.bounded:
        made.values = " ∧ ".join(f"0 ≤ {spell(part)}" for part in parts_of(value))
        if min(parts_of(value)) < 0:
            below = "has a part below 0" if isinstance(value, tuple) else "is below 0"
            made.witness = f"{named} is {now}, which {below}."
            if noun == "measure" and previous is not None and _loop_has_finished(machine):
                made.witness += _BELOW_AT_THE_END
    elif previous is not None:
        made.values = f"{now} < {spell_amount(previous)}"
        if value == previous:
            made.witness = f"{named} stays at {now}, but it must fall."
        elif parts_of(value) > parts_of(previous):
            made.witness = (
                f"{named} rises from {spell_amount(previous)} to {now}, but it must fall."
            )


def _loop_has_finished(machine: Machine) -> bool:
    guards = machine.at.guards if isinstance(machine.at, Branch) else ()
    return bool(guards) and all(guard.quick_value(machine) is False for guard in guards)


def complaint(failed: Verdict) -> str:
    if failed.role in ("measure", "defined"):
        return failed.witness or ""
    what = "invariant’s clause" if failed.role == "invariant" else failed.role
    return f"The {what} {failed.formula} fails. {failed.witness}"
