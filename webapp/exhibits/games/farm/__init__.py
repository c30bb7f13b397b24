"""The exhibit `farm`."""

from pathlib import Path

from webapp.engine.address import Address
from webapp.engine.exhibit import LOOPS, Bounds, Exhibit, Plan, Preset, milestones
from webapp.engine.inputs import option
from webapp.engine.listing import template
from webapp.engine.words import Tone
from webapp.exhibits.games.farm.questions import QUESTIONS
from webapp.exhibits.games.farm.stepper import BOARD, QUARRY, Farm
from webapp.exhibits.games.game import OPENS, PANELS, SLICE, game_listing

HERE = Path(__file__).parent


def plan(address: Address) -> Plan:
    pairs = None if "hunter" in address.me else address.inputs["pairs"]
    tones: dict[str, Tone] = {"fr": "red", "fh": "blue", "wr": "amber", "wh": "teal"}
    listing = game_listing(template(HERE / "listing.jinja").render(pairs=pairs), tones)
    return Plan(
        lambda: Farm(address, listing, pairs),
        {"guarded": listing},
        slice=SLICE,
        marks=milestones("iterations", "round"),
        constants={"board": BOARD},
    )


EXHIBIT = Exhibit(
    name="farm",
    title="Loyd’s farm",
    topic=LOOPS,
    blurb="Who should chase which bird?",
    scene="farm",
    explanation=HERE / "explanation.md",
    inputs=(
        option("pairs", "Each chases", {"near": "The nearer bird", "far": "The farther bird"}),
    ),
    plan=plan,
    bounds=Bounds(
        "both ways of pairing, and every move of the birds",
        lambda: ({"pairs": pairs} for pairs in ("near", "far")),
        ("prey",),
    ),
    shuffle=lambda random: {"pairs": random.choice(list(QUARRY))},
    presets=(
        Preset("The obvious way", "/farm?pairs=near"),
        Preset("Find the trick", "/farm?me=hunter"),
        Preset("Loyd’s answer", "/farm?pairs=far"),
    ),
    flaws=(),
    variables=("farmer", "wife", "rooster", "hen"),
    poster="/farm",
    counters={"moves": "Rounds", "iterations": "Iterations"},
    strides={"step": "Line", "actions": "Move", "iterations": "Round"},
    stride="actions",
    panels=PANELS,
    opens=OPENS,
    roles={"hunter": "Farmer and wife", "prey": "Birds", "prey,hunter": "Both"},
    questions=QUESTIONS,
)
