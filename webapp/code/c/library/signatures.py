"""Reads the library's prototypes, which need only a few types."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from webapp.code.c import types
from webapp.code.c.types import Function, Pointer, Type

COMPARATOR = Function(types.INT, (types.ADDRESS, types.ADDRESS))

_NUMBERS = (types.BOOL, types.CHAR, types.INT, types.UINT, types.LONG, types.ULONG, types.LLONG)
_TYPES: dict[str, Type] = {
    **{type.name: type for type in (*_NUMBERS, types.ULLONG)},
    **{type.name: type for type in (types.FLOAT, types.DOUBLE, types.LDOUBLE)},
    "void": types.VOID,
    "FILE": types.VOID,
    "size_t": types.SIZE,
    "comparator": Pointer(COMPARATOR),
}


class Provided(NamedTuple):
    type: Function
    function: Callable[..., Any]


def provided(functions: dict[str, Callable[..., Any]]) -> dict[str, Provided]:
    """By name, from prototypes such as `int puts(char *)`."""
    table = {}
    for prototype, function in functions.items():
        [(result, name, listed)] = re.findall(r"(.*?)(\w+)\((.*)\)", prototype)
        parameters = tuple(_type(each) for each in listed.split(", ") if each not in ("", "..."))
        table[name] = Provided(Function(_type(result), parameters, "..." in listed), function)
    return table


def _type(text: str) -> Type:
    text = text.strip()
    return Pointer(_type(text[:-1])) if text.endswith("*") else _TYPES[text]
