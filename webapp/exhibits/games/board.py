"""The rules of a chase on a board, and its best play.

A square is (x, y), from (0, 0) at the bottom left. An axis is an index into a square.
"""

from typing import NamedTuple, TypeAlias

Square: TypeAlias = tuple[int, int]

X, Y = 0, 1
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}


def gap(a: Square, b: Square, axis: int) -> int:
    return abs(a[axis] - b[axis])


def distance(a: Square, b: Square) -> int:
    return abs(a[X] - b[X]) + abs(a[Y] - b[Y])


def longer_axis(a: Square, b: Square, tie: int = Y) -> int:
    return tie if gap(a, b, X) == gap(a, b, Y) else X if gap(a, b, X) > gap(a, b, Y) else Y


def towards(start: Square, goal: Square, axis: int) -> str:
    """The direction that shrinks the gap on one axis."""
    less, more = ("left", "right") if axis == X else ("down", "up")
    return less if goal[axis] < start[axis] else more


def stepped(square: Square, direction: str) -> Square:
    dx, dy = DIRECTIONS[direction]
    return square[X] + dx, square[Y] + dy


class Board(NamedTuple):
    width: int
    height: int

    def has(self, square: Square) -> bool:
        return 0 <= square[X] < self.width and 0 <= square[Y] < self.height

    def squares(self) -> list[Square]:
        return [(x, y) for y in range(self.height) for x in range(self.width)]

    def moves(self, square: Square) -> dict[str, Square]:
        return {way: to for way in DIRECTIONS if self.has(to := stepped(square, way))}

    def escapes(self, prey: Square, hunter: Square) -> dict[str, Square]:
        """The prey's moves. It steps onto the hunter only if it has no other."""
        moves = self.moves(prey)
        return {way: to for way, to in moves.items() if to != hunter} or moves

    def edge_beyond(self, hunter: Square, prey: Square, axis: int) -> int:
        return self[axis] - 1 if prey[axis] > hunter[axis] else 0

    def corner_beyond(self, hunter: Square, prey: Square) -> Square:
        return self.edge_beyond(hunter, prey, X), self.edge_beyond(hunter, prey, Y)

    def corners(self, hunter: Square, prey: Square) -> dict[str, Square]:
        """The book's A to D. A and B lie beyond the prey, and B is the farther from the hunter."""
        vertical = longer_axis(hunter, prey)
        bottom = self.edge_beyond(hunter, prey, vertical)
        top, last = self[vertical] - 1 - bottom, self[1 - vertical] - 1
        near, far = (0, last) if 2 * hunter[1 - vertical] < last else (last, 0)
        round_trip = (near, bottom), (far, bottom), (far, top), (near, top)
        return {
            name: (across, down) if vertical == Y else (down, across)
            for name, (across, down) in zip("ABCD", round_trip, strict=True)
        }

    def lasts(self, hunter: Square, prey: Square) -> int | None:
        """The hunter's moves to a capture, if it is to move and both play best. None is never."""
        h, v = gap(hunter, prey, X), gap(hunter, prey, Y)
        if (h + v) % 2 == 0:
            return None
        if h + v == 1:
            return 1
        if abs(h - v) == 1:
            return distance(hunter, self.corner_beyond(hunter, prey)) - 1
        return distance(hunter, self.corners(hunter, prey)["B"]) - 1

    def takes(self, to: Square, prey: Square) -> int | None:
        """The same for a hunter that moves to a square, that move included."""
        if to == prey:
            return 1
        if distance(to, prey) % 2:
            return None
        return 1 + max(self.lasts(to, escape) or 0 for escape in self.moves(prey).values())
