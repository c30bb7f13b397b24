"""The exhibit `pebbles`."""

from functools import partial
from pathlib import Path

from webapp.engine.exhibit import Preset
from webapp.engine.words import counted
from webapp.exhibits.programs.buckets import BLUE, RED, left_to_sort, sorting_exhibit
from webapp.exhibits.programs.pebbles.derivation import DERIVATION
from webapp.exhibits.programs.questions import markers
from webapp.exhibits.programs.rows import every_row, random_row, row_input
from webapp.language.exhibit import Variant
from webapp.language.setting import Event

HERE = Path(__file__).parent
LETTERS = "RB"
# Each way in which a student may think that the markers move, and when they really do.
MOVES: dict[tuple[int, ...], str] = {
    (1, 0): "r moves on alone only past a red pebble, or the red part would hold a blue one.",
    (0, -1): "b moves down alone only past a blue pebble, the one in bucket b−1.",
    (1, -1): "Both move only after a swap, which needs blue at r and red at b−1.",
    (0, 0): "Even a swap moves the markers. If none moved, the measure would not fall.",
}


def say(event: Event) -> str | None:
    r, b = event.now.get("r", 0), event.now.get("b", 0)
    left = left_to_sort("b−r", b - r)
    match event.kind, event.part:
        case "assign", "start":
            return f"The {RED} and {BLUE} parts start empty, which makes the invariant true."
        case "guard", "loop":
            return f"r and b have not met, with {counted(b - r, 'pebble')} between them, so go on."
        case "guard", "no-guard":
            return "Nothing asks whether any pebble is left to sort, so the loop goes on."
        case "guard", "red":
            return f"Bucket {r} holds {RED}, right next to the red part, so it can stay."
        case "guard", "blue":
            return f"Bucket {b - 1} holds {BLUE}, right next to the blue part, so it can stay."
        case "guard", "neither":
            return f"Bucket {r} holds {BLUE} and bucket {b - 1} holds {RED}, so neither can stay."
        case "swap", _:
            return f"One swap brings {RED} to bucket {r} and {BLUE} to bucket {b - 1}."
        case "assign", "after-red":
            return f"Bucket {r - 1} joins the {RED} part, since it is red. {left}"
        case "assign", "after-blue":
            return f"Bucket {b} joins the {BLUE} part. {left}"
        case "assign", "after-swap":
            return f"Both markers move past the swapped pebbles. {left}"
        case "exit", _:
            return f"r and b meet at {r}, so no pebble is left unsorted, and the loop ends."
    return None


EXHIBIT = sorting_exhibit(
    (HERE / "program.txt").read_text(encoding="utf-8"),
    say,
    (
        Variant(
            "no-guard", "Leave out the guard r ≠ b", "/pebbles?flaw=no-guard", {"loop": "true"}
        ),
        Variant("blue-b", "Look at b, not b−1", "/pebbles?flaw=blue-b", {"blue": "blue.b"}),
    ),
    LETTERS,
    name="pebbles",
    title="Sorting pebbles",
    blurb="Squeeze the mixed part until it is gone.",
    explanation=HERE / "explanation.md",
    inputs=(row_input(LETTERS, "RBBRBRBBRRBB"),),
    shuffle=partial(random_row, LETTERS),
    bounds=every_row(LETTERS, 10),
    presets=(
        Preset("Mixed", "/pebbles"),
        Preset("Already sorted", "/pebbles?row=RRRRBBBB"),
        Preset("Reversed", "/pebbles?row=BBBBRRRR"),
        Preset("All red", "/pebbles?row=RRRRRR"),
        Preset("All blue", "/pebbles?row=BBBBBB"),
        Preset("One pebble", "/pebbles?row=B"),
        Preset("No pebbles", "/pebbles?row="),
        Preset("Sixty", f"/pebbles?row={'BRRBBRBRRRBB' * 5}"),
    ),
    poster="/pebbles?row=RBRBBRB&at=swaps:1",
    roles={"guard": "Choose the guard"},
    derivation=DERIVATION,
    questions=(markers("rb", MOVES),),
)
