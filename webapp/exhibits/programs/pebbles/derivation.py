"""The way from the invariant to the program, for a student to follow."""

from webapp.engine.derivation import Cell, Clause, Derivation, Goal, Hole, Lead, Skeleton, Sketch

N = 8
MOVES = ("r", "b", "swap")


def cell(index: int, r: int, b: int) -> Cell:
    return Cell("●", "red") if index < r else Cell("?", "amber") if index < b else Cell("◆", "blue")


def clauses(r: int, b: int) -> list[Clause]:
    def part(first: int, end: int, colour: str) -> str:
        if first == end:
            return "No i is in this range, so it claims nothing."
        if first + 1 == end:
            return f"Pebble {first} is {colour}."
        return f"Pebbles {first} to {end - 1} are {colour}."

    return [
        Clause("0 ≤ r ≤ b ≤ N", f"0 ≤ {r} ≤ {b} ≤ {N}", "amber"),
        Clause("∀i : 0 ≤ i < r : red.i", part(0, r, "red"), "red"),
        Clause("∀i : b ≤ i < N : blue.i", part(b, N, "blue"), "blue"),
    ]


SKETCH = Sketch(
    boundaries=("r", "b"),
    ends=("0", "N"),
    start=(2, 6),
    cells=N,
    between=True,
    allowed=lambda r, b: r <= b,
    cell=cell,
    clauses=clauses,
    goals=(
        Goal(
            "At the start, no pebble has been looked at. "
            "Move r and b until the invariant claims nothing about any of them.",
            lambda r, b: (r, b) == (0, N),
            "0 ≤ N",
            "Both coloured parts are empty, and all that is left is the precondition.",
        ),
        Goal(
            "At the end, the row is sorted. Move r and b until the invariant says so.",
            lambda r, b: r == b,
            "(∀i : 0 ≤ i < r : red.i) ∧ (∀i : r ≤ i < N : blue.i)",
            "Wherever r and b meet, the mixed part is gone, and this is the postcondition.",
        ),
    ),
)

SKELETON = Skeleton(
    """\
{ 0 ≤ N }
⟦start⟧
{ Invariant:
    0 ≤ r ≤ b ≤ N
  ∧ (∀i : 0 ≤ i < r : red.i)
  ∧ (∀i : b ≤ i < N : blue.i)
  Measure of progress: b−r }
do ¬(⟦stop⟧) →
   if ⟦red⟧
   □  ⟦blue⟧
   □  ⟦both⟧
   fi
od
{ (∀i : 0 ≤ i < r : red.i)
  ∧ (∀i : r ≤ i < N : blue.i) }
""",
    (
        Hole("start", "Initialisation", "statements", "r, b := 0, N", changes=("r", "b")),
        Hole("stop", "Stopping condition", "expression", "r = b"),
        Hole("red", "First command", "command", "red.r → r := r+1", changes=MOVES),
        Hole("blue", "Second command", "command", "blue.(b−1) → b := b−1", changes=MOVES),
        Hole(
            "both",
            "Third command",
            "command",
            "blue.r ∧ red.(b−1) → swap(r, b−1) ; r, b := r+1, b−1",
            changes=MOVES,
        ),
    ),
)

LEADS = (
    Lead(
        "start",
        "Give r and b values that make the invariant true of any row.",
        "Where did you put them to get the precondition? Write r, b := …, …",
    ),
    Lead(
        "stop",
        "Say when the loop may stop.",
        "What was true of r and b when the invariant became the postcondition?",
    ),
    Lead(
        "red",
        "Write a guarded command for when the first mixed pebble is red. It must shrink b−r.",
        "That pebble has index r, and it can stay where it is. Write red.… → …",
    ),
    Lead(
        "blue",
        "Write one for when the last mixed pebble is blue.",
        "Take care: b is the first index of the blue part, and not the last of the mixed one.",
    ),
    Lead(
        "both",
        "Write one for the case that is left.",
        "The first mixed pebble is blue and the last is red. swap(i, j) exchanges two pebbles.",
    ),
)

DERIVATION = Derivation(SKETCH, SKELETON, LEADS)
