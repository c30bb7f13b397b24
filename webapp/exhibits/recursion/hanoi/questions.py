"""Hanoi's own questions."""

from collections.abc import Iterator

from webapp.engine.jobs import Job
from webapp.engine.outlook import Outlook
from webapp.engine.questions import Draft, asks
from webapp.engine.words import counted
from webapp.exhibits.recursion.hanoi.pegs import PEGS, Position, legal_moves, spell_move, third


@asks("move", "Which disk goes where?")
def move(outlook: Outlook) -> Job[Draft | None]:
    futures = [] if outlook.run.address.me else (yield from outlook.rises("moves"))
    if not futures or futures[0].state["moved"]["disk"] is None:
        return None
    played = futures[0]
    call = played.stack[-1].args
    why = f"The call that moves it is hanoi({', '.join(map(str, call.values()))}). {played.say}"
    wrong = wrong_moves(outlook.now.state["pegs"], **played.state["moved"])
    right = {spell_move(**played.state["moved"]): why}
    text = "Which disk moves next, and where?"
    return Draft(text, right, wrong, played.step, given_away=outlook.foretold)


def wrong_moves(pegs: Position, disk: int, source: str, dest: str) -> Iterator[tuple[str, str]]:
    legal = legal_moves(pegs)

    def tried(start: str, end: str) -> tuple[str, str]:
        top = pegs[start][-1]
        if (start, end) not in legal:
            why = f"Disk {top} would lie on the smaller disk {pegs[end][-1]}."
        elif start == source:
            why = f"The right disk, but {end} is its call’s spare peg, and {dest} the destination."
        else:
            why = f"That is legal, but the call that moves disk {disk} has its turn first."
        return spell_move(top, start, end), why

    # Both moves of two disks, so that no disk stands out by being offered twice.
    yield tried(source, third(source, dest))
    others = sorted((peg for peg in PEGS if pegs[peg] and peg != source), key=lambda p: pegs[p][-1])
    for start in others:
        yield from (tried(start, end) for end in PEGS if end != start)
    if len(pegs[source]) > 1:
        bottom = pegs[source][0]
        why = f"Disk {bottom} cannot move until the disks on it are out of the way."
        yield from ((spell_move(bottom, source, end), why) for end in PEGS if end != source)


@asks("call", "Which call comes next?")
def call(outlook: Outlook) -> Job[Draft | None]:
    """Asked of the call on top of the stack, and only about a call that it makes itself."""
    now = outlook.now
    made = next((f for f in (yield from outlook.coming()) if f.kind in ("call", "return")), None)
    if outlook.run.address.flaw or not (made and made.kind == "call" and len(made.stack) > 1):
        return None
    caller = made.stack[-2]
    if not now.stack or now.stack[-1].step != caller.step:
        return None
    k, source, dest, spare = caller.args.values()
    clearing = made.stack[-1].args["source"] == source
    start, end = (source, spare) if clearing else (spare, dest)
    smaller = "disk 1" if k == 2 else f"the {k - 1} smaller disks"

    def spell(size: int, start: str, end: str) -> str:
        return f"hanoi({size}, {start}, {end}, {third(start, end)})"

    if clearing:
        why = f"Disk {k} needs {dest} to be free, so {smaller} must wait on the spare peg, {spare}."
        mixed = f"That would leave {smaller} on {dest}, just where disk {k} has to go."
    else:
        why = f"Disk {k} is in place, so {smaller} can follow it from {spare} to {dest}."
        mixed = f"{source} is where {smaller} began, but the first call moved on to {spare}."
    endless = f"A call for all {k} disks is no smaller than this one, so it would never end."
    return Draft(
        f"This is {spell(k, source, dest)}. Which call does it make next?",
        {spell(k - 1, start, end): why},
        [
            (spell(k - 1, source, dest), mixed),
            (spell(k, start, end), endless),
            (spell(k, source, dest), "That is this very call again, so it would never end."),
        ],
        made.step,
        code=True,
    )


@asks("cost", "How many moves does this call make?")
def cost(outlook: Outlook) -> Job[Draft | None]:
    now = outlook.now
    if now.kind != "call" or outlook.run.address.flaw or (k := now.stack[-1].args["k"]) < 3:
        return None
    cursor = yield from outlook.cursor()
    yield from cursor.step_out()
    moves = cursor.count("moves") - now.counters["moves"]
    half = moves // 2
    return Draft(
        f"How many moves does this call make, to shift {k} disks?",
        {f"{moves:,}": f"Two calls of {counted(half, 'move')} each, and 1 move for disk {k}."},
        [
            (f"{2 * half:,}", f"That counts the two smaller calls, but not the move of disk {k}."),
            (
                f"{half + 1:,}",
                "The smaller disks move twice: out of the way, and then back on top.",
            ),
            (
                f"{2 * k - 1:,}",
                "The smaller disks are a tower too, and cannot move just twice each.",
            ),
        ],
        cursor.count(),
    )


QUESTIONS = (move, call, cost)
