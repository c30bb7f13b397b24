"""A lesson as a lecture: one *beat* for each press of a clicker, apart from those of a vote."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from webapp.teaching.lessons.blocks import (
    Asked,
    Challenge,
    Comparison,
    Lesson,
    Player,
    Prose,
    Slide,
)

Figure = Player | Comparison | Asked | Challenge

# How many lines of words a projector can show legibly, alone and above a figure.
PAGE, ABOVE_FIGURE = 36, 12
LINE_CHARACTERS, PICTURE_LINES = 70, 9


class Beat(Struct, frozen=True):
    slide: int
    prose: int  # how many of the slide's passages are showing
    figure: Player | Comparison | Challenge | None = None
    click: int = 0  # how often the figure has been stepped
    asked: Asked | None = None
    steps: bool = False  # whether it is the beat before it, stepped once more
    passed: int = 0  # how many of the passages were on earlier pages of a long slide

    @property
    def link(self) -> str | None:
        if isinstance(self.figure, Comparison):
            return self.figure.a
        return self.figure.link if isinstance(self.figure, Player) else None


class Lecture:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.beats: list[Beat] = []
        self.openings: list[int] = []  # the first beat of each slide
        for number, slide in enumerate(lesson.slides):
            self.openings.append(len(self.beats))
            beats = on_slide(slide, number)
            # A room that is on a lesson of the first format has stored the number of a beat.
            self.beats += paged(beats, slide) if lesson.format > 1 else beats

    def skips(self, number: int, start: int) -> bool:
        """Whether a clicker at `start` passes over a beat. An optional slide is shown whole."""
        beat = self.beats[number]
        if self.lesson.slides[beat.slide].optional:
            return beat.slide != self.beats[start].slide
        return beat.asked is not None and beat.asked.optional


def on_slide(slide: Slide, number: int) -> Iterator[Beat]:
    """Words that follow a question wait for its answer. Those that follow a figure come with it."""
    passages, figures = 0, list[tuple[Figure, int]]()
    for block in slide.blocks:
        passages += isinstance(block, Prose)
        if isinstance(block, Figure):
            figures.append((block, passages))
    last = Beat(number, 0)
    for index, (figure, before) in enumerate(figures):
        if not isinstance(figure, Asked):
            until = figures[index + 1][1] if index + 1 < len(figures) else passages
            for click in range(figure.clicks + 1):
                yield (last := Beat(number, until, figure, click, steps=click > 0))
            continue
        if before > last.prose:
            yield Beat(number, before, last.figure, last.click)
        if figure.pictured:
            last = Beat(number, before, Player(figure.line, figure.question.played))
        elif last.asked and last.asked.pictured:
            last = Beat(number, before)
        yield (last := Beat(number, before, last.figure, last.click, figure))
    if passages > last.prose or not figures:
        yield Beat(number, passages, last.figure, last.click)


def paged(beats: Iterator[Beat], slide: Slide) -> Iterator[Beat]:
    """Words that are too many for one screen come a page at a time, before their figure."""
    heights = [lines_in(block.html) for block in slide.blocks if isinstance(block, Prose)]
    passed = seen = 0
    for beat in beats:
        room = ABOVE_FIGURE if beat.figure or beat.asked else PAGE
        used = sum(heights[passed:seen])
        for index in range(seen, beat.prose):
            if used and used + heights[index] > PAGE:
                if index > seen:
                    yield Beat(beat.slide, index, passed=passed)
                passed, used = index, 0
            used += heights[index]
        if used > room and room < PAGE:
            if beat.prose > seen:
                yield Beat(beat.slide, beat.prose, passed=passed)
            passed = beat.prose - (heights[beat.prose - 1] <= room)
        seen = max(seen, beat.prose)
        yield replace(beat, passed=passed)


def lines_in(html: str) -> int:
    """An estimate. The page makes what it is given fit."""
    lines = re.sub(r"<[^>]*>", "", html.replace("</th>\n", " ").replace("</td>\n", " ")).split("\n")
    words = sum(1 + len(line) // LINE_CHARACTERS for line in lines if line.strip())
    return words + PICTURE_LINES * html.count("<img")
