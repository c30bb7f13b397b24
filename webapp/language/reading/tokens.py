"""Cuts a program's text into tokens, giving each symbol its one spelling from the book."""

import json
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Protocol

from webapp.engine import limits
from webapp.engine.running.pauses import pause
from webapp.language.reading.syntax import Place, ProgramError

# The first of each symbol's other spellings is the one to type on a plain keyboard.
SPELLINGS = {
    ":=": ["≔"],
    "→": ["->", "−>", "⟶"],
    "□": ["[]", "▯", "◻", "☐", "⫿"],
    "≤": ["<=", "⩽", "≦"],
    "≥": [">=", "⩾", "≧"],
    "≠": ["!=", "<>", "/=", "=\u0338"],
    "=": ["=="],
    "∧": ["and", "&&", "&", "/\\"],
    "∨": ["or", "||", "\\/"],
    "¬": ["not", "!", "~"],
    "⇒": ["=>", "==>", "implies", "⟹"],
    "≡": ["<=>", "<==>", "equiv", "⇔"],
    "≢": ["xor"],
    "−": ["-", "–", "‐", "‑", "—"],
    "×": ["*", "∗", "·", "⋅"],
    "÷": ["div", "/", "//"],
    "mod": ["%"],
    "^": ["**"],
    "∀": ["forall"],
    "∃": ["exists"],
    "Σ": ["Sum", "∑"],
    "Π": ["Product", "∏"],
    "⇑": ["Max"],
    "⇓": ["Min"],
    "(": ["⟨", "〈", "〈"],
    ")": ["⟩", "〉", "〉"],
    "true": ["True"],
    "false": ["False"],
}
# The editor and the listing read the same file.
WORDS: dict[str, list[str]] = json.loads(Path(__file__).with_name("keywords.json").read_bytes())
KEYWORDS = " ".join(WORDS["keywords"])
PUNCTUATION = "+ ++ ↑ ↓ < > # | [ ] { } , ; : . .."
INVARIANT_LABELS = {*WORDS["invariant"]}
# An assertion may have one of these labels too, so they mark a measure only before a number.
OTHER_MEASURE_LABELS = {*WORDS["measureOrAssertion"]}
MEASURE_LABELS = {*WORDS["measure"], *OTHER_MEASURE_LABELS}

_SYMBOLS = {symbol: symbol for symbol in [*SPELLINGS, *KEYWORDS.split(), *PUNCTUATION.split()]}
_SYMBOLS |= {other: symbol for symbol, others in SPELLINGS.items() for other in others}
BUILT_IN_WORDS = [symbol for symbol in _SYMBOLS if symbol.isalpha()]
_SIGNS = sorted((s for s in _SYMBOLS if not (s.isascii() and s.isalpha())), key=len, reverse=True)
_LETTER = "A-Za-z_À-ÖØ-öø-ɏα-ωА-я"
_TOKEN = re.compile(
    rf"""(?P<space>[\s\ufeff\u200b-\u200d\u2060\u00ad]+)
    | (?P<COMMENT>/[*∗](?s:.*?)(?:[*∗]/|(?P<unclosed>\Z)))
    | (?P<TEXT>["“][^"“”\n]*["”])
    | (?P<phrase>(?i:such\s+that|of\s+length|measure\s+of\s+progress)\b)
    | (?P<fraction>[0-9]+\.[0-9]+)
    | (?P<COEFFICIENT>[0-9]+(?=[a-zA-Z](?![a-zA-Z0-9_])|\())
    | (?P<NUMBER>[0-9]+)
    | (?P<EXPONENT>[⁰¹²³⁴-⁹]+)
    | (?P<NAME>[{_LETTER}][{_LETTER}0-9₀-₉'′]*)
    | (?P<sign>{"|".join(map(re.escape, _SIGNS))})
    | (?P<stray>.)""",
    re.VERBOSE,
)
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")


class Placed(Protocol):
    @property
    def at(self) -> Place: ...


class Token(NamedTuple):
    """`kind` is the symbol itself, or a class of tokens in capitals. `text` is as typed."""

    kind: str
    text: str
    at: Place

    def touches(self, following: Placed) -> bool:
        return following.at == (self.at.line, self.at.column + len(self.text))


def plain_lines(text: str) -> str:
    """With line feeds for its line ends, and no byte-order mark."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def tokens(text: str) -> Iterator[Token]:
    """For a text whose lines end in line feeds."""
    line, line_start = 1, 0
    for match in _TOKEN.finditer(text):
        pause()
        found, at = match.group(), Place(line, match.start() - line_start + 1)
        if "\n" in found:
            line += found.count("\n")
            line_start = match.start() + found.rindex("\n") + 1
        if match.lastgroup != "space":
            yield Token(_kind(match, at), found, at)
    yield Token("$END", "", Place(line, len(text) - line_start + 1))


def _kind(match: re.Match[str], at: Place) -> str:
    found = match.group()
    match match.lastgroup:
        case "NAME" | "sign":
            # Only the parser can tell an empty array from the box between two commands.
            return found if found == "[]" else _SYMBOLS.get(found, "NAME")
        case "phrase":
            return " ".join(found.lower().split())
        case "NUMBER" | "COEFFICIENT" | "EXPONENT" if len(found) > limits.INTEGER_DIGITS:
            raise ProgramError(at, f"A number may have at most {limits.INTEGER_DIGITS:,} digits.")
        case "COMMENT" if match.group("unclosed") is not None:
            raise ProgramError(at, "This comment never ends. Close it with */.")
        case "COMMENT" | "TEXT":
            refuse_unprintable(found, at)
        case "fraction":
            raise ProgramError(at, f"Numbers here are whole, and {found[:20]} is not.")
        case "stray" if found in '"“”':
            raise ProgramError(at, "These words need a closing quotation mark on the same line.")
        case "stray" if found in "'‘’":
            raise ProgramError(at, 'Words go in double quotation marks, as in print "sum".')
        case "stray" if found == "?":
            raise ProgramError(at, "“?” is not part of the notation. If it is a gap, fill it in.")
        case "stray":
            shown = f"“{found}”" if found.isprintable() else f"The character U+{ord(found):04X}"
            raise ProgramError(at, f"{shown} is not part of the notation.")
    return str(match.lastgroup)


def refuse_unprintable(words: str, at: Place) -> None:
    if hidden := _UNPRINTABLE.search(words):
        raise ProgramError(at, f"The character U+{ord(hidden[0]):04X} cannot be shown.")


def number(token: Token) -> int:
    """The value of a run of digits, raised or not."""
    return int(unicodedata.normalize("NFKC", token.text))
