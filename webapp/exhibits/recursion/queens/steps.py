"""The checks and kinds of step of `queens`, with their sentences."""

from typing import TYPE_CHECKING

from webapp.engine.steps import SMALLER, Check, StepKind, Wording
from webapp.engine.words import counted, toned
from webapp.engine.world import Moment
from webapp.exhibits.recursion.queens.board import Clash, first_clash, spell

if TYPE_CHECKING:
    from webapp.exhibits.recursion.queens.stepper import Queens


def rows(clash: Clash) -> str:
    return toned("berry", "rows {} and {} share a diagonal".format(*clash))


def clash_witness(world: "Queens", _: Moment) -> str:
    return f"But {rows(first_clash(world.board, world.n - 1) or (0, 0))}."


def unchanged_witness(world: "Queens", moment: Moment) -> str:
    board, _ = moment.calls[-1].before
    return f"It found {spell(board)}, but leaves {spell(world.board)}."


SAFE = Check(
    "safe",
    "assertion",
    "|q[r] − q[s]| ≠ |r − s|",
    "No printed board has two queens on one diagonal.",
    "red",
    clash_witness,
)
UNCHANGED = Check(
    "unchanged",
    "contract",
    "not true ⇒ q after = q before",
    "A call that does not return true leaves the string as it found it.",
    "blue",
    unchanged_witness,
)
SOLUTION = Check(
    "solution",
    "contract",
    "true ⇒ q is a solution",
    "A call that returns true leaves a solution on the board.",
    witness=clash_witness,
)
JUST_ONE = Check(
    "just-one",
    "assertion",
    "printed ≤ 1",
    "A search for one solution prints at most one.",
    "amber",
    lambda *_: "But one had been found already.",
)


def column(world: "Queens", row: int) -> str:
    return toned("teal", f"column {spell(world.board)[row]}")


def promise(world: "Queens", row: int) -> str:
    kept = {0: "", 1: " Keep row 0."}.get(row, f" Keep rows 0 to {row - 1}.")
    if world.find_all:
        return f"Print every solution from row {row} down.{kept}"
    return f"Complete the board from row {row}, or say that it cannot be done.{kept}"


def say_start(world: "Queens") -> str:
    n = world.n
    task = f"Place {counted(n, 'queen')} so that no two share a row, a column or a diagonal."
    if world.find_all and not world.heeds_result:
        return f"{task} A search for all has no result to ignore, so this flaw changes nothing."
    return task


def say_row(world: "Queens", row: int) -> str:
    if row == world.n - 1:
        return f"Row {row} is the last, and only {column(world, row)} is left for it."
    return f"Row {row} has {world.n - row} columns left to try."


def say_swap(world: "Queens", row: int, i: int) -> str:
    tried = f"Try {column(world, row)} in row {row}"
    if not world.prune and (clash := first_clash(world.board, row)):
        return f"{tried}. Already {rows(clash)}, but nothing looks until the board is full."
    if i == row:
        return f"{tried}, where its queen is already waiting."
    return f"{tried}, by swapping with row {i}, so that no column is used twice."


def say_pass(world: "Queens", row: int, _: None) -> str:
    if row == 0:
        return f"One queen has nobody to attack: row 0 is {toned('teal', 'safe')}."
    return f"The test finds {toned('teal', 'no clash')} in rows 0 to {row}, so they can stay."


def say_prune(world: "Queens", row: int, clash: Clash) -> str:
    return f"The queens in {rows(clash)}. No row below can mend that, so none is tried."


def say_swap_back(world: "Queens", row: int, i: int) -> str:
    if i == row:
        return f"Row {row} is done with {column(world, i)}; its swap changed nothing to undo."
    return f"Row {row} is done with {column(world, i)}: swap back, to leave the string as it was."


def say_end(world: "Queens") -> str:
    if world.flawed and world.printed:  # What it has printed may not be solutions.
        return f"The search is over, and has printed {counted(world.printed, 'board')}."
    if world.printed > 1 or (world.printed and world.find_all):
        return f"The search is over, with {toned('teal', counted(world.printed, 'solution'))}."
    if world.printed:
        return f"The search stops at its first solution, {toned('teal', spell(world.board))}."
    if world.flawed or world.played:
        return "The search is over, and it found no solution."
    return f"Every way is ruled out: there is {toned('ink', 'no solution')} for {world.n} queens."


def test(mark: str, say: Wording, prunes: Wording | None = None) -> StepKind:
    counts = ("checks", "actions")
    return StepKind("test", mark, say, counts, prunes=prunes, weighs="comparisons")


def returns(mark: str, sentence: str, found: bool = False) -> StepKind:
    return StepKind(
        "return",
        mark,
        lambda world, row: sentence.format(row=row, false="" if world.find_all else " false"),
        # So that `true` is seen to travel up the stack at the usual stride.
        counts=("actions",) if found else (),
        checks=(SOLUTION,) if found else (UNCHANGED,),
    )


TRUE = toned("teal", "true")

START = StepKind("start", "def", say_start)
BEGIN = StepKind("call", "def", lambda *_: "The first call starts at row 0.", checks=(SMALLER,))
DESCEND = StepKind(
    "call",
    "descend",
    lambda _, row: f"With {counted(row, 'row')} fixed, trust a smaller call with the rest.",
    checks=(SMALLER,),
)
ROW = StepKind("test", "row", say_row)
TURN = StepKind(
    "choice", "loop", lambda _, row: f"{toned('ink', 'Your move:')} place a queen in row {row}."
)
SWAP = StepKind("action", "swap", say_swap, counts=("swaps",))
SWAP_BACK = StepKind("action", "swap-back", say_swap_back, counts=("swaps",))
PASS = test("prune", say_pass)
PRUNE = test("prune", say_prune, lambda world, row, _: spell(world.board)[row])
ACCEPT = test(
    "full", lambda *_: f"The board is full, and the test finds {toned('teal', 'no clash')}."
)
REJECT = test("full", lambda _, row, clash: f"The board is full, but {rows(clash)}.")
PRINT = StepKind(
    "action",
    "print",
    lambda world: f"All the queens have passed, so print {toned('teal', spell(world.board))}.",
    checks=(SAFE, JUST_ONE),
    prints=lambda world: spell(world.board),
)
SOLVED = returns("solved", f"Row {{row}} has completed a solution, and returns {TRUE}.", True)
PASSED_UP = returns("passed-up", f"Row {{row}} passes {TRUE} up, without swapping back.", True)
LEAF = returns("leaf", "The last row has nothing else to try, and returns{false}.")
EXHAUSTED = returns("exhausted", "Row {row} has no column left to try, and returns{false}.")
GIVEN_UP = returns("exhausted", "You give up on row {row}, which returns{false}.")
FINISH = StepKind("end", "def", say_end)
