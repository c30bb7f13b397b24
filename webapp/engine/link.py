"""A link: an address, a step of its run, and how to show it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from webapp.engine import address, limits
from webapp.engine.address import Address, unpack_program
from webapp.engine.errors import BadInput, quote
from webapp.engine.exhibit import Exhibit
from webapp.engine.inputs import find_word, items, read_word, tidy, whole_number
from webapp.engine.running.tally import END, START, Goal
from webapp.engine.words import listed

DISPLAY = ("stride", "lang", "panels", "show", "embed", "predict", "be")
PARAMETERS = ("step", "at", *DISPLAY, *address.PARAMETERS)
LANGUAGES = ("python", "c", "guarded")
TITLE = re.compile(r"[\s\ufeff]*(?:/\*|//|#|--)[ \t]*title:([^\r\n]*)", re.IGNORECASE)


@dataclass(frozen=True)
class Link:
    address: Address
    goal: Goal = START
    stride: str | None = None
    lang: str | None = None
    panels: tuple[str, ...] = ()
    embed: bool = False
    overlays: tuple[str, ...] = ()

    def at_usual_stride(self) -> Self:
        """As a player reads it: with no stride of its own, it has its exhibit's."""
        return replace(self, stride=self.stride or self.address.exhibit.stride)

    @classmethod
    def read(
        cls,
        exhibit: Exhibit,
        pairs: Iterable[tuple[str, str]],
        program: str | None = None,
        strict: bool = False,
    ) -> Self:
        """From a query's pairs. Names that are not ours are ignored, unless `strict`."""
        pairs = list(pairs)
        if program is None and (packed := dict(pairs).get("program")):
            program = unpack_program(packed)
        if exhibit.editions:
            exhibit = exhibit.editions[language_of(program or "", pairs, exhibit.editions)]
        if program is not None and exhibit.own:
            exhibit = exhibit.own.adapt(language_of(program, pairs, ("python", "c")), program)
        elif program is not None:
            if not exhibit.editable:
                raise BadInput("program", f"{exhibit.name} is not a program that can be edited.")
            exhibit = exhibit.adapt(program) if exhibit.adapt else exhibit
            exhibit = replace(exhibit, title=title_of(program) or exhibit.title)
        typed = known_parameters(exhibit, pairs, strict)
        counters = ("step", *exhibit.counter_names)

        def word(name: str, allowed: Iterable[str]) -> str | None:
            return read_word(name, typed[name], allowed) if typed.get(name) else None

        return cls(
            Address.read(exhibit, typed, program),
            read_goal(typed, counters),
            word("stride", counters),
            exhibit.language or word("lang", LANGUAGES),
            tuple(items(typed["panels"].lower())) if "panels" in typed else exhibit.opens,
            typed.get("embed") == "1",
            tuple(items(typed.get("show", "").lower())),
        )


def title_of(program: str) -> str:
    """A program in any language is named by a first line such as `# title: Sum`."""
    comment = TITLE.match(program)
    return (
        " ".join(comment[1].partition("*/")[0].split())[: limits.NAME_CHARACTERS] if comment else ""
    )


def language_of(program: str, pairs: Iterable[tuple[str, str]], allowed: Iterable[str]) -> str:
    """Of an exhibit that runs more than one. With no `lang`, braces after `)` mean C."""
    said = next((text for name, text in pairs if find_word(name, ["lang"]) and text.strip()), None)
    if said is None:
        return "c" if re.search(r"\)\s*\{", program) and ";" in program else "python"
    return read_word("lang", said, allowed)


def known_parameters(
    exhibit: Exhibit, pairs: Iterable[tuple[str, str]], strict: bool
) -> dict[str, str]:
    inputs = [i.name for i in exhibit.inputs]
    typed: dict[str, str] = {}
    for spelling, text in pairs:
        name = find_word(spelling, (*inputs, *PARAMETERS))
        if name is None and strict:
            takes = listed([*inputs, "step", "at", "stride", *address.PARAMETERS], "and")
            raise BadInput(spelling, f"{exhibit.name} has no {quote(spelling)}. It takes {takes}.")
        if name is not None and typed.setdefault(name, text) != text:
            both = f"{quote(typed[name])} and {quote(text)}"
            raise BadInput(name, f"{name} is given twice, as {both}. Keep one.")
    return typed


def read_goal(typed: Mapping[str, str], counters: tuple[str, ...]) -> Goal:
    step, at = (tidy(typed.get(name, "")) for name in ("step", "at"))
    if step and at:
        raise BadInput("at", "at stands in place of step. Give one or the other.")
    if at:
        name, _, digits = at.partition(":")
        counter, value = find_word(name, counters), whole_number(digits)
        if counter is None or value is None or value < 0:
            allowed = f"COUNTER:N, with N from 0 and COUNTER one of {listed(counters)}"
            raise BadInput("at", f"at must be {allowed}, not {quote(at)}.")
        return Goal(counter, value)
    if step.lower() == "end":
        return END
    value = whole_number(step or "0")
    if value is None or value < 0:
        raise BadInput("step", f"step must be a whole number from 0, or end, not {quote(step)}.")
    return Goal("step", value)
