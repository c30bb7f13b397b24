"""Three pegs, and what can be said of the disks on them."""

from itertools import pairwise
from typing import TypeAlias

Tower: TypeAlias = tuple[int, ...]  # bottom to top
Position: TypeAlias = dict[str, Tower]

PEGS = "ABC"


def spell_move(disk: int, source: str, dest: str) -> str:
    return f"Disk {disk}: {source} → {dest}"


def third(one: str, other: str) -> str:
    return PEGS.replace(one, "").replace(other, "")


def tower(k: int) -> Tower:
    return tuple(range(k, 0, -1))


def shifted(pegs: Position, k: int, source: str, dest: str) -> Position:
    """The position with the top k disks of one peg set on another."""
    return pegs | {source: pegs[source][:-k], dest: pegs[dest] + pegs[source][-k:]}


def misplaced(pegs: Position) -> tuple[int, int] | None:
    """A disk that lies on a smaller one, and that smaller one."""
    for disks in pegs.values():
        for lower, upper in pairwise(disks):
            if upper > lower:
                return upper, lower
    return None


def legal_moves(pegs: Position) -> list[tuple[str, str]]:
    return [
        (source, dest)
        for source in PEGS
        for dest in PEGS
        if pegs[source] and (not pegs[dest] or pegs[source][-1] < pegs[dest][-1])
    ]


def fewest_moves(pegs: Position) -> int:
    """From a legal position to a tower on C."""
    moves, target = 0, "C"
    places = sorted(((disk, peg) for peg in PEGS for disk in pegs[peg]), reverse=True)
    for disk, peg in places:
        if peg != target:
            # It moves once, and then the smaller disks follow as a tower from the third peg.
            moves += 2 ** (disk - 1)
            target = third(peg, target)
    return moves
