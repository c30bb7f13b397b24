"""The chase on a real board, each move matched with its line of the book's two loops.

h and v are the book's: its "vertical" is the axis of the larger starting distance, and its
"bottom" is the edge beyond the prey.
"""

from typing import Any

from webapp.engine import limits
from webapp.engine.address import Address
from webapp.engine.frames import Count, Measure
from webapp.engine.running.caches import cached
from webapp.engine.steps import Step, Stepper
from webapp.engine.world import Moment
from webapp.exhibits.games.board import Board, Square, gap, longer_axis, stepped
from webapp.exhibits.games.chase import checks, rules, steps
from webapp.exhibits.games.game import Game, GameListing
from webapp.exhibits.games.offers import Offer, as_choice, hunter_offers, prey_offers


class Chase(Game):
    def __init__(
        self,
        address: Address,
        listing: GameListing,
        hunter: Square,
        prey: Square,
        strategy: rules.Strategy = rules.larger_gap,
    ) -> None:
        super().__init__(listing)
        self.strategy = strategy
        self.board: Board = address.inputs["board"]
        self.evade: str = address.inputs["evade"]
        self.me, self.free = address.me, "hunter" in address.me
        self.flaw = None if self.free else address.flaw
        self.hunter, self.prey = hunter, prey
        self.vertical = longer_axis(hunter, prey)
        self.corners = self.board.corners(hunter, prey)
        self.fewest = self.board.lasts(hunter, prey)
        self.corner: Square | None = None  # the target, once the prey is cornered
        self.moves, self.turn = 0, "hunter"
        self.offers: dict[str, Offer] = {}
        self.checks = checks.OF_LOOP["free" if self.free else "cornering"]

    @property
    def phase(self) -> str:
        return "catching" if self.corner else "cornering"

    @property
    def h(self) -> int:
        return gap(self.hunter, self.prey, 1 - self.vertical)

    @property
    def v(self) -> int:
        return gap(self.hunter, self.prey, self.vertical)

    def variables(self) -> dict[str, int]:
        vp = gap(self.prey, self.corner or self.corners["B"], self.vertical)
        hp = {"hp": gap(self.prey, self.corner, 1 - self.vertical)} if self.corner else {}
        return {"h": self.h, "v": self.v, "vp": vp, **hp}

    def run(self) -> Stepper[None]:
        yield self.step(steps.START)
        yield from self.hunters_move("open")
        for loop in ("free",) if self.free else ("cornering", "catching"):
            while self.test(loop):
                yield self.step(steps.TEST[loop], True)
                if not self.me and self.moves == 2 * sum(self.board):
                    yield self.end(steps.ENDLESS[loop], "limit")
                arm = yield from self.preys_move(loop)
                if self.prey == self.hunter:
                    yield self.end(steps.TRAPPED)
                reply = f"{arm}-reply" if loop == "catching" else f"{loop}-hunter"
                yield from self.hunters_move(reply)
            yield self.step(steps.TEST[loop], False)
        yield self.end(steps.FINISH)

    def hunters_move(self, mark: str) -> Stepper[None]:
        if self.free:
            self.offers = hunter_offers(self.board, self.hunter, self.prey)
            way = yield self.choice(steps.HUNTERS_TURN[mark], "hunter", as_choice(self.offers))
        else:
            way = self.strategy(self)
        start, kind = self.hunter, steps.HUNTER[mark]
        self.hunter, self.turn, self.evaluated = stepped(start, way), "prey", ()
        self.moves += 1
        broken = self.failing(kind)
        cornered = self.h == self.v
        if self.free:
            self.corner = self.board.corner_beyond(self.hunter, self.prey) if cornered else None
        elif cornered and not self.corner:
            self.corner = self.board.corner_beyond(start, self.prey)
            self.checks = checks.OF_LOOP["catching"]
            broken += self.failing(kind)
        yield Step(kind, (way, start), broken)

    def preys_move(self, loop: str) -> Stepper[str]:
        """Returns the mark of the guarded command that the move turned out to be."""
        if not self.free:
            self.true_guards(*(f"{loop}-{change}" for change in steps.CHANGES))
        escapes = self.board.escapes(self.prey, self.hunter)
        self.offers = prey_offers(self.board, self.hunter, escapes)
        rule = rules.preys_way(self)
        way = yield self.choice(steps.PREYS_TURN[loop], "prey", as_choice(self.offers), rule)
        start, h, v = self.prey, self.h, self.v
        self.prey, self.turn = escapes[way], "hunter"
        change = ("h" if self.v == v else "v") + ("-more" if self.h + self.v > h + v else "-less")
        arm = "free-prey" if self.free else f"{loop}-{change}"
        yield self.step(steps.PREY[arm], way, start, change)
        return arm

    def measure(self, moment: Moment) -> Measure | None:
        if not self.free:
            return super().measure(moment)
        if self.turn == "hunter":
            left = self.board.lasts(self.hunter, self.prey)
        else:
            takes = self.board.takes(self.hunter, self.prey)
            left = None if takes is None else takes - 1  # He has just made the first of them.
        words = "The farmer’s moves to a capture, if both play their best from here."
        return None if left is None else Measure("moves left", Count(left), words)

    def state(self, moment: Moment) -> dict[str, Any]:
        moved = None
        if moment.kind.kind == "action":
            moved = {"who": "hunter" if self.turn == "prey" else "prey", "from": moment.facts[1]}
        offers = self.offers if moment.kind.say is steps.say_turn and self.turn in self.me else {}
        return {
            "hunter": self.hunter,
            "prey": self.prey,
            "hp": None,
            **self.variables(),
            "phase": self.phase,
            "corner": self.corner,
            "turn": self.turn,
            "moved": moved,
            "offers": {way: offer._asdict() for way, offer in offers.items()},
            "lasts": overlay(self.board, self.hunter),
        }


@cached(limits.SMALL_CACHE_BYTES, lambda lasts, *_: 8 * len(lasts))
def overlay(board: Board, hunter: Square) -> tuple[int, ...]:
    """How long a prey would last on each square, row by row from the bottom; 0 is for ever."""
    return tuple(board.lasts(hunter, square) or 0 for square in board.squares())
