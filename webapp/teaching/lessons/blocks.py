"""A lesson as plain data. See static/js/features/lessons/types.js."""

from collections.abc import Iterator
from typing import ClassVar, TypeAlias

from msgspec import Struct

from webapp.teaching.challenges import find_challenge
from webapp.teaching.exercises import Exercise
from webapp.teaching.exercises.reading import Source
from webapp.teaching.questions import Question

FORMAT = 2  # in which a new lesson is read


class Located(Struct, tag_field="type", tag=str.lower):
    line: int  # in the source, from 1


class Prose(Located):
    html: str


class Player(Located):
    link: str
    caption: str = ""
    clicks: int = 0  # how many times a clicker steps it before the lecture moves on


class Comparison(Located):
    a: str
    b: str
    caption: str = ""
    clicks: int = 0


class Asked(Located):
    """A typed question with no picture has an empty link."""

    question: Question
    pictured: bool = True  # False if its link is only that of the player above it
    id: str = ""  # given when the lesson is prepared
    optional: bool = False  # whether the clicker passes over it


class Derived(Located):
    """Whatever the run asks at a link's step. Preparing the lesson turns it into an Asked."""

    link: str
    kind: str | None = None
    optional: bool = False


class Challenge(Located):
    """An exercise. One of ours has a name, and is copied in when the lesson is prepared."""

    name: str
    id: str = ""
    copy: Exercise | None = None
    source: Source | None = None  # of a teacher's own
    clicks: ClassVar[int] = 1  # which shows the model answer

    @property
    def exercise(self) -> Exercise:
        """Homework from the first release has only the name."""
        return self.copy or find_challenge(self.name)

    @property
    def points(self) -> float:
        return self.exercise.points


class Note(Located):
    html: str
    minutes: float


Block: TypeAlias = Prose | Player | Comparison | Asked | Derived | Challenge | Note
Task: TypeAlias = Asked | Challenge


class Slide(Struct):
    title: str
    line: int
    blocks: list[Block]
    html: str = ""  # of the title, if it has maths or code
    optional: bool = False  # whether the clicker passes over it

    @property
    def minutes(self) -> float:
        return sum(block.minutes for block in self.blocks if isinstance(block, Note))

    @property
    def tasks(self) -> list[Task]:
        return [block for block in self.blocks if isinstance(block, Asked | Challenge)]


class Problem(Struct, order=True):
    line: int
    message: str


class Offer(Struct):
    """A change to one line, which the editor makes at a press."""

    label: str
    old: str
    new: str


class Caution(Struct):
    """What may not be read as its author meant. Unlike a problem, it is no bar to saving."""

    line: int
    message: str
    offer: Offer | None = None


class Lesson(Struct):
    slides: list[Slide]
    problems: list[Problem]
    warnings: list[Caution] = []
    name: str = ""  # the title that its front matter gives
    format: int = 1

    @property
    def title(self) -> str:
        titles = (slide.title for slide in self.slides if slide.title)
        return self.name or next(titles, "Untitled lesson")

    @property
    def minutes(self) -> float:
        return self.clock(len(self.slides))

    def clock(self, slide: int) -> float:
        """The minute at which a slide, counted from 0, is due if nothing optional is shown."""
        return sum(each.minutes for each in self.slides[:slide] if not each.optional)

    @property
    def tasks(self) -> list[Task]:
        return [task for slide in self.slides for task in slide.tasks]

    def blocks(self) -> Iterator[Block]:
        return (block for slide in self.slides for block in slide.blocks)


class BadLine(Exception):
    def __init__(self, line: int, message: str) -> None:
        self.problem = Problem(line, message)
