"""The exhibit `program`: whatever the viewer writes, starting from a blank page or an example."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from webapp.engine.address import Address, pack_program
from webapp.engine.exhibit import Exhibit, Plan, Preset, Topic
from webapp.language.compiling.compiler import compile_program
from webapp.language.exhibit import Variant, adapted, program_exhibit, program_plan, with_parts
from webapp.language.reading import syntax as tree
from webapp.language.reading.declared import Declared, declared

HERE = Path(__file__).parent
TITLES = {
    "euclid": "Euclid’s gcd",
    "square-root": "Integer square root",
    "powers": "Fast powers",
    "segment-sum": "Maximum segment sum",
    "partition": "Partition",
    "cornering": "Cornering the prey",
    "catching": "Catching the prey",
    "fibonacci": "Fibonacci",
    "mccarthy": "McCarthy’s 91 function",
    "subsets": "Subsets",
    "quicksort": "Quicksort",
}


def marked_example(name: str) -> str:
    return (HERE / "examples" / f"{name}.txt").read_text(encoding="utf-8")


@cache
def example(name: str) -> str:
    return with_parts(marked_example(name), {})


def link(name: str) -> str:
    return "/program" if name == "euclid" else f"/program?program={pack_program(example(name))}"


def adapt(text: str) -> Exhibit:
    own = declared(text)
    code = compile_program(text, own.setting)
    loops = any(body.loops for body in code.bodies)

    def plan(address: Address) -> Plan:
        return program_plan(address, text, own.setting)

    exhibit = replace(EXHIBIT, inputs=own.inputs, plan=plan, shuffle=own.shuffle, bounds=own.bounds)
    for name, title in TITLES.items():
        if text == example(name):
            exhibit = replace(exhibit, title=title)
    if not loops:
        strides = {"step": "Line", "actions": "Move", "printed": "Output"}
        exhibit = replace(exhibit, counters={}, strides=strides, stride="step")
    if code.procedures:
        exhibit = replace(exhibit, opens=("listing", "stack"))
    return adapted(exhibit, code)


# Spelled out, so that listing the exhibits does not wait for the parser to be built.
EUCLID = Declared([tree.Input("m", 48, (1, 12)), tree.Input("n", 18, (1, 12))])

EXHIBIT = program_exhibit(
    marked_example("euclid"),
    EUCLID.setting,
    [
        Variant(
            "equal-too",
            "Subtract when the two are equal",
            "/program?flaw=equal-too",
            {"first-guard": "x ≥ y"},
        )
    ],
    name="program",
    title="Write your own",
    topic=Topic("Your turn", "Invent, then test."),
    blurb="State an invariant, and have it checked.",
    scene="program",
    explanation=HERE / "explanation.md",
    inputs=EUCLID.inputs,
    shuffle=EUCLID.shuffle,
    bounds=EUCLID.bounds,
    presets=(
        *(Preset(title, link(name)) for name, title in TITLES.items()),
        Preset("Blank page", link("blank") + "&edit=1"),
    ),
    poster=link("partition") + "&at=iterations:5",
    blank=True,
    adapt=adapt,
)
