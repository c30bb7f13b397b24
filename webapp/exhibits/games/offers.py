"""The moves that a piece on the board is offered, and how a viewer's compares with the best."""

from typing import NamedTuple

from webapp.engine.words import counted, toned
from webapp.exhibits.games.board import Board, Square


class Offer(NamedTuple):
    square: Square
    moves: int | None  # that the hunter then needs under best play; None is never
    best: bool


def prey_offers(board: Board, hunter: Square, squares: dict[str, Square]) -> dict[str, Offer]:
    lasts = {way: board.lasts(hunter, to) for way, to in squares.items()}
    longest = max(lasts.values(), key=lambda moves: moves or 0)
    return {way: Offer(to, lasts[way], lasts[way] == longest) for way, to in squares.items()}


def hunter_offers(board: Board, hunter: Square, prey: Square) -> dict[str, Offer]:
    squares = board.moves(hunter)
    takes = {way: board.takes(to, prey) for way, to in squares.items()}
    fewest = board.lasts(hunter, prey)
    return {way: Offer(to, takes[way], takes[way] == fewest) for way, to in squares.items()}


def as_choice(offers: dict[str, Offer]) -> dict[str, str]:
    return {way: way.capitalize() for way in offers}


def compared(way: str, offers: dict[str, Offer], verb: str) -> str:
    """A sentence on the offer that was taken. `verb` is what is done in so many moves."""
    taken = offers[way]
    if taken.moves is None:
        return "The colours of the squares still forbid a capture."
    outcome = f"{verb} {counted(taken.moves, 'move')}"
    if taken.best:
        return f"{toned('teal', 'A best move:')} {outcome}."
    better, best = next((other, offer) for other, offer in offers.items() if offer.best)
    return f"{outcome.capitalize()}; {toned('amber', f'going {better} made it {best.moves}')}."
