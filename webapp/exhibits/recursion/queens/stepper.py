"""N-Queens as permutations of the columns, with a test of the diagonals."""

from collections.abc import Callable
from typing import Any, TypeAlias

from webapp.engine.steps import (
    SMALLER,
    Call,
    Check,
    Choose,
    End,
    Return,
    Routine,
    Step,
    StepKind,
    Stepper,
    unless,
)
from webapp.engine.world import Moment, World
from webapp.exhibits.recursion.queens import steps
from webapp.exhibits.recursion.queens.board import comparisons, first_clash, newest_clash, spell
from webapp.exhibits.recursion.queens.steps import (
    ACCEPT,
    DESCEND,
    PASS,
    PRUNE,
    REJECT,
    ROW,
    SWAP,
    SWAP_BACK,
)

Saved: TypeAlias = tuple[bytes, int]


def queens(world: "Queens", row: int) -> Stepper[Return]:
    """Try every column that is left in this row, given the rows above."""
    q, prune = world.board, world.prune
    yield Step(ROW, (row,))
    if row == world.n - 1:
        test = world.test(row, ACCEPT, REJECT)
        yield test
        if test.kind is ACCEPT:
            yield world.print()
            if not world.find_all:
                return Return(steps.SOLVED, True)
        return Return(steps.LEAF, world.not_found)
    for i in range(row, world.n):
        q[row], q[i] = q[i], q[row]
        yield Step(SWAP, (row, i))
        if prune:
            test = world.test(row, PASS, PRUNE)
            yield test
        if not prune or test.kind is PASS:
            found = yield Call(DESCEND, QUEENS, (row + 1,))
            if found:
                return Return(steps.PASSED_UP, True)
        q[row], q[i] = q[i], q[row]
        yield Step(SWAP_BACK, (row, i))
    return Return(steps.EXHAUSTED, world.not_found)


def by_hand(world: "Queens", row: int) -> Stepper[Return]:
    """The same search, with the viewer choosing which column to try next."""
    q = world.board
    untried = {letter: f"Column {letter}" for letter in sorted(spell(q[row:]))}
    back = {"back": f"Back to row {row - 1}"} if row else {}
    while untried:
        letter = yield Choose(steps.TURN, "player", untried | back, (row,))
        if letter in back:
            return Return(steps.GIVEN_UP, False)
        del untried[letter]
        i = spell(q).index(letter)
        q[row], q[i] = q[i], q[row]
        yield Step(SWAP, (row, i))
        test = world.test(row, PASS, PRUNE)
        yield test
        if test.kind is PASS and row == world.n - 1:
            yield world.print()
            return Return(steps.SOLVED, True)
        if test.kind is PASS and (yield Call(DESCEND, BY_HAND, (row + 1,))):
            return Return(steps.PASSED_UP, True)
        q[row], q[i] = q[i], q[row]
        yield Step(SWAP_BACK, (row, i))
    return Return(steps.EXHAUSTED, False)


def breaches(world: "Queens", before: Saved, found: bool | None, row: int) -> tuple[Check, ...]:
    if found:
        return unless(not first_clash(world.board, world.n - 1), steps.SOLUTION)
    return unless(world.board == before[0], steps.UNCHANGED)


def routine(stepper: Callable[["Queens", int], Stepper[Return]]) -> Routine:
    return Routine(
        "queens",
        "def",
        stepper,
        ("row",),
        steps.EXHAUSTED,
        label=lambda world, row: spell(world.board)[row - 1] if row else "…",
        promise=steps.promise,
        locals=("i",),
        size=lambda world, row: world.n - row,
        breaches=breaches,
    )


QUEENS = routine(queens)
BY_HAND = routine(by_hand)


class Queens(World):
    search = QUEENS
    flawed = False
    heeds_result = True  # whether a solution stops a search for the first

    def __init__(self, n: int, find_all: bool, prune: bool, played: bool) -> None:
        self.n, self.find_all, self.prune, self.played = n, find_all, prune, played
        self.board = bytearray(range(n))
        self.printed = 0
        self.not_found = None if find_all else False
        self.find_clash = newest_clash if prune else first_clash
        self.checks = (steps.SAFE, SMALLER, steps.UNCHANGED)
        if not find_all:
            self.checks += (steps.SOLUTION, steps.JUST_ONE)

    def run(self) -> Stepper[None]:
        yield Step(steps.START)
        yield Call(steps.BEGIN, BY_HAND if self.played else self.search, (0,))
        yield End(steps.FINISH)

    def test(self, row: int, passed: StepKind, failed: StepKind) -> Step:
        """Test the diagonals of the rows down to this one."""
        clash = self.find_clash(self.board, row)
        return Step(failed if clash else passed, (row, clash), (), comparisons(row, clash))

    def print(self) -> Step:
        self.printed += 1
        safe = unless(not first_clash(self.board, self.n - 1), steps.SAFE)
        return Step(
            steps.PRINT, (), safe + unless(self.find_all or self.printed == 1, steps.JUST_ONE)
        )

    def recast(self, call: Call, arguments: tuple[Any, ...]) -> Call:
        # Other arguments may skip a row, so the rows above can no longer be taken as tested.
        self.find_clash = first_clash
        return super().recast(call, arguments)

    def save(self) -> Saved:
        return bytes(self.board), self.printed

    def restore(self, saved: Saved) -> None:
        self.board[:], self.printed = saved

    def state(self, moment: Moment) -> dict[str, Any]:
        kind = moment.kind
        tested = kind in (PASS, PRUNE, ACCEPT, REJECT)
        fixed = (moment.calls[-1].args[0] if moment.calls else 0) + (tested or kind is SWAP)
        solved = self.printed and not self.find_all and self.heeds_result
        if solved or kind is steps.PRINT:
            fixed = self.n
        noticed = moment.facts[1] if tested else None
        return {
            "queens": spell(self.board),
            "fixed": fixed,
            "swapped": moment.facts if kind in (SWAP, SWAP_BACK) else None,
            "tested": tested,
            "clash": noticed or first_clash(self.board, fixed - 1),
        }
