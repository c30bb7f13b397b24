"""Two repairs to a line's tokens: stars that are arithmetic, and tags that were typed as HTML."""

import re
from collections.abc import Iterator
from html import unescape

from markdown_it import MarkdownIt
from markdown_it.token import Token

from webapp.engine.running.pauses import paced

# No attribute of these is kept.
KEPT = frozenset(
    (
        *("b", "i", "u", "s", "em", "strong", "small", "sub", "sup", "kbd", "mark", "code", "del"),
        *("ins", "pre", "ul", "ol", "li", "table", "thead", "tbody", "tr", "th", "td"),
        *("blockquote", "h1", "h2", "h3", "h4", "h5", "h6"),
    )
)
# These only arrange their words, which are shown without them.
DROPPED = frozenset(
    (
        *("div", "span", "p", "center", "font", "section", "figure", "figcaption", "tt", "big"),
        *("details", "summary", "aside", "nobr", "abbr", "hr"),
    )
)
TAG = re.compile(r"<(/?)(\w+)")
ATTRIBUTE = re.compile(r"""\s([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""")
WORDS = re.compile(r"[^\W\d_][\w\s,.'’?!:-]*")


def text_token(text: str) -> Token:
    return Token("text", "", 0, content=text)


def html_token(html: str) -> Token:
    """HTML that was made here, and so is safe."""
    return Token("html_block", "", 0, content=html)


def keep_stars(tokens: list[Token], strict: bool) -> None:
    """Turn emphasis back into what was typed, as in 2*3*4. If `strict`, all but that of words."""
    opened: list[int] = []
    for index, token in enumerate(paced(tokens)):
        if token.type in ("em_open", "strong_open"):
            opened.append(index)
        elif token.type in ("em_close", "strong_close"):
            first = opened.pop()
            before = "".join(each.content for each in tokens[max(0, first - 2) : first])[-1:]
            after = "".join(each.content for each in tokens[index + 1 : index + 3])[:1]
            touching = [bool(re.match(r"[A-Za-z0-9]", before) or before in (")", "]"))]
            touching.append(bool(re.match(r"[A-Za-z0-9(]", after)))
            code = strict and (
                any(touching) or token.markup == "__" or not are_words(tokens[first:index])
            )
            if code or all(touching):
                tokens[first], tokens[index] = text_token(token.markup), text_token(token.markup)


def are_words(tokens: list[Token]) -> bool:
    return WORDS.fullmatch("".join(token.content for token in tokens)) is not None


def read_tags(tokens: list[Token], parser: MarkdownIt) -> Iterator[Token]:
    """A tag that is not known, such as <stdio>, or that has a script, is shown as it was typed."""
    opened: list[str] = []
    closers = {token.content.lower() for token in tokens if token.type == "html_inline"}
    for token in paced(tokens):
        if token.type != "html_inline":
            yield token
            continue
        tag = TAG.match(token.content)
        closes, name = (bool(tag[1]), tag[2].lower()) if tag else (False, "")
        given = {key.lower(): unescape("".join(v)) for key, *v in ATTRIBUTE.findall(token.content)}
        link = parser.normalizeLink(given.get("href") or given.get("src") or "")
        if any(key.startswith("on") for key in given):
            yield text_token(token.content)
        elif closes and name in opened:
            while opened:
                yield html_token(f"</{(last := opened.pop())}>")
                if last == name:
                    break
        elif name in DROPPED or token.content.startswith("<!--"):
            continue
        elif name == "br":
            yield html_token("<br>")
        elif name == "img" and link and parser.validateLink(link):
            yield Token("image", "img", 0, attrs={"src": link}, content=given.get("alt", ""))
        elif name == "iframe" and (closes or link.startswith(("https://", "/"))):
            if not closes:
                yield Token("link_open", "a", 1, attrs={"href": link})
                yield from (text_token(given.get("title") or link), html_token("</a>"))
        elif name == "a" and not closes and "</a>" in closers and parser.validateLink(link):
            opened.append(name)
            yield Token("link_open", "a", 1, attrs={"href": link} if link else {})
        # In “a<b and c>d”, nothing closes what looks like a tag.
        elif name in KEPT and not closes and f"</{name}>" in closers:
            opened.append(name)
            yield html_token(f"<{name}>")
        else:
            yield text_token(token.content)
    yield html_token("".join(f"</{name}>" for name in reversed(opened)))
