"""Arithmetic and comparison. A check is left out where the operands' bounds show it cannot fail."""

import operator
from collections.abc import Callable

from webapp.code.c import types
from webapp.code.c.compiling.context import Context, Value, known
from webapp.code.c.compiling.conversions import cast, is_null, wrapped
from webapp.code.c.running.arithmetic import quotient, remainder
from webapp.code.c.running.blocks import REACH
from webapp.code.c.types import Floating, Integer, Pointer, Void, described

COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
SUMS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
}
_BITWISE = {"&": operator.and_, "|": operator.or_, "^": operator.xor}
_TRUTH = (0, 1)


def binary(cx: Context, symbol: str, left: Value, right: Value) -> Value:
    if isinstance(left.type, Pointer) or isinstance(right.type, Pointer):
        return _of_pointers(cx, symbol, left, right)
    if not (types.is_number(left.type) and types.is_number(right.type)):
        raise _mismatch(cx, symbol, left, right)
    type = types.common(left.type, right.type)
    if isinstance(type, Floating) and symbol not in (*COMPARISONS, *SUMS, "/"):
        advice = " For a remainder, use fmod." if symbol == "%" else ""
        raise cx.error(f"{symbol} works on whole numbers, not on {described(type)}.{advice}")
    if symbol in ("<<", ">>"):
        return _shift(cx, symbol, cast(cx, left, types.promoted(left.type)), right)
    left, right = cast(cx, left, type), cast(cx, right, type)
    if symbol in COMPARISONS:
        return _compared(cx, symbol, left, right)
    if isinstance(type, Floating):
        return _floating(cx, symbol, left, right, type)
    assert isinstance(type, Integer)
    if symbol in SUMS:
        corners = [SUMS[symbol](a, b) for a in left.range for b in right.range]
        return _checked(cx, symbol, left, right, (min(corners), max(corners)))
    if symbol in _BITWISE:
        if left.constant is not None and right.constant is not None:
            return known(_BITWISE[symbol](left.constant, right.constant), type)
        return cx.value(f"({left.code} {symbol} {right.code})", type)
    return _divided(cx, symbol, left, right, type)


def unary(cx: Context, symbol: str, value: Value) -> Value:
    if symbol == "!" and types.is_scalar(value.type):
        if value.constant is not None:
            return known(not value.constant)
        return cx.value(f"(not {value.code})", types.INT, _TRUTH)
    if not isinstance(value.type, Integer if symbol == "~" else Integer | Floating):
        raise cx.error(f"{symbol} cannot be applied to {described(value.type)}.")
    value = cast(cx, value, type := types.promoted(value.type))
    if symbol == "+":
        return value
    if not isinstance(type, Integer):
        return cx.value(f"(-{value.code})", type)
    low, high = value.range
    if symbol == "~":
        return wrapped(cx, f"(-1 - {value.code})", type, (~high, ~low))
    return _checked(cx, "-", known(0, type), value, (-high, -low))


def moved(cx: Context, pointer: Value, symbol: str, count: Value) -> Value:
    assert isinstance(pointer.type, Pointer)
    each = _stride(cx, pointer.type)
    if each.constant is not None and count.constant is not None:
        distance = str(each.constant * count.constant)
    else:
        distance = count.code if each.constant == 1 else f"{count.code} * {each.code}"
    return cx.value(f"({pointer.code} {symbol} {distance})", pointer.type)


def _stride(cx: Context, type: Pointer) -> Value:
    return known(1) if isinstance(type.target, Void) else cx.size(type.target)


def _mismatch(cx: Context, symbol: str, left: Value, right: Value) -> Exception:
    if types.VOID in (left.type, right.type):
        return cx.error(f"One side of {symbol} is void, and so has no value.")
    kinds = {left.type, right.type}
    advice = ""
    if kinds == {types.STRING} and symbol == "+":
        advice = " Strings are joined with strcat."
    elif types.STRING in kinds and symbol in COMPARISONS and kinds & {types.CHAR, types.INT}:
        advice = " One character is written in single quotes, as in 'a'."
    pair = f"{described(left.type)} and {described(right.type)}"
    return cx.error(f"{symbol} cannot be applied to {pair}.{advice}")


