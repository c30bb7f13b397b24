"""How the hunter and the prey move when no viewer plays them."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from webapp.engine.steps import AT_RANDOM
from webapp.exhibits.games.board import distance, gap, longer_axis, towards

if TYPE_CHECKING:
    from webapp.exhibits.games.chase.stepper import Chase

Strategy: TypeAlias = Callable[["Chase"], str]  # gives the way that the hunter steps


def larger_gap(world: "Chase") -> str:
    """Both of the book's loops come to this: shrink the larger of h and v."""
    hunter, prey = world.hunter, world.prey
    return towards(hunter, prey, longer_axis(hunter, prey, tie=world.vertical))


def preys_way(world: "Chase") -> str:
    if world.evade == "random":
        return AT_RANDOM
    book = books_way(world)
    if world.evade == "book":
        return book
    offers = world.offers
    if world.fewest is None:
        return max(offers, key=lambda way: distance(world.hunter, offers[way].square))
    return max(offers, key=lambda way: (offers[way].best, way == book))


def books_way(world: "Chase") -> str:
    """The prey of the book's argument for optimality."""
    hunter, prey, horizontal = world.hunter, world.prey, 1 - world.vertical
    if world.corner:
        wishes = [towards(hunter, prey, horizontal), towards(hunter, prey, world.vertical)]
    elif world.h:
        wishes = [towards(prey, hunter, horizontal)]
    else:
        b = world.corners["B"]
        axes = horizontal, world.vertical
        wishes = [towards(prey, b, axis) for axis in axes if gap(prey, b, axis)]
    return next(way for way in (*wishes, *world.offers) if way in world.offers)
