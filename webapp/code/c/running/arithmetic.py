"""The operations that are too long to be written out wherever a program uses them.

A float is a Python float that has been rounded. A long double is mpmath's, with x86's 64 bits.
"""

import math
from ctypes import c_float
from fractions import Fraction
from functools import cache
from typing import Any, NoReturn

from webapp.code.c import types
from webapp.code.c.running.faults import Fault
from webapp.code.c.types import Floating, Integer

Number = Any


@cache
def precision(bits: int) -> Any:
    """mpmath at one precision. It is imported late, as few programs need it."""
    import mpmath

    context = mpmath.MPContext()
    context.prec = bits
    return context


def single(number: Number) -> float:
    return c_float(number).value


def extended(number: Number) -> Number:
    context = precision(64)
    value = context.mpf(number)
    if value and context.isfinite(value) and abs(size := context.mag(value)) > 16_384:
        return value * (context.inf if size > 0 else 0)
    return value


def rounded(number: Fraction | float, type: Floating) -> Number:
    if type == types.LDOUBLE:
        if isinstance(number, float):
            return extended(number)
        return extended(precision(64).fdiv(number.numerator, number.denominator))
    try:
        value = float(number)
    except OverflowError:
        value = math.inf if number > 0 else -math.inf
    return single(value) if type == types.FLOAT else value


def as_fraction(number: Number) -> Fraction:
    """Of a finite number of any floating type."""
    if isinstance(number, float):
        return Fraction(number)
    negative, mantissa, exponent, _ = number._mpf_
    magnitude: Fraction = int(mantissa) * Fraction(2) ** exponent
    return -magnitude if negative else magnitude


def is_finite(number: Number) -> bool:
    return bool(-math.inf < number < math.inf)


def overflow(left: int, operator: str, right: int, result: int, type: Integer) -> NoReturn:
    sum = f"−({right})" if operator == "negate" else f"{left} {operator} {right}"
    end = f"largest {type.name} is {type.high}"
    if result < 0:
        end = f"smallest {type.name} is {type.low}"
    raise Fault(f"overflows: {sum} is {result}, and the {end}.")


def quotient(left: int, right: int, type: Integer) -> int:
    """C rounds towards zero, where Python rounds down."""
    if right == 0:
        raise Fault("divides by zero.")
    result = abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)
    if result > type.high:
        overflow(left, "/", right, result, type)
    return result


def remainder(left: int, right: int, type: Integer) -> int:
    return left - right * quotient(left, right, type)


def over_zero(left: Number, zero: Number) -> float:
    """Floating division by zero is defined: it gives an infinity, or not a number."""
    if left == 0 or left != left:
        return math.nan
    return math.copysign(math.inf, left) * math.copysign(1, zero)


def bad_shift(left: int, count: int, type: Integer) -> NoReturn:
    if 0 <= count < 8 * type.size:
        raise Fault(f"shifts {left} to the left, which C does not define for a negative number.")
    most = f"{types.described(type)} can be shifted by 0 to {8 * type.size - 1}"
    raise Fault(f"shifts by {count} places, but {most}.")


def truncated(number: Number, type: Integer) -> int:
    if not (is_finite(number) and type.low <= int(number) <= type.high):
        raise Fault(f"makes {types.described(type)} of {float(number):g}, which does not fit.")
    return int(number)
