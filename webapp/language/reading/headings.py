"""Respells what heads another course's program: `con`, `var`, `let`, `{: … :}` and `|[ … ]|`."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from webapp.engine import limits
from webapp.language.reading.groups import Group, Item, bracketed, last_token, with_commas
from webapp.language.reading.tokens import Token

_DECLARING = {"con": "con", "const": "con", "var": "var"}
_TYPE_WORDS = ("array", "of")


def with_headings(items: list[Item]) -> list[Item]:
    opened = list(_definitions(list(_unwrapped(items))))
    _free_names(opened, {*defined_names(opened)})
    return list(_declarations(opened))


def defined_names(items: Sequence[Item]) -> dict[str, int]:
    """For each `define`, the number of items between its brackets."""
    return {
        name.text: len(parameters.items)
        for (keyword, name), (_, parameters) in pairwise(pairwise(items))
        if keyword.kind == "define" and isinstance(parameters, Group)
    }


def _unwrapped(items: Sequence[Item]) -> Iterator[Item]:
    """Without the brackets of `|[ … ]|`, and with a `let` for each definition in `{: … :}`."""
    index = 0
    while index < len(items):
        match items[index : index + 3]:
            case [Token("|") as bar, Group(kind="[") as block, Token("|")] if bar.touches(block):
                yield from _unwrapped(block.items)
                index += 2
            case [Group(kind="{", items=[Token(":"), *inside, Token(":")]), *_]:
                yield from _introduced(inside)
            case [item, *_]:
                yield item
        index += 1


def _introduced(items: Sequence[Item]) -> Iterator[Item]:
    """A line that is indented further than the first continues the one before it."""
    for index, item in enumerate(items):
        starts_line = not index or last_token(items[index - 1]).at.line < item.at.line
        if starts_line and item.at.column <= items[0].at.column:
            is_typed = _declared_names(items, index) > 0
            yield Token("NAME", "con" if is_typed else "let", item.at)
        yield item


def _definitions(items: Sequence[Item]) -> Iterator[Item]:
    """`let P i j = E` is `define P(i, j) = E`."""
    index = 0
    while index < len(items):
        item, index = items[index], index + 1
        if item.text == "let" and index < len(items) and items[index].text.isidentifier():
            name = items[index]
            parameters = list(takewhile(lambda each: each.kind == "NAME", items[index + 1 :]))
            index += 1 + len(parameters)
            yield from (Token("define", item.text, item.at), name)
            if parameters or not any(each.kind == "(" for each in items[index : index + 1]):
                yield bracketed(with_commas(parameters), name)
        else:
            yield item


def _free_names(items: list[Item], names: set[str]) -> None:
    """A program may define `Sum` or `Max` for itself, and then it is no quantifier."""
    for index, item in enumerate(items):
        if isinstance(item, Group):
            _free_names(item.items, names)
        elif item.text in names and item.kind in "ΣΠ⇑⇓":
            items[index] = item._replace(kind="NAME")


def _declared_names(items: Sequence[Item], start: int) -> int:
    """How many items there are in `x, y :`, if that is what comes here."""
    for index in range(start, len(items) - 1, 2)[: 2 * limits.PROGRAM_VARIABLES]:
        if items[index].kind != "NAME" or items[index + 1].kind not in (",", ":"):
            break
        if items[index + 1].kind == ":":
            return index + 2 - start
    return 0


def _declarations(items: Sequence[Item]) -> Iterator[Item]:
    """In `var x : Int; b : Bool`, the keyword serves for both."""
    index = 0
    while index < len(items):
        item, index = items[index], index + 1
        keyword = _DECLARING.get(item.text.lower())
        if not (keyword and _declared_names(items, index)):
            yield item
            continue
        while length := _declared_names(items, index):
            yield Token(keyword, item.text, item.at)
            yield from items[index : index + length]
            index += length
            for part in _type(items, index):
                yield part
                index += 1
            if index < len(items) and items[index].kind == "{":
                yield items[index]
                index += 1
            if index < len(items) and items[index].kind in (",", ";"):
                index += 1


def _type(items: Sequence[Item], start: int) -> Iterator[Item]:
    for index in range(start, len(items)):
        item = items[index]
        if (word := item.text.lower()) in _TYPE_WORDS:
            yield Token(word, item.text, item.at)
            continue
        yield item
        if item.kind == "NAME" and all(each.kind != "→" for each in items[index + 1 : index + 2]):
            return
