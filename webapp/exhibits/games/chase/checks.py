"""The assertions and measures of the book's two loops."""

from webapp.exhibits.games.game import clause, progress

ODD = clause(
    "odd",
    "precondition",
    "odd(h+v)",
    "They start on squares of different shades.",
    "blue",
    "They start on the same shade",
)
PARITY = clause(
    "parity",
    "invariant",
    "even(h+v)",
    "After his move, both stand on the same shade.",
    "blue",
    "He lands on the wrong shade",
)
CONE = clause(
    "cone",
    "invariant",
    "h ≤ v",
    "She stays within his two diagonals.",
    "amber",
    "She is outside his diagonals",
)
DIAGONAL = clause(
    "diagonal",
    "invariant",
    "h = v",
    "After his move, she is on his diagonal.",
    "amber",
    "She is off his diagonal",
)
CAUGHT = clause(
    "caught", "postcondition", "h = 0 = v", "He stands on her square.", "teal", "She is free"
)
TO_EDGE = progress("v+vp", "His distance from the edge beyond her.")
TO_CORNER = progress("h+hp+v+vp", "His distance from the target corner.")

INVARIANTS = (PARITY, CONE, DIAGONAL)
MEASURES = (TO_EDGE, TO_CORNER)

# In force in each loop. A viewer who plays the farmer is bound by nothing but parity.
OF_LOOP = {
    "cornering": (ODD, PARITY, CONE, TO_EDGE, CAUGHT),
    "catching": (ODD, DIAGONAL, TO_CORNER, CAUGHT),
    "free": (ODD, PARITY, CAUGHT),
}
