"""The values and types of numbers, characters and strings as they are written."""

import re
from fractions import Fraction

from webapp.code.c import types
from webapp.code.c.types import Floating, Integer

ESCAPES = dict(zip("abefnrtv\\'\"?", b"\a\b\x1b\f\n\r\t\v\\'\"?", strict=True))
_PIECE = re.compile(r"\\([0-7]{1,3})|\\x([0-9a-fA-F]+)|\\(u\w{4}|U\w{8})|\\(.)|([^\\]+)", re.DOTALL)
_HEXADECIMAL = re.compile(r"0x([0-9a-f]*)\.?([0-9a-f]*)p([-+]?\d+)")
_INTEGERS = (types.INT, types.UINT, types.LONG, types.ULONG, types.LLONG, types.ULLONG)
# No floating type reaches this exponent, and a power much larger would be slow to work out.
_LARGEST_EXPONENT = 20_000


class BadLiteral(ValueError):
    """The message is a sentence."""


def integer(text: str) -> tuple[int, Integer]:
    digits = text.lower().rstrip("ul")
    suffix = text[len(digits) :].lower()
    base = {"0x": 16, "0b": 2}.get(digits[:2], 8 if digits.startswith("0") else 10)
    value = int(digits, base) if len(digits) < 100 else 1 << 64
    for type in _INTEGERS:
        allowed = not type.signed if "u" in suffix else type.signed or base != 10
        if allowed and type.rank >= types.INT.rank + suffix.count("l") and value <= type.high:
            return value, type
    raise BadLiteral("This number is too large for any of C's integer types.")


def floating(text: str) -> tuple[Fraction, Floating]:
    text = text.lower()
    type = {"f": types.FLOAT, "l": types.LDOUBLE}.get(text[-1], types.DOUBLE)
    return exact(text if type is types.DOUBLE else text[:-1]), type


def exact(text: str) -> Fraction:
    """The value of an unsigned floating number in lower case, before it is rounded."""
    if hexadecimal := _HEXADECIMAL.fullmatch(text):
        whole, fraction, power = hexadecimal.groups()
        return int(whole + fraction, 16) * Fraction(2) ** (_exponent(power) - 4 * len(fraction))
    digits, _, power = text.partition("e")
    if len(digits) > 2_000:
        raise BadLiteral("This number has more than 2,000 digits.")
    return Fraction(digits) * Fraction(10) ** _exponent(power or "0")


def _exponent(text: str) -> int:
    return int(max(-_LARGEST_EXPONENT, min(_LARGEST_EXPONENT, float(text))))


def character(text: str) -> int:
    prefix, _, body = text[:-1].partition("'")
    value = _unescaped(body)
    if prefix and len(wide := value.decode(errors="ignore")) == 1:
        return ord(wide)
    if len(value) != 1:
        raise BadLiteral(f'{text} does not fit in one char. A string is written "{body}".')
    return types.CHAR.wrap(value[0])


def string(text: str) -> bytes:
    """Without its final zero. The parser leaves neighbouring strings apart, as in `"a" "b"`."""
    if not text.startswith(('"', 'u8"')):
        raise BadLiteral("Wide strings are not supported here.")
    return b"".join(map(_unescaped, re.findall(r'"((?:[^"\\]|\\.)*)"', text)))


def _unescaped(body: str) -> bytes:
    value = bytearray()
    for octal, hexadecimal, universal, letter, plain in _PIECE.findall(body):
        try:
            if octal or hexadecimal:
                value.append(int(octal, 8) if octal else int(hexadecimal, 16))
            elif letter in ESCAPES:
                value.append(ESCAPES[letter])
            else:
                value += (chr(int(universal[1:], 16)) if universal else letter or plain).encode()
        except (ValueError, OverflowError):
            raise BadLiteral("An escape in this text names no character.") from None
    return bytes(value)
