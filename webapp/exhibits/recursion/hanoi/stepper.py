"""The Tower of Hanoi, solved by recursion or by hand."""

from typing import Any

from webapp.engine.frames import Count, Measure
from webapp.engine.steps import (
    SMALLER,
    Call,
    Check,
    Choose,
    End,
    Routine,
    Step,
    StepKind,
    Stepper,
    unless,
)
from webapp.engine.world import Moment, World
from webapp.exhibits.recursion.hanoi import steps
from webapp.exhibits.recursion.hanoi.pegs import (
    Position,
    fewest_moves,
    legal_moves,
    misplaced,
    shifted,
    spell_move,
    tower,
)
from webapp.exhibits.recursion.hanoi.steps import CLEAR, MOVE, MOVE_ONE, RESTACK, TEST


def hanoi(world: "Hanoi", k: int, source: str, dest: str, spare: str) -> Stepper[None]:
    """Move the k smallest disks from source to dest."""
    yield Step(TEST, (k,))
    if k == 1:
        yield world.move(MOVE_ONE, k, source, dest)
    else:
        yield Call(CLEAR, HANOI, (k - 1, source, spare, dest))
        yield world.move(MOVE, k, source, dest)
        yield Call(RESTACK, HANOI, (k - 1, spare, dest, source))


def by_hand(world: "Hanoi") -> Stepper[int]:
    """Let the viewer move until the tower is on C, and return how many moves that took."""
    moves = 0
    while not world.solved:
        options = {
            source + dest: spell_move(world.pegs[source][-1], source, dest)
            for source, dest in legal_moves(world.pegs)
        }
        source, dest = yield Choose(steps.TURN, "player", options)
        yield world.move(steps.PLAY, world.pegs[source][-1], source, dest)
        moves += 1
    return moves


def effect(world: "Hanoi", k: int, source: str, dest: str, spare: str) -> None:
    world.pegs = shifted(world.pegs, k, source, dest)


def breaches(
    world: "Hanoi", before: Position, _: None, k: int, source: str, dest: str, spare: str
) -> tuple[Check, ...]:
    kept = before[source][-k:] == tower(k) and world.pegs == shifted(before, k, source, dest)
    return unless(kept, steps.CONTRACT)


HANOI = Routine(
    "hanoi",
    "def",
    hanoi,
    ("k", "source", "dest", "spare"),
    steps.RETURN,
    label=lambda _, k, source, dest, spare: f"{k} {source}→{dest}",
    promise=lambda _, k, source, dest, spare: f"Move {steps.task(k, source, dest)}, using {spare}.",
    size=lambda _, k, source, dest, spare: k,
    breaches=breaches,
    effect=effect,
)


class Hanoi(World):
    def __init__(self, disks: int, routine: Routine, played: bool) -> None:
        self.disks, self.routine, self.played = disks, routine, played
        self.flawed = routine is not HANOI
        # A move replaces the position and never alters it, so saving one is free.
        self.pegs: Position = {"A": tower(disks), "B": (), "C": ()}
        of_calls = () if played else (steps.DISK, SMALLER, steps.CONTRACT)
        self.checks = (steps.ORDER, *of_calls, steps.SOLVED)

    @property
    def solved(self) -> bool:
        return self.pegs["C"] == tower(self.disks)

    def run(self) -> Stepper[None]:
        yield Step(steps.START, (), unless(not misplaced(self.pegs), steps.ORDER))
        if self.played:
            moves = yield from by_hand(self)
        else:
            moves = yield Call(steps.BEGIN, self.routine, (self.disks, "A", "C", "B"))
        yield End(steps.FINISH, (moves,), unless(self.solved, steps.SOLVED))

    def move(self, kind: StepKind, k: int, source: str, dest: str) -> Step:
        """Move the top disk, if there is one, whether or not it is disk k."""
        moved = self.pegs[source][-1] if self.pegs[source] else None
        self.pegs = shifted(self.pegs, 1, source, dest)
        broken = unless(moved == k, steps.DISK) + unless(not misplaced(self.pegs), steps.ORDER)
        return Step(kind, (k, source, dest, moved), broken)

    def save(self) -> Position:
        return self.pegs

    def restore(self, saved: Position) -> None:
        self.pegs = saved

    def state(self, moment: Moment) -> dict[str, Any]:
        moved = None
        if moment.kind.kind == "action":
            _, source, dest, disk = moment.facts
            moved = {"disk": disk, "source": source, "dest": dest}
        return {"pegs": self.pegs, "moved": moved}

    def foretells(self, moment: Moment) -> bool:
        """A job of one disk, until that is moved, is worded just as the move is."""
        size = moment.calls[-1].size if moment.calls else self.disks
        return size == 1 and moment.kind.kind in ("start", "call", "test")

    def measure(self, moment: Moment) -> Measure | None:
        if misplaced(self.pegs):
            return None
        words = "The fewest moves that bring the tower to C from here."
        return Measure("moves left", Count(fewest_moves(self.pegs)), words)
