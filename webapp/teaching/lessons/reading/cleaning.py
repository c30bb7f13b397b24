"""Taking out of a text what is not for its readers: front matter, comments and styles.

This comes before parsing, since a comment may begin and end anywhere, even inside a question.
"""

import re
from dataclasses import dataclass, field

from webapp.engine.running.pauses import paced, pause
from webapp.teaching.lessons.blocks import Caution

FRONT_MATTER = re.compile(
    r"\s*+(?:---[ \t]*\n)??(?:---|\+\+\+)[ \t]*\n"
    r"(?P<fields>(?:[ \t]*+(?:#[^\n]*+)?\n){0,9}(?!(?i:notes?|teacher):)[\w.$-]++[ \t]*[:=].*?\n)"
    r"(?:---|\+\+\+|\.\.\.)[ \t]*$",
    re.DOTALL | re.MULTILINE,
)
FIELD = re.compile(r"^([\w.-]++)[ \t]*[:=][ \t]*(?:[>|]-?\n[ \t]+)?(.*)", re.MULTILINE)
PIECE = re.compile(
    r"(?P<code>^[ \t>]*+(?:[-*+] (?:\[.\] )?)?(?P<fence>`{3,}+(?![^\n]*`)|~{3,}+)"
    r".*?(?:^[ \t>]*+(?P=fence)[`~]*[ \t]*$|\Z)"
    r"|(?<!`)(?P<ticks>`++)[^\n]{0,500}?(?<!`)(?P=ticks)(?!`)|\\<)"
    r"|<!--(?P<comment>.*?)(?:-->|(?P<unclosed>\Z))"
    r"|^[ \t]*+(?P<style><style\b.*?(?:</style>|\Z))"
    r"|<(?P<tag>aside|div)\s[^<>]{0,99}?class=[\"']?(?:speaker-|teacher-)?notes\b[^<>]*+>"
    r"(?P<note>.*?)(?:</(?P=tag)>|\Z)"
    r"|^[ \t]*+(?P<details><details\b[^<>]*+>"
    r"(?:\s*+<summary[^<>]*+>(?P<summary>.{0,500}?)</summary>)?)"
    r"|(?P<end></details>)"
    r"|^[ \t]*+(?P<tab>===\+? )(?=\")"
    r"|(?P<setting>\{:[ .#][^{}\n]*+\}|\{%-? ?(?:end)?raw ?-?%\}|^\[TOC\]$)",
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
# What Marp and reveal.js read from a comment, which is then no note.
DIRECTIVE = re.compile(
    r"\s*(?:_?(?:class|paginate|header|footer|theme|style|size|color|background\w*|transition"
    r"|headingDivider|math|lang|marp)\s*:|\.(?:slide|element)\b|fit\s*$|prettier|markdownlint|$)"
)
RULE = re.compile(r"\n[ \t]*\n-{2,4}[ \t]*(?=\n)")
HEADING = re.compile(r"^#{1,3} ", re.MULTILINE)
# No text has a NUL, so it can mark a cut, a break in a line, and a “<!--” that is no comment.
CUT, BREAK, UNCLOSED = "\0-", "\0+", "\0!"
DEEPEST = 12  # colons, of the call-out that stands for the outermost <details>


@dataclass
class Cleaned:
    text: str = ""
    numbers: list[int] = field(default_factory=list)  # in the source, of each line of the text
    fields: dict[str, str] = field(default_factory=dict)  # of the front matter
    notes: list[tuple[int, str]] = field(default_factory=list)  # each with its line in the source
    warnings: list[Caution] = field(default_factory=list)
    reveal: bool = False  # whether it has a setting that only reveal.js reads

    @property
    def marp(self) -> bool:
        return self.fields.get("marp", "").lower() == "true"

    @property
    def declares_deck(self) -> bool:
        """Whether it says that it is a deck, in which only a rule starts a slide."""
        says = (
            self.marp or self.reveal or not {"revealoptions", "separator"}.isdisjoint(self.fields)
        )
        return says and "headingdivider" not in self.fields and bool(RULE.search(self.text))

    @property
    def is_deck(self) -> bool:
        """A page has a rule now and then. A deck has one for most of its headings."""
        rules = len(RULE.findall(self.text))
        return self.declares_deck or 2 * rules >= max(1, len(HEADING.findall(self.text)))


def clean(source: str) -> Cleaned:
    cleaned = Cleaned()
    source = re.sub("[\xa0\u202f]", " ", source.replace("\0", "\ufffd"))
    if front := FRONT_MATTER.match(source):
        fields = FIELD.findall(front["fields"])
        cleaned.fields = {name.lower(): unquoted(value) for name, value in fields}
        source = cut(front[0]) + source[front.end() :]
    lines = []
    for number, line in enumerate(paced(Cutter(source, cleaned).marked().split("\n")), 1):
        for part in line.split(BREAK):
            if CUT not in part or part.replace(CUT, "").strip(" \t>"):
                lines.append(part.replace(CUT, ""))
                cleaned.numbers.append(number)
    cleaned.text = "\n".join(lines)
    return cleaned


class Cutter:
    """Marks what is to be cut, and spells <details> and MkDocs' tabs as call-outs."""

    def __init__(self, source: str, cleaned: Cleaned) -> None:
        # Within a line, what opens a comment that nothing closes is only text.
        closed, end, rest = source.rpartition("-->")
        self._source = closed + end + re.sub(r"(?<=[^\n])<!--", UNCLOSED, rest)
        self._cleaned = cleaned
        self._line, self._counted = 1, 0
        self._open: list[str] = []  # the indented marker of each <details> that is open

    def marked(self) -> str:
        return PIECE.sub(self._replace, self._source).replace(UNCLOSED, "<!--")

    def _replace(self, piece: re.Match[str]) -> str:
        pause()
        self._line += self._source.count("\n", self._counted, piece.start())
        self._counted = piece.start()
        if piece["code"]:
            return piece[0]
        if piece["tab"]:
            return piece[0].replace(piece["tab"], "!!! tab ")
        if piece["details"]:
            indent = piece[0].removesuffix(piece["details"])
            self._open.append(indent + ":" * max(3, DEEPEST - len(self._open)))
            summary = " ".join((piece["summary"] or "").split())
            return f"{self._open[-1]} details {summary}{BREAK}{cut(piece[0])}{indent}"
        if piece["end"] and self._open:
            return f"{CUT}{BREAK}{self._open.pop()}{BREAK}{CUT}"
        self._keep(piece)
        return piece[0] if piece["end"] else cut(piece[0])

    def _keep(self, piece: re.Match[str]) -> None:
        cleaned, comment = self._cleaned, piece["comment"] or ""
        cleaned.reveal |= comment.strip().startswith((".slide", ".element"))
        if piece["note"] or (cleaned.marp and not DIRECTIVE.match(comment)):
            cleaned.notes.append((self._line, (piece["note"] or comment).replace(UNCLOSED, "<!--")))
        if piece["unclosed"] is not None:
            message = "This comment has no “-->”, so it hides the rest of the lesson."
            cleaned.warnings.append(Caution(self._line, message))
        if piece["style"]:
            cleaned.warnings.append(Caution(self._line, "A lesson cannot have styles of its own."))


def cut(text: str) -> str:
    return CUT + f"\n{CUT}" * text.count("\n")


def unquoted(value: str) -> str:
    quoted = re.match(r"""(["'])(.*)\1""", value)
    return (
        quoted[2].replace("''", "'").replace('\\"', '"') if quoted else value.split(" #")[0].strip()
    )
