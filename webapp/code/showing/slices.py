"""Which part of an array each call of a recursion works on, judged by its arguments alone.

A call may be given the array and two indices, a pointer and a length, or a copy of a part. Each
reading is tried, and the first under which calls lie within their callers is taken.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise

from webapp.code.memory import Block, Cell, Memory, Slice
from webapp.code.showing.naming import WHOLE_NUMBER

VALUES_KEPT = 48  # A longer array has no room for the numbers of its finished slices.

Span = tuple[int, int]


@dataclass(eq=False)
class Given:
    """One call of a recursive function, with the memory at its start and at its return."""

    step: int
    end: int | None
    before: Memory
    after: Memory | None
    caller: "Given | None"
    callees: list["Given"] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.depth: int = self.caller.depth + 1 if self.caller else 0
        self.scope = self.before.scopes[-1]
        self.numbers = whole_numbers(self.scope.cells)
        arrays = {block.id: block for block in self.before.blocks if is_numeric(block)}
        cells = (*self.scope.cells, *(c for s in self.before.scopes if s.step < 0 for c in s.cells))
        self.pointer = next((cell for cell in cells if cell.target in arrays), Cell())
        self.array = arrays.get(self.pointer.target or 0)

    @property
    def texts(self) -> list[str]:
        return texts_of(self.array)

    def family(self) -> Iterator["Given"]:
        yield self
        for callee in self.callees:
            yield from callee.family()


def is_numeric(block: Block) -> bool:
    """Whether it is an array of numbers, all of which are drawn."""
    whole = block.shape == "array" and len(block.cells) == block.length and not block.gone
    texts = (cell.text or "0" for cell in block.cells)
    plain = all(cell.target is None for cell in block.cells)
    return whole and plain and all(text.lstrip("-")[:1].isdigit() for text in texts)


def texts_of(block: Block | None) -> list[str]:
    return [cell.text or "" for cell in block.cells] if block else []


def whole_numbers(cells: Sequence[Cell]) -> dict[str, int]:
    return {c.name: int(c.text) for c in cells if c.text and WHOLE_NUMBER.fullmatch(c.text)}


def slices_of(root: Given) -> list[Slice]:
    """In the order of their calls. There are none if no reading fits."""
    calls = list(root.family())
    if root.array is None or len(calls) < 2 or any(call.array is None for call in calls):
        return []
    shared = all(call.pointer.target == root.array.id for call in calls)
    for spans in by_indices(calls) if shared else [by_copies(calls)]:
        if nests(spans, root.array.length):
            return [slice_of(call, spans[call], shared, root.array.length) for call in calls]
    return []


def by_indices(calls: list[Given]) -> Iterator[dict[Given, Span]]:
    root = calls[0]
    names = [name for name in root.numbers if all(name in call.numbers for call in calls)]
    if all(call.pointer.offset == 0 for call in calls):
        # The last index may be that of the last element, or one more. Lengths tell which.
        outer = [cell for scope in root.before.scopes[:-1] for cell in scope.cells]
        filled = sum(map(bool, root.texts))
        lengths = {filled, *whole_numbers(outer).values()}
        for first, last in combinations(names, 2):
            high = root.numbers[last]
            extra = high + 1 == filled or (high + 1 in lengths and high not in lengths)
            yield {call: (call.numbers[first], call.numbers[last] + extra) for call in calls}
    for length in names:
        yield {c: (c.pointer.offset, c.pointer.offset + c.numbers[length]) for c in calls}


def by_copies(calls: list[Given]) -> dict[Given, Span]:
    """Parts stand side by side, the last at its caller's end, so that a pivot leaves a gap."""
    spans = {calls[0]: (0, len(calls[0].texts))}
    for call in calls:
        (start, stop), whole = spans[call], call.texts
        for callee in call.callees:
            size = len(callee.texts)
            if len(call.callees) == 1:
                places = (n for n in range(len(whole)) if whole[n : n + size] == callee.texts)
                start += next(places, 0)
            elif callee is call.callees[-1]:
                start = max(start, stop - size)
            spans[callee], start = (start, start + size), start + size
    return spans


def nests(spans: dict[Given, Span], length: int) -> bool:
    """Neighbours may share one element, which is a slip that is worth seeing."""
    whole = next(iter(spans.values()))
    for call, (start, stop) in spans.items():
        parts = sorted(spans[each] for each in call.callees if spans[each][0] < spans[each][1])
        if any(not start <= low < high <= stop for low, high in parts):
            return False
        if any(left[1] > right[0] + 1 or left == right for left, right in pairwise(parts)):
            return False
    return 0 <= whole[0] < whole[1] - 1 < length and len(set(spans.values())) > 1


def slice_of(call: Given, span: Span, shared: bool, length: int) -> Slice:
    given = (cell.text or cell.name for cell in call.scope.cells if cell.text or cell.target)
    label = f"{call.scope.name}({', '.join(given)})"
    made = Slice(call.step, call.end, call.depth, span[0], max(span), label)
    if call.after:
        blocks = {block.id: block for block in call.after.blocks if is_numeric(block)}
        result = call.after.scopes[-1].result or Cell()
        own = texts_of(blocks.get(call.pointer.target or 0))
        own = own[made.start : made.stop] if shared else own
        returned = blocks.get(result.target or 0) if result.target != call.pointer.target else None
        made.values = (texts_of(returned) if returned else own) if length <= VALUES_KEPT else []
        made.result = "" if result.text in (None, "None") else result.text or ""
    return made
