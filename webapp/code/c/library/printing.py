"""printf's formats, each checked against its argument."""

import math
import re
from collections.abc import Iterator
from decimal import Context, Decimal
from fractions import Fraction

from webapp.code.c import types
from webapp.code.c.running.arithmetic import Number, as_fraction, is_finite
from webapp.code.c.running.blocks import kind_of
from webapp.code.c.running.faults import Fault, OverLimit
from webapp.code.c.running.storage import Storage
from webapp.code.c.types import Array, Floating, Integer, Pointer, Type, described
from webapp.engine import limits

Argument = tuple[Type, Number]

INTEGERS = {
    "hh": (types.SCHAR, types.UCHAR),
    "h": (types.SHORT, types.USHORT),
    "": (types.INT, types.UINT),
    "l": (types.LONG, types.ULONG),
    "ll": (types.LLONG, types.ULLONG),
    **dict.fromkeys("zjt", (types.LONG, types.SIZE)),
}
_FLOATS = {"": types.DOUBLE, "l": types.DOUBLE, "L": types.LDOUBLE}
_SPECIFIER = re.compile(r"%([-+ #0]*)(\*|\d{0,18})(?:\.(\*|\d{0,18}))?(hh|ll|[hlLzjt]?)(.?)", re.S)
_SUITED = {
    types.INT: "%d",
    types.UINT: "%u",
    types.LONG: "%ld",
    types.ULONG: "%zu",
    types.LLONG: "%lld",
    types.ULLONG: "%llu",
    types.DOUBLE: "%f",
    types.LDOUBLE: "%Lf",
    types.STRING: "%s",
}


