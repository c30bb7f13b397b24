"""The lectures that we ship. One that shows Python or C has an *edition* in each.

Both editions come from one file, in which ⟦this‖that⟧ is this in Python and that in C. Each has an
id of its own, so whatever takes a lesson, such as a class or homework, keeps its language.
"""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from webapp.teaching.lessons.blocks import Derived
from webapp.teaching.lessons.source import Source, read_lesson

HERE = Path(__file__).parent
NAMES = ("recursion", "sorting", "loops", "chase")
EDITIONS = {name: {"python": name, "c": f"{name}-c"} for name in ("recursion", "sorting")}

EITHER = re.compile("⟦(.*?)‖(.*?)⟧", re.DOTALL)
# The start of a link to a run, which may be one of the two in a comparison.
RUN = re.compile(r"(?:^|(?<=[ (]))/(?!compare)[\w-]+\?|%2F[\w-]+%3F", re.MULTILINE)


class Summary(NamedTuple):
    id: str
    title: str
    minutes: float
    tasks: int


def read_all() -> dict[str, str]:
    """The text of each, by id."""
    texts = {name: (HERE / f"{name}.md").read_text(encoding="utf-8") for name in NAMES}
    in_python = {name: EITHER.sub(r"\1", text) for name, text in texts.items()}
    return in_python | {ids["c"]: in_c(texts[name]) for name, ids in EDITIONS.items()}


@cache
def summaries() -> list[Summary]:
    """They are read and not prepared, so that a list of them runs no program."""
    texts, found = read_all(), []
    for name in NAMES:
        lesson = read_lesson(texts[name])
        tasks = len(lesson.tasks) + sum(isinstance(block, Derived) for block in lesson.blocks())
        found.append(Summary(name, lesson.title, round(lesson.minutes), tasks))
    return found


def in_c(text: str) -> str:
    def with_language(start: re.Match[str]) -> str:
        return start[0] + ("lang=c&" if start[0].endswith("?") else "lang%3Dc%26")

    return RUN.sub(with_language, EITHER.sub(r"\2", text))


def editions_of(id: str) -> dict[str, str]:
    """Their ids by language. A lesson with only one has none."""
    return next((ids for ids in EDITIONS.values() if id in ids.values()), {})


def first_text(id: str) -> Source | None:
    """What a room is on if it began a lecture before rooms kept a copy."""
    paths = (path for path in (HERE.parent / "first" / "lectures").iterdir() if path.stem == id)
    return next((Source(path.read_text(encoding="utf-8"), 1) for path in paths), None)
