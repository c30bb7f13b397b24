"""The links in a lesson's words, in a file that has no server to send them to."""

import re
from html import unescape

from msgspec.structs import replace

from webapp.engine.errors import BadInput
from webapp.exhibits import read_link
from webapp.teaching.lessons.blocks import Asked, Block, Comparison, Player, Prose, Slide
from webapp.teaching.lessons.links import page_name, pairs

OWN_LINK = re.compile(r'<a href="(/(?!/)[^"]*)"[^>]*>(.*?)</a>', re.DOTALL)


class LinkedRuns:
    """A link to a run becomes `#run-N`, which opens `figures[N]`. Any other becomes its words."""

    def __init__(self) -> None:
        self.figures: list[Player | Comparison] = []

    def slide(self, slide: Slide) -> Slide:
        return replace(
            slide, html=self._markup(slide.html), blocks=list(map(self._block, slide.blocks))
        )

    def _block(self, block: Block) -> Block:
        match block:
            case Prose():
                return replace(block, html=self._markup(block.html))
            case Asked(question=question):
                typeset = {text: self._markup(html) for text, html in question.typeset.items()}
                return replace(block, question=replace(question, typeset=typeset))
        return block

    def _markup(self, html: str) -> str:
        return OWN_LINK.sub(self._link, html)

    def _link(self, found: re.Match[str]) -> str:
        target, words = found.groups()
        if not (figure := figure_at(unescape(target))):
            return words
        self.figures.append(figure)
        return f'<a href="#run-{len(self.figures) - 1}">{words}</a>'


def figure_at(link: str) -> Player | Comparison | None:
    compared = page_name(link) == "compare"
    sides = [dict(pairs(link)).get(side, "") for side in "ab"] if compared else [link]
    try:
        for side in sides:
            read_link(side)
    except BadInput:
        return None
    return Comparison(0, sides[0], sides[1]) if compared else Player(0, link)
