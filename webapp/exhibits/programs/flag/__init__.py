"""The exhibit `flag`."""

from functools import partial
from pathlib import Path

from webapp.engine.exhibit import Preset
from webapp.engine.words import counted
from webapp.exhibits.programs.buckets import BLUE, RED, WHITE, left_to_sort, sorting_exhibit
from webapp.exhibits.programs.questions import markers
from webapp.exhibits.programs.rows import every_row, random_row, row_input
from webapp.language.exhibit import Variant
from webapp.language.setting import Event

HERE = Path(__file__).parent
LETTERS = "RWB"
# Each way in which a student may think that the markers move, and when they really do.
MOVES: dict[tuple[int, ...], str] = {
    (1, 1, 0): "That is for a red pebble at w: the red part grows, and the white part rolls along.",
    (0, 1, 0): "That is for a white pebble at w, which is already where it belongs.",
    (0, 0, -1): "That is for a blue pebble at w, which is swapped to the blue end.",
    (0, 1, -1): "A swap with the blue end brings back a pebble not yet seen, so w must stay.",
}


def say(event: Event) -> str | None:
    r, w, b = (event.now.get(name, 0) for name in "rwb")
    left = left_to_sort("b−w", b - w)
    match event.kind, event.part:
        case "assign", "start":
            return (
                f"The {RED}, {WHITE} and {BLUE} parts start empty, which makes the invariant true."
            )
        case "guard", "loop":
            return f"w and b have not met, with {counted(b - w, 'pebble')} between them, so go on."
        case "guard", "red":
            return f"Bucket {w} holds {RED}, which belongs at the end of the red part."
        case "guard", "white":
            return f"Bucket {w} holds {WHITE}, right next to the white part, so it can stay."
        case "guard", "blue":
            return f"Bucket {w} holds {BLUE}, which belongs just before the blue part."
        case "swap", "swap-red" if r == w:
            return f"There is no white part yet, so the {RED} pebble is swapped with itself."
        case "swap", "swap-red":
            return f"The {RED} pebble changes places with the first of the {WHITE} part."
        case "swap", _ if w == b - 1:
            return f"The {BLUE} pebble is the last unsorted one, so it is swapped with itself."
        case "swap", _:
            return f"The {BLUE} pebble goes to bucket {b - 1}, and one not yet seen comes back."
        case "assign", "after-red":
            return f"The {RED} part grows, and the {WHITE} part rolls along. {left}"
        case "assign", "after-white":
            return f"Bucket {w - 1} joins the {WHITE} part, since it is white. {left}"
        case "assign", "after-blue":
            return f"The {BLUE} part grows, and w stays to look at what came back. {left}"
        case "assign", "advance":
            return f"The {BLUE} part grows, and w moves on without looking."
        case "exit", _ if w == b:
            return f"w and b meet at {w}, so no pebble is left unsorted, and the loop ends."
    return None


EXHIBIT = sorting_exhibit(
    (HERE / "program.txt").read_text(encoding="utf-8"),
    say,
    (
        Variant(
            "advance",
            "Move w on after a blue swap",
            "/flag?flaw=advance",
            {"after-blue": "w, b := w+1, b−1"},
        ),
        Variant("one-short", "Stop one short", "/flag?flaw=one-short", {"loop": "w < b−1"}),
    ),
    LETTERS,
    name="flag",
    title="Dutch national flag",
    blurb="Three colours, four bands, one pass.",
    explanation=HERE / "explanation.md",
    inputs=(row_input(LETTERS, "WRBWBRWRBWBR"),),
    shuffle=partial(random_row, LETTERS),
    bounds=every_row(LETTERS, 6),
    presets=(
        Preset("Mixed", "/flag"),
        Preset("Already sorted", "/flag?row=RRRWWWBBB"),
        Preset("Reversed", "/flag?row=BBBWWWRRR"),
        Preset("No white", "/flag?row=BRBRRB"),
        Preset("All white", "/flag?row=WWWWWW"),
        Preset("No pebbles", "/flag?row="),
        Preset("Sixty", f"/flag?row={'BWRRBWWBRWRB' * 5}"),
    ),
    poster="/flag?row=BWRRWBRBW&step=end",
    questions=(markers("rwb", MOVES),),
)
