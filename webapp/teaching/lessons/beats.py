"""A lesson as a lecture: one *beat* for each press of a clicker, apart from those of a vote."""

from collections.abc import Iterator

from msgspec import Struct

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


class Beat(Struct, frozen=True):
    slide: int
    prose: int  # how many of the slide's passages are showing
    figure: Player | Comparison | Challenge | None = None
    click: int = 0  # how often the figure has been stepped
    asked: Asked | None = None
    steps: bool = False  # whether it is the beat before it, stepped once more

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
            self.beats += on_slide(slide, number)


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
