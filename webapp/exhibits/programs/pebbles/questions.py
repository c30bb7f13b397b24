"""The questions of `pebbles`."""

from webapp.exhibits.programs.questions import markers

MOVES: dict[tuple[int, ...], str] = {
    (1, 0): "r moves on alone only past a red pebble, or the red part would hold a blue one.",
    (0, -1): "b moves down alone only past a blue pebble, the one in bucket b−1.",
    (1, -1): "Both move only after a swap, which needs blue at r and red at b−1.",
    (0, 0): "Even a swap moves the markers. If none moved, the measure would not fall.",
}

QUESTIONS = (markers("rb", MOVES),)
