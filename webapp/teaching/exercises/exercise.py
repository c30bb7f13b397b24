"""An exercise and its grade as plain data, and what may be told of one. Homework stores these."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from webapp.checking.report import Failure
from webapp.checking.rows import Row
from webapp.engine.address import Address
from webapp.engine.derivation import Skeleton
from webapp.engine.link import Link
from webapp.engine.words import listed
from webapp.exhibits import find_exhibit
from webapp.language.reading.holes import fill, pose
from webapp.language.running.store import spell

Query = tuple[tuple[str, str], ...]  # inputs, as a link spells them

SOLE_GAP = "Your answer"  # its label, unless the author gives one


class Exercise(Struct, frozen=True):
    language: str
    exhibit: str  # on whose picture it runs
    skeleton: Skeleton
    title: str = ""
    skill: str = ""
    brief: str = ""
    hint: str = ""
    moral: str = ""  # told once it is solved
    trials: tuple[Query, ...] = ()  # the author's own inputs
    compare: bool = True  # whether an answer in Python or C must agree with the model
    points: float = 1
    name: str = ""  # of one of our challenges

    @property
    def model(self) -> str:
        return fill(self.skeleton, {})

    def address(self, program: str, inputs: Iterable[tuple[str, str]] = ()) -> Address:
        pairs = [("lang", self.language), *inputs]
        return Link.read(find_exhibit(self.exhibit), pairs, program, strict=True).address


class Miss(Struct, frozen=True):
    """Wrong answers with the same `inputs` and `way` are one group."""

    inputs: str  # as in "a = [0, 1]"; empty if there are none, or no run fails
    way: str  # as in "Gives 0"
    expected: str | None = None
    actual: str | None = None


class Grade(Struct):
    passed: bool
    message: str
    answers: dict[str, str]  # typeset
    link: str  # runs the program that they make
    failure: Failure | None
    proved: bool = False  # for every input, and not only on those that were tried
    rows: list[Row] = []  # in a derivation, what the last answer had to show
    miss: Miss | None = None

    @property
    def step_link(self) -> str:
        """An invariant that is too weak fails on no run, so it has no step to link to."""
        return (self.failure.link or "") if self.failure else self.link


class Solution(Struct):
    answers: dict[str, str]
    link: str
    moral: str


def posed(exercise: Exercise) -> dict[str, Any]:
    """As plain data with no answer in it."""
    told = ("name", "title", "skill", "brief", "hint", "language", "points")
    return {name: getattr(exercise, name) for name in told} | pose(exercise.skeleton)


def solution(exercise: Exercise) -> Solution:
    answers = {hole.name: hole.model for hole in exercise.skeleton.holes}
    return Solution(answers, exercise.address(exercise.model).link, exercise.moral)


def inputs_in_words(address: Address, names: Iterable[str]) -> str:
    def value(name: str) -> str:
        given = address.inputs[name]
        if isinstance(given, str):
            return f'"{spell(given)}"'.replace("\n", "\\n")
        is_plain = isinstance(given, int) or (
            isinstance(given, tuple) and all(type(item) is int for item in given)
        )
        return spell(given) if is_plain else spell(address.spelled[name])

    equations = [f"{name} = {value(name)}" for name in names]
    return listed(equations, "and") if equations else ""
