"""The loops that are games, written as Python steppers."""

from webapp.engine.exhibit import Exhibit

EXHIBITS: tuple[Exhibit, ...] = ()
