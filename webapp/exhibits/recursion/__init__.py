"""The recursive algorithms, and how each takes a student's program in place of its own."""

from string import ascii_lowercase

from webapp.exhibits.recursion import hanoi, permute, queens
from webapp.exhibits.recursion.own.adapting import Adaptation, with_own_programs
from webapp.exhibits.recursion.own.hanoi import Pegs
from webapp.exhibits.recursion.own.permute import Letters
from webapp.exhibits.recursion.own.queens import Boards

HANOI = Adaptation(
    calls={"python": 'hanoi(disks, "A", "C", "B")', "c": "hanoi(disks, 'A', 'C', 'B')"},
    given=lambda inputs: {"disks": inputs["disks"]},
    picture=lambda run, inputs: Pegs(run, inputs["disks"]),
    counters={"moves": "Moves", "calls": "Calls"},
    strides={"step": "Line", "actions": "Move", "calls": "Call"},
    stride="actions",
)
PERMUTE = Adaptation(
    calls={"python": "permute(list(text), 0)", "c": "permute(text, #text, 0)"},
    given=lambda inputs: {"text": "".join(inputs["text"])},
    picture=lambda run, inputs: Letters(run, inputs["text"]),
    counters={"calls": "Calls", "printed": "Lines"},
    strides={"step": "Line", "calls": "Call", "printed": "Result"},
    stride="step",
)
QUEENS = Adaptation(
    calls={"python": "queens(list(board), 0)", "c": "queens(board, n, 0)"},
    given=lambda inputs: {"n": inputs["n"], "board": ascii_lowercase[: inputs["n"]]},
    picture=lambda run, inputs: Boards(run, inputs["n"], inputs["find"] == "all"),
    counters={"calls": "Calls", "boards": "Boards"},
    strides={"step": "Line", "calls": "Call", "boards": "Solution"},
    stride="calls",
    unused=("prune",),
)

EXHIBITS = (
    with_own_programs(hanoi.EXHIBIT, HANOI),
    with_own_programs(permute.EXHIBIT, PERMUTE),
    with_own_programs(queens.EXHIBIT, QUEENS),
)
