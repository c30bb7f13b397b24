"""Makes an exhibit from one algorithm's programs, with an edition for each language."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from webapp.code.annotations import read_annotations
from webapp.code.exhibit import code_exhibit, code_plan, particulars
from webapp.engine.address import Address
from webapp.engine.cases import Range, bounds_of
from webapp.engine.exhibit import (
    Comparison,
    Curve,
    Exhibit,
    Flaw,
    Plan,
    Preset,
    Recurrence,
    Topic,
    milestones,
)
from webapp.engine.questions import QuestionKind
from webapp.exhibits.sorting.inputs import declaration, input_for
from webapp.language.exhibit import Variant, program_exhibit, with_parts
from webapp.language.kinds import kind_of
from webapp.language.reading.tokens import plain_lines
from webapp.language.setting import Setting
from webapp.language.showing.recurrence import samples

SORTING = Topic("Searching and sorting", "Keep a part in order.")
LANGUAGES = ("python", "c", "guarded")
STRIDES = {"step": "Line", "actions": "Move", "comparisons": "Comparison"}


class Mistake(NamedTuple):
    """A flaw: for each language, other text for one part. It fails on the inputs in `query`."""

    name: str
    title: str
    query: str
    wrong: Mapping[str, str]
    part: str = ""  # if it is not named after the flaw


@dataclass(frozen=True)
class Algorithm:
    """Its folder has a program for each language, such as `c.txt`, and `explanation.md`."""

    folder: Path
    name: str
    title: str
    blurb: str
    ranges: tuple[Range, ...]  # of its inputs
    longest: int  # array
    shuffle: Callable[[Random], Mapping[str, str]]
    presets: Mapping[str, str]  # each title's query
    mistakes: tuple[Mistake, ...]
    comparisons: tuple[Comparison, ...]
    questions: tuple[QuestionKind, ...]
    cost: str  # how many comparisons it makes
    growth: str
    curves: tuple[Curve, ...]
    poster: str  # a query
    recursive: bool = False
    limit: int | None = None  # on its steps in Python or C, unless it is edited

    def exhibit(self) -> Exhibit:
        editions: dict[str, Exhibit] = {}
        for language in LANGUAGES:
            if (path := self.folder / f"{language}.txt").exists():
                make = self._in_notation if language == "guarded" else self._in_code
                editions[language] = make(path.read_text("utf-8"), self._fields(language, editions))
        return editions[LANGUAGES[0]]

    def _fields(self, language: str, editions: Mapping[str, Exhibit]) -> dict[str, Any]:
        def link(query: str) -> str:
            return f"/{self.name}?{query}&lang={language}"

        return {
            "name": self.name,
            "title": self.title,
            "topic": SORTING,
            "blurb": self.blurb,
            "explanation": self.folder / "explanation.md",
            "inputs": tuple(input_for(each, language, self.longest) for each in self.ranges),
            "shuffle": self.shuffle,
            "bounds": bounds_of(self.ranges),
            "presets": tuple(Preset(title, link(query)) for title, query in self.presets.items()),
            "flaws": tuple(
                Flaw(name, title, link(f"{query}&flaw={name}"))
                for name, title, query, *_ in self.mistakes
            ),
            "comparisons": self.comparisons,
            "poster": f"/{self.name}?{self.poster}",
            "language": language,
            "editions": editions,
        }

    def _variants(self, language: str) -> dict[str, Variant]:
        return {
            name: Variant(name, title, query, {part or name: wrong[language]})
            for name, title, query, wrong, part in self.mistakes
        }

    def _in_notation(self, text: str, fields: dict[str, Any]) -> Exhibit:
        setting = Setting({each.name: kind_of(each.default) for each in self.ranges}, array="a")
        return program_exhibit(
            text,
            setting,
            [*self._variants("guarded").values()],
            **fields,
            counters={"comparisons": "Comparisons", "iterations": "Iterations"},
            strides={**STRIDES, "iterations": "Iteration"},
        )

    def _in_code(self, text: str, fields: dict[str, Any]) -> Exhibit:
        language, variants = fields["language"], self._variants(fields["language"])
        marked = text + "".join(declaration(each, language) for each in self.ranges)
        sound = with_parts(marked, {})

        def plan(address: Address) -> Plan:
            right = self._plan(address, language, sound)
            if address.flaw is None:
                return right
            flawed = self._plan(address, language, variants[address.flaw].apply(marked))
            listing = flawed.listings[language].against(right.listings[language])
            return replace(flawed, listings={language: listing})

        def adapt(edited: str) -> Exhibit:
            """A program that declares no inputs of its own is given the exhibit's."""
            own = particulars(language, edited)
            declares = read_annotations(plain_lines(edited), language).inputs
            inputs = {each.name: each for each in (*fields["inputs"], *own["inputs"])}
            changes: dict[str, Any] = own if declares else {"inputs": tuple(inputs.values())}
            changes["plan"] = lambda address: self._plan(address, language, edited)
            return replace(exhibit, **changes)

        repeats = {"calls": "Calls"} if self.recursive else {"iterations": "Iterations"}
        panels = ("listing", "invariant", "stack", "tree", "io", "counters", "cost", "explanation")
        exhibit: Exhibit = code_exhibit(
            language,
            sound,
            **fields,
            plan=plan,
            adapt=adapt,
            questions=self.questions,
            counters={"comparisons": "Comparisons", **repeats},
            strides=STRIDES | ({"calls": "Call"} if self.recursive else {}),
            stride="actions",
            panels=panels,
            stored_poster=self.folder / "poster.json",
        )
        return exhibit

    def _plan(self, address: Address, language: str, text: str) -> Plan:
        limit = self.limit if address.program is None else None
        plan = code_plan(address, language, text, watched=True, limit=limit)
        marks = milestones("comparisons", "comparison")
        return replace(plan, marks=marks, recurrence=lambda: self._recurrence(address))

    def _recurrence(self, address: Address) -> Recurrence:
        """Our formula may not be true of an edited program, but the curves still give a scale."""
        _, sampled, current = samples(address)
        counted = "The points are counted on the first n elements of this array."
        cost, growth = self.cost, f"{self.growth} {counted}"
        if address.program is not None:
            cost, growth = "C(n) = the comparisons of a run", counted
        return Recurrence(cost, growth, "n", "comparisons", (), sampled, current, self.curves)