def formatted(storage: Storage, format: int, arguments: list[Argument]) -> bytes:
    """Text is handled as Latin-1, in which each byte is one character."""
    text, given = storage.string(format).decode("latin-1"), iter(arguments)
    pieces, end, length = [], 0, 0
    for found in _SPECIFIER.finditer(text):
        pieces.append(text[end : found.start()])
        length += len(pieces[-1])
        if found[5] == "n" and found[4] in INTEGERS:
            type = INTEGERS[found[4]][0]
            storage.store(kind_of(type), _next(given, found[0], Pointer(type)), type.wrap(length))
        else:
            pieces.append("%" if found[0] == "%%" else _converted(storage, found, given))
            storage.spend((2_000 if found[4] == "L" else 80) + len(pieces[-1]) // 8)
            length += len(pieces[-1])
            _within_limit(length - len(pieces[-1]))
        end = found.end()
    return "".join([*pieces, text[end:]]).encode("latin-1")


def suits(given: Type, wanted: Type) -> bool:
    """A difference of sign alone does no harm, and neither does passing &s for a string s."""
    match given, wanted:
        case Integer(), Integer():
            return given.size == wanted.size and given != types.BOOL
        case Pointer(Array(element)), Pointer(target):
            return target == types.VOID or suits(element, target)
        case Pointer(first), Pointer(second):
            return types.VOID in (first, second) or suits(first, second)
    return given == wanted


def _next(arguments: Iterator[Argument], specifier: str, wanted: Type) -> Number:
    if (argument := next(arguments, None)) is None:
        raise Fault(f"has no argument left for its {specifier}.")
    type, value = argument
    if not suits(type, wanted):
        advice = f" That is printed with {_SUITED[type]}." if type in _SUITED else ""
        needs = f"which needs {described(wanted)}, but it is given {described(type)}"
        raise Fault(f"has {specifier}, {needs}.{advice}")
    return value


def _within_limit(length: int) -> int:
    if abs(length) > limits.OUTPUT_CHARACTERS:
        raise OverLimit(
            f"This would print over the limit of {limits.OUTPUT_CHARACTERS:,} characters."
        )
    return length


def _converted(storage: Storage, found: re.Match[str], arguments: Iterator[Argument]) -> str:
    def amount(text: str) -> int:
        return _within_limit(_next(arguments, "*", types.INT) if text == "*" else int(text or 0))

    specifier, flags, length, letter = found[0], found[1], found[4], found[5]
    width, precision = amount(found[2]), -1 if found[3] is None else amount(found[3])
    prefix, pads_zeros = "", False
    if letter in tuple("diuoxX") and length in INTEGERS:
        type = INTEGERS[length][letter not in "di"]
        number = type.wrap(_next(arguments, specifier, types.promoted(type)))
        prefix, body = _integer(number, letter, flags, precision)
        pads_zeros = precision < 0
    elif letter in tuple("fFeEgGaA") and length in _FLOATS:
        number = _next(arguments, specifier, _FLOATS[length])
        prefix, body = _floating(number, _FLOATS[length], letter.lower(), flags, precision)
        if letter.isupper():
            prefix, body = prefix.upper(), body.upper()
        pads_zeros = is_finite(number)
    elif length + letter == "c":
        body = chr(_next(arguments, specifier, types.INT) & 0xFF)
    elif length + letter == "s":
        pointer = _next(arguments, specifier, types.STRING)
        body = storage.string(pointer, None if precision < 0 else precision).decode("latin-1")
    elif length + letter == "p":
        address = storage.address_of(_next(arguments, specifier, types.ADDRESS))
        body = hex(address) if address else "(nil)"
    elif length + letter in ("lc", "ls"):
        raise Fault(f"has {specifier}, but wide characters are not supported here.")
    else:
        raise Fault(
            f"has {specifier.strip()}, which is not a format. A percent sign is written %%."
        )
    if "-" in flags or width < 0:
        return (prefix + body).ljust(abs(width))
    if "0" in flags and pads_zeros:
        return prefix + body.rjust(width - len(prefix), "0")
    return (prefix + body).rjust(width)


def _sign(is_negative: bool, flags: str) -> str:
    return "-" if is_negative else "+" if "+" in flags else " " if " " in flags else ""


def _integer(number: int, letter: str, flags: str, precision: int) -> tuple[str, str]:
    digits = format(abs(number), letter if letter in "oxX" else "d") if number or precision else ""
    digits = digits.rjust(precision, "0")
    if letter in "di":
        return _sign(number < 0, flags), digits
    if "#" in flags and letter == "o" and not digits.startswith("0"):
        return "", f"0{digits}"
    return f"0{letter}" if "#" in flags and letter in "xX" and number else "", digits


def _floating(
    number: Number, type: Floating, letter: str, flags: str, precision: int
) -> tuple[str, str]:
    if number != number:  # Its sign differs between processors, so it is never shown.
        return _sign(False, flags), "nan"
    sign = _sign(math.copysign(1, number) < 0, flags)
    if not is_finite(number):
        return sign, "inf"
    if letter == "a":
        if type == types.LDOUBLE:
            raise Fault("has %La, which is not supported here.")
        return f"{sign}0x", _hexadecimal(abs(number), precision, "#" in flags)
    precision = 6 if precision < 0 else precision
    if type == types.LDOUBLE:
        return sign, _decimal(as_fraction(abs(number)), letter, precision, "#" in flags)
    return sign, format(abs(number), f"{'#' if '#' in flags else ''}.{precision}{letter}")


def _hexadecimal(number: float, precision: int, keeps_point: bool) -> str:
    digits, _, exponent = number.hex()[2:].partition("p")
    whole, _, fraction = digits.partition(".")
    if precision < 0:
        fraction = fraction.rstrip("0")
    elif precision < len(fraction):
        kept = round(Fraction(int(whole + fraction, 16), 16 ** (len(fraction) - precision)))
        digits = f"{kept:0{precision + 1}x}"
        whole, fraction = digits[0], digits[1:]
    fraction = fraction.ljust(precision, "0")
    return f"{whole}{'.' if fraction or keeps_point else ''}{fraction}p{exponent}"


def _decimal(number: Fraction, letter: str, precision: int, keeps_point: bool) -> str:
    """Decimal holds any long double exactly, but writes exponents and %g in ways of its own."""
    exact = Context(prec=20_000).divide(Decimal(number.numerator), Decimal(number.denominator))
    trims = letter == "g" and not keeps_point
    if letter == "g":
        precision = max(precision - 1, 0)
        power = int(f"{exact:.{precision}e}".partition("e")[2]) if number else 0
        letter, precision = (
            ("f", precision - power) if -4 <= power <= precision else ("e", precision)
        )
    digits, _, exponent = format(exact, f".{precision}{letter}").partition("e")
    if trims and "." in digits:
        digits = digits.rstrip("0").rstrip(".")
    elif keeps_point and "." not in digits:
        digits += "."
    return f"{digits}e{int(exponent) if number else 0:+03}" if exponent else digits
