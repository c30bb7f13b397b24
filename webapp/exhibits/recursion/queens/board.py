"""A board is a column for each row. No two queens can share either, so only diagonals matter."""

from string import ascii_lowercase
from typing import TypeAlias

Board: TypeAlias = bytes | bytearray
Clash: TypeAlias = tuple[int, int]  # two rows, the upper first


def spell(board: Board) -> str:
    return "".join(ascii_lowercase[column] for column in board)


def first_clash(board: Board, last: int) -> Clash | None:
    """Among rows 0 to last, in the order in which the listing looks at pairs."""
    for upper in range(last):
        column = board[upper]
        for lower in range(upper + 1, last + 1):
            if abs(board[lower] - column) == lower - upper:
                return upper, lower
    return None


def newest_clash(board: Board, last: int) -> Clash | None:
    """The same, but quicker, where the rows above `last` have already passed."""
    right, left = board[last] - last, board[last] + last
    for upper in range(last):
        column = board[upper]
        if column - upper == right or column + upper == left:
            return upper, last
    return None


def comparisons(last: int, clash: Clash | None) -> int:
    """How many pairs the listing looks at before it stops."""
    if clash is None:
        return last * (last + 1) // 2
    upper, lower = clash
    return upper * last - upper * (upper - 1) // 2 + lower - upper
