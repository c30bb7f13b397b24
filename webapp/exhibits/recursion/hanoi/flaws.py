"""Three wrong ways to write `hanoi`."""

from dataclasses import replace

from webapp.engine.steps import Call, Step, Stepper
from webapp.exhibits.recursion.hanoi.stepper import HANOI, Hanoi
from webapp.exhibits.recursion.hanoi.steps import CLEAR, MOVE, MOVE_ONE, RESTACK, TEST


def pegs_mixed_up(world: Hanoi, k: int, source: str, dest: str, spare: str) -> Stepper[None]:
    yield Step(TEST, (k,))
    if k == 1:
        yield world.move(MOVE_ONE, k, source, dest)
    else:
        yield Call(CLEAR, world.routine, (k - 1, source, spare, dest))
        yield world.move(MOVE, k, source, dest)
        # The smaller disks are on the spare peg by now, and not on the source.
        yield Call(RESTACK, world.routine, (k - 1, source, dest, spare))


def big_disk_first(world: Hanoi, k: int, source: str, dest: str, spare: str) -> Stepper[None]:
    yield Step(TEST, (k,))
    if k == 1:
        yield world.move(MOVE_ONE, k, source, dest)
    else:
        yield world.move(MOVE, k, source, dest)  # The smaller disks are still on top of it.
        yield Call(CLEAR, world.routine, (k - 1, source, spare, dest))
        yield Call(RESTACK, world.routine, (k - 1, spare, dest, source))


def no_base_case(world: Hanoi, k: int, source: str, dest: str, spare: str) -> Stepper[None]:
    yield Call(CLEAR, world.routine, (k - 1, source, spare, dest))  # This never returns.
    yield world.move(MOVE, k, source, dest)
    yield Call(RESTACK, world.routine, (k - 1, spare, dest, source))


FLAWED = {
    "pegs-mixed-up": replace(HANOI, stepper=pegs_mixed_up),
    "big-disk-first": replace(HANOI, stepper=big_disk_first),
    "no-base-case": replace(HANOI, stepper=no_base_case),
}
