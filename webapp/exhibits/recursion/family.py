"""What the recursion exhibits have in common."""

from collections.abc import Iterator
from math import perm

from webapp.engine.exhibit import Level

PANELS = ("listing", "stack", "tree", "checks", "output", "counters", "cost", "explanation")
OPENS = ("listing", "stack")


def branching_levels(n: int, work: str, base: str, bound: str = "") -> Iterator[Level]:
    """The levels of a tree in which a call of size k makes k calls, and does `work` for each."""
    for k in range(n, 0, -1):
        text = f"T({k}) = {k}·T({k - 1}) + {k}{work}" if k > 1 else f"T(1) = {base}"
        yield Level(f"{bound if k < n else ''}{perm(n, n - k):,}", text)
