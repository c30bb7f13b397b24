"""scanf's formats, each checked against its argument, and the reading of numbers from text."""

import re
from collections.abc import Iterator

from webapp.code.c import types
from webapp.code.c.library.printing import INTEGERS, Argument, suits
from webapp.code.c.reading.literals import exact
from webapp.code.c.running.arithmetic import Number, rounded
from webapp.code.c.running.blocks import kind_of
from webapp.code.c.running.faults import Fault
from webapp.code.c.running.process import Input
from webapp.code.c.running.storage import Storage
from webapp.code.c.types import Floating, Integer, Pointer, Type, described

EOF = -1
WORD = re.compile(rb"\S+")

_DIRECTIVE = re.compile(
    rb"(\s+)|%(\*?)(\d{0,18})(hh|ll|[hlLzjt]?)(\[\^?\]?[^\]]*\]|.?)|(.)", re.DOTALL
)
_FLOATING = re.compile(
    rb"[-+]?(?:inf(?:inity)?|nan|0x(?:[\da-f]{1,500}\.?[\da-f]{0,500}|\.[\da-f]{1,500})"
    rb"(?:p[-+]?\d+)?|(?:\d{1,900}\.?\d{0,900}|\.\d{1,900})(?:e[-+]?\d+)?)",
    re.IGNORECASE,
)
_ANYTHING = re.compile(rb".+", re.DOTALL)
_BASES = {"d": 10, "u": 10, "i": 0, "o": 8, "x": 16, "X": 16}
_FLOATS = {"": types.FLOAT, "l": types.DOUBLE, "L": types.LDOUBLE}
_SUITED: dict[Type, str] = {
    types.CHAR: "%c or %s",
    types.SHORT: "%hd",
    types.INT: "%d",
    types.UINT: "%u",
    types.LONG: "%ld",
    types.ULONG: "%zu",
    types.LLONG: "%lld",
    types.FLOAT: "%f",
    types.DOUBLE: "%lf",
    types.LDOUBLE: "%Lf",
}


def read_integer(source: Input, base: int, most: int | None = None) -> int | None:
    """Base 0 is that of a literal. A number beyond every type stays beyond them, but not exact."""
    start = source.position
    if base in (0, 16) and re.match(rb"(?i)[-+]?0x[\da-f]", source.data[start : start + 4]):
        base = 16
    elif base == 0:
        base = 8 if re.match(rb"[-+]?0", source.data[start : start + 2]) else 10
    prefix = rb"(?:0x(?=[\da-f]))?" if base == 16 else b""
    digits = b"0123456789abcdefghijklmnopqrstuvwxyz"[:base]
    if not (text := source.take(re.compile(rb"(?i)[-+]?%b[%b]+" % (prefix, digits)), most)):
        return None
    magnitude = text.lstrip(b"+-").lower().removeprefix(b"0x" if prefix else b"").lstrip(b"0")
    return int(magnitude[:70] or b"0", base) * (-1 if text.startswith(b"-") else 1)


def read_floating(source: Input, type: Floating, most: int | None = None) -> Number | None:
    if not (text := source.take(_FLOATING, most).decode().lower()):
        return None
    digits = text.lstrip("+-")
    if digits.startswith("0x") and "p" not in digits:
        digits += "p0"
    is_plain = digits[0] in "in" or (type != types.LDOUBLE and not digits.startswith("0x"))
    value = rounded(float(digits) if is_plain else exact(digits), type)
    return -value if text[0] == "-" else value


def scanned(storage: Storage, source: Input, format: int, arguments: list[Argument]) -> int:
    given, start, count = iter(arguments), source.position, 0
    for found in _DIRECTIVE.finditer(storage.string(format)):
        before = source.position
        specifier = found[0].decode("latin-1")
        space, skips, width, length, letter, plain = (
            (part or b"").decode("latin-1") for part in found.groups()
        )
        if space or (not plain and letter[:1] not in tuple("c[n")):
            source.skip_space()
        if space:
            continue
        if plain or specifier == "%%":
            if not source.has_more():
                return count or EOF
            if not source.take(re.compile(re.escape(found[0][-1:]))):
                break
            continue
        type = _wanted(specifier, length, letter)
        target = None if skips else _target(given, specifier, type)
        if letter == "n":
            value: Number = source.position - start
        elif not source.has_more():
            return count or EOF
        elif (value := _read(source, letter, type, int(width or 0) or None)) is None:
            break
        storage.spend((2_000 if length == "L" else 80) + (source.position - before) // 8)
        if target is not None:
            _store(storage, target, type, value)
            count += letter != "n"
    return count


def _wanted(specifier: str, length: str, letter: str) -> Type:
    if letter in (*_BASES, "n") and length in INTEGERS:
        return INTEGERS[length][letter not in "din"]
    if letter in tuple("fFeEgGaA") and length in _FLOATS:
        return _FLOATS[length]
    if not length and (letter in ("c", "s") or letter[1:].endswith("]")):
        return types.CHAR
    if letter == "p":
        raise Fault("has %p, but reading a pointer is not supported here.")
    advice = " A precision, as in %.2f, is only for printf." if letter == "." else ""
    raise Fault(f"has {specifier}, which is not one of its formats.{advice}")


def _target(arguments: Iterator[Argument], specifier: str, wanted: Type) -> int:
    if (argument := next(arguments, None)) is None:
        raise Fault(f"has no argument left for its {specifier}.")
    type, pointer = argument
    if not suits(type, Pointer(wanted)):
        advice = "" if isinstance(type, Pointer) else " Is an & missing?"
        if isinstance(type, Pointer) and type.target in _SUITED:
            advice = f" That is read with {_SUITED[type.target]}."
        needs = f"which needs {described(Pointer(wanted))}, but it is given {described(type)}"
        raise Fault(f"has {specifier}, {needs}.{advice}")
    return int(pointer)


def _read(source: Input, letter: str, type: Type, most: int | None) -> Number | None:
    if isinstance(type, Floating):
        return read_floating(source, type, most)
    if letter in _BASES:
        return read_integer(source, _BASES[letter], most)
    if letter == "c":
        return source.take(_ANYTHING, most or 1)
    text = source.take(WORD if letter == "s" else _members(letter[1:-1]), most)
    return text + b"\0" if text else None


def _members(listed: str) -> re.Pattern[bytes]:
    """The pattern for what stands between the brackets of `%[a-z]`."""
    members = set()
    for low, high, one in re.findall(r"(?s)(.)-(.)|(.)", listed.removeprefix("^")):
        members |= (
            {ord(one)} if one else {*range(ord(low), ord(high) + 1)} or {*map(ord, f"{low}-{high}")}
        )
    if listed.startswith("^"):
        members = {*range(256)} - members
    return re.compile(b"[%b]+" % re.escape(bytes(sorted(members))) if members else b"(?!)")


def _store(storage: Storage, target: int, type: Type, value: Number) -> None:
    if isinstance(value, bytes):
        storage.write_string(target, value)
        return
    if isinstance(type, Integer):
        if not (type.low or -type.high) <= value <= type.high:
            raise Fault(f"reads a number that does not fit in {described(type)}.")
        value = type.wrap(value)
    storage.store(kind_of(type), target, value)
