"""Rewrites other courses' guarded commands, Guabao's above all, as tokens that the grammar reads.

The parser comes here only for a text that is not a program as it stands, so nothing here can
change the meaning of one that is. Each pass takes the items inside one pair of brackets.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from webapp.engine.running.pauses import pause
from webapp.language.reading.groups import (
    Group,
    Item,
    bracketed,
    flattened,
    grouped,
    last_token,
    made,
    with_commas,
)
from webapp.language.reading.headings import defined_names, with_headings
from webapp.language.reading.tokens import INVARIANT_LABELS, MEASURE_LABELS, Token

_QUANTIFIERS = {symbol: symbol for symbol in "∀∃ΣΠ⇑⇓"}
_QUANTIFIERS |= {"∧": "∀", "∨": "∃", "+": "Σ", "×": "Π", "↑": "⇑", "↓": "⇓", "#": "count"}
_QUANTIFIERS |= {"A": "∀", "E": "∃", "S": "Σ", "N": "count", "count": "count"}
_QUANTIFIERS |= {"sum": "Σ", "product": "Π", "max": "⇑", "min": "⇓", "MAX": "⇑", "MIN": "⇓"}
_BEFORE_OPERAND = {
    *("(", "[", "{", ",", ":", "..", ":=", "□", "[]", "if", "do", "then", "else", "print"),
    *("such that", "≡", "≢", "⇒", "∨", "∧", "¬", "=", "≠", "<", "≤", ">", "≥"),
    *("↑", "↓", "+", "−", "++", "×", "÷", "mod", "^", "#"),
}
_LABELS = INVARIANT_LABELS | MEASURE_LABELS


def respelled(code: Sequence[Token]) -> list[Token]:
    """`code` has no comments, and ends with the end of the text."""
    top = with_headings(grouped(_angle_brackets(code[:-1])))
    return [*flattened(_inside(top, "", defined_names(top))), code[-1]]


def respelled_expression(code: Sequence[Token]) -> list[Token]:
    return [*flattened(_inside(grouped(_angle_brackets(code[:-1])), "[", {})), code[-1]]


def _angle_brackets(code: Sequence[Token]) -> Iterator[Token]:
    """`<|` and `|>` are how ⟨ and ⟩ are typed."""
    depth, index = 0, 0
    while index < len(code):
        token, *following = code[index : index + 2]
        pair = token.text + "".join(each.text for each in following if token.touches(each))
        opens = pair == "<|" and (not index or code[index - 1].kind in _BEFORE_OPERAND)
        if opens or (pair == "|>" and depth):
            depth += 1 if opens else -1
            token, index = Token("(" if opens else ")", pair, token.at), index + 1
        yield token
        index += 1


def _inside(items: list[Item], bracket: str, defined: dict[str, int]) -> list[Item]:
    pause()
    if bracket == "(":
        items = _quantifier(items)
    if bracket == "{":
        items = _labels(items)
    for item in items:
        if isinstance(item, Group):
            item.items = _inside(item.items, item.kind, defined)
    return list(_operands(items, bracket, defined))


def _quantifier(items: list[Item]) -> list[Item]:
    """`⟨ + i j : R : E ⟩` and `(+ i, j | R : E)` are `(Σi, j : R : E)`."""
    if not items:
        return items
    first, *rest = items
    if isinstance(first, Group) and len(first.items) == 1:
        first = first.items[0]  # as in (+)
    symbol = _QUANTIFIERS.get(first.text if first.kind == "NAME" else first.kind)
    dummies = list(takewhile(lambda item: item.kind in ("NAME", ","), rest))
    match rest[len(dummies) :]:
        case [Token(":" | "|") as mark, *after] if symbol and dummies:
            names = with_commas([item for item in dummies if item.kind == "NAME"])
            return [Token(symbol, first.text, first.at), *names, made(":", mark), *after]
    return items


def _labels(items: list[Item]) -> list[Item]:
    """`{ P, bnd: E }` has a comma before its label, and `{ inv P }` has no colon after it."""
    kept: list[Item] = []
    for index, item in enumerate(items):
        label = " ".join(item.text.lower().split())
        following = items[index + 1].kind if index + 1 < len(items) else ""
        after_comma = bool(kept) and kept[-1].kind == ","
        has_colon = following == ":"
        starts_formula = following in ("NAME", "NUMBER", "true", "¬", "#", "∀", "∃")
        if label in _LABELS and (has_colon or (starts_formula and (after_comma or not kept))):
            if after_comma:
                kept.pop()
                item = Token("NAME", "bnd", item.at) if label in MEASURE_LABELS else item
            kept += [item] if has_colon else [item, made(":", item)]
        else:
            kept.append(item)
    return kept


def _operands(items: list[Item], before: str, defined: dict[str, int]) -> Iterator[Item]:
    """Tells the bar between commands from those of `|x|`, and puts brackets round arguments."""
    index, open_bars, wants_operand = 0, 0, bool(before)
    while index < len(items):
        pause()
        item, index = items[index], index + 1
        if item.kind == "|":
            is_box = not (wants_operand or open_bars)
            open_bars += 0 if is_box else 1 if wants_operand else -1
            wants_operand = wants_operand or is_box
            yield Token("□", item.text, item.at) if is_box else item
            continue
        if wants_operand and (item.kind in ("NAME", "mod") or item.text == "div"):
            arguments, index = _arguments(items, index, defined)
            yield from _applied(item, arguments, items[index : index + 1], defined)
            wants_operand = item.kind != "NAME" and not arguments
        elif item.text == "abort" and not _is_used(items[index : index + 1]):
            yield from (made(kind, item) for kind in ("if", "false", "→", "skip", "fi"))
        else:
            yield item
            is_empty_array = item.kind == "[]" and wants_operand
            wants_operand = item.kind in _BEFORE_OPERAND and not (
                isinstance(item, Group) or is_empty_array
            )


def _is_used(following: Sequence[Item]) -> bool:
    """Whether the name before this is being assigned, indexed or called."""
    return any(item.kind in (":=", ",", "(", "[", ".") for item in following)


def _arguments(
    items: list[Item], index: int, defined: dict[str, int]
) -> tuple[list[list[Item]], int]:
    """The operands that follow on the same line, as in `f x (y+1) a[i]`, and where they end."""
    start, found = index, list[list[Item]]()
    while index < len(items):
        item, before = items[index], last_token(items[index - 1])
        after = items[index + 1 : index + 2]
        following = "".join(each.kind for each in after)
        if item.kind not in ("NAME", "NUMBER", "true", "false", "("):
            break
        is_label = following == ":" and item.text.lower() in _LABELS
        if item.at.line != before.at.line or following == ":=" or is_label:
            break
        if isinstance(item, Group) and index == start and _is_own_list(before, item):
            break
        if item.kind == "NAME" and following in ("(", "[") and last_token(item).touches(after[0]):
            found.append([item, *after])
        elif item.kind == "NAME" and following == ".":
            found.append(items[index : index + 3])
        else:
            found.append([item])
        index += len(found[-1])
    return [list(_applied(one, [], rest, defined)) + rest for one, *rest in found], index


def _is_own_list(name: Token, group: Group) -> bool:
    """Whether these are the brackets of `f(x)` or `f (x, y)`, rather than of one argument."""
    is_quantified = any(item.kind == ":" for item in group.items)
    has_commas = any(item.kind == "," for item in group.items) and not is_quantified
    return name.touches(group) or has_commas or not group.items


def _applied(
    name: Item, arguments: list[list[Item]], following: Sequence[Item], defined: dict[str, int]
) -> list[Item]:
    if name.kind in ("mod", "÷") and len(arguments) == 2:
        return [bracketed([*arguments[0], name, *arguments[1]], name)]
    has_list = any(item.kind == "(" for item in following)
    if not arguments and (defined.get(name.text) != 0 or has_list):
        return [name]
    listed = [item for argument in arguments for item in (made(",", argument[0]), *argument)]
    return [name, bracketed(listed[1:], name)]