def _compared(cx: Context, symbol: str, left: Value, right: Value) -> Value:
    if left.constant is not None and right.constant is not None:
        return known(COMPARISONS[symbol](left.constant, right.constant))
    return cx.value(f"({left.code} {symbol} {right.code})", types.INT, _TRUTH)


def _checked(cx: Context, symbol: str, left: Value, right: Value, bounds: tuple[int, int]) -> Value:
    type, (low, high) = left.type, bounds
    assert isinstance(type, Integer)
    code = f"({left.code} {symbol} {right.code})"
    if not type.signed or (type.low <= low and high <= type.high):
        return wrapped(cx, code, type, bounds)
    name = cx.temporary()
    test = f"({name} := {code})"
    test = f"{type.low} <= {test}" if low < type.low else test
    test = f"{test} <= {type.high}" if high > type.high else test
    report = f"overflow({left.code}, '{symbol}', {right.code}, {name}, {cx.constant(type)})"
    cx.emit(f"if not {test}: {report}")
    return Value(name, type)


def _divided(cx: Context, symbol: str, left: Value, right: Value, type: Integer) -> Value:
    function, plain = (quotient, "//") if symbol == "/" else (remainder, "%")
    if left.constant is not None and right.constant and left.constant != type.low:
        return known(function(left.constant, right.constant, type), type)
    a, b = cx.atom(left.code), cx.atom(right.code)
    slow = f"{function.__name__}({a}, {b}, {cx.constant(type)})"
    return Value(cx.kept(f"{a} {plain} {b} if {a} >= 0 and {b} > 0 else {slow}"), type)


def _shift(cx: Context, symbol: str, left: Value, right: Value) -> Value:
    type = left.type
    assert isinstance(type, Integer)
    (low, high), (fewest, most), bits = left.range, right.range, 8 * type.size
    left, count = left._replace(code=cx.atom(left.code)), cx.atom(right.code)
    if fewest < 0 or most >= bits or (symbol == "<<" and low < 0):
        sign = f" or {left.code} < 0" if symbol == "<<" else ""
        report = f"bad_shift({left.code}, {count}, {cx.constant(type)})"
        cx.emit(f"if not 0 <= {count} < {bits}{sign}: {report}")
        fewest, most = 0, bits - 1
    if symbol == ">>":
        corners = [value >> places for value in (low, high) for places in (fewest, most)]
        return cx.value(f"({left.code} >> {count})", type, (min(corners), max(corners)))
    bounds = max(low, 0) << fewest, max(high, 0) << most
    return _checked(cx, symbol, left, Value(count, right.type), bounds)


def _floating(cx: Context, symbol: str, left: Value, right: Value, type: Floating) -> Value:
    code = f"({left.code} {symbol} {right.code})"
    if symbol == "/":
        a, b = cx.atom(left.code), cx.atom(right.code)
        code = f"({a} / {b} if {b} else over_zero({a}, {b}))"
    if type == types.LDOUBLE:
        cx.emit("spend(50)")
    return cx.value({4: "single", 8: "", 16: "extended"}[type.size] + code, type)


def _of_pointers(cx: Context, symbol: str, left: Value, right: Value) -> Value:
    match left.type, symbol, right.type:
        case Pointer(), "+" | "-", Integer():
            return moved(cx, left, symbol, right)
        case Integer(), "+", Pointer():
            return moved(cx, right, symbol, left)
        case _ if symbol in COMPARISONS and (is_null(left) or is_null(right)):
            if types.is_scalar(left.type) and types.is_scalar(right.type):
                return _compared(cx, symbol, left, right)
        case Pointer(), "==" | "!=", Pointer():
            return _compared(cx, symbol, left, right)
        case Pointer() as type, _, Pointer() if symbol == "-" or symbol in COMPARISONS:
            distance = cx.kept(f"{left.code} - {right.code}")
            cx.emit(f"if not {-REACH} < {distance} < {REACH}: unrelated()")
            if symbol in COMPARISONS:
                return Value(f"({distance} {symbol} 0)", types.INT, _TRUTH)
            each, long = _stride(cx, type).code, cx.constant(types.LONG)
            return Value(cx.kept(f"quotient({distance}, {each}, {long})"), types.LONG)
    raise _mismatch(cx, symbol, left, right)
