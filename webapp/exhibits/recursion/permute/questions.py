"""The questions of `permute`."""

from collections.abc import Sequence
from dataclasses import replace

from webapp.engine.jobs import Job
from webapp.engine.outlook import Outlook
from webapp.engine.questions import Draft, asks
from webapp.engine.run import Run
from webapp.engine.running.tally import Goal
from webapp.exhibits.recursion.permute.steps import SWAP_BACK

FREE = range(2, 5)  # how many letters a call may arrange, for a person to follow it


def swapped(letters: Sequence[str], i: int, j: int) -> str:
    after = list(letters)
    after[i], after[j] = after[j], after[i]
    return "".join(after)


@asks("printed", "What is printed next?")
def printed(outlook: Outlook) -> Job[Draft | None]:
    address, count = outlook.run.address, outlook.now.counters["printed"]
    futures = yield from outlook.rises("printed")
    if not futures or len(letters := futures[0].state["letters"]) < 2:
        return None
    played = futures[0]
    if address.flaw:
        sound = Run(replace(address, flaw=None)).frame_at(Goal("printed", count + 1))
        expected = "".join(sound.state["letters"])
        why = hint = "The letters are printed as the swaps of this flawed program leave them."
        wrong = [(expected, "The sound program prints that next, but this one has a flaw.")]
    elif count:
        before = (yield from outlook.at(Goal("printed", count))).state
        last, origins = before["letters"], played.state["origins"]
        curr = next(i for i, origin in enumerate(origins) if origin != before["origins"][i])
        why = f"Position {curr} is the deepest with a letter left to try: {letters[curr]} is next."
        hint = f"{letters[curr]} is next at position {curr}, and no position before it changes."
        wrong = misremembered(last, letters, curr)
    else:
        why = hint = "Each letter first swaps with itself, so the text comes out as it was given."
        wrong = []
    wrong += [
        (swapped(letters, -2, -1), hint),
        (swapped(letters, 0, 1), hint),
        ("".join(reversed(letters)), hint),
    ]
    right = {"".join(letters): why}
    # With no swap to come, the line is just the letters as they stand.
    told = played.counters["swaps"] == outlook.now.counters["swaps"]
    return Draft("What is printed next?", right, wrong, played.step, code=True, given_away=told)


def misremembered(last: list[str], letters: list[str], curr: int) -> list[tuple[str, str]]:
    """What follows the line `last`, for someone who has the algorithm slightly wrong."""
    in_order = "".join([*letters[: curr + 1], *sorted(letters[curr + 1 :])])
    not_undone = swapped(last, curr, last.index(letters[curr], curr))
    return [
        (in_order, "That is dictionary order. A swap leaves the other letters where they are."),
        (not_undone, "That forgets the swaps back, which come before the next letter’s turn."),
    ]


@asks("swap", "What does the next swap do?")
def swap(outlook: Outlook) -> Job[Draft | None]:
    coming = yield from outlook.coming()
    if not (coming and (pair := coming[-1].state["swapped"])) or pair[0] == pair[1]:
        return None
    played, before, (curr, i) = coming[-1], outlook.now.state["letters"], pair
    if played.line == outlook.listing.marks.get(SWAP_BACK.mark):
        mistake = "The call must undo its last swap before it makes another."
        onward = (i + 1) % len(before)
    else:
        mistake = f"It is the turn of the letter at position {i} to stand at position {curr}."
        onward = i - 1 if i - 1 > curr else (i + 1) % len(before)
    wrong = [
        (swapped(before, curr, onward), mistake),
        ("".join(outlook.run.address.inputs["text"]), "Swaps are undone one at a time."),
        (swapped(before, i - 1, i), f"This call swaps with position {curr}, not a neighbour."),
        ("".join(before), f"Positions {curr} and {i} differ, so the letters do move."),
    ]
    right = {"".join(played.state["letters"]): played.say}
    text = "What do the letters read after the next swap?"
    return Draft(text, right, wrong, played.step, code=True)


@asks("restored", "What does this call leave behind?")
def restored(outlook: Outlook) -> Job[Draft | None]:
    now = outlook.now
    made = now if now.kind == "call" else next(iter((yield from outlook.coming())), now)
    if made.kind != "call":
        return None
    letters, curr = made.state["letters"], made.stack[-1].args["curr"]
    futures = (yield from outlook.returns(made)) if len(letters) - curr in FREE else []
    if not futures:
        return None
    played = futures[0]
    found, left = "".join(letters), "".join(played.state["letters"])
    last = yield from outlook.at(Goal("printed", played.counters["printed"]))
    why = "It undoes each swap that it makes, so it leaves the letters as it found them."
    return Draft(
        f"permute({curr}) is called on {found}. What do the letters read when it returns?",
        {left: why if left == found else "It does not undo its swaps, and so breaks its promise."},
        [
            (found, "That is what it promises, but this program does not swap back."),
            (last.output or found, "That is its last line of output, but swaps back follow it."),
            ("".join(outlook.run.address.inputs["text"]), "It leaves its callers’ swaps alone."),
            (swapped(letters, -2, -1), "That follows only part of the swaps that it makes."),
        ],
        played.step,
        code=True,
    )


QUESTIONS = (printed, swap, restored)
