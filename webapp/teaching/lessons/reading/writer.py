"""Tokens as HTML that can run no script and loads nothing from another site."""

import re
from collections.abc import Iterator
from copy import deepcopy
from html import escape
from typing import Any, NamedTuple
from unicodedata import normalize
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from webapp.engine.errors import BadInput, quote
from webapp.engine.running.pauses import paced, pause
from webapp.teaching.lessons.blocks import BadLine, Caution, Offer
from webapp.teaching.lessons.parsing import count_links
from webapp.teaching.lessons.pictures import PATH
from webapp.teaching.lessons.reading.callouts import callout_at, tags_of
from webapp.teaching.lessons.reading.dialect import PROSE, QUESTION
from webapp.teaching.lessons.reading.fences import Fence
from webapp.teaching.lessons.reading.highlighting import highlighted
from webapp.teaching.lessons.reading.inline import html_token, keep_stars, read_tags, text_token
from webapp.teaching.lessons.reading.links import PAGES, Links, leads_to_run
from webapp.teaching.lessons.reading.maths import to_mathml

DISPLAYED = ("math_block", "math_block_label", "amsmath")
ELSEWHERE = re.compile(r"[a-z][a-z+.-]*:|//", re.IGNORECASE)
MARP_SIZES = re.compile(r"^(?:(?:bg|left|right|fit|center|contain|cover|\d+%|\w+:\S+)(?: +|$))+")


class Words(NamedTuple):
    """A title, a question or an option. It has HTML only if the text alone would not do."""

    text: str
    html: str


