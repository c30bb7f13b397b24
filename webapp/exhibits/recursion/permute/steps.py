"""The checks and kinds of step of `permute`, with their sentences."""

from math import factorial
from typing import TYPE_CHECKING

from webapp.engine.steps import SMALLER, Check, StepKind
from webapp.engine.words import counted, listed, toned
from webapp.engine.world import Moment

if TYPE_CHECKING:
    from webapp.exhibits.recursion.permute.stepper import Permute

MOST_NAMED = 4  # of the lines that repeat, and of those that are missing


def repeat_witness(world: "Permute", _: Moment) -> str:
    twice = next(letter for letter in world.text if world.text.count(letter) > 1)
    return f"“{twice}” is there more than once, so lines will repeat."


def restored_witness(world: "Permute", moment: Moment) -> str:
    order, _ = moment.calls[-1].before
    return f"It found {world.spell(order)}, but leaves {world.spell(world.order)}."


def count_witness(world: "Permute", moment: Moment) -> str:
    call = moment.calls[-1]
    _, printed = call.before
    due = factorial(call.size or 0)
    return f"It printed {counted(world.printed - printed, 'line')}, not {due:,}."


DISTINCT = Check(
    "distinct",
    "precondition",
    "i ≠ j ⇒ a[i] ≠ a[j]",
    "No letter is there twice.",
    "amber",
    repeat_witness,
)
RESTORED = Check(
    "restored",
    "contract",
    "a after = a before",
    "A call leaves the letters as it found them.",
    "blue",
    restored_witness,
)
COUNT = Check(
    "count",
    "contract",
    "lines printed = k!",
    "A call with k free letters prints k! lines.",
    "red",
    count_witness,
)


def fixed(world: "Permute", curr: int) -> str:
    return toned("teal", world.spell(world.order[:curr]))


def free(world: "Permute", curr: int) -> str:
    return toned("amber", world.spell(world.order[curr:]))


def promise(world: "Permute", curr: int) -> str:
    k = len(world.text) - curr
    if k == 1:
        return "Print the one order that is left."
    return f"Print all {factorial(k):,} orders of the last {k} letters, and put them back."


def say_start(world: "Permute") -> str:
    return f"Print every order of {free(world, 0)}: there {are(factorial(len(world.text)))}."


def are(count: int) -> str:
    return "is just one" if count == 1 else f"are {count:,}"


def say_test(world: "Permute", curr: int) -> str:
    k = len(world.text) - curr
    if k == 1:
        return f"Only {free(world, curr)} is free, and one letter has one order: the base case."
    return f"{k} letters are free, so each takes a turn at position {curr}."


def say_swap(world: "Permute", curr: int, i: int) -> str:
    chosen, other = toned("teal", world.letter(curr)), toned("amber", world.letter(i))
    if i == curr:
        return f"{chosen} has the first turn at position {curr}, so it swaps with itself."
    return f"Swap {chosen} with {other}, to give it a turn at position {curr}."


def say_swap_back(world: "Permute", curr: int, i: int) -> str:
    done, other = (toned("amber", world.letter(place)) for place in (i, curr))
    if i == curr:
        return f"{done} has had its turn at position {curr}, and is free again."
    return f"Swap {done} and {other} back, so that the letters are as this call found them."


def say_return(world: "Permute", curr: int) -> str:
    lines = counted(factorial(len(world.text) - curr), "line")
    return f"The call returns. It promised {lines}, and the letters as it found them."


def say_end(world: "Permute") -> str:
    lines = toned("teal", counted(world.printed, "line"))
    _, repeated, missing = world.faults
    faults = []
    if repeated:
        faults.append(f"{some(repeated)} {'are' if repeated[1:] else 'is'} printed more than once")
    if missing:
        faults.append(f"{some(missing)} {'are' if missing[1:] else 'is'} missing")
    if faults:
        return f"The run ends after {lines}, but {toned('berry', ', and '.join(faults))}."
    return f"Finished: {lines} printed, and the array reads {world.spell(world.order)}."


def some(lines: list[str]) -> str:
    more = len(lines) - MOST_NAMED
    return listed([*lines[:MOST_NAMED], f"{more:,} more"] if more > 0 else lines, "and")


START = StepKind("start", "def", say_start, checks=(DISTINCT,))
BEGIN = StepKind(
    "call",
    "def",
    lambda world, curr: f"The first call fixes nothing yet: all of {free(world, 0)} is free.",
    checks=(SMALLER,),
)
DESCEND = StepKind(
    "call",
    "descend",
    lambda world, curr: (
        f"With {fixed(world, curr)} fixed, trust a smaller call to arrange {free(world, curr)}."
    ),
    checks=(SMALLER,),
)
TEST = StepKind("test", "test", say_test)
PRINT = StepKind(
    "action",
    "print",
    lambda world: f"Every letter has its place, so print {fixed(world, len(world.text))}.",
    prints=lambda world: world.spell(world.order),
)
SWAP = StepKind("action", "swap", say_swap, counts=("swaps",))
SWAP_BACK = StepKind("action", "swap-back", say_swap_back, counts=("swaps",))
PRINTED = StepKind("return", "printed", say_return, checks=(RESTORED, COUNT))
RETURN = StepKind("return", "loop", say_return, checks=(RESTORED, COUNT))
FINISH = StepKind("end", "def", say_end)
