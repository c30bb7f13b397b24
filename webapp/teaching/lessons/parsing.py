"""A Markdown parser that gives way to other work, and refuses a text that would swell."""

from typing import Any

from markdown_it import MarkdownIt
from markdown_it.parser_inline import ParserInline
from markdown_it.renderer import RendererHTML
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.engine.running.pauses import paced, pause

LINK_BYTES = "link bytes"  # so far, kept beside a lesson's references


class Renderer(RendererHTML):
    def renderToken(self, *arguments: Any) -> str:
        pause()
        return super().renderToken(*arguments)


class InlineState(StateInline):
    def push(self, *arguments: Any) -> Token:
        """One rule may make a token of every character, as it does in a row of stars."""
        pause()
        return super().push(*arguments)


class InlineParser(ParserInline):
    def parse(self, src: str, md: MarkdownIt, env: Any, tokens: list[Token]) -> list[Token]:
        state = InlineState(src, md, env, tokens)
        self.tokenize(state)
        for rule in self.ruler2.getRules(""):  # Each is a pass over the whole paragraph.
            rule(state)
            pause()
        return state.tokens


def watch(state: StateBlock | StateInline, *_: object) -> bool:
    """A rule that never matches, and is tried at every line and every mark."""
    pause()
    if len(state.tokens) > limits.LESSON_PIECES:
        most = f"{limits.LESSON_PIECES:,} pieces of markup"
        raise BadInput("lesson", f"A lesson may have at most {most}. Shorten its tables and lists.")
    return False


def new_parser() -> MarkdownIt:
    markdown = MarkdownIt(renderer_cls=Renderer)
    markdown.inline = InlineParser()
    markdown.configure("commonmark", {"html": False})
    within = ["paragraph", "reference", "blockquote", "list"]
    markdown.block.ruler.before("table", "watch", watch, {"alt": within})
    markdown.inline.ruler.before("text", "watch", watch)
    return markdown.enable(["table", "strikethrough"])


def count_links(tokens: list[Token], references: dict[str, Any]) -> None:
    """A reference is written once and may be used many times, so a page can dwarf its source."""
    size = sum(len(str(value)) for token in paced(tokens) for value in token.attrs.values())
    references[LINK_BYTES] = references.get(LINK_BYTES, 0) + size
    if size and references[LINK_BYTES] > limits.LESSON_LINK_BYTES:
        most = f"{limits.LESSON_LINK_BYTES:,} bytes"
        raise BadInput("lesson", f"A lesson’s links and images may come to at most {most}.")