class Writer:
    """It holds what all the parts of one lesson share."""

    def __init__(self) -> None:
        self.environment: dict[str, Any] = {}
        self.links = Links()
        self.warnings: list[Caution] = []
        self.footnotes: dict[str, list[Token]] = {}  # by label
        self.numbers: dict[str, int] = {}  # of the footnotes that have been cited
        self.cited: list[str] = []  # since footnotes were last written

    def warn(self, line: int, message: str, offer: Offer | None = None) -> None:
        self.warnings.append(Caution(line, message, offer))

    def parse(self, text: str, line: int, parser: MarkdownIt = PROSE) -> list[Token]:
        """The tokens of a text that starts at a line. Its footnotes are put aside until cited."""
        kept: list[list[Token]] = [[]]
        for token in paced(parser.parse(text, self.environment)):
            token.map = token.map and [each + line - 1 for each in token.map]
            if token.type == "footnote_reference_open":
                kept.append([])
                self.footnotes[token.meta["label"]] = kept[-1]
            elif token.type == "footnote_reference_close":
                kept.pop()
            else:
                kept[-1].append(token)
        return kept[0]

    def html(self, tokens: list[Token], strict: bool = False) -> str:
        written = list(self._blocks(tokens, strict))
        html: str = PROSE.renderer.render(written, PROSE.options, self.environment)
        return re.sub(r"<p>\s*</p>\n", "", html)

    def footnotes_html(self) -> str:
        """Those that have been cited since the last call."""
        written: dict[str, str] = {}
        for label in self.cited:  # It grows if a footnote cites another.
            if label not in written:
                written[label] = self.html(deepcopy(self.footnotes.get(label, [])))
                count_links([Token("", "", 0, attrs={"": written[label]})], self.environment)
        self.cited = []
        items = (f'<li value="{self.numbers[each]}">{html}</li>' for each, html in written.items())
        return f'<ol class="footnotes">{"".join(items)}</ol>\n' if written else ""

    def words(self, markdown: str, line: int, parser: MarkdownIt = QUESTION) -> Words:
        """No character is lost but those of code, links, maths and emphasis on whole words."""
        tokens = self.parse(markdown, line, parser)
        html = self.html(tokens, strict=True).strip()
        if [token.type for token in tokens] == ["paragraph_open", "inline", "paragraph_close"]:
            html = html.removeprefix("<p>").removesuffix("</p>")
        text = normalize("NFC", "\n".join(filter(None, map(plain, tokens))))
        return Words(text, html if "<" in html else "")

    def _blocks(self, tokens: list[Token], strict: bool) -> Iterator[Token]:
        closers: list[str] = []
        for index, token in enumerate(tokens):
            pause()
            line = token.map[0] + 1 if token.map else 1
            if callout := callout_at(token):
                title = self.words(callout.title, line, PROSE)
                opener, closer = tags_of(callout, title.html or escape(title.text))
                closers.append(closer)
                yield html_token(opener)
            elif token.type in ("admonition_close", "container_callout_close"):
                yield html_token(closers.pop())
            elif "admonition_title_open" in (token.type, tokens[index - 1].type):
                continue
            elif token.type in DISPLAYED:
                yield html_token(f"<p>{self._maths(token.content, line, True)}</p>\n")
            elif token.type == "fence":
                yield html_token(self._listing(Fence.of(token)))
            elif token.type in ("form", "figure"):  # In a note, these are only words.
                yield from self._blocks(self.parse(token.content, line), strict)
            elif token.type != "admonition_title_close":
                yield self._adapted(token, line, strict)

    def _adapted(self, token: Token, line: int, strict: bool) -> Token:
        # The content security policy forbids the style attribute with which a column is aligned.
        if style := token.attrs.pop("style", None):
            token.attrs["class"] = str(style).removeprefix("text-align:")
        if token.children:
            count_links(token.children, self.environment)
            keep_stars(token.children, strict)
            token.meta["typed"] = list(read_tags(token.children, PROSE))
            token.children = list(self._inline(token.meta["typed"], line))
        return token

    def _listing(self, fence: Fence) -> str:
        if fence.language == "math":
            return f"<p>{self._maths(fence.text, fence.line, True)}</p>\n"
        return highlighted(fence.text, fence.language)

    def _inline(self, tokens: list[Token], line: int) -> Iterator[Token]:
        for token in tokens:
            pause()
            line += token.type.endswith("break")
            if token.type == "link_open" and "href" in token.attrs:
                token.attrs["href"] = self._link(str(token.attrs["href"]), line)
            if token.type == "image":
                yield html_token(self._picture(token, line))
            elif token.type.startswith("math_inline"):
                yield html_token(self._maths(token.content, line, token.type.endswith("double")))
            elif token.type == "footnote_ref":
                self.cited.append(label := token.meta["label"])
                number = self.numbers.setdefault(label, len(self.numbers) + 1)
                yield html_token(f'<sup class="footnote-mark">{number}</sup>')
            else:
                yield text_token(plain(token)) if token.type == "text_special" else token

    def _link(self, link: str, line: int) -> str:
        try:
            local = self.links.local(link)
        except BadInput as error:
            raise BadLine(line, error.message) from None
        if local != link:
            count_links([Token("", "", 0, attrs={"href": local})], self.environment)
        elif is_dead(link):
            advice = "Give its whole address, from https://."
            self.warn(line, f"{quote(unquote(link))} is no page of this server. {advice}")
        return local

    def _picture(self, token: Token, line: int) -> str:
        source = str(token.attrs["src"])
        words = escape(MARP_SIZES.sub("", token.content))
        if stored := PATH.search(source):
            return f'<img src="{stored[0]}" alt="{words}" />'
        if source.startswith("data:"):
            return f'<img src="{escape(source)}" alt="{words}" />'
        name = unquote(re.split("[?#]", source)[0].rpartition("/")[2])
        advice = "Drop the file on the text, and it will take this place."
        if ELSEWHERE.match(source):
            self.warn(
                line, f"The picture {quote(name)} is on another site, so it is a link. {advice}"
            )
            return f'<a href="{escape(source)}">{words or escape(source)}</a>'
        self.warn(line, f"The picture {quote(name)} is missing. {advice}")
        return f'<span class="missing-picture">Missing picture: {words or escape(name)}</span>'

    def _maths(self, latex: str, line: int, display: bool) -> str:
        try:
            return to_mathml(latex, display)
        except BadInput as error:
            self.warn(
                line, f"The formula {quote(latex.strip())} is shown as typed. {error.message}"
            )
            return f"<code>{escape(latex.strip())}</code>"


def is_dead(link: str) -> bool:
    """Whether it led to another page of the site that the text was copied from."""
    if not link or link.startswith("#") or ELSEWHERE.match(link):
        return False
    return not link.startswith("/") or not (
        leads_to_run(link) or re.split("[/?#]", link)[1] in PAGES
    )


def plain(token: Token) -> str:
    """The words of a token that has been written, for a table of results or a window's title."""
    if token.type == "inline":
        return " ".join("".join(map(plain, paced(token.meta.get("typed", [])))).split())
    if token.type.startswith("math") or token.type in DISPLAYED:
        return f"${token.content.strip()}$"
    if token.type == "text_special":
        # A backslash is kept, as in '\\', unless it keeps a character from being markup.
        return (
            token.markup if token.info == "escape" and token.content in "\\'\"" else token.content
        )
    if token.type in ("fence", "code_block"):
        return token.content.rstrip()
    if token.type == "image":
        return token.content or f"Picture {str(token.attrs['src'])[-12:]}"
    return (
        " " if token.type.endswith("break") else "" if token.type == "html_block" else token.content
    )
