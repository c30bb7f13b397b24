"""Hanoi's checks and kinds of step, with their sentences."""

from typing import TYPE_CHECKING

from webapp.engine.steps import SMALLER, Check, StepKind
from webapp.engine.words import counted, toned
from webapp.engine.world import Moment
from webapp.exhibits.recursion.hanoi.pegs import fewest_moves, misplaced, third

if TYPE_CHECKING:
    from webapp.exhibits.recursion.hanoi.stepper import Hanoi


def route(source: str, dest: str) -> str:
    return f"{toned('red', f'from {source}')} {toned('blue', f'to {dest}')}"


def task(k: int, source: str, dest: str) -> str:
    return f"{counted(k, 'disk').replace('-', '−')} {route(source, dest)}"


def order_witness(world: "Hanoi", _: Moment) -> str:
    upper, lower = misplaced(world.pegs) or ("", "")
    return f"Disk {upper} lies on the smaller disk {lower}."


def disk_witness(_: "Hanoi", moment: Moment) -> str:
    k, source, _dest, moved = moment.facts
    return f"Peg {source} is empty." if moved is None else f"That is not disk {k}."


ORDER = Check(
    "order",
    "invariant",
    "upper disk < lower disk",
    "No disk lies on a smaller one.",
    "amber",
    order_witness,
)
DISK = Check(
    "disk",
    "assertion",
    "top(source) = k",
    "The disk that moves is the one that the call names.",
    "red",
    disk_witness,
)
CONTRACT = Check(
    "contract",
    "contract",
    "disks 1…k: source → dest",
    "A call moves its k disks from source to dest, and leaves the rest alone.",
    "blue",
    lambda *_: "It has not kept that promise.",
)
SOLVED = Check(
    "solved",
    "postcondition",
    "all disks on C",
    "At the end, the whole tower stands on C.",
    witness=lambda *_: "The tower is not on C.",
)


def say_move(world: "Hanoi", k: int, source: str, dest: str, moved: int | None) -> str:
    if moved != k:
        took = "nothing moves" if moved is None else f"disk {moved} moves"
        return f"The program says disk {k} {route(source, dest)}, but {took}."
    move = f"Move disk {k} {route(source, dest)}"
    if k == 1:
        return f"{move}: the smallest disk can always move."
    spare = third(source, dest)
    if 1 not in world.pegs[spare]:
        return f"{move}."
    smaller = "disk 1 is" if k == 2 else f"the {k - 1} smaller disks are"
    return f"{move}: {smaller} out of the way {toned('amber', f'on {spare}')}."


def say_test(_: "Hanoi", k: int) -> str:
    if k == 1:
        return "One disk is the base case: it needs no help."
    return f"{k} disks cannot move at once, so the job splits in three."


def say_turn(world: "Hanoi") -> str:
    left = toned("violet", counted(fewest_moves(world.pegs), "move"))
    return f"{toned('ink', 'Your move.')} From here the tower can reach C in {left}."


def say_end(world: "Hanoi", moves: int | None) -> str:
    fewest = 2**world.disks - 1
    if world.flawed:
        return f"The program has finished, after {counted(fewest, 'move')}."
    if moves is None or moves == fewest:
        made = toned("teal", counted(fewest, "move"))
        return f"The tower is on C after {made}, the fewest possible."
    return f"The tower is on C after {counted(moves, 'move')}. It can be done in {fewest:,}."


def call(mark: str, wording: str) -> StepKind:
    def say(_: "Hanoi", k: int, source: str, dest: str, spare: str) -> str:
        return wording.format(task(k, source, dest), above=k + 1)

    return StepKind("call", mark, say, checks=(SMALLER,))


def move(mark: str) -> StepKind:
    return StepKind(
        "action",
        mark,
        say_move,
        counts=("moves",),
        checks=(ORDER, DISK),
        prints=lambda _, k, source, dest, moved: f"Disk {k}: Peg {source} -> Peg {dest}",
    )


START = StepKind(
    "start",
    "def",
    lambda world: f"Move {task(world.disks, 'A', 'C')}, one at a time, never big on small.",
    checks=(ORDER,),
)
BEGIN = call("def", "The first call takes on the whole job: move {}.")
CLEAR = call("clear", "To free disk {above}, trust a smaller call to move {}.")
RESTACK = call("restack", "To cover disk {above} again, trust a smaller call to move {}.")
TEST = StepKind("test", "test", say_test)
MOVE_ONE = move("base")
MOVE = move("move")
RETURN = StepKind(
    "return",
    "def",
    lambda _, k, source, dest, spare: (
        f"The call returns. It promised to move {task(k, source, dest)}."
    ),
    checks=(CONTRACT,),
)
TURN = StepKind("choice", "def", say_turn)
PLAY = StepKind(
    "action",
    "move",
    lambda _, k, source, dest, moved: f"You move disk {k} {route(source, dest)}.",
    MOVE.counts,
    MOVE.checks,
    MOVE.prints,
)
FINISH = StepKind("end", "def", say_end, checks=(SOLVED,))
