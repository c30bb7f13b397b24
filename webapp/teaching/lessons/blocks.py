"""A lesson as plain data. The JavaScript side of each type is in static/js/lessons/types.js."""

from collections.abc import Iterator
from typing import TypeAlias

from msgspec import Struct


class Located(Struct, tag_field="type", tag=str.lower, frozen=True):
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


class Answer(Struct, frozen=True):
    text: str
    right: bool
    why: str = ""


class Typed(Located):
    """A question in the teacher's words, about the picture at `link` if there is one."""

    text: str
    answers: tuple[Answer, ...]
    why: str
    link: str | None


class Derived(Located):
    """Whatever the run asks at a link's step."""

    link: str


class Challenge(Located):
    name: str


class Note(Located):
    html: str
    minutes: int


Block: TypeAlias = Prose | Player | Comparison | Typed | Derived | Challenge | Note


class Slide(Struct):
    title: str
    line: int
    blocks: list[Block]


class Problem(Struct, order=True):
    line: int
    message: str


class Lesson(Struct):
    slides: list[Slide]
    problems: list[Problem]

    @property
    def title(self) -> str:
        return next((slide.title for slide in self.slides if slide.title), "Untitled lesson")

    @property
    def minutes(self) -> int:
        return sum(block.minutes for block in self.blocks() if isinstance(block, Note))

    def blocks(self) -> Iterator[Block]:
        return (block for slide in self.slides for block in slide.blocks)


class BadLine(Exception):
    def __init__(self, line: int, message: str) -> None:
        self.problem = Problem(line, message)
