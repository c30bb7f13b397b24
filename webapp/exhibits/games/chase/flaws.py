"""Two wrong ways for the hunter to move."""

from webapp.exhibits.games.board import X, Y, gap, longer_axis, towards
from webapp.exhibits.games.chase.rules import Strategy
from webapp.exhibits.games.chase.stepper import Chase


def smaller_gap(world: Chase) -> str:
    hunter, prey = world.hunter, world.prey
    longer = longer_axis(hunter, prey, tie=world.vertical)
    shorter = 1 - longer
    return towards(hunter, prey, shorter if gap(hunter, prey, shorter) else longer)


def sideways_first(world: Chase) -> str:
    hunter, prey = world.hunter, world.prey
    return towards(hunter, prey, X if gap(hunter, prey, X) else Y)


# With what the listing shows for each of the hunter's moves.
FLAWED: dict[str, tuple[str, Strategy]] = {
    "smaller-first": ("shrink the smaller gap", smaller_gap),
    "sideways-first": ("go sideways first", sideways_first),
}
