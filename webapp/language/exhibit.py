"""Declaring an exhibit from a program's text."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple, Required, TypedDict, Unpack

from webapp.engine import limits
from webapp.engine.address import Address
from webapp.engine.derivation import Derivation
from webapp.engine.exhibit import (
    LOOPS,
    Bounds,
    Comparison,
    Exhibit,
    Flaw,
    OwnPrograms,
    Plan,
    Preset,
    Topic,
    milestones,
)
from webapp.engine.inputs import Input
from webapp.engine.questions import QuestionKind
from webapp.engine.run import Run
from webapp.engine.running.pauses import pausing
from webapp.language.compiling.compiler import Code, compile_program
from webapp.language.reading import syntax as tree
from webapp.language.running.interpreter import Interpreter
from webapp.language.setting import Inputs, Setting
from webapp.language.showing.picture import outline
from webapp.language.showing.recurrence import recurrence

SLICE = 200
ROLES = {"guard": "Choose the guard", "k": "Choose the value"}
PART = re.compile(r"⟦([\w-]+): (.*?)⟧")


def with_parts(text: str, parts: Mapping[str, str]) -> str:
    """The text with each `⟦name: usual⟧` replaced by the part of that name, or else by `usual`."""
    return PART.sub(lambda mark: parts.get(mark[1], mark[2]), text)


class Variant(NamedTuple):
    """A flaw: the program with other text in some named parts. `link` is to a run that fails."""

    name: str
    title: str
    link: str
    parts: Mapping[str, str]

    def apply(self, text: str) -> str:
        assert self.parts.keys() <= dict(PART.findall(text)).keys(), self
        return with_parts(text, self.parts)


class Edit(NamedTuple):
    """A flaw of a program that names no parts: `wrong` in place of the first `right`."""

    name: str
    title: str
    link: str
    right: str
    wrong: str

    def apply(self, text: str) -> str:
        assert self.right in text, self
        return with_parts(text.replace(self.right, self.wrong, 1), {})


def part_names(text: str, flaw: Variant | Edit | None) -> dict[tree.Place, str]:
    """By where each begins once the marks are gone. A part that a flaw replaces takes its name."""
    names, replaced = {}, flaw.parts if isinstance(flaw, Variant) else {}
    for mark in PART.finditer(text):
        lines = with_parts(text[: mark.start()], replaced).split("\n")
        place = tree.Place(len(lines), len(lines[-1]) + 1)
        names[place] = flaw.name if flaw and mark[1] in replaced else mark[1]
    return names


class Fields(TypedDict, total=False):
    """The fields of an Exhibit. Those that most loops share may be left out."""

    name: Required[str]
    title: Required[str]
    blurb: Required[str]
    explanation: Required[Path]
    inputs: Required[tuple[Input, ...]]
    shuffle: Required[Callable[[Random], Mapping[str, str]]]
    topic: Topic
    scene: str
    plan: Callable[[Address], Plan]
    presets: tuple[Preset, ...]
    flaws: tuple[Flaw, ...]
    poster: str
    counters: Mapping[str, str]
    strides: Mapping[str, str]
    stride: str
    panels: tuple[str, ...]
    opens: tuple[str, ...]
    roles: Mapping[str, str]
    questions: tuple[QuestionKind, ...]
    variables: tuple[str, ...]
    comparisons: tuple[Comparison, ...]
    bounds: Bounds | None
    implied: Mapping[str, Mapping[str, str]]
    derivation: Derivation | None
    blank: bool
    editable: bool
    adapt: Callable[[str], Exhibit] | None
    own: OwnPrograms | None
    language: str | None
    editions: Mapping[str, Exhibit]
    run_class: type[Run] | None
    stored_poster: Path | None


def program_exhibit(
    text: str | Callable[[Inputs], str],
    setting: Setting,
    edits: Sequence[Variant | Edit] = (),
    **fields: Unpack[Fields],
) -> Exhibit:
    def plan(address: Address) -> Plan:
        if address.program is not None:
            return program_plan(address, address.program, setting)
        marked = text if isinstance(text, str) else text(address.inputs)
        sound = with_parts(marked, {})
        edit = next((edit for edit in edits if edit.name == address.flaw), None)
        parts = part_names(marked, edit)
        if edit is None:
            return program_plan(address, sound, setting, parts)
        flawed = program_plan(address, edit.apply(marked), setting, parts)
        listing = flawed.listings["guarded"].against(compile_program(sound, setting).listing)
        return replace(flawed, listings={"guarded": listing})

    usual = Exhibit(
        name=fields["name"],
        title=fields["title"],
        blurb=fields["blurb"],
        explanation=fields["explanation"],
        inputs=fields["inputs"],
        shuffle=fields["shuffle"],
        topic=LOOPS,
        scene="program",
        presets=(),
        poster=f"/{fields['name']}?at=iterations:1",
        plan=plan,
        flaws=tuple(Flaw(edit.name, edit.title, edit.link) for edit in edits),
        counters={"iterations": "Iterations"},
        strides={"step": "Line", "actions": "Move", "iterations": "Iteration"},
        stride="actions",
        panels=("listing", "invariant", "output", "counters", "explanation"),
        opens=("listing", "invariant"),
        editable=True,
        adapt=lambda edited: adapted(exhibit, compile_program(edited, setting)),
    )
    exhibit: Exhibit = replace(usual, **fields)
    return exhibit


def program_plan(
    address: Address, text: str, setting: Setting, parts: Mapping[tree.Place, str] = {}
) -> Plan:
    code, variables = compile_program(text, setting), setting.start(address.inputs)
    swaps = "swaps" in address.exhibit.counters
    return Plan(
        lambda: Interpreter(code, variables, edited=address.program is not None, parts=parts),
        {"guarded": code.listing},
        limits.PROGRAM_STEPS,
        SLICE,
        {**setting.constants(address.inputs), "program": outline(code)},
        text,
        milestones("swaps", "swap") if swaps else milestones("iterations", "iteration"),
        recurrence=(lambda: recurrence(code, address)) if code.procedures else None,
        warnings=code.warnings,
    )


@pausing()
def adapted(exhibit: Exhibit, code: Code) -> Exhibit:
    """With the roles, counters and panels that an edited program calls for."""
    nodes = list(tree.walk(code.program))
    chooses = {
        "guard": any(isinstance(n, tree.If | tree.Do) and len(n.commands) > 1 for n in nodes),
        "k": any(isinstance(n, tree.Choose) for n in nodes),
    }
    roles = {who: words for who, words in ROLES.items() if chooses[who]} | dict(exhibit.roles)
    counters, panels = dict(exhibit.counters), exhibit.panels
    if any(move.happening == "swap" for body in code.bodies for move in body.moves):
        counters.setdefault("swaps", "Swaps")
    if code.procedures:
        counters.setdefault("calls", "Calls")
        panels = tuple(dict.fromkeys((panels[0], "stack", "tree", *panels, "cost")))
    prints = any(isinstance(node, tree.Print) for node in nodes)
    opens = tuple(dict.fromkeys((*exhibit.opens[:1], *["output"] * prints, *exhibit.opens)))
    return replace(exhibit, roles=roles, counters=counters, panels=panels, opens=opens)
