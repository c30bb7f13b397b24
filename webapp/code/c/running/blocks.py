"""Blocks of memory, the pointers into them, and the kinds of value that their cells hold.

A pointer is an integer: its block's id times STRIDE, plus an offset in bytes. No sum that C can
write carries it from one block to another, so its arithmetic needs no check until it is followed.
"""

import math
import struct
from collections.abc import Callable
from typing import Literal, NamedTuple

from webapp.code.c import types
from webapp.code.c.running.arithmetic import Number, as_fraction, extended, is_finite, precision
from webapp.code.c.types import Floating, Integer, Type

_SHIFT = 96
STRIDE = (1 << _SHIFT) + 40_503  # The odd part spreads pointers over a dictionary's slots.
REACH = 1 << (_SHIFT - 1)  # Pointers into one block are nearer than this.

Home = Literal["stack", "heap", "static", "literal", "function"]

# What a byte of a block is: never set, kept in `raw`, or a later byte of a cell.
# The first byte of a cell is marked with the cell's kind.
UNSET, RAW, REST = 0, 1, 2


class Kind(NamedTuple):
    size: int
    marks: bytes
    encode: Callable[[Number], bytes]
    decode: Callable[[bytes | bytearray], Number]


def _encode_extended(number: Number) -> bytes:
    if not is_finite(number):
        mantissa, exponent = (3 << 62 if number != number else 1 << 63), 0x7FFF
    elif number:
        power = precision(64).frexp(number)[1]
        mantissa = int(abs(as_fraction(precision(64).ldexp(number, 64 - power))))
        exponent = max(0, power + 16_382)
    else:
        mantissa = exponent = 0
    return struct.pack("<QH6x", mantissa, exponent | (number < 0) << 15)


def _decode_extended(data: bytes | bytearray) -> Number:
    mantissa, top = struct.unpack("<QH6x", data)
    sign, exponent = -1 if top >> 15 else 1, top & 0x7FFF
    if exponent == 0x7FFF:
        return extended(sign * math.inf if mantissa == 1 << 63 else math.nan)
    return precision(64).ldexp(sign * mantissa, exponent - 16_446)


def _kind(number: int, letter: str) -> Kind:
    if letter == "g":
        return Kind(16, bytes([number] + [REST] * 15), _encode_extended, _decode_extended)
    format = struct.Struct("<" + letter.replace("P", "Q"))
    marks = bytes([number] + [REST] * (format.size - 1))
    return Kind(format.size, marks, format.pack, lambda data: format.unpack(data)[0])


_NUMBERS = {letter: number for number, letter in enumerate("bBhHiIqQfdgP", REST + 1)}
KINDS = {number: _kind(number, letter) for letter, number in _NUMBERS.items()}
POINTER = _NUMBERS["P"]


def kind_of(type: Type) -> int:
    """Of a scalar."""
    if isinstance(type, Integer):
        letter = {1: "b", 2: "h", 4: "i", 8: "q"}[type.size]
        return _NUMBERS[letter if type.signed else letter.upper()]
    if isinstance(type, Floating):
        return _NUMBERS[{4: "f", 8: "d", 16: "g"}[type.size]]
    return POINTER


def block_id(pointer: int) -> int:
    """0 for NULL, and for a number that was cast to a pointer."""
    return (pointer + REACH) >> _SHIFT


class Block:
    """One variable, literal or function, or the memory from one call of malloc."""

    __slots__ = (
        "address",
        "ended",
        "home",
        "id",
        "line",
        "marks",
        "name",
        "pointer",
        "raw",
        "size",
        "type",
    )

    def __init__(self, id: int, address: int, size: int, home: Home, name: str, line: int) -> None:
        self.id = id
        self.pointer = id * STRIDE
        self.address = address  # as the program sees it, in a cast or through %p
        self.size = size
        self.home = home
        self.name = name  # of the variable, or of the function that allocated it
        self.line = line
        self.type: Type | None = None  # The heap's blocks take theirs from their first pointer.
        self.ended: int | None = None  # the line that freed it, or 0 for a variable
        self.marks = bytearray(size)
        self.raw = bytearray(size)

    def adopt(self, target: Type) -> None:
        each = types.size(target)
        if self.type is None and each:
            is_one = isinstance(target, types.Record) and self.size < 2 * each
            flexible = isinstance(target, types.Record) and target.layout.is_flexible
            self.type = target if is_one or flexible else types.Array(target, self.size // each)
