"""The questions of `flag`."""

from webapp.exhibits.programs.questions import markers

MOVES: dict[tuple[int, ...], str] = {
    (1, 1, 0): "That is for a red pebble at w: the red part grows, and the white part rolls along.",
    (0, 1, 0): "That is for a white pebble at w, which is already where it belongs.",
    (0, 0, -1): "That is for a blue pebble at w, which is swapped to the blue end.",
    (0, 1, -1): "A swap with the blue end brings back a pebble not yet seen, so w must stay.",
}

QUESTIONS = (markers("rwb", MOVES),)
