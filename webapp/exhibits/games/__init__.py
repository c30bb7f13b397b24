"""The loops that are games, written as Python steppers."""

from webapp.engine.exhibit import Exhibit
from webapp.exhibits.games import bag, chameleons, chase, farm

EXHIBITS: tuple[Exhibit, ...] = (chase.EXHIBIT, farm.EXHIBIT, bag.EXHIBIT, chameleons.EXHIBIT)
