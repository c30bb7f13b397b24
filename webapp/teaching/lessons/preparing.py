"""What only the runs can tell about a lesson: whether its links open, and what they ask."""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from typing import Protocol

from msgspec import json
from msgspec.structs import replace

from webapp.engine import limits
from webapp.engine.address import Address
from webapp.engine.errors import BadInput
from webapp.engine.jobs import Job, T, finish
from webapp.engine.run import Run
from webapp.engine.running.pauses import paced, pausing
from webapp.engine.running.tally import START
from webapp.exhibits import read_link
from webapp.teaching.lessons.blocks import (
    Asked,
    Block,
    Challenge,
    Comparison,
    Derived,
    Lesson,
    Note,
    Player,
    Problem,
    Prose,
    Slide,
)
from webapp.teaching.questions import Question, ask

TOO_MANY = (
    f"A lesson may have at most {limits.FIGURES_IN_LESSON} players, questions and challenges."
)


class Do(Protocol):
    """Does a job on an address's run. The server's way shares runs, and gives way to viewers."""

    def __call__(self, address: Address, job: Callable[[Run], Job[T]], /) -> T: ...


def at_once(address: Address, job: Callable[[Run], Job[T]]) -> T:
    return finish(job(Run(address)))


def prepare(lesson: Lesson, do: Do = at_once) -> Lesson:
    """The lesson with each question posed and named. A block that fails becomes a problem."""
    figures = figures_in(lesson)
    if len(figures) > limits.FIGURES_IN_LESSON:
        return Lesson([], [Problem(figures[limits.FIGURES_IN_LESSON].line, TOO_MANY)])
    problems, seen = list(lesson.problems), Counter[str]()
    ready: dict[int, list[Block]] = {}  # what stands in each figure's place, by its identity
    for figure in figures:
        try:
            ready[id(figure)] = [named(prepared(figure, do), seen)]
        except BadInput as error:
            ready[id(figure)] = []
            # A program counts its own lines, which are not the lesson's.
            message = re.sub(r"^Line (?=\d+, column)", "In the program, line ", error.message)
            problems.append(Problem(figure.line, message))
    return replace(lesson, slides=slides_with(lesson, ready), problems=sorted(problems))


@pausing()
def figures_in(lesson: Lesson) -> list[Block]:
    return [block for block in paced(lesson.blocks()) if not isinstance(block, Prose | Note)]


@pausing()
def slides_with(lesson: Lesson, ready: dict[int, list[Block]]) -> list[Slide]:
    return [
        replace(slide, blocks=[b for old in paced(slide.blocks) for b in ready.get(id(old), [old])])
        for slide in paced(lesson.slides)
    ]


def prepared(block: Block, do: Do) -> Block:
    match block:
        case Derived():
            return Asked(block.line, derive(block, do), optional=block.optional)
        case Challenge():
            return replace(block, name=block.exercise.name, copy=block.exercise)
        case Player():
            try_link(block.link, do)
        case Comparison():
            try_link(block.a, do)
            try_link(block.b, do)
        case Asked(pictured=True):
            try_link(block.question.link, do)
    return block


def try_link(link: str, do: Do) -> None:
    """A run refuses an impossible choice before its first step, and any step may be asked for."""
    do(read_link(link).address, lambda run: run.seek(START))


def derive(block: Derived, do: Do) -> Question:
    link = read_link(block.link)
    # A stored lesson keeps its question even where the run has no fair one left to ask.
    for fair in (True, False):
        if question := do(link.address, partial(ask, link=link, kind=block.kind, fair=fair)):
            return question
    raise BadInput("link", "This run has nothing to ask here. Pick an earlier step, or type one.")


def named(block: Block, seen: Counter[str]) -> Block:
    """A task is named for what it asks, so it keeps its name when lines are added above it."""
    content: object
    if isinstance(block, Asked):
        content = (block.question.text, block.question.options, block.question.link)
    elif isinstance(block, Challenge):
        # Students see the name, so nothing of the model goes into it.
        content = block.name or block.exercise.skeleton.text
    else:
        return block
    name = sha256(json.encode(content)).hexdigest()[:10]
    seen[name] += 1
    return replace(block, id=f"{name}-{seen[name]}")
