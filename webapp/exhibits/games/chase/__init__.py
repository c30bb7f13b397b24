"""The exhibit `chase`."""

from collections.abc import Iterator
from itertools import permutations, product
from math import prod
from pathlib import Path
from random import Random
from typing import Any

from webapp.engine.address import Address
from webapp.engine.exhibit import LOOPS, Bounds, Exhibit, Flaw, Plan, Preset
from webapp.engine.running.tally import Goal, line_counter
from webapp.engine.words import Tone
from webapp.exhibits.games.board import Board, X, distance, longer_axis
from webapp.exhibits.games.chase.flaws import FLAWED
from webapp.exhibits.games.chase.inputs import INPUTS, place, spell_square
from webapp.exhibits.games.chase.questions import QUESTIONS
from webapp.exhibits.games.chase.rules import Strategy, larger_gap
from webapp.exhibits.games.chase.stepper import Chase
from webapp.exhibits.games.game import OPENS, PANELS, SLICE, game_listing

HERE = Path(__file__).parent
TONES: dict[str, Tone] = {"h": "blue", "v": "blue", "hp": "violet", "vp": "violet"}


def plan(address: Address) -> Plan:
    board, free = address.inputs["board"], "hunter" in address.me
    hunter, prey = place(board, address.inputs["hunter"], address.inputs["prey"])
    text = (HERE / ("by-hand.txt" if free else "listing.txt")).read_text(encoding="utf-8")
    listing = game_listing(text, TONES)
    strategy: Strategy = larger_gap
    if address.flaw and not free:
        line, strategy = FLAWED[address.flaw]
        listing = game_listing(text, TONES, farmer=line).against(listing)
    return Plan(
        lambda: Chase(address, listing, hunter, prey, strategy),
        {"guarded": listing},
        slice=SLICE,
        marks={Goal(line_counter(phase), 1): phase for phase in ("cornering", "catching")},
        constants={
            "board": board,
            "hunter": hunter,
            "prey": prey,
            "vertical": "x" if longer_axis(hunter, prey) == X else "y",
            "corners": board.corners(hunter, prey),
        },
    )


def shuffle(random: Random) -> dict[str, str]:
    board = Board(random.randint(5, 12), random.randint(5, 10))
    hunter = random.choice(board.squares())
    prey = random.choice([s for s in board.squares() if (d := distance(s, hunter)) % 2 and d > 1])
    size = f"{board.width}x{board.height}"
    return {"board": size, "hunter": spell_square(hunter), "prey": spell_square(prey)}


def small_starts() -> Iterator[dict[str, Any]]:
    for width, height in sorted(product(range(1, 5), repeat=2), key=prod):
        board = Board(width, height)
        for hunter, prey in permutations(board.squares(), 2):
            yield {"board": board, "hunter": hunter, "prey": prey}


EXHIBIT = Exhibit(
    name="chase",
    title="Hunter and prey",
    topic=LOOPS,
    blurb="Can the farmer always catch the hen?",
    scene="chase",
    explanation=HERE / "explanation.md",
    inputs=INPUTS,
    plan=plan,
    bounds=Bounds(
        "every start on boards up to 4×4, and every move of the hen", small_starts, ("prey",)
    ),
    shuffle=shuffle,
    presets=(
        Preset("Classic", "/chase"),
        Preset("Even start", "/chase?hunter=5,7&prey=5,1"),
        Preset("Longest", "/chase?hunter=0,7&prey=1,1"),
        Preset("Sideways", "/chase?board=12x6&hunter=1,2&prey=9,3"),
        Preset("Side by side", "/chase?board=1x2"),
        Preset("Largest", "/chase?board=30x30"),
    ),
    flaws=(
        Flaw(
            "smaller-first",
            "Shrink the smaller gap",
            "/chase?board=2x3&hunter=0,0&prey=1,2&flaw=smaller-first",
        ),
        Flaw(
            "sideways-first",
            "Always go sideways first",
            "/chase?board=3x3&hunter=0,0&prey=2,1&flaw=sideways-first",
        ),
    ),
    variables=("hunter", "prey", "h", "v"),
    poster="/chase?board=7x3&hunter=1,0&prey=5,1",
    counters={"moves": "Farmer’s moves", "iterations": "Iterations"},
    strides={"step": "Line", "actions": "Move", "iterations": "Iteration"},
    stride="actions",
    panels=PANELS,
    opens=OPENS,
    roles={"prey": "Hen", "hunter": "Farmer", "prey,hunter": "Both"},
    questions=QUESTIONS,
)
