"""Tokens nested by their brackets, so that a pass can treat `(…)` as one item."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from webapp.engine import limits
from webapp.language.reading.syntax import Place, ProgramError
from webapp.language.reading.tokens import Token

_CLOSERS = {"(": ")", "[": "]", "{": "}"}


@dataclass
class Group:
    """Any bracket closes any other, as in `[0..N)`. The parser finds those that should not."""

    opening: Token
    items: list[Item] = field(default_factory=list)
    closing: Token | None = None

    @property
    def kind(self) -> str:
        return self.opening.kind

    @property
    def text(self) -> str:
        return self.opening.text

    @property
    def at(self) -> Place:
        return self.opening.at


Item: TypeAlias = Token | Group


def grouped(tokens: Iterable[Token]) -> list[Item]:
    top: list[Item] = []
    opened: list[Group] = []
    for token in tokens:
        items = opened[-1].items if opened else top
        if token.kind in _CLOSERS:
            opened.append(Group(token))
            items.append(opened[-1])
            if len(opened) > limits.PROGRAM_NESTING:
                raise too_deep(token.at)
        elif opened and token.kind in _CLOSERS.values():
            opened.pop().closing = token
        else:
            items.append(token)
    return top


def flattened(items: Iterable[Item]) -> Iterator[Token]:
    for item in items:
        if isinstance(item, Group):
            yield item.opening
            yield from flattened(item.items)
            yield from [item.closing] if item.closing else []
        else:
            yield item


def last_token(item: Item) -> Token:
    return item if isinstance(item, Token) else item.closing or item.opening


def made(kind: str, near: Item) -> Token:
    """A token that was not typed. A mistake in it is blamed on the one that was."""
    return Token(kind, kind, near.at)


def bracketed(items: Sequence[Item], near: Item) -> Group:
    return Group(made("(", near), list(items), made(")", items[-1] if items else near))


def with_commas(items: Sequence[Item]) -> list[Item]:
    return [part for item in items for part in (made(",", item), item)][1:]


def too_deep(at: Place) -> ProgramError:
    limit = limits.PROGRAM_NESTING
    return ProgramError(at, f"This is nested too deeply: the limit is {limit} levels.")
