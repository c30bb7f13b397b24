"""Call-outs, as MkDocs, Pandoc, Docusaurus and GitHub write them."""

import re
from typing import NamedTuple

from markdown_it.token import Token

from webapp.teaching.lessons.reading.labels import IN_HEADING, IN_QUOTATION, Label, note_label

TONES = {
    **dict.fromkeys(("tip", "hint", "success", "check", "solution", "answer"), "teal"),
    **dict.fromkeys(("warning", "caution", "attention", "important"), "amber"),
    **dict.fromkeys(("danger", "error", "failure", "bug"), "berry"),
    **dict.fromkeys(("note", "info", "abstract", "summary", "question", "example"), "blue"),
}
CONTAINER = re.compile(r"[\s{.]*(?:callout-)?([\w'’-]*)(.*)")


class Callout(NamedTuple):
    kind: str
    title: str  # in Markdown
    folded: bool  # whether it opens at a press

    @property
    def private(self) -> Label | None:
        if self.kind == "notes":
            return Label("teacher", 0)
        labelled = note_label(IN_QUOTATION, self.title) if "teacher" in self.title.lower() else None
        return labelled or note_label(IN_HEADING, self.title) or note_label(IN_QUOTATION, self.kind)


def callout_at(token: Token) -> Callout | None:
    if token.type == "admonition_open":
        return Callout(token.meta["tag"], token.content.strip('"'), token.markup == "???")
    if token.type != "container_callout_open" or not (found := CONTAINER.match(token.info)):
        return None
    kind, rest = found[1].lower(), found[2].strip()
    if rest.endswith("}"):
        titled = re.search('title="(.*?)"', rest)
        rest = titled[1] if titled else ""
    folded = (
        kind in ("details", "spoiler") or token.markup == ">-" or 'collapse="true"' in token.info
    )
    title = re.sub(r"^\[(.*)\]$|^\} *", r"\1", rest)
    return Callout(kind, title or (kind.title() if kind in TONES or folded else ""), folded)


def tags_of(callout: Callout, title: str) -> tuple[str, str]:
    """The HTML before and after its body. One with no title, such as a column, is only a box."""
    classes = f"callout callout-{TONES.get(callout.kind, 'plain')}"
    if callout.folded:
        return f'<details class="{classes}"><summary>{title}</summary>\n', "</details>\n"
    if not title and callout.kind not in TONES:
        return "<div>\n", "</div>\n"
    heading = title and f'<p class="callout-title">{title}</p>'
    return f'<div class="{classes}">{heading}\n', "</div>\n"
