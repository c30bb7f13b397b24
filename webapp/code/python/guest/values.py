"""Looking at a program's values without running any of its code."""

import ast
import datetime
import operator
from array import array
from collections import OrderedDict, deque
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from itertools import islice
from types import FunctionType, GeneratorType, MemberDescriptorType, MethodType
from typing import Any

from .surroundings import without_addresses

SCALARS = {int, float, bool, str, type(None), complex, bytes}
SELF_SHOWING = {float, bool, type(None), complex, range}
BY_STR = {Decimal, datetime.date, datetime.time, datetime.datetime, datetime.timedelta}
SEQUENCES = (list, tuple, deque, bytearray, array)
COLLECTIONS = (*SEQUENCES, OrderedDict, dict, set, frozenset)
OWN_MODULES = ("__main__", "program")
ARITHMETIC: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
UNKNOWN: Any = object()


def collection(value: object) -> Any:
    """The built-in collection that it is, whose methods a subclass has not replaced, or None."""
    kind = type(value)
    return None if kind in SCALARS else next((c for c in COLLECTIONS if issubclass(kind, c)), None)


def fields(value: Any) -> dict[str, Any] | None:
    """Of a named tuple, or an instance of one of the program's classes."""
    kind = type(value)
    if issubclass(kind, tuple) and hasattr(kind, "_fields"):
        return dict(zip(kind._fields, tuple.__iter__(value), strict=False))
    if kind.__module__ not in OWN_MODULES or collection(value):
        return None
    if issubclass(kind, Enum | BaseException | type | int | float | str):
        return None
    found = dict(object.__getattribute__(value, "__dict__")) if kind.__dictoffset__ else {}
    for owner in kind.__mro__:
        for name, slot in vars(owner).items() if vars(owner).get("__slots__") else ():
            if type(slot) is MemberDescriptorType:
                try:
                    found[name] = slot.__get__(value)
                except AttributeError:
                    continue
    return {name: field for name, field in found.items() if not str(name).startswith("__")}


def short(value: Any, room: int = 40) -> str:
    """As Python writes it, in about `room` characters."""
    kind = type(value)
    if kind is int:
        return number(value)
    if kind in SELF_SHOWING:
        return repr(value)
    if kind is str or kind is bytes:
        text = without_addresses(repr(value[: max(room, 12) + 20]))
        return text if len(text) <= max(room, 12) else f"{text[: max(room, 12) - 2]}…{text[-1]}"
    if (own := fields(value)) is not None:
        return f"{kind.__name__}({joined(own.values(), room - len(kind.__name__), short)})"
    if base := collection(value):
        return contents(value, base, room)
    return without_addresses(described(value, room))


def number(value: int) -> str:
    if value.bit_length() > 10_000:
        return f"a number of about {int(value.bit_length() * 0.30103):,} digits"
    digits = str(value)
    return digits if len(digits) <= 40 else f"{digits[:12]}…{digits[-12:]}"


def contents(value: Any, base: Any, room: int) -> str:
    if base in (dict, OrderedDict):
        entries = joined(
            base.items(value), room, lambda e, r: f"{short(e[0], r)}: {short(e[1], r)}"
        )
        return f"{{{entries}}}"
    inside = joined(base.__iter__(value), room, short)
    if base is tuple:
        return f"({inside},)" if tuple.__len__(value) == 1 else f"({inside})"
    if base in (set, frozenset):
        return f"{{{inside}}}" if inside else "set()"
    return f"[{inside}]"


def entry(pair: tuple[Any, Any], room: int) -> str:
    return ": ".join(short(part, room) for part in pair)


def joined(items: Iterable[Any], room: int, show: Callable[[Any, int], str]) -> str:
    parts = []
    for item in items:
        if room <= 2:
            parts.append("…")
            break
        parts.append(show(item, room // 2))
        room -= len(parts[-1]) + 2
    return ", ".join(parts)


def described(value: Any, room: int) -> str:
    kind = type(value)
    if kind in BY_STR:
        return str(value)[:60]
    if kind is Fraction:
        return f"{number(value.numerator)}/{number(value.denominator)}"
    if issubclass(kind, Enum):
        return f"{kind.__name__}.{value._name_}"
    if issubclass(kind, BaseException):
        return f"{kind.__name__}({joined(value.args, 2 * room, short)})"
    if issubclass(kind, type):
        return f"class {value.__name__}"
    if kind in (FunctionType, MethodType, GeneratorType, type(len)):
        name = getattr(value, "__name__", "").strip("<>")
        return f"{'generator' if kind is GeneratorType else 'function'} {name}"
    for base in (int, float, str):
        if issubclass(kind, base):
            return short(base.__getnewargs__(value)[0], room)
    return f"<{kind.__name__}>"


def plain(value: Any, depth: int = 2) -> Any:
    """As data for JSON, or None if it is not a number, a string or a small array of those."""
    if type(value) in (bool, str) or (type(value) is int and abs(value) < 2**63):
        return value[:200] if type(value) is str else value
    if type(value) in (list, tuple, deque) and depth:
        return [plain(item, depth - 1) for item in islice(value, 200)]
    return None


def peek(node: ast.AST | None, names: Mapping[str, Any]) -> Any:
    """The value of a simple expression, or UNKNOWN."""
    match node:
        case ast.Name(name):
            return names.get(name, UNKNOWN)
        case ast.Constant(value):
            return value
        case ast.Attribute(owner, name):
            return (fields(peek(owner, names)) or {}).get(name, UNKNOWN)
        case ast.Subscript(owner, index):
            whole, key = peek(owner, names), peek(index, names)
            if type(whole) in (list, tuple, str, deque) and type(key) is int:
                return whole[key] if -len(whole) <= key < len(whole) else UNKNOWN
            if issubclass(type(whole), dict) and type(key) in (int, str):
                return dict.get(whole, key, UNKNOWN)
        case ast.UnaryOp(ast.USub(), operand) if type(value := peek(operand, names)) is int:
            return -value
        case ast.BinOp(left, sign, right) if type(sign) in ARITHMETIC:
            a, b = peek(left, names), peek(right, names)
            divides = isinstance(sign, ast.FloorDiv | ast.Mod)
            if type(a) is type(b) is int and max(abs(a), abs(b)) < 2**63 and (b or not divides):
                return ARITHMETIC[type(sign)](a, b)
        case ast.Call(ast.Name("len"), [argument]):
            if type(value := peek(argument, names)) in (str, *COLLECTIONS):
                return len(value)
    return UNKNOWN
