"""The inputs on which a program is tried, in any language: all the small ones, then some larger.

ranges = [Range("n", 3), Range("a", (3, 1, 4), values=(0, 2), lengths=(1, 4))]
bounds = bounds_of(ranges)
bounds.cases()          # every case within the ranges, smallest first
bounds.larger([18])     # negatives, a program's constants and their neighbours, seeded ones
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from math import prod
from random import Random
from typing import Any, TypeAlias

from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.engine.exhibit import Bounds
from webapp.engine.words import counted, listed

Value: TypeAlias = Any  # a bool, an int, a tuple of ints or a str
Case: TypeAlias = dict[str, Value]

NUMBERS, ELEMENTS, LENGTHS, LETTERS = (0, 5), (-1, 1), (0, 4), "abc"  # where none are given
MOST_CONSTANTS = 12
NEARBY_CASES, SEEDED_CASES = 400, 60
LONGEST_SEEDED, LARGEST_SEEDED = 12, 100


@dataclass(frozen=True)
class Range:
    """An input, and the values to try for it. Its default tells its kind. Ends are included."""

    name: str
    default: Value
    values: tuple[int, int] | None = None  # of a number, or of an array's elements
    lengths: tuple[int, int] | None = None  # of an array or a string
    letters: str = ""  # of a string

    @property
    def is_sequence(self) -> bool:
        return isinstance(self.default, tuple | str)

    @property
    def ends(self) -> tuple[int, int]:
        return self.values or (ELEMENTS if self.is_sequence else NUMBERS)

    @property
    def sizes(self) -> range:
        shortest, longest = self.lengths or LENGTHS
        return range(shortest, longest + 1)

    @property
    def items(self) -> Sequence[Value]:
        """Its values, or those of its elements."""
        if isinstance(self.default, str):
            return self.letters or LETTERS
        low, high = self.ends
        return (False, True) if isinstance(self.default, bool) else range(low, high + 1)

    def joined(self, items: Sequence[Value]) -> Value:
        return "".join(items) if isinstance(self.default, str) else tuple(items)

    def count(self) -> int:
        """How many values it has, or some number past the limit. Long arrays count for more."""
        width = len(self.items[: limits.CHECK_INPUTS + 1])
        if self.is_sequence:
            return sum(width ** min(n, 20) * (1 + n // 20) for n in self.sizes)
        return width

    def every_value(self) -> Sequence[Value]:
        if not self.is_sequence:
            return self.items
        rows = (product(self.items, repeat=n) if n else [()] for n in self.sizes)
        return [self.joined(row) for same_length in rows for row in same_length]

    def drawn(self, random: Random) -> Value:
        """A random value that is like its default."""
        low, high = self.ends
        if isinstance(self.default, bool):
            return random.random() < 0.5
        if not self.is_sequence:
            return random.randint(low, high)
        length = len(self.default) or self.sizes[-1]
        if isinstance(self.default, str):
            return "".join(random.choices([*self.items, *self.default], k=length))
        low, high = min((low, *self.default)), max((high, *self.default))
        return tuple(random.randint(low, high) for _ in range(length))

    def words(self) -> str:
        if isinstance(self.default, bool):
            return f"{self.name} true or false"
        among = "from {} to {}".format(*self.ends).replace("-", "−")
        if not self.is_sequence:
            return f"every {self.name} {among}"
        noun = "value"
        if isinstance(self.default, str):
            noun, among = "letter", f"from “{self.items}”"
        return f"every {self.name} of {self.sizes[0]} to {counted(self.sizes[-1], noun)} {among}"


def bounds_of(ranges: Sequence[Range], most: int = limits.CHECK_INPUTS) -> Bounds:
    """Ranges that were not declared are narrowed until there are at most `most` small cases."""
    fitted = narrowed(ranges, most)
    words = listed([each.words() for each in fitted] or ["the program, which has no inputs"], "and")
    if fitted != list(ranges):
        words += f" (narrowed, to stay within {most:,} cases)"
    return Bounds(words, partial(small_cases, fitted), larger=partial(larger_cases, ranges))


def narrowed(ranges: Sequence[Range], most: int) -> list[Range]:
    """The input that has the most values gives some up, again and again."""
    fitted = list(ranges)
    counts = [each.count() for each in fitted]
    while prod(counts) > most:
        smaller = {n: one for n, own in enumerate(ranges) if (one := _narrower(fitted[n], own))}
        if not smaller:
            break
        widest = max(smaller, key=lambda n: (counts[n], n))
        fitted[widest], counts[widest] = smaller[widest], smaller[widest].count()
    return fitted


def _narrower(now: Range, declared: Range) -> Range | None:
    low, high = now.ends
    if now.is_sequence and not declared.lengths and len(now.sizes) > 1:
        return replace(now, lengths=(now.sizes[0], now.sizes[-2]))
    if not (declared.values or isinstance(now.default, bool | str)) and low < high:
        return replace(now, values=(low, high - 1))
    return None


def small_cases(ranges: Sequence[Range]) -> Iterator[Case]:
    """Raises BadInput if there are too many."""
    if prod(each.count() for each in ranges) > limits.CHECK_INPUTS:
        raise BadInput(
            "program",
            f"The inputs’ ranges make more than the limit of {limits.CHECK_INPUTS:,} cases to "
            "check. Narrow them, as in input n = 5 in 0..9.",
        )
    names = [each.name for each in ranges]
    sized = [[(size_of(value), value) for value in each.every_value()] for each in ranges]
    for case in sorted(product(*sized), key=lambda case: sum(size for size, _ in case)):
        yield {name: value for name, (_, value) in zip(names, case, strict=True)}


def size_of(value: Value) -> int:
    """Smaller cases come first, and a shorter array is smaller whatever is in it."""
    if isinstance(value, str):
        return 1_000 * len(value) + sum(ord(letter) % 32 for letter in value)
    if isinstance(value, tuple):
        return 1_000 * len(value) + sum(map(size_of, value))
    return int(2 * abs(value) + (value < 0))


def size_of_case(case: Mapping[str, Value]) -> int:
    return sum(map(size_of, case.values()))


def larger_cases(ranges: Sequence[Range], constants: Sequence[int] = ()) -> Iterator[Case]:
    """Cases beyond the ranges, none twice, and the same ones on every machine."""
    numbers, random, seen = notable_numbers(constants), Random(0), set()
    nearby = sorted(_nearby_cases(ranges, numbers, random), key=size_of_case)
    seeded = sorted(
        (_seeded_case(ranges, n, random) for n in range(SEEDED_CASES)), key=size_of_case
    )
    for case in (*nearby, *seeded):
        key = tuple(case.values())
        if key not in seen and not all(is_within(each, case[each.name]) for each in ranges):
            seen.add(key)
            yield case


def is_within(limit: Range, value: Value) -> bool:
    if limit.is_sequence:
        return len(value) in limit.sizes and all(item in limit.items for item in value)
    return value in limit.items


def notable_numbers(constants: Sequence[int]) -> list[int]:
    """Small numbers of either sign, and each constant with its neighbours."""
    own = [n for n in dict.fromkeys(constants) if 2 < abs(n) < 10**18][:MOST_CONSTANTS]
    near = {sign * (n + step) for n in own for step in (-1, 0, 1) for sign in (1, -1)}
    return sorted({*range(-3, 4), *near}, key=size_of)


def _nearby_cases(ranges: Sequence[Range], numbers: Sequence[int], random: Random) -> list[Case]:
    """Every combination of notable values if there are few, and otherwise a seeded sample."""
    names = [each.name for each in ranges]
    options = [_notable_values(each, numbers) for each in ranges]
    if prod(map(len, options)) <= NEARBY_CASES:
        return [dict(zip(names, values, strict=True)) for values in product(*options)]
    # One input changes at a time, so that the others' defaults can still meet the precondition.
    usual = {each.name: each.default for each in ranges}
    share = max(4, NEARBY_CASES // 2 // len(ranges))
    pairs = list(zip(names, options, strict=True))
    alone = [usual | {name: value} for name, values in pairs for value in values[:share]]
    together = [
        {name: random.choice(values) for name, values in pairs} for _ in range(NEARBY_CASES // 2)
    ]
    return alone + together


def _notable_values(limit: Range, numbers: Sequence[int]) -> list[Value]:
    if isinstance(limit.default, bool):
        return [False, True]
    low, high = limit.ends
    if not limit.is_sequence:
        return sorted({*numbers, low - 1, low, high, high + 1}, key=size_of)
    usual = limit.items[0]
    odd_ones = [*limit.items[:3], *"A0 z"] if isinstance(limit.default, str) else numbers
    rows = [row for x in odd_ones for row in ((x,), (x, x), (usual, x), (x, usual))]
    lengths = {limit.sizes[-1] + 1, *(n for n in numbers if 0 <= n <= 2 * LONGEST_SEEDED)}
    rows += [(usual,) * length for length in lengths]
    return sorted({limit.joined(row) for row in rows}, key=lambda row: (size_of(row), row))


def _seeded_case(ranges: Sequence[Range], number: int, random: Random) -> Case:
    """Preconditions often want a sorted array, no negatives, or a number that is a length."""
    length = random.randint(2, LONGEST_SEEDED)
    high = random.choice((9, 30, LARGEST_SEEDED))
    low = -high if number % 3 == 2 else 0
    has_sequence = any(each.is_sequence for each in ranges)

    def value(limit: Range) -> Value:
        if isinstance(limit.default, bool):
            return random.random() < 0.5
        if not limit.is_sequence:
            lengths = (length, length, length - 1, random.randrange(length)) if has_sequence else ()
            return random.choice((*lengths, random.randint(low, high), random.randint(low, high)))
        if isinstance(limit.default, str):
            row = random.choices([*limit.items, *limit.default], k=length)
        else:
            ends = limit.ends if number % 4 == 3 else (low, high)
            row = [random.randint(*ends) for _ in range(length)]
        return limit.joined(sorted(row) if number % 2 == 0 else row)

    return {each.name: value(each) for each in ranges}
