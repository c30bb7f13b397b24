"""The exhibit `chameleons`."""

from pathlib import Path
from random import Random

from webapp.engine.address import Address
from webapp.engine.exhibit import LOOPS, Exhibit, Flaw, Plan, Preset
from webapp.exhibits.games.chameleons.questions import QUESTIONS
from webapp.exhibits.games.chameleons.stepper import Chameleons
from webapp.exhibits.games.counts import SMALL_COUNTS, counts_input, spell_counts
from webapp.exhibits.games.game import OPENS, PANELS
from webapp.exhibits.games.meetings import meetings_plan

HERE = Path(__file__).parent


def plan(address: Address) -> Plan:
    return meetings_plan(address, Chameleons, HERE, {"r": "red", "b": "blue", "y": "violet"})


def shuffle(random: Random) -> dict[str, str]:
    x = random.randint(1, 8)
    counts = [x, x + 3 * random.randint(1, 3), random.randint(1, 15)]
    return {"counts": spell_counts(tuple(random.sample(counts, 3)))}


EXHIBIT = Exhibit(
    name="chameleons",
    title="Chameleons",
    topic=LOOPS,
    blurb="Can they all end up the same colour?",
    scene="chameleons",
    explanation=HERE / "explanation.md",
    inputs=(counts_input("4,7,19"),),
    plan=plan,
    bounds=SMALL_COUNTS,
    shuffle=shuffle,
    presets=(
        Preset("Classic", "/chameleons?counts=4,7,19"),
        Preset("Impossible", "/chameleons?counts=13,15,17"),
        Preset("A few", "/chameleons?counts=1,4,2"),
        Preset("No white", "/chameleons?counts=2,8,0"),
        Preset("One colour", "/chameleons?counts=0,6,0"),
        Preset("Crowded", "/chameleons?counts=197,200,199"),
    ),
    flaws=(
        Flaw(
            "two-largest",
            "Let the two largest colours meet",
            "/chameleons?counts=4,7,19&flaw=two-largest",
        ),
    ),
    variables=("counts",),
    poster="/chameleons?counts=1,1,1",
    counters={"iterations": "Meetings"},
    strides={"step": "Line", "actions": "Move", "iterations": "Iteration"},
    stride="actions",
    panels=PANELS,
    opens=OPENS,
    roles={"player": "Play by hand"},
    questions=QUESTIONS,
)
