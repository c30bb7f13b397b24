"""The program on screen, and which of its lines each kind of step belongs to."""

import difflib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Self

from jinja2 import StrictUndefined, Template

from webapp.engine.words import Tone

MARK = re.compile(r"\s*(?:#|//) @([\w-]+)$")
ARGUMENTS = re.compile("‹(.*?)›")
SUFFIXES = {"python": "py", "c": "c"}


@dataclass(frozen=True)
class Listing:
    lines: tuple[str, ...]
    marks: Mapping[str, int]  # to a line, counted from 1; a line has at most one
    tones: Mapping[str, Tone] = field(default_factory=dict)
    changed: tuple[int, ...] = ()
    sound: tuple[str, ...] = ()
    blanked: tuple[str, ...] = ()  # the lines, with "…" for the arguments that are marked

    @classmethod
    def read(cls, text: str, tones: Mapping[str, Tone]) -> Self:
        """From text in which a line is marked by a last comment, `# @mark` or `// @mark`.

        A recursive call's arguments are marked as `‹k-1›`.
        """
        lines = text.strip("\n").splitlines()
        marks = {mark[1]: n for n, line in enumerate(lines, 1) if (mark := MARK.search(line))}
        lines = [MARK.sub("", line) for line in lines]
        shown, blanked = (tuple(ARGUMENTS.sub(by, line) for line in lines) for by in (r"\1", "…"))
        return cls(shown, marks, tones, blanked=blanked)

    def against(self, sound: "Listing") -> Self:
        """This flawed listing, knowing where it departs from the sound one."""
        changed: list[int] = []
        lost: list[str] = []
        ours, theirs = ([line.strip() for line in side.lines] for side in (self, sound))
        for edit, a, b, c, d in difflib.SequenceMatcher(None, theirs, ours).get_opcodes():
            if edit != "equal":
                changed += range(c + 1, d + 1)
                lost += theirs[a:b]
        return replace(self, changed=tuple(changed), sound=tuple(dict.fromkeys(lost)))


def listings(
    folder: Path, flaw: str | None, tones: Mapping[str, Tone], **options: object
) -> dict[str, Listing]:
    """An exhibit's Python and C listings, from the templates in its folder."""

    def render(suffix: str, flaw: str | None) -> Listing:
        text = template(folder / f"listing.{suffix}.jinja").render(flaw=flaw, **options)
        return Listing.read(text, tones)

    return {
        language: render(suffix, flaw).against(render(suffix, None))
        if flaw
        else render(suffix, None)
        for language, suffix in SUFFIXES.items()
    }


@cache
def template(path: Path) -> Template:
    made: Template = Template(
        path.read_text(encoding="utf-8"), line_statement_prefix="%", undefined=StrictUndefined
    )
    return made
