"""A number as people type it. static/js/features/questions/answers.js reads one the same way."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

from webapp.engine.errors import BadInput, quote

GROUPED = r"[1-9]\d{0,2}(?:[%s]\d{3})+"
# How each spelling groups its thousands, and its decimal mark. “1,500” fits two of them.
SPELLINGS = (
    (re.compile(rf"(?:\d+|{GROUPED % ', _’'})(?:\.\d*)?|\.\d+"), "."),
    (re.compile(rf"(?:\d+|{GROUPED % '. _’'}),\d+|[1-9]\d{{0,2}}(?:\.\d{{3}}){{2,}}"), ","),
)
NUMBER = re.compile(
    r"(?P<sign>[-+]?) ?(?P<digits>[\d.][\d.,_’ ]*?)"
    r"(?:(?:e| ?[x×*·] ?10 ?(?:\^|\*\*) ?)(?P<power>[-+]?\d{1,3})| ?/ ?(?P<under>[1-9]\d*))?"
)
RAISED = re.compile("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+")


def readings(typed: str) -> list[Fraction]:
    """What it may mean, the likeliest first."""
    text = RAISED.sub(r"^\g<0>", re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", "?", typed))
    text = " ".join(unicodedata.normalize("NFKC", text).lower().split()).removesuffix(".")
    text = re.sub("[−–—]", "-", text).replace("⁄", "/").replace("'", "’")
    found = NUMBER.fullmatch(re.sub(r"^(?:[a-z]\w* ?)?= ?", "", text))
    values = [
        Fraction(found["sign"] + re.sub(rf"[^\d{mark}]", "", found["digits"]).replace(",", "."))
        * Fraction(10) ** int(found["power"] or 0)
        / int(found["under"] or 1)
        for spelling, mark in SPELLINGS
        if found and spelling.fullmatch(found["digits"])
    ]
    if not values:
        raise BadInput("answer", f"{quote(typed)} is not a number, such as 15, -2.5 or 3/4.")
    return values


def read_range(text: str) -> tuple[Fraction, Fraction]:
    """The least and greatest that a right answer such as “3.14 ± 0.01” allows."""
    middle, *rest = re.split(r"±|\+/?-|\\pm", text, maxsplit=1)
    value, margin = readings(middle)[0], abs(readings(rest[0])[0]) if rest else 0
    return value - margin, value + margin


def spelled(value: Fraction) -> str:
    """One spelling for each number: a decimal if that is exact, and otherwise a fraction."""
    places = value.denominator.bit_length()
    shifted = value * 10**places
    if shifted.denominator > 1:
        return str(value)
    return f"{Decimal(f'{shifted}e-{places}'):f}".rstrip("0").rstrip(".")
