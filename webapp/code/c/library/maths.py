"""math.h, in all three precisions.

The last digit of the host's sin or exp depends on the host. So Python's function only says where
the result is special, and mpmath works out the rest, to the same digits on every machine.
"""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any

from webapp.code.c import types
from webapp.code.c.library.signatures import provided
from webapp.code.c.running.arithmetic import Number, as_fraction, is_finite, precision, rounded
from webapp.code.c.running.blocks import kind_of
from webapp.code.c.running.faults import Fault
from webapp.code.c.running.process import Process
from webapp.code.c.types import Floating

_OF_ONE = "sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp exp2 expm1 log log2 "
_OF_ONE += "log10 log1p sqrt cbrt"
_OF_TWO = "pow atan2 hypot"
_HALF = Fraction(1, 2)
_ROUNDINGS: dict[str, Callable[[Fraction], int]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "trunc": math.trunc,
    "rint": round,
    "nearbyint": round,
    "round": lambda x: math.trunc(x + (_HALF if x > 0 else -_HALF)),
}


def _on_host(name: str, numbers: list[float]) -> float:
    """Python raises an exception where C gives an infinity, or not a number."""
    first, last = numbers[0], numbers[-1]
    try:
        return float(getattr(math, name)(*numbers))
    except (OverflowError, ValueError) as error:
        pole = {"pow": 0, "log1p": -1, "atanh": math.copysign(1, first)}.get(name, 0)
        if isinstance(error, ValueError) and first != pole:
            return math.nan
        is_odd = name in ("sinh", "atanh") or (name == "pow" and last % 2 == 1)
        return math.copysign(math.inf, first if is_odd else -1 if name.startswith("log") else 1)


def _function(name: str, type: Floating, process: Process, *numbers: Number) -> Number:
    floats = [float(number) for number in numbers]
    rough = _on_host(name, floats)
    is_special = not (rough and all(map(math.isfinite, [rough, *floats])))
    if type == types.LDOUBLE:
        sizes = [abs(number) for number in numbers if number and is_finite(number)]
        if any(not 1e-300 < size < 1e300 for size in sizes) or (sizes and math.isinf(rough)):
            raise Fault("goes beyond the range of double, which is not supported here.")
    elif name == "sqrt":  # IEEE 754 fixes its every digit.
        return rounded(rough, type)
    if is_special:
        return rounded(rough, type)
    if name == "pow" and floats[1].is_integer() and abs(floats[1]) <= 64:
        process.storage.spend(30)
        return rounded(as_fraction(numbers[0]) ** int(floats[1]), type)
    process.storage.spend(200)
    return rounded(as_fraction(_precisely(name, *map(precision(128).mpf, numbers))), type)


def _precisely(name: str, first: Number, *rest: Number) -> Number:
    context = precision(128)
    match name:
        case "exp2":
            return context.power(2, first)
        case "log2":
            return context.log(first, 2)
        case "cbrt":
            return context.sign(first) * context.cbrt(abs(first))
    return getattr(context, "power" if name == "pow" else name)(first, *rest)


def _whole(name: str, type: Floating, _: Process, number: Number) -> Number:
    if not is_finite(number):
        return number
    return _signed(rounded(Fraction(_ROUNDINGS[name](as_fraction(number))), type), number)


def _signed(magnitude: Number, model: Number) -> Number:
    return -abs(magnitude) if math.copysign(1, model) < 0 else abs(magnitude)


def _lround(_: Process, number: Number) -> int:
    if not (is_finite(number) and abs(number) < types.LONG.high):
        raise Fault(f"makes a long of {float(number):g}, which does not fit.")
    return _ROUNDINGS["round"](as_fraction(number))


def _fmod(type: Floating, _: Process, left: Number, right: Number) -> Number:
    if not right or right != right or not is_finite(left):
        return rounded(math.nan, type)
    if not is_finite(right):
        return left
    return _signed(rounded(as_fraction(abs(left)) % as_fraction(abs(right)), type), left)


def _modf(type: Floating, process: Process, number: Number, to: int) -> Number:
    whole = _whole("trunc", type, process, number)
    process.storage.store(kind_of(type), to, whole)
    return _signed(rounded(0.0, type) if whole == number else number - whole, number)


def _family(type: Floating, suffix: str) -> dict[str, Callable[..., Any]]:
    t = type.name
    return {
        **{f"{t} {f}{suffix}({t})": partial(_function, f, type) for f in _OF_ONE.split()},
        **{f"{t} {f}{suffix}({t}, {t})": partial(_function, f, type) for f in _OF_TWO.split()},
        **{f"{t} {f}{suffix}({t})": partial(_whole, f, type) for f in _ROUNDINGS},
        f"{t} fabs{suffix}({t})": lambda _, x: abs(x),
        f"{t} fmod{suffix}({t}, {t})": partial(_fmod, type),
        f"{t} modf{suffix}({t}, {t} *)": partial(_modf, type),
        f"{t} fmax{suffix}({t}, {t})": lambda _, x, y: y if x != x or y > x else x,
        f"{t} fmin{suffix}({t}, {t})": lambda _, x, y: y if x != x or y < x else x,
        f"{t} copysign{suffix}({t}, {t})": lambda _, x, y: _signed(x, y),
        f"long lround{suffix}({t})": _lround,
        f"long long llround{suffix}({t})": _lround,
    }


FUNCTIONS = provided(
    {
        **_family(types.DOUBLE, ""),
        **_family(types.FLOAT, "f"),
        **_family(types.LDOUBLE, "l"),
        "int isnan(double)": lambda _, x: int(math.isnan(x)),
        "int isinf(double)": lambda _, x: (x == math.inf) - (x == -math.inf),
        "int isfinite(double)": lambda _, x: int(math.isfinite(x)),
    }
)
