"""Other courses' comments: `// …`, `-- …` and `{- … -}`.

Two of these marks also mean something in the book's notation, where `a // b` divides and `a -- b`
subtracts a negative. Wherever the reading of one is in doubt, there is a warning.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from webapp.engine.errors import Caution
from webapp.engine.running.pauses import pause
from webapp.language.reading.syntax import Place
from webapp.language.reading.tokens import BUILT_IN_WORDS, Token, refuse_unprintable

_HOW = "A comment is written /* like this */."
_MARK = re.compile(r"""/[*∗].*?(?:[*∗]/|\Z)|["“][^"“”\n]*["”]|(//|--|−−|\{-)""", re.DOTALL)
_NESTING = re.compile(r"\{-|-\}")
_TO_LINE_END = re.compile(r"(?://|--|−−).*")
_WORD = re.compile(r"[^\W\d]\w*")
_ENDS_IN_OPERAND = re.compile(r"(?:(\w+)|[)\]|²³])\s*$")
_NOT_OPERANDS = ("skip", "fi", "od", "do", "if", "end")
_STARTS_A_DIVISOR = re.compile(r"\s*(?:[\w(#|]|[-−][\w(])[^:$?@'’`]*(?:$|:=|[;:])")


class Uncommented(NamedTuple):
    text: str  # with spaces in place of the comments, so that all else stays where it was
    comments: list[tuple[Place, str]]
    warnings: list[Caution]


def without_comments(text: str) -> Uncommented:
    """For a text whose lines end in line feeds."""
    known = {*_WORD.findall(_TO_LINE_END.sub("", text)), *BUILT_IN_WORDS}
    kept, comments, warnings, done, position = [], [], [], 0, 0
    block_ends = _block_ends(text)
    while match := _MARK.search(text, position):
        pause()
        mark, (start, position) = match[1], match.span()
        if not mark:
            continue
        line_start = text.rfind("\n", 0, start) + 1
        at = Place(text.count("\n", 0, start) + 1, start - line_start + 1)
        if mark == "{-":
            if not (end := block_ends.get(start)):
                continue
            words = text[position : end - 2]
        else:
            words = text[position:].partition("\n")[0]
            end, before = position + len(words), text[max(line_start, done) : start]
            if _is_operator(mark, before, words, known):
                continue
            if mark == "//" and _follows_operand(before) and len(words.strip()) == 1:
                warnings.append(Caution("This is read as a comment. To divide, write div.", at))
        refuse_unprintable(words, at)
        kept += [text[done:start], re.sub(".", " ", text[start:end])]
        comments.append((at, re.sub("([*∗])/", r"\1 /", " ".join(words.lstrip("/-").split()))))
        done = position = end
    return Uncommented("".join([*kept, text[done:]]), comments, warnings)


def _block_ends(text: str) -> dict[int, int]:
    """Where each `{-` is closed, by where it starts. They nest."""
    opened, ends = [], {}
    for bracket in _NESTING.finditer(text):
        if bracket[0] == "{-":
            opened.append(bracket.start())
        elif opened:
            ends[opened.pop()] = bracket.end()
    return ends


def _follows_operand(before: str) -> bool:
    last = _ENDS_IN_OPERAND.search(before.rstrip()[-20:])
    return last is not None and last[1] not in _NOT_OPERANDS


def _is_operator(mark: str, before: str, rest: str, known: set[str]) -> bool:
    """As in `x--1`, or in `a // b` if the rest of the line has no new words."""
    if mark != "//":
        is_inside = before.rstrip().endswith((*"=(+*×-−",)) or before[-1:].isalnum()
        return is_inside and rest.lstrip("-−")[:1].isalnum()
    if not _follows_operand(before):
        return False
    rest = _TO_LINE_END.sub("", rest)
    return bool(_STARTS_A_DIVISOR.match(rest)) and known.issuperset(_WORD.findall(rest))


def comments_read_as_code(code: Sequence[Token]) -> Iterator[Caution]:
    """A warning for each `//` and `--` that is an operator, but looks like a comment."""
    uses = Counter(token.text for token in code)
    for (before, mark), (_, after) in pairwise(pairwise(code)):
        if mark.text == "//":
            is_new_word = after.kind == "NAME" and uses[after.text] == 1
            if is_new_word or before.at.line < mark.at.line:
                yield Caution(f"Here // divides by {after.text[:20]}. {_HOW}", mark.at)
        elif before.kind == mark.kind == "−" and before.touches(mark):
            is_negation = mark.touches(after) and after.kind != "NAME"
            if not is_negation:
                yield Caution(f"Here -- is two minus signs. {_HOW}", before.at)
