"""The values that an invented state may hold."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import product
from typing import Protocol

from webapp.language.running.store import Value, Variables

WIDEST = 2_000
FROM_EACH_END = 4


def small_first(values: Iterable[int]) -> list[int]:
    return sorted(values, key=lambda value: (abs(value), value < 0))


class Candidates(Protocol):
    def numbers(self, name: str) -> Iterable[int]: ...

    def arrays(self, name: str, lengths: Iterable[int]) -> Iterable[Value]: ...

    def allows(self, number: int) -> bool:
        """Whether a variable may take this value, when the invariant leaves it no other."""


class Values:
    """The inputs' own, and one more at each end. It is told of every start before it is asked."""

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
    def _numbers(self) -> list[int]:
        return small_first(self.span)

    def numbers(self, name: str) -> list[int]:
        return self._numbers

    def arrays(self, name: str, lengths: Iterable[int]) -> Iterable[Value]:
        """An element is not widened: there is no colour beyond the last."""
        elements = small_first(self._elements.get(name) or self._any_element or self.span)
        return (array for length in lengths for array in product(elements, repeat=length))

    def allows(self, number: int) -> bool:
        return number in self.span

    @cached_property
    def _any_element(self) -> set[int]:
        return set().union(*self._elements.values())


class Reached:
    """The least and greatest few that each variable had in one run, and one more at each end."""

    def __init__(self, seen: Mapping[str, set[Value]]) -> None:
        self._few = {}
        for name, values in seen.items():
            ordered = sorted(values)
            self._few[name] = sorted({*ordered[:FROM_EACH_END], *ordered[-FROM_EACH_END:]})

    def numbers(self, name: str) -> list[int]:
        few = self._few[name] or [0]
        return small_first([*few, few[0] - 1, few[-1] + 1])

    def arrays(self, name: str, lengths: Iterable[int]) -> Iterable[Value]:
        return self._few[name]

    def allows(self, number: int) -> bool:
        return True
