"""Gives each part of an annotation to what it belongs to: a loop, a procedure, or its own place."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from webapp.language.reading import syntax as tree
from webapp.language.reading.syntax import Clause, Place, ProgramError
from webapp.language.reading.tokens import (
    INVARIANT_LABELS,
    MEASURE_LABELS,
    OTHER_MEASURE_LABELS,
    Token,
)


@dataclass(frozen=True)
class Part:
    """A stretch of an annotation, with its label if it has one."""

    label: str
    clauses: tuple[Clause, ...]
    at: Place
    asserts: bool = False  # whether a label that may mark an assertion is known to

    @property
    def is_measure(self) -> bool:
        label = self.label.lower()
        is_claim = label in OTHER_MEASURE_LABELS and (
            self.asserts or _is_plainly_a_claim(self.clauses)
        )
        return label in MEASURE_LABELS and not is_claim


def take_size(items: Sequence[Any]) -> tuple[Clause | None, list[Any]]:
    """A procedure's size is what it labels Size, or a measure that no loop follows."""
    size, rest = None, []
    flat = _flattened(items)
    last_loop = max((i for i, item in enumerate(flat) if isinstance(item, tree.Do)), default=-1)
    for index, item in enumerate(flat):
        is_measure = isinstance(item, Part) and item.is_measure
        if is_measure and (item.label.lower() == "size" or index > last_loop):
            size = _measure(item, size)
        else:
            rest.append(item)
    return size, rest


def block_of(items: Sequence[Any]) -> tree.Block:
    """Hands each invariant and measure to the next loop; other annotations are assertions."""
    block: list[tree.Statement] = []
    invariant: tuple[Clause, ...] = ()
    measure = None
    for item in _flattened(items):
        if isinstance(item, tree.Do):
            block.append(replace(item, invariant=invariant, measure=measure))
            invariant, measure = (), None
        elif not isinstance(item, Part):
            block.append(item)
        elif item.label.lower() in INVARIANT_LABELS:
            invariant += item.clauses
        elif item.is_measure:
            measure = _measure(item, measure)
            match block:
                # In `{ P, bnd: E }`, P is the invariant.
                case [*_, tree.Assert(clauses, "")] if not invariant:
                    if item.label.lower() in OTHER_MEASURE_LABELS:
                        invariant, block = clauses, block[:-1]
        else:
            block.append(tree.Assert(item.clauses, item.label, at=item.at))
    if stray := (invariant[0] if invariant else measure):
        raise ProgramError(
            stray.at, "An invariant or a measure goes just before its loop, but no do follows."
        )
    return tuple(block)


def _flattened(items: Sequence[Any]) -> list[Any]:
    """Statements and the parts of annotations, without the semicolons between them."""
    groups = (item if isinstance(item, list) else [item] for item in items)
    return [item for group in groups for item in group if not isinstance(item, Token)]


def _measure(part: Part, earlier: Clause | None) -> Clause:
    if earlier or len(part.clauses) > 1:
        raise ProgramError(part.at, "Give just one measure: a number, or several as in (p, q).")
    return part.clauses[0]


def _is_plainly_a_claim(clauses: Sequence[Clause]) -> bool:
    match clauses[0].formula:
        case tree.Chain() | tree.Truth() | tree.Apply("even" | "odd"):
            return True
        case tree.Unary(operator) | tree.Binary(operator) | tree.Quantifier(operator):
            return len(clauses) > 1 or operator in "¬∧∨⇒≡≢∀∃"
    return len(clauses) > 1
