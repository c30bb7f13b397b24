"""Loyd's farm: two hunters and two birds. A hunter that has caught a bird rests."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from webapp.engine.address import Address
from webapp.engine.limits import SMALL_CACHE_BYTES
from webapp.engine.running.caches import cached
from webapp.engine.steps import Check, Stepper
from webapp.engine.world import Moment
from webapp.exhibits.games.board import Board, Square, distance, longer_axis, stepped, towards
from webapp.exhibits.games.farm import steps
from webapp.exhibits.games.farm.steps import BIRDS, HUNTERS
from webapp.exhibits.games.game import Game, GameListing
from webapp.exhibits.games.offers import Offer, as_choice, hunter_offers, prey_offers

BOARD = Board(8, 8)
START = {"farmer": (2, 3), "wife": (5, 3), "rooster": (0, 3), "hen": (7, 3)}
QUARRY = {
    "near": {"farmer": "rooster", "wife": "hen"},
    "far": {"farmer": "hen", "wife": "rooster"},
}
ROUNDS_SHOWN = 12  # rounds of a chase that cannot end


# A check comes to the same few thousand pairs of squares again and again.
@cache
def rounds_left(hunter: Square, bird: Square) -> int:
    return BOARD.lasts(hunter, bird) or (BOARD.takes(hunter, bird) or 1) - 1


@cache
def birds_offers(hunter: Square, bird: Square) -> dict[str, Offer]:
    return prey_offers(BOARD, hunter, BOARD.moves(bird))


@cached(SMALL_CACHE_BYTES, lambda way, *_: len(way))
def safest_way(catcher: Square, bird: Square, *hunters: Square) -> str:
    """A bird minds the hunter that can catch it, and then keeps away from the nearer."""
    offers = birds_offers(catcher, bird)

    def safety(way: str) -> tuple[int, int]:
        square, moves, _ = offers[way]
        return moves or 0, min(distance(square, hunter) for hunter in hunters)

    return max(offers, key=safety)


class Farm(Game):
    def __init__(self, address: Address, listing: GameListing, pairs: str | None) -> None:
        """`pairs` is None where the viewer is the hunters, and has the pairing to find."""
        super().__init__(listing)
        self.me, self.pairs = address.me, pairs
        self.places: Mapping[str, Square] = START
        self.birds: tuple[str, ...] = BIRDS  # those that are free
        self.round, self.turn = 0, HUNTERS[0]
        self.offers: dict[str, Offer] = {}
        self.checks = self.in_force()

    @property
    def side(self) -> str:
        return "hunter" if self.turn in HUNTERS else "prey"

    @property
    def active(self) -> tuple[str, ...]:
        return self.moving(self.birds)

    @staticmethod
    @cache
    def moving(birds: tuple[str, ...]) -> tuple[str, ...]:
        """The pieces that still move while these birds are free, in their order."""
        pieces = {*birds, *map(Farm.catcher, birds)}
        return tuple(piece for piece in START if piece in pieces)

    @staticmethod
    @cache
    def catcher(bird: str) -> str:
        """The one hunter that parity lets land on this bird."""
        return next(hunter for hunter in HUNTERS if distance(START[hunter], START[bird]) % 2)

    def quarry(self, hunter: str) -> str:
        """The bird that a hunter was sent after, or else the one that is left."""
        bird = QUARRY[self.pairs or "far"][hunter]
        return bird if bird in self.birds else self.birds[0]

    def in_force(self) -> tuple[Check, ...]:
        parities = [check for pair, check in steps.PARITIES.items() if {*pair} <= {*self.active}]
        opening = [steps.ODD[self.pairs]] if self.pairs else []
        measure = [steps.ROUNDS] if self.pairs == "far" else []
        return (*opening, *parities, *measure, steps.CAUGHT)

    def variables(self) -> dict[str, int]:
        at = self.places
        gaps = {h[0] + b[0]: distance(at[h], at[b]) for h in HUNTERS for b in BIRDS}
        rounds = max((rounds_left(at[self.catcher(b)], at[b]) for b in self.birds), default=0)
        return {**gaps, "birds": len(self.birds), "rounds": rounds}

    def run(self) -> Stepper[None]:
        yield self.step(steps.START)
        while self.test("do"):
            yield self.step(steps.TEST)
            if self.round == ROUNDS_SHOWN and not self.me and len(self.birds) == len(BIRDS):
                yield self.end(steps.ENDLESS, "limit")
            self.round += 1
            first = self.active[0]
            for piece in START:
                if piece in self.active:
                    yield from self.move(piece, opens=piece == first)
        yield self.step(steps.TEST)
        yield self.end(steps.FINISH)

    def move(self, piece: str, opens: bool) -> Stepper[None]:
        self.turn, start = piece, self.places[piece]
        way = yield from (self.hunters_way(start) if piece in HUNTERS else self.birds_way(start))
        to = stepped(start, way)
        self.places = {**self.places, piece: to}
        under = (bird for bird in self.birds if piece in HUNTERS and self.places[bird] == to)
        if caught := next(under, None):
            self.birds = tuple(bird for bird in self.birds if bird != caught)
            self.checks = self.in_force()
        closes = not self.birds or piece == self.active[-1]
        yield self.step(steps.MOVE[piece, opens, closes], way, start, caught)

    def hunters_way(self, hunter: Square) -> Stepper[str]:
        prey = self.places[self.quarry(self.turn)]
        if self.pairs:
            # A bird that shares the hunter's square gives it no direction.
            wish = towards(hunter, prey, longer_axis(hunter, prey))
            return wish if wish in BOARD.moves(hunter) else next(iter(BOARD.moves(hunter)))
        self.offers = hunter_offers(BOARD, hunter, prey)
        way: str = yield self.choice(steps.TURN[self.turn], "hunter", as_choice(self.offers))
        return way

    def birds_way(self, bird: Square) -> Stepper[str]:
        catcher = self.places[self.catcher(self.turn)]
        self.offers = birds_offers(catcher, bird)
        rule = safest_way(catcher, bird, *(self.places[hunter] for hunter in HUNTERS))
        way: str = yield self.choice(steps.TURN[self.turn], "prey", as_choice(self.offers), rule)
        return way

    def state(self, moment: Moment) -> dict[str, Any]:
        acted = moment.kind.kind == "action"
        offered = moment.kind.say is steps.say_turn and self.side in self.me
        free = (*HUNTERS, *self.birds)
        hunting = [hunter for hunter in HUNTERS if self.pairs and hunter in self.active]
        # To say what the hunters' moves are worth would give the pairing away.
        hidden = {} if self.pairs == "far" else {"moves": None, "best": False}
        return {
            **{piece: self.places[piece] if piece in free else None for piece in START},
            "holds": {self.catcher(bird): bird for bird in BIRDS if bird not in self.birds},
            "chases": {hunter: self.quarry(hunter) for hunter in hunting},
            "turn": self.turn,
            "moved": {"who": self.turn, "from": moment.facts[1]} if acted else None,
            "offers": {way: o._asdict() | hidden for way, o in self.offers.items() if offered},
        }
