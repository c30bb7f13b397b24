"""The way from the invariant to the program, for a student to follow."""

from webapp.engine.derivation import Cell, Clause, Derivation, Goal, Hole, Lead, Skeleton, Sketch

N = 8
ENDS = ("i", "j")


def cell(index: int, i: int, j: int) -> Cell:
    if index in (i, j):
        return Cell("≤0", "red") if index == i else Cell("≥0", "blue")
    return Cell("?", "amber" if i < index < j else "ink")


def clauses(i: int, j: int) -> list[Clause]:
    left = "M" if i == 0 else str(i)
    right = "N" if j == N else str(j)
    return [
        Clause("i < j", f"{left} < {right}", "amber"),
        Clause("f(i) ≤ 0", f"f({left}) ≤ 0", "red"),
        Clause("0 ≤ f(j)", f"0 ≤ f({right})", "blue"),
    ]


SKETCH = Sketch(
    boundaries=("i", "j"),
    ends=("M", "N"),
    start=(2, 6),
    cells=N + 1,
    between=False,
    allowed=lambda i, j: i < j,
    cell=cell,
    clauses=clauses,
    goals=(
        Goal(
            "At the start, the sign of f is known only at M and at N. "
            "Move i and j until the invariant claims just that.",
            lambda i, j: (i, j) == (0, N),
            "M < N ∧ f(M) ≤ 0 ≤ f(N)",
            "With i and j at the two ends, the invariant is the precondition.",
        ),
        Goal(
            "The goal is to find neighbours between which f crosses 0. "
            "Move i and j until the invariant gives that.",
            lambda i, j: i + 1 == j,
            "f(i) ≤ 0 ≤ f(i+1)",
            "Wherever j comes next to i, the invariant is the postcondition.",
        ),
    ),
)

SKELETON = Skeleton(
    """\
{ M < N ∧ f(M) ≤ 0 ≤ f(N) }
⟦start⟧
{ Invariant:
    i < j ∧ f(i) ≤ 0 ∧ 0 ≤ f(j)
  Measure of progress: j−i }
do ¬(⟦stop⟧) →
   ⟦pick⟧
   { i < k < j } ;
   if ⟦left⟧
   □  ⟦right⟧
   fi
od
{ f(i) ≤ 0 ≤ f(i+1) }
""",
    (
        Hole("start", "Initialisation", "statements", "i, j := M, N", changes=ENDS),
        Hole("stop", "Stopping condition", "expression", "i+1 = j"),
        Hole("pick", "Choice of k", "statements", "k := (i+j)÷2", changes=("k",)),
        Hole("left", "First command", "command", "f(k) ≤ 0 → i := k", changes=ENDS),
        Hole("right", "Second command", "command", "0 ≤ f(k) → j := k", changes=ENDS),
    ),
)

# The same search, for checking answers while nothing has yet been said of k.
BEFORE_K = """\
{ M < N ∧ f(M) ≤ 0 ≤ f(N) }
⟦start⟧
{ Invariant:
    i < j ∧ f(i) ≤ 0 ∧ 0 ≤ f(j)
  Measure of progress: j−i }
do ¬(⟦stop⟧) →
   { i+1 < j "To go on, the search needs a point between i and j." }
   if f((i+j)÷2) ≤ 0 → i := (i+j)÷2
   □  0 ≤ f((i+j)÷2) → j := (i+j)÷2
   fi
od
{ f(i) ≤ 0 ≤ f(i+1) }
"""

LEADS = (
    Lead(
        "start",
        "Give i and j values for which the precondition makes the invariant true.",
        "Where did you put them to get the precondition? Write i, j := …, …",
        ("k",),
        BEFORE_K,
    ),
    Lead(
        "stop",
        "Say when the loop may stop.",
        "What was true of i and j when the invariant became the postcondition?",
        ("k",),
        BEFORE_K,
    ),
    Lead(
        "pick",
        "Pick a point k at which to look at f. Any between i and j is right, and some are quicker.",
        "k := i+1 gives a linear search. Which k halves the interval? ÷ rounds down.",
    ),
    Lead(
        "left",
        "Write a guarded command that moves i up, and so shrinks j−i.",
        "The invariant needs f(i) ≤ 0. When may k take the place of i? Write … → i := k",
    ),
    Lead(
        "right",
        "Write one that moves j down. Between them, the two guards must cover every f(k).",
        "The invariant needs 0 ≤ f(j). When may k take the place of j?",
    ),
)

DERIVATION = Derivation(SKETCH, SKELETON, LEADS)
