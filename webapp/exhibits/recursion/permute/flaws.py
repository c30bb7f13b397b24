"""Two wrong ways to write `permute`."""

from dataclasses import replace

from webapp.engine.steps import Call, Return, Step, Stepper
from webapp.exhibits.recursion.permute.stepper import PERMUTE, Permute
from webapp.exhibits.recursion.permute.steps import DESCEND, PRINTED, SWAP, SWAP_BACK, TEST


def no_swap_back(world: Permute, curr: int) -> Stepper[Return | None]:
    a = world.order
    yield Step(TEST, (curr,))
    if curr == len(a) - 1:
        yield world.print()
        return Return(PRINTED)
    for i in range(curr, len(a)):
        a[curr], a[i] = a[i], a[curr]  # Nothing undoes this.
        yield Step(SWAP, (curr, i))
        yield Call(DESCEND, world.routine, (curr + 1,))
    return None


def loop_starts_late(world: Permute, curr: int) -> Stepper[Return | None]:
    a = world.order
    yield Step(TEST, (curr,))
    if curr == len(a) - 1:
        yield world.print()
        return Return(PRINTED)
    for i in range(curr + 1, len(a)):  # The letter that is at curr never has its turn there.
        a[curr], a[i] = a[i], a[curr]
        yield Step(SWAP, (curr, i))
        yield Call(DESCEND, world.routine, (curr + 1,))
        a[curr], a[i] = a[i], a[curr]
        yield Step(SWAP_BACK, (curr, i))
    return None


FLAWED = {
    "no-swap-back": replace(PERMUTE, stepper=no_swap_back),
    "loop-starts-late": replace(PERMUTE, stepper=loop_starts_late),
}
