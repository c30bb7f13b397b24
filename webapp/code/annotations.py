"""The comments that declare a program's inputs, what to call, and what should be true."""

import re
from typing import Literal, cast

from msgspec import Struct

from webapp.code.language import Problem, Value
from webapp.engine import limits
from webapp.engine.inputs import items, tidy, whole_number
from webapp.engine.link import PARAMETERS
from webapp.engine.running.caches import cached

Keyword = Literal["requires", "ensures", "size", "invariant", "measure"]

COMMENT_MARKS = {"python": "#", "c": "//"}
COMMENTS = {
    "python": re.compile(r"\s*#+\s*(.*?)\s*"),
    "c": re.compile(r"\s*(?://+(.*)|/\*+((?:(?!\*/).)*)\*/\s*)"),
}
LABELLED = re.compile(r"(stdin|call|requires|ensures|size|invariant|measure)\s*:\s*(.*)", re.I)
# After code, or inside a comment of several lines.
MISPLACED = {
    language: re.compile(rf"(?:{marks})\s*(requires|ensures|invariant|measure)\s*:", re.I)
    for language, marks in {"python": "#", "c": r"//|/\*+|^\s*\*"}.items()
}
DECLARES = re.compile(r"input:?\s+([^\W\d]\w*)\s*=\s*(.*)", re.I)
DECLARED = re.compile(
    r"""(?P<default>\[[^\]]*\]|"[^"]*"|'[^']*'|\S+)
    (?:\s+in\s+(?:(?P<low>-?\w+)\s*\.\.\s*(?P<high>-?\w+)|["'](?P<letters>[^"']+)["']))?
    (?:\s+of\s+length\s+(?P<shortest>\d{1,9})\s*\.\.\s*(?P<longest>\d{1,9}))?
    (?:\s+"(?P<words>[^"]*)")?""",
    re.I | re.X,
)
# A string that follows an operator belongs to the formula.
WITH_ENGLISH = re.compile(r"""(.*[\w)\]}'"])\s+"([^"]*)\"""")
WORD_OPERATORS = ("in", "is", "not", "and", "or", "if", "else")
QUOTES = str.maketrans("“”‘’", "\"\"''")
RESERVED = (*PARAMETERS, "count", "stdin", "eof", "edit")


class Declaration(Struct, frozen=True):
    """An input. Its ranges include both ends, and are the ones to try in a check."""

    line: int
    name: str
    default: Value
    values: tuple[int, int] | None = None
    lengths: tuple[int, int] | None = None
    letters: str = ""  # of a string
    words: str = ""


class Clause(Struct, frozen=True):
    line: int
    keyword: Keyword
    formula: str
    words: str
    above: int  # the next line of code, where its function or loop should begin; 0 if none


class Annotations(Struct):
    inputs: list[Declaration] = []
    clauses: list[Clause] = []
    call: str | None = None
    call_line: int = 0
    stdin: str | None = None  # with {name} for each input, and a line for each `stdin:` comment
    warnings: list[Problem] = []


@cached(limits.SMALL_CACHE_BYTES, lambda _, text, language: 20 * len(text))
def read_annotations(text: str, language: str) -> Annotations:
    """Formulas are left as text, for the language to parse."""
    found = Annotations()
    waiting: list[tuple[int, Keyword, str, str]] = []
    for line, typed in enumerate(text.split("\n"), 1):
        if not (comment := COMMENTS[language].fullmatch(typed)):
            if stray := MISPLACED[language].search(typed):
                alone = f"a line of its own, which starts with {COMMENT_MARKS[language]}"
                found.warnings.append(ignored(line, f"“{stray[1]}:” needs {alone}."))
            if typed.strip():
                found.clauses += [Clause(*clause, line) for clause in waiting]
                waiting.clear()
            continue
        said = "".join(filter(None, comment.groups())).strip().translate(QUOTES)
        try:
            if declares := DECLARES.fullmatch(said):
                found.inputs.append(declaration(line, declares[1], declares[2], found.inputs))
            elif labelled := LABELLED.fullmatch(said):
                keyword, rest = labelled[1].lower(), labelled[2]
                if keyword == "stdin":
                    found.stdin = f"{found.stdin or ''}{rest}\n"
                elif not rest:
                    raise ValueError(f"Nothing follows “{keyword}:”.")
                elif keyword != "call":
                    waiting.append((line, cast(Keyword, keyword), *without_english(rest)))
                elif found.call is None:
                    found.call, found.call_line = rest.removesuffix(";"), line
                else:
                    raise ValueError(f"Line {found.call_line} already says what to call.")
        except ValueError as mistake:
            found.warnings.append(ignored(line, str(mistake)))
    found.clauses += [Clause(*clause, 0) for clause in waiting]
    return found


def ignored(line: int, reason: str) -> Problem:
    """The warning for an annotation that cannot be used."""
    return Problem(line, 1, f"{reason} This comment is ignored.")


def without_english(text: str) -> tuple[str, str]:
    parts = WITH_ENGLISH.fullmatch(text)
    if parts and parts[1].split()[-1] not in WORD_OPERATORS:
        return parts[1], parts[2]
    return text, ""


def declaration(line: int, name: str, rest: str, earlier: list[Declaration]) -> Declaration:
    if name.lower() in RESERVED:
        raise ValueError(f"Links already give {name} a meaning. Call this input something else.")
    if any(other.name == name for other in earlier):
        raise ValueError(f"{name} is already an input.")
    if len(earlier) == limits.PROGRAM_VARIABLES:
        raise ValueError(f"The limit is {limits.PROGRAM_VARIABLES} inputs.")
    if not (parts := DECLARED.fullmatch(rest)):
        raise ValueError("An input is declared as in: input a = [3, 1] in 0..2 of length 1..4.")
    default, letters = literal(parts["default"]), parts["letters"] or ""
    values = lengths = None
    if parts["low"] and isinstance(default, str):
        if len(parts["low"] + parts["high"]) != 2:
            raise ValueError('A string’s letters are given as in a..c, or as in "abc".')
        first, last = ordered(ord(parts["low"]), ord(parts["high"]))
        letters = "".join(map(chr, range(first, last + 1)))
    elif parts["low"]:
        values = ordered(number(parts["low"]), number(parts["high"]))
    if parts["shortest"]:
        lengths = ordered(int(parts["shortest"]), int(parts["longest"]))
    if isinstance(default, int) and lengths:
        raise ValueError("Only an array or a string has a length.")
    if (isinstance(default, bool) and values) or (letters and not isinstance(default, str)):
        raise ValueError("This range does not suit the input’s value.")
    longest = 0 if isinstance(default, int) else max(len(default), *lengths or (0,))
    if longest > limits.ARRAY_LENGTH:
        raise ValueError(f"The limit is {limits.ARRAY_LENGTH:,} elements.")
    return Declaration(line, name, default, values, lengths, letters, parts["words"] or "")


def literal(text: str) -> Value:
    if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'":
        return text[1:-1]
    if text[0] == "[" and text[-1] == "]":
        return tuple(map(number, items(text[1:-1])))
    return text.lower() == "true" if text.lower() in ("true", "false") else number(text)


def number(text: str) -> int:
    if (value := whole_number(tidy(text))) is None:
        kinds = "a whole number, true or false, a string, or a list of whole numbers"
        raise ValueError(f"An input is {kinds}.")
    return value


def ordered(low: int, high: int) -> tuple[int, int]:
    if low > high:
        raise ValueError("This range is empty. Put its smaller end first.")
    return low, high
