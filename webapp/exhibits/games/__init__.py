"""The loops that are games, written as Python steppers."""

from webapp.engine.exhibit import Exhibit
from webapp.exhibits.games import chase

EXHIBITS: tuple[Exhibit, ...] = (chase.EXHIBIT,)
