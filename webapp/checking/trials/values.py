"""The values that an invented state may hold: the inputs' own, and one more at each end."""

from collections.abc import Iterable
from functools import cached_property

from webapp.language.running.store import Variables

WIDEST = 2_000


def small_first(values: Iterable[int]) -> list[int]:
    return sorted(values, key=lambda value: (abs(value), value < 0))


class Values:
    """It is told of every start before it is asked anything."""

    def __init__(self) -> None:
        self._low = self._high = 0
        self._elements: dict[str, set[int]] = {}

    def note(self, start: Variables) -> None:
        for name, value in start.items():
            if type(value) is tuple:
                self._elements.setdefault(name, set()).update(value)
                self._high = max(self._high, len(value))
            elif type(value) is int:
                self._low, self._high = min(self._low, value), max(self._high, value)

    @cached_property
    def span(self) -> range:
        ends = self._low, self._high, *self._any_element
        return range(max(min(ends) - 1, -WIDEST), min(max(ends) + 1, WIDEST) + 1)

    @cached_property
    def numbers(self) -> list[int]:
        return small_first(self.span)

    def elements(self, array: str) -> list[int]:
        """An element is not widened: there is no colour beyond the last."""
        return small_first(self._elements.get(array) or self._any_element or self.span)

    @cached_property
    def _any_element(self) -> set[int]:
        return set().union(*self._elements.values())
