"""A lesson with a recording of each of its runs, to be read with no server."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from webapp.engine import limits
from webapp.engine.address import Address, query
from webapp.engine.errors import BadInput
from webapp.engine.jobs import Job
from webapp.engine.link import Link
from webapp.engine.run import Run
from webapp.engine.running.tally import Goal
from webapp.engine.views.divergence import divergence
from webapp.engine.views.extent import extent
from webapp.exhibits import read_link, split_link
from webapp.teaching.exercises import solution
from webapp.teaching.exports.linked import LinkedRuns
from webapp.teaching.exports.recording import Allowance, Recording, record, spelled
from webapp.teaching.exports.spans import Span
from webapp.teaching.lessons.blocks import (
    Asked,
    Block,
    Challenge,
    Comparison,
    Lesson,
    Player,
)
from webapp.teaching.lessons.views import view

Do = Callable[[Address, Callable[[Run], Job[Any]]], Any]

BEHIND, AHEAD = 100, 400  # steps kept around each place in a run that is too long to keep whole
BY_RULE = "In this file, the program makes your choices for you."


def offline_lesson(lesson: Lesson, do: Do) -> dict[str, Any]:
    """What the file's page starts from. Teacher's notes are left out."""
    opened: dict[tuple[str, str | None], list[Link]] = defaultdict(list)
    divergences = []

    def hold(text: str) -> str:
        link = read_link(text)
        opened[link.address.link, link.lang].append(link)
        return spelled(link)

    linked = LinkedRuns()
    slides = [
        replace(slide, blocks=[offline_block(block, hold) for block in slide.blocks])
        for slide in map(linked.slide, lesson.slides)
    ]
    pictured = len(opened)
    figures = [offline_block(figure, hold) for figure in linked.figures]
    for block in (*lesson.blocks(), *linked.figures):
        if isinstance(block, Comparison):
            a, b = read_link(block.a), read_link(block.b)
            step = do(a.address, partial(divergence, other=Run(b.address)))
            divergences.append((a.address.link, b.address.link, step))
            for link in (a, b):
                hold(link.address.link_to(step=step or 0, lang=link.lang or ""))
    room, recordings = Allowance(), []
    for index, links in enumerate(opened.values()):
        # A run that only the text names is not worth the whole file. Its link says that it is gone.
        with suppress(*([] if index < pictured else [BadInput])):
            recordings.append(do(links[0].address, partial(record_around, links=links, room=room)))
    return {
        "lesson": view(replace(lesson, slides=slides), notes=False, answers=True),
        "partings": divergences,
        "linked": figures,
        "recordings": recordings,
    }


def offline_block(block: Block, hold: Callable[[str], str]) -> Block:
    """The block with each link that it opens passed through `hold`."""
    match block:
        case Player() if waits_for_reader(block.link):
            return Player(block.line, hold(by_rule(block.link)), BY_RULE)
        case Player():
            return replace(block, link=hold(block.link))
        case Comparison():
            return replace(block, a=hold(block.a), b=hold(block.b))
        case Asked(question=question) if block.pictured:
            moves = {option: hold(link) for option, link in question.moves.items()}
            link, played = hold(question.link), question.played and hold(question.played)
            return replace(block, question=replace(question, link=link, played=played, moves=moves))
        case Challenge():
            hold(solution(block.exercise).link)
            # Only a server can grade it, so it has no id, and is no part of the score.
            return replace(block, id="")
    return block


def waits_for_reader(link: str) -> bool:
    address = read_link(link).address
    return bool(address.me and not address.choices)


def by_rule(link: str) -> str:
    """A file cannot hold every game, so it has the one that the exhibit plays by itself."""
    exhibit, given = split_link(link)
    kept = {name: text for name, text in given if name not in ("me", "step", "at")}
    return f"/{exhibit.name}?{query(kept)}"


def record_around(run: Run, links: list[Link], room: Allowance) -> Job[Recording]:
    """All of a short run. Of a long one, its start, end and first failure, and the links."""
    steps = {0}
    for link in links:
        steps.add((yield from run.seek(link.goal)).count())
    whole = Span(0, limits.FRAMES_IN_LESSON_RUN - 1)
    if (yield from run.seek(Goal("step", whole.last))).ended:
        return (yield from record(run, links[0].lang, [whole], room))
    known = yield from extent(run)
    steps.update(mark.step for mark in known.marks if mark.failure)
    spans = merged(around(step) for step in steps | {known.last or 0})
    return (yield from record(run, links[0].lang, spans, room))


def around(step: int) -> Span:
    return Span(max(0, step - BEHIND), step + AHEAD)


def merged(spans: Iterable[Span]) -> list[Span]:
    joined: list[Span] = []
    for span in sorted(spans):
        if joined and span.first <= joined[-1].last + 1:
            span = Span(joined[-1].first, max(joined.pop().last, span.last))
        joined.append(span)
    return joined
