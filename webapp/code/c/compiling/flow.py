"""A function as straight segments joined by jumps, and its layout in Python, which has no goto.

A segment with one way in is written where it is jumped to. The others are the arms of a loop
that chooses by number, and one that jumps back to itself is a Python loop, with no choosing.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from webapp.code.c.compiling.symbols import Site

Line = tuple[str, Site]

_DEEPEST = 40  # Python allows 100 levels of indentation.


@dataclass(eq=False)
class Segment:
    """With no `targets`, its last line returns. With two, `test` chooses the first."""

    lines: list[Line] = field(default_factory=list)
    test: Line | None = None
    targets: tuple[Segment, ...] = ()


class Flow:
    def __init__(self) -> None:
        self.entry = self.current = Segment()

    def jump(self, target: Segment) -> None:
        self.current.targets = (target,)
        self.current = Segment()

    def branch(self, test: Line, yes: Segment, no: Segment) -> None:
        self.current.test, self.current.targets = test, (yes, no)
        self.current = Segment()

    def enter(self, segment: Segment) -> None:
        """Goes on in `segment`, which control falls into."""
        self.jump(segment)
        self.current = segment

    def lay_out(self, site: Site) -> list[Line]:
        """`site` is given to the lines that only steer."""
        return _Layout(self.entry, site).lines()


class _Layout:
    def __init__(self, entry: Segment, site: Site) -> None:
        self._site = site
        self._ways_in = Counter([entry])
        waiting = [entry]
        while waiting:
            for target in waiting.pop().targets:
                self._ways_in[target] += 1
                if self._ways_in[target] == 1:
                    waiting.append(target)
        self._heads = [entry]
        self._numbers = {entry: 0}

    def lines(self) -> list[Line]:
        # Writing an arm finds more heads, so the list grows as it is read.
        arms = [list(self._written(head, head, 0)) for head in self._heads]
        if len(arms) == 1 and self._ways_in[self._heads[0]] == 1:
            return arms[0]
        return [("arm = 0", self._site), *self._under("while True:", self._chosen(arms, 0))]

    def _chosen(self, arms: list[list[Line]], first: int) -> list[Line]:
        if len(arms) == 1:
            return self._under("while True:", arms[0])
        half = len(arms) // 2
        return [
            *self._under(f"if arm < {first + half}:", self._chosen(arms[:half], first)),
            *self._under("else:", self._chosen(arms[half:], first + half)),
        ]

    def _under(self, opening: str, lines: list[Line]) -> list[Line]:
        return [(opening, self._site), *((" " + code, site) for code, site in lines)]

    def _written(self, segment: Segment, head: Segment, depth: int) -> Iterator[Line]:
        indent = " " * depth
        while True:
            yield from ((indent + code, site) for code, site in segment.lines)
            if not segment.targets:
                return
            if segment.test:
                yield f"{indent}if {segment.test[0]}:", segment.test[1]
                if self._ways_in[segment.targets[0]] == 1 and depth < _DEEPEST:
                    yield from self._written(segment.targets[0], head, depth + 1)
                else:
                    yield f"{indent} {self._jump(segment.targets[0], head)}", self._site
            segment = segment.targets[-1]
            if self._ways_in[segment] > 1:
                yield indent + self._jump(segment, head), self._site
                return

    def _jump(self, target: Segment, head: Segment) -> str:
        if target is head:
            return "continue"
        if target not in self._numbers:
            self._numbers[target] = len(self._heads)
            self._heads.append(target)
        return f"arm = {self._numbers[target]}; break"
