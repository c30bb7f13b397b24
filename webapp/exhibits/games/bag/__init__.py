"""The exhibit `bag`."""

from pathlib import Path
from random import Random

from webapp.engine.address import Address
from webapp.engine.exhibit import LOOPS, Exhibit, Flaw, Plan, Preset
from webapp.exhibits.games.bag.questions import QUESTIONS
from webapp.exhibits.games.bag.stepper import Bag, survivor
from webapp.exhibits.games.counts import SMALL_COUNTS, counts_input, spell_counts
from webapp.exhibits.games.game import OPENS, PANELS
from webapp.exhibits.games.meetings import meetings_plan

HERE = Path(__file__).parent


def plan(address: Address) -> Plan:
    return meetings_plan(address, Bag, HERE, {"r": "red", "b": "blue"})


def shuffle(random: Random) -> dict[str, str]:
    while True:
        counts = tuple(random.randint(1, 9) for _ in range(3))
        if survivor(counts) is not None:
            return {"counts": spell_counts(counts)}


EXHIBIT = Exhibit(
    name="bag",
    title="Three kinds in a bag",
    topic=LOOPS,
    blurb="Two come out, one goes in. What is left?",
    scene="bag",
    explanation=HERE / "explanation.md",
    inputs=(counts_input("3,4,5"),),
    plan=plan,
    bounds=SMALL_COUNTS,
    shuffle=shuffle,
    presets=(
        Preset("Classic", "/bag?counts=3,4,5"),
        Preset("All odd", "/bag?counts=3,5,7"),
        Preset("Lopsided", "/bag?counts=1,0,8"),
        Preset("One kind", "/bag?counts=0,5,0"),
        Preset("One object", "/bag?counts=1,0,0"),
        Preset("Full", "/bag?counts=200,199,200"),
    ),
    flaws=(Flaw("largest-kind", "Add to the largest kind", "/bag?counts=1,1,2&flaw=largest-kind"),),
    variables=("counts",),
    poster="/bag?counts=2,2,1&at=iterations:1",
    counters={"iterations": "Exchanges"},
    strides={"step": "Line", "actions": "Move", "iterations": "Iteration"},
    stride="actions",
    panels=PANELS,
    opens=OPENS,
    roles={"player": "Play by hand"},
    questions=QUESTIONS,
)
