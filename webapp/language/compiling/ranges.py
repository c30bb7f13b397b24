"""Finds the bounds that a condition such as `0 ≤ i < j < N` puts on a variable."""

from dataclasses import replace
from typing import NamedTuple

from webapp.language.reading.syntax import (
    Binary,
    Chain,
    Expression,
    Name,
    ProgramError,
    conjuncts,
    mentions,
)

_RISING = {"<": 1, "≤": 0, "=": 0}
_FALLING = {">": 1, "≥": 0, "=": 0}


class Bound(NamedTuple):
    """The variable stays at least `gap` inside `end`."""

    end: Expression
    gap: int


def bounds(condition: Expression, name: str, unknown: set[str]) -> tuple[Bound, Bound]:
    """A lower and an upper bound that mention none of the `unknown` names."""
    lows: list[Bound] = []
    highs: list[Bound] = []
    for chain in _chains(condition):
        for index, operand in enumerate(chain.operands):
            if operand == Name(name):
                leftwards = chain.operands[:index][::-1], chain.operators[:index][::-1]
                rightwards = chain.operands[index + 1 :], chain.operators[index:]
                lows += _reach(*leftwards, _RISING, unknown)
                lows += _reach(*rightwards, _FALLING, unknown)
                highs += _reach(*rightwards, _RISING, unknown)
                highs += _reach(*leftwards, _FALLING, unknown)
    if not (lows and highs):
        raise ProgramError(
            condition.at, f"{name} needs a lower and an upper bound, as in 0 ≤ {name} < 10."
        )
    return lows[0], highs[0]


def is_interval(condition: Expression, name: str) -> bool:
    """Whether the condition says no more than its two bounds do."""
    match condition:
        case Chain([low, Name(middle), high], operators) if middle == name:
            one_way = set(operators) <= {"<", "≤"} or set(operators) <= {">", "≥"}
            return one_way and not mentions(low, {name}) and not mentions(high, {name})
    return False


def _chains(condition: Expression) -> list[Chain]:
    if isinstance(condition, Binary) and condition.operator == "∧":
        parts = conjuncts(replace(condition, bracketed=False))
        return [chain for part in parts for chain in _chains(part)]
    return [condition] if isinstance(condition, Chain) else []


def _reach(
    operands: tuple[Expression, ...],
    operators: tuple[str, ...],
    gaps: dict[str, int],
    unknown: set[str],
) -> list[Bound]:
    gap = 0
    for operand, operator in zip(operands, operators, strict=True):
        if operator not in gaps:
            break
        gap += gaps[operator]
        if not mentions(operand, unknown):
            return [Bound(operand, gap)]
    return []
