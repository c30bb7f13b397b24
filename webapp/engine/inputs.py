"""An exhibit's inputs, and reading them as people type them."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NotRequired, TypedDict

from webapp.engine import limits
from webapp.engine.errors import BadInput, quote
from webapp.engine.words import listed

DASHES = str.maketrans(dict.fromkeys("−–—‐‑", "-"))
WHOLE_NUMBER = re.compile(r"[+-]?(\d+|\d{1,3}([,_ ]\d{3})+)")


class Offered(TypedDict):
    """One of several things to pick from."""

    id: str
    text: str


class Control(TypedDict):
    """How an input is edited."""

    type: Literal["integer", "option", "text", "stdin", "hidden"]
    placeholder: NotRequired[str]  # shown in a text field that is empty
    min: NotRequired[int]
    max: NotRequired[int]
    options: NotRequired[list[Offered]]


@dataclass(frozen=True)
class Input:
    """`read` turns typed text into a value or raises BadInput; `spell` is its inverse."""

    name: str
    label: str
    default: str
    allowed: str
    read: Callable[[str], Any]
    spell: Callable[[Any], str] = str
    control: Control = field(default_factory=lambda: Control(type="text"))


def integer(name: str, label: str, low: int, high: int, default: int) -> Input:
    return Input(
        name,
        label,
        str(default),
        f"a whole number from {low:,} to {high:,}",
        lambda text: read_integer(name, text, low, high),
        control={"type": "integer", "min": low, "max": high},
    )


def option(name: str, label: str, options: Mapping[str, str]) -> Input:
    """One of several words, of which the first is the default."""
    return Input(
        name,
        label,
        next(iter(options)),
        listed(options),
        lambda text: read_word(name, text, options),
        control={"type": "option", "options": as_options(options)},
    )


def as_options(texts: Mapping[str, str]) -> list[Offered]:
    return [{"id": id, "text": text} for id, text in texts.items()]


def tidy(text: str) -> str:
    """Undo what word processors and PDFs do to spaces, digits and minus signs."""
    visible = "".join(c for c in text if unicodedata.category(c) != "Cf")
    # Compatibility folding would read 10² as 102.
    folded = re.sub("[^⁰¹²³⁴-⁹]+", lambda run: unicodedata.normalize("NFKC", run[0]), visible)
    return folded.translate(DASHES).strip()


def items(text: str) -> list[str]:
    """The parts of a list typed with commas, semicolons, spaces or line ends."""
    return re.findall(r"[^\s,;]+", tidy(text))


def whole_number(text: str) -> int | None:
    digits = tidy(text)
    if len(digits) > limits.INTEGER_DIGITS or not WHOLE_NUMBER.fullmatch(digits):
        return None
    return int(re.sub("[,_ ]", "", digits))


def read_integer(name: str, text: str, low: int, high: int) -> int:
    number = whole_number(text)
    if number is None or not low <= number <= high:
        allowed = f"a whole number from {low:,} to {high:,}"
        raise BadInput(name, f"{name} must be {allowed}, not {quote(text)}.")
    return number


def find_word(text: str, words: Collection[str]) -> str | None:
    """The word that was typed, in any case; an exact match wins."""
    typed = tidy(text)
    if typed in words:
        return typed
    return next((word for word in words if word.casefold() == typed.casefold()), None)


def read_word(name: str, text: str, words: Iterable[str]) -> str:
    allowed = list(words)
    if not allowed:
        raise BadInput(name, f"This exhibit takes no {name}.")
    word = find_word(text, allowed)
    if word is None:
        raise BadInput(name, f"{name} must be {listed(allowed)}, not {quote(text)}.")
    return word
