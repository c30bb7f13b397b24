"""Be the call: a student fills in the arguments of one call's recursive calls, and trusts them."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct

from webapp.engine.errors import BadInput
from webapp.engine.frames import Frame
from webapp.engine.jobs import Job
from webapp.engine.link import Link
from webapp.engine.run import Run
from webapp.engine.running.snapshot import snapshot
from webapp.engine.steps import Call
from webapp.engine.words import counted
from webapp.teaching.questions.blanks import (
    Blank,
    Filling,
    blank_for,
    blanked_routine,
    read_filling,
)
from webapp.teaching.questions.question import shown_like
from webapp.teaching.questions.student_call import Arguments, Impossible, StudentCall

CALLS_TRIED = 4


class Site(Struct):
    """Where the listing makes a call. An argument with no blank is passed as the program has it."""

    line: int
    name: str
    params: tuple[str, ...]
    blanks: list[Blank | None]


class Part(Struct):
    """The call that the student is to be."""

    link: str  # at the step that makes it
    frame: Frame  # of that step
    variables: list[str]  # the numbers that a formula may use
    sites: list[Site]
    lines: list[str]  # of its routine, from the frame's line on, with "…" for what it passes


class Outcome(Struct):
    """What came of a student's arguments. "alike" is not the program's, but has its effect."""

    verdict: Literal["right", "alike", "wrong"]
    message: str
    frames: list[Frame]


class OriginalCall:
    """One call as the program makes it, which shows where its blanks are."""

    def __init__(self, run: Run, link: Link) -> None:
        self.run, self.link = run, link
        self.cursor = StudentCall(run, run.listing(link.lang))
        self.sites: dict[object, Site] = {}
        self.variables: dict[str, Any] = {}

    def note(self, call: Call, written: Arguments, variables: dict[str, Any]) -> Arguments:
        self.variables |= variables
        routine, line = call.routine, self.cursor.listing.marks[call.kind.mark]
        blanks = [blank_for(value, variables) for value in written]
        if any(blanks):
            self.sites.setdefault(call.kind, Site(line, routine.name, routine.params, blanks))
        return written

    @property
    def part(self) -> Part:
        first = self.cursor.frames[0]
        link = shown_like(self.link, self.run.address, step=first.step)
        numbers = [name for name, value in self.variables.items() if type(value) is int]
        lines = blanked_routine(self.cursor.listing, self.run.plan.source, first.line)
        return Part(link, first, numbers, list(self.sites.values()), lines)


def find_call(run: Run, link: Link) -> Job[OriginalCall]:
    """The innermost call at a link that makes calls of its own, or else the next such call."""
    if run.address.exhibit.run_class:
        raise BadInput("be", "Being the call is not offered for a program in Python or C.")
    if run.address.flaw:
        raise BadInput("flaw", "Being the call needs a program with no flaw.")
    if run.address.me:
        raise BadInput("me", "Being the call needs the program to make the moves.")
    cursor = yield from run.cursor_at(link.goal)
    steps: list[int] = [call.step for call in reversed(snapshot(cursor, run.listing()).stack)]
    if not steps and "calls" in run.address.exhibit.counters:
        cursor = run.cursor()
        yield from cursor.advance(cursor.next_rise("calls"))
        steps = [] if cursor.ended else [cursor.count()]
    for step in steps[:CALLS_TRIED]:
        original = OriginalCall(run, link)
        if (yield from original.cursor.follow(step, original.note)) and original.sites:
            return original
    raise BadInput(
        "step", "No call here makes a smaller call. Try a larger input, or another step."
    )


def find_part(run: Run, link: Link) -> Job[Part]:
    return (yield from find_call(run, link)).part


def try_arguments(run: Run, link: Link, typed: Sequence[str]) -> Job[Outcome]:
    """`typed` has the text of each blank, in order."""
    real = yield from find_call(run, link)
    fillings = read_fillings(real, typed)

    followed: dict[str, int] = {}  # the loop variables on which the student's arguments depend

    def passing(call: Call, written: Arguments, variables: dict[str, Any]) -> Arguments:
        filled = fillings.get(call.kind, {})
        for name in call.routine.locals:
            if any(depends_on(name, filling, variables) for filling in filled.values()):
                followed[name] = variables[name]
        return tuple(
            filled[n](variables) if n in filled else value for n, value in enumerate(written)
        )

    yours = StudentCall(run, real.cursor.listing)
    try:
        returned = yield from yours.follow(real.cursor.frames[0].step, passing)
    except Impossible as impossible:
        return Outcome("wrong", str(impossible), yours.frames)
    last = yours.frames[-1]
    if not yours.departed and followed:
        name, value = followed.popitem()
        message = (
            f"It works only because this call stops at {name} = {value}. Your argument changes "
            f"with {name}, but the job that is left does not."
        )
        return Outcome("alike", message, yours.frames)
    if not yours.departed:
        message = "You trusted the smaller calls, and this call kept its promise."
        return Outcome("right", message, yours.frames)
    if returned and effect(last) == effect(real.cursor.frames[-1]):
        same = "The program passes other arguments, though here yours have the same effect."
        return Outcome("alike", f"{same} {yours.shortfall}".strip(), yours.frames)
    result = complaint(last, real.cursor.frames[-1], returned, yours.frames[0].counters["printed"])
    return Outcome("wrong", f"{yours.shortfall} {result}".strip(), yours.frames)


def read_fillings(real: OriginalCall, typed: Sequence[str]) -> dict[object, dict[int, Filling]]:
    places = [
        (kind, n, blank)
        for kind, site in real.sites.items()
        for n, blank in enumerate(site.blanks)
        if blank
    ]
    if len(typed) != len(places):
        raise BadInput("with", f"This call has {counted(len(places), 'blank')}, not {len(typed)}.")
    fillings: dict[object, dict[int, Filling]] = {kind: {} for kind in real.sites}
    for index, ((kind, n, blank), text) in enumerate(zip(places, typed, strict=True)):
        fillings[kind][n] = read_filling(f"with.{index}", text, blank, real.variables)
    return fillings


def depends_on(name: str, filling: Filling, variables: dict[str, Any]) -> bool:
    return bool(filling(variables) != filling(variables | {name: variables[name] + 1}))


def effect(returning: Frame) -> object:
    return returning.state, returning.stack[-1].result, returning.counters["printed"]


def complaint(last: Frame, real: Frame, returned: bool, printed: int) -> str:
    """`printed` is the number of lines from before the call."""
    if failed := [check for check in last.checks if check.holds is False]:
        return (
            f"{failed[0].witness or ''} The rule is: {failed[0].words or failed[0].formula}".strip()
        )
    if last.end:
        return last.say
    if not returned:
        return "Those are not the program’s arguments, and they go on too long to be played out."
    yours, due = last.stack[-1].result, real.stack[-1].result
    if yours != due:
        return f"With those arguments this call returns {yours}, where it should return {due}."
    lines, all_lines = (frame.counters["printed"] - printed for frame in (last, real))
    if lines != all_lines:
        return f"With those arguments this call prints {counted(lines, 'line')}, not {all_lines:,}."
    return "With those arguments this call does not do all that it promised."
