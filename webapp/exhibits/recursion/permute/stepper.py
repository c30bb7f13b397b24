"""Permutations by swap, recurse, and swap back."""

from collections.abc import Iterable
from math import factorial
from typing import Any, TypeAlias

from webapp.engine.steps import SMALLER, Call, Check, End, Return, Routine, Step, Stepper, unless
from webapp.engine.world import Moment, World
from webapp.exhibits.recursion.permute import steps
from webapp.exhibits.recursion.permute.output import NONE_KNOWN, Faults, faults_of
from webapp.exhibits.recursion.permute.steps import (
    DESCEND,
    MOST_NAMED,
    PRINT,
    PRINTED,
    SWAP,
    SWAP_BACK,
    TEST,
)

Saved: TypeAlias = tuple[bytes, int]


def permute(world: "Permute", curr: int) -> Stepper[Return | None]:
    """Print every order of the letters from position curr on."""
    a = world.order
    yield Step(TEST, (curr,))
    if curr == len(a) - 1:
        yield world.print()
        return Return(PRINTED)
    for i in range(curr, len(a)):
        a[curr], a[i] = a[i], a[curr]
        yield Step(SWAP, (curr, i))
        yield Call(DESCEND, PERMUTE, (curr + 1,))
        a[curr], a[i] = a[i], a[curr]
        yield Step(SWAP_BACK, (curr, i))
    return None


def size(world: "Permute", curr: int) -> int:
    return len(world.text) - curr


def effect(world: "Permute", curr: int) -> None:
    world.printed += factorial(size(world, curr))


def breaches(world: "Permute", before: Saved, _: None, curr: int) -> tuple[Check, ...]:
    order, printed = before
    restored = world.order == order or world.spell(world.order) == world.spell(order)
    complete = world.printed - printed == factorial(size(world, curr))
    return unless(restored, steps.RESTORED) + unless(complete, steps.COUNT)


def label(world: "Permute", curr: int) -> str:
    return (
        world.spell(world.order[:curr]) + "…" if size(world, curr) > 1 else world.spell(world.order)
    )


PERMUTE = Routine(
    "permute",
    "def",
    permute,
    ("curr",),
    steps.RETURN,
    label=label,
    promise=steps.promise,
    locals=("i",),
    size=size,
    breaches=breaches,
    effect=effect,
)


class Permute(World):
    checks = (steps.DISTINCT, SMALLER, steps.RESTORED, steps.COUNT)

    def __init__(self, text: tuple[str, ...], routine: Routine) -> None:
        self.text, self.routine = text, routine
        # Indices into the text, so that two equal letters are still two pieces in the picture.
        self.order = bytearray(range(len(text)))
        self.printed = 0

    @property
    def faults(self) -> Faults:
        if self.routine is PERMUTE and len(set(self.text)) == len(self.text):
            return NONE_KNOWN
        return faults_of(Permute, self.text, self.routine)

    def letter(self, position: int) -> str:
        return self.text[self.order[position]]

    def spell(self, order: Iterable[int]) -> str:
        return "".join(self.text[origin] for origin in order)

    def run(self) -> Stepper[None]:
        yield Step(steps.START, (), unless(len(set(self.text)) == len(self.text), steps.DISTINCT))
        yield Call(steps.BEGIN, self.routine, (0,))
        yield End(steps.FINISH)

    def print(self) -> Step:
        self.printed += 1
        return Step(PRINT)

    def save(self) -> Saved:
        return bytes(self.order), self.printed

    def restore(self, saved: Saved) -> None:
        self.order[:], self.printed = saved

    def state(self, moment: Moment) -> dict[str, Any]:
        kind = moment.kind
        curr = moment.calls[-1].args[0] if moment.calls else 0
        return {
            "letters": [self.text[origin] for origin in self.order],
            "origins": list(self.order),
            "fixed": curr + (kind in (SWAP, PRINT)),
            "swapped": moment.facts if kind in (SWAP, SWAP_BACK) else None,
            "repeats": self.faults.repeats.get(self.printed) if kind is PRINT else None,
            "missing": self.faults.missing[:MOST_NAMED] if kind is steps.FINISH else [],
        }
