"""Declaring an exhibit from a program's text."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from webapp.engine import limits
from webapp.engine.address import Address
from webapp.engine.exhibit import LOOPS, Exhibit, Flaw, Plan, milestones
from webapp.engine.running.pauses import pausing
from webapp.language.compiling.compiler import Code, compile_program
from webapp.language.reading import syntax as tree
from webapp.language.running.interpreter import Interpreter
from webapp.language.setting import Inputs, Setting
from webapp.language.showing.picture import outline
from webapp.language.showing.recurrence import recurrence

SLICE = 200
ROLES = {"guard": "Choose the guard", "k": "Choose the value"}


class Edit(NamedTuple):
    """A flaw: the program with `wrong` in place of `right`. `link` is to a run that fails."""

    name: str
    title: str
    link: str
    right: str
    wrong: str


def program_exhibit(
    text: str | Callable[[Inputs], str],
    setting: Setting,
    edits: Sequence[Edit] = (),
    **fields: Any,
) -> Exhibit:
    """`fields` are the Exhibit's. Those that most loops share may be left out."""

    def plan(address: Address) -> Plan:
        if address.program is not None:
            return program_plan(address, address.program, setting)
        sound = text if isinstance(text, str) else text(address.inputs)
        edit = next((edit for edit in edits if edit.name == address.flaw), None)
        if edit is None:
            return program_plan(address, sound, setting)
        assert edit.right in sound, edit
        flawed = program_plan(address, sound.replace(edit.right, edit.wrong, 1), setting)
        listing = flawed.listings["guarded"].against(compile_program(sound, setting).listing)
        return replace(flawed, listings={"guarded": listing})

    usual: dict[str, Any] = {
        "topic": LOOPS,
        "scene": "program",
        "presets": (),
        "poster": f"/{fields['name']}?at=iterations:1",
        "plan": plan,
        "flaws": tuple(Flaw(edit.name, edit.title, edit.link) for edit in edits),
        "counters": {"iterations": "Iterations"},
        "strides": {"step": "Line", "actions": "Move", "iterations": "Iteration"},
        "stride": "actions",
        "panels": ("listing", "invariant", "output", "counters", "explanation"),
        "opens": ("listing", "invariant"),
        "editable": True,
        "adapt": lambda edited: adapted(exhibit, compile_program(edited, setting)),
    }
    exhibit: Exhibit = Exhibit(**usual | fields)
    return exhibit


def program_plan(address: Address, text: str, setting: Setting) -> Plan:
    code, variables = compile_program(text, setting), setting.start(address.inputs)
    swaps = "swaps" in address.exhibit.counters
    return Plan(
        lambda: Interpreter(code, variables, edited=address.program is not None),
        {"guarded": code.listing},
        limits.PROGRAM_STEPS,
        SLICE,
        {**setting.constants(address.inputs), "program": outline(code)},
        text,
        milestones("swaps", "swap") if swaps else milestones("iterations", "iteration"),
        recurrence=(lambda: recurrence(code, address)) if code.procedures else None,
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
    return replace(exhibit, roles=roles, counters=counters, panels=panels)
