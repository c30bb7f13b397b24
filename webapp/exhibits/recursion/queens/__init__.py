"""The exhibit `queens`."""

from pathlib import Path

from webapp.engine.address import Address
from webapp.engine.exhibit import (
    RECURSION,
    Bounds,
    Comparison,
    Exhibit,
    Flaw,
    Plan,
    Preset,
    Recurrence,
    milestones,
)
from webapp.engine.inputs import integer, option
from webapp.engine.listing import listings
from webapp.exhibits.recursion.family import OPENS, PANELS, branching_levels
from webapp.exhibits.recursion.queens.flaws import FLAWED
from webapp.exhibits.recursion.queens.questions import QUESTIONS
from webapp.exhibits.recursion.queens.stepper import Queens

HERE = Path(__file__).parent


def plan(address: Address) -> Plan:
    n, played = address.inputs["n"], bool(address.me)
    find_all = address.inputs["find"] == "all" and not played
    prune = address.inputs["prune"] == "yes" or played
    flaw = None if played else address.flaw
    world = FLAWED[flaw] if flaw else Queens
    return Plan(
        lambda: world(n, find_all, prune, played),
        listings(HERE, flaw, {"row": "teal", "i": "amber"}, find_all=find_all, prune=prune),
        marks=milestones("printed", "solution"),
        recurrence=lambda: recurrence(n, find_all, prune),
    )


def recurrence(n: int, find_all: bool, prune: bool) -> Recurrence:
    # The plot counts real runs, so it stops where they would keep the viewer waiting.
    largest = (9 if find_all else 13) if prune else 8
    if prune:
        formula, growth = "T(k) ≤ k·T(k−1) + k·n²", "At most n²·n!, and far less once pruned."
    else:
        formula, growth = "T(k) = k·T(k−1) + k", "Up to n²·n!: a test of n² for each of n! boards."
    bound = "" if find_all and not prune else "≤ "
    return Recurrence(
        formula,
        growth,
        "queens",
        "calls",
        list(branching_levels(n, "·n²" if prune else "", "n²", bound)),
        {size: {"n": str(size)} for size in range(1, min(max(n, 7), largest) + 1)},
        n,
    )


EXHIBIT = Exhibit(
    name="queens",
    title="N-Queens",
    topic=RECURSION,
    blurb="Give up early, and save most work.",
    scene="queens",
    explanation=HERE / "explanation.md",
    inputs=(
        integer("n", "Queens", 1, 20, 6),
        option("find", "Find", {"first": "First", "all": "All"}),
        option("prune", "Test", {"yes": "As you go", "no": "At the end"}),
    ),
    plan=plan,
    bounds=Bounds("1 to 7 queens", lambda: ({"n": n} for n in range(1, 8))),
    shuffle=lambda random: {"n": str(random.randint(4, 10))},
    presets=(
        Preset("One queen", "/queens?n=1"),
        Preset("Three: no solution", "/queens?n=3"),
        Preset("Four", "/queens?n=4"),
        Preset("Six", "/queens?n=6"),
        Preset("Eight: all 92", "/queens?n=8&find=all"),
        Preset("Version 1: all, tested at the end", "/queens?n=4&find=all&prune=no"),
        Preset("Version 2: first, tested at the end", "/queens?n=4&find=first&prune=no"),
    ),
    flaws=(
        Flaw("one-diagonal", "Test only one diagonal", "/queens?n=4&flaw=one-diagonal"),
        Flaw("no-swap-back", "Never swap back", "/queens?n=4&flaw=no-swap-back"),
        Flaw("result-ignored", "Ignore the call’s result", "/queens?n=4&flaw=result-ignored"),
    ),
    comparisons=(
        Comparison(
            "Queens: test at the end, or as you go",
            "/queens?n=6&prune=no&stride=calls",
            "/queens?n=6&prune=yes&stride=calls",
        ),
        Comparison(
            "Queens: find all, or stop at the first",
            "/queens?n=5&find=all&prune=no&stride=calls",
            "/queens?n=5&find=first&prune=no&stride=calls",
        ),
        Comparison(
            "Queens: the slowest version and the fastest",
            "/queens?n=6&find=all&prune=no&stride=calls",
            "/queens?n=6&find=first&prune=yes&stride=calls",
        ),
    ),
    variables=("queens",),
    poster="/queens?n=4&at=printed:1",
    counters={
        "calls": "Calls",
        "checks": "Checks",
        "swaps": "Swaps",
        "comparisons": "Comparisons",
        "printed": "Solutions",
    },
    strides={"step": "Line", "actions": "Move", "printed": "Solution"},
    stride="actions",
    panels=PANELS,
    opens=OPENS,
    roles={"player": "Play by hand"},
    questions=QUESTIONS,
)
