"""Reading the board, and placing the two players on it."""

import re

from webapp.engine.errors import BadInput, quote
from webapp.engine.inputs import Control, Input, option, tidy
from webapp.exhibits.games.board import Board, Square, distance

SIDE = 30
SIZE = re.compile(r"(\d{1,9})\s*(?:[x×*,;\s]|by)\s*(\d{1,9})", re.IGNORECASE)
PAIR = re.compile(r"[(\[]?\s*(-?\d{1,9})\s*[,;\s]\s*(-?\d{1,9})\s*[)\]]?")
BOARDS = f"a width and a height, from 1x2 to {SIDE}x{SIDE}"
SQUARES = "a square as x,y, from 0,0 at the bottom left"


def spell_square(square: Square | None) -> str:
    return "{},{}".format(*square) if square else ""


def read_board(text: str) -> Board:
    size = SIZE.fullmatch(tidy(text))
    board = Board(int(size[1]), int(size[2])) if size else Board(0, 0)
    if max(board) > SIDE or board.width * board.height < 2:
        raise BadInput("board", f"board must be {BOARDS}, not {quote(text)}.")
    return board


def square(name: str, label: str) -> Input:
    """It may be left empty, so that a change of board never strands a player."""

    def read(text: str) -> Square | None:
        if not tidy(text):
            return None
        if pair := PAIR.fullmatch(tidy(text)):
            return int(pair[1]), int(pair[2])
        raise BadInput(name, f"{name} must be {SQUARES}, not {quote(text)}.")

    control = Control(type="text", placeholder="auto")
    return Input(name, label, "", f"{SQUARES}; if empty, a good one", read, spell_square, control)


def place(board: Board, hunter: Square | None, prey: Square | None) -> tuple[Square, Square]:
    """Both squares. One that was not given is put at an odd distance from the other."""
    for name, given in ("hunter", hunter), ("prey", prey):
        if given and not board.has(given):
            last = spell_square((board.width - 1, board.height - 1))
            message = f"{name} must be on the board, from 0,0 to {last}, not {spell_square(given)}."
            raise BadInput(name, message)
    if hunter and hunter == prey:
        raise BadInput("prey", f"prey must not start on the hunter’s square, {spell_square(prey)}.")

    def near(wish: Square, other: Square) -> Square:
        odd = (square for square in board.squares() if distance(square, other) % 2)
        return min(odd, key=lambda square: distance(square, wish))

    above = 2 * board.width // 3, board.height - 1
    below = 3 * board.width // 4, board.height // 5
    hunter = hunter or (near(above, prey) if prey else above)
    return hunter, prey or near(below, hunter)


INPUTS = (
    Input("board", "Board", "8x8", BOARDS, read_board, lambda board: "{}x{}".format(*board)),
    square("hunter", "Farmer"),
    square("prey", "Hen"),
    option("evade", "Hen plays", {"best": "Best", "book": "As in the book", "random": "At random"}),
)
