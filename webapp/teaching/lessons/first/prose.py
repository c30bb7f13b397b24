"""Ordinary Markdown, as HTML that can run no script and loads nothing from another site."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from markdown_it.token import Token

from webapp.engine.errors import BadInput
from webapp.engine.running.pauses import pause
from webapp.teaching.lessons.blocks import BadLine
from webapp.teaching.lessons.first.links import local
from webapp.teaching.lessons.parsing import count_links, new_parser

MARKDOWN = new_parser()
OUTLINER = new_parser().disable("inline")  # finds blocks, and leaves their text unread


def outline(text: str, references: dict[str, Any]) -> list[tuple[str, int, int, str]]:
    """Each outermost block's kind, its first line, the line after it and the words in it."""
    found = []
    for token, inside in pairwise([*OUTLINER.parse(text, references), None]):
        pause()
        if token and token.map and not token.level:
            found.append((token.type, token.map[0], token.map[1], inside.content if inside else ""))
    return found


def to_html(text: str, line: int, references: dict[str, Any]) -> str:
    tokens = MARKDOWN.parse(text, references)
    for token in tokens:
        # The content security policy forbids the style attribute with which a column is aligned.
        if style := token.attrs.pop("style", None):
            token.attrs["class"] = str(style).removeprefix("text-align:")
        pause()
        if token.children:
            count_links(token.children, references)
            token.children = list(adapted(token.children, line + (token.map or [0])[0]))
    html: str = MARKDOWN.renderer.render(tokens, MARKDOWN.options, references)
    return html


def adapted(tokens: list[Token], line: int) -> Iterable[Token]:
    for token in tokens:
        pause()
        line += token.type.endswith("break")
        if token.type == "link_open":
            try:
                token.attrs["href"] = local(str(token.attrs["href"]))
            except BadInput as error:
                raise BadLine(line, error.message) from None
        if token.type == "image" and not (source := str(token.attrs["src"])).startswith("data:"):
            yield Token("link_open", "a", 1, attrs={"href": source})
            yield Token("text", "", 0, content=token.content or source)
            yield Token("link_close", "a", -1)
        else:
            yield token


def to_text(markdown: str) -> str:
    """One line of words without their markup, for titles, questions and options."""
    pieces = MARKDOWN.parseInline(markdown)[0].children or []
    return " ".join("".join(" " if "break" in p.type else p.content for p in pieces).split())
