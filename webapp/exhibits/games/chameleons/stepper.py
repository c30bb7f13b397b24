"""The chameleons: two of different colours meet, and both take the third."""

from itertools import combinations

from webapp.engine.address import Address
from webapp.engine.frames import Count, Measure
from webapp.engine.words import counted, toned
from webapp.engine.world import Moment
from webapp.exhibits.games.counts import Counts
from webapp.exhibits.games.game import GameListing, clause, progress
from webapp.exhibits.games.meetings import Meetings, Steps, named, say_pair

AGREE = clause(
    "agree",
    "precondition",
    "(r−b) mod 3 = 0 ∨ (b−w) mod 3 = 0 ∨ (w−r) mod 3 = 0",
    "Two of the counts leave the same remainder on division by 3.",
    "amber",
    "No two remainders agree",
)
RED_BLUE = clause(
    "red-blue",
    "invariant",
    "(r−b) mod 3 = (R−B) mod 3",
    "Red and blue keep their gap on the dial.",
    "red",
    "Red and blue are out of step",
)
BLUE_WHITE = clause(
    "blue-white",
    "invariant",
    "(b−w) mod 3 = (B−W) mod 3",
    "Blue and white keep their gap on the dial.",
    "blue",
    "Blue and white are out of step",
)
BEHIND = clause(
    "behind",
    "invariant",
    "x ≤ y",
    "x never overtakes y, so it is gone when y is.",
    "amber",
    "x has overtaken y",
)
VANISHING = progress("y", "The larger of the two colours that are to vanish.")
ALIKE = clause(
    "alike",
    "postcondition",
    "max(r, b, w) = r+b+w",
    "All have one colour.",
    "teal",
    "Two colours remain",
)
CHECKS = (AGREE, RED_BLUE, BLUE_WHITE, BEHIND, VANISHING, ALIKE)


def agreeing(counts: Counts) -> tuple[int, int] | None:
    """The kinds x and y: their counts agree modulo 3, x's is no larger, and y's is least."""
    pairs = combinations(sorted(range(len(counts)), key=counts.__getitem__), 2)
    return next(((x, y) for x, y in pairs if (counts[y] - counts[x]) % 3 == 0), None)


class Chameleons(Meetings):
    gain = 2
    steps = Steps(*CHECKS)

    def __init__(self, address: Address, listing: GameListing) -> None:
        super().__init__(address, listing)
        if self.played:
            self.checks = (AGREE, RED_BLUE, BLUE_WHITE, ALIKE)
            return
        self.checks = CHECKS
        rising = sorted(range(len(self.start)), key=self.start.__getitem__)
        # Where no two agree, the two smallest show how near the algorithm can come.
        x, y = agreeing(self.start) or rising[:2]
        self.letters = {"x": x, "y": y, "z": sum(rising) - x - y}

    def fewest(self, counts: Counts) -> int | None:
        kinds = agreeing(counts)
        return counts[kinds[1]] if kinds else None

    def measure(self, moment: Moment) -> Measure | None:
        if not self.played:
            return super().measure(moment)
        left, words = self.fewest(self.counts), "The fewest meetings that finish it from here."
        return None if left is None else Measure("meetings left", Count(left), words)

    def say_start(self) -> str:
        herd = counted(sum(self.counts), "chameleon")
        if self.played or self.fewest(self.counts) is None:
            return f"Can {herd} all end up one colour?"
        x, y = (named(self.letters[letter]) for letter in "xy")
        return f"Of {herd}, {x} (x) and {y} (y) agree modulo 3, so those two can vanish together."

    def say_test(self, goes_on: bool) -> str:
        verb = "goes on" if goes_on else "ends"
        if self.played or self.flaw:
            return (
                f"There is {'more than' if goes_on else 'at most'} one colour, so the loop {verb}."
            )
        y = self.variables()["y"]
        return f"{toned('violet', f'y = {y}')}, so the loop {verb}."

    def say_meeting(self, gainer: int) -> str:
        met = f"A meeting of {say_pair(gainer)}: both turn {named(gainer)}."
        left = self.fewest(self.counts)
        if left is None:
            return f"{met} The three remainders are still all different."
        if self.played:
            return f"{met} {self.compared(gainer, left)}"
        if self.flaw:
            return met
        now = self.variables()
        if gainer == self.letters["x"]:
            return f"{met} That closes the gap between x and y by 3."
        if now["x"] == now["y"]:
            return f"{met} Now that x = y, they fall together."
        return f"{met} There was no {named(gainer)} for y to meet, and now there is."

    def compared(self, gainer: int, left: int) -> str:
        before = tuple(n + (-2 if kind == gainer else 1) for kind, n in enumerate(self.counts))
        more = counted(left, "more meeting")
        if self.fewest(before) == left + 1:
            return f"{toned('teal', 'A best move')}{f': {more} will do' if left else ''}."
        return f"It now takes {more}; {toned('amber', 'another choice was quicker')}."

    def say_end(self) -> str:
        made, fewest = sum(self.met), self.fewest(self.start)
        if not sum(self.counts):
            return "There are no chameleons, so no two differ."
        loop_guard = self.evaluated[0]
        if loop_guard.holds:
            return "These counts have come up before, so the meetings can go round for ever."
        if fewest is None:
            return "Two colours at 0 would agree modulo 3, and no two ever do."
        colour = named(self.counts.index(max(self.counts)))
        done = f"All are {colour} after {toned('teal', counted(made, 'meeting'))}"
        if made > fewest:
            return f"{done}. It can be done in {fewest}."
        why = "" if self.played or self.flaw else " With x ≤ y, the stop at y = 0 gives x = 0."
        return f"{done}, the fewest possible.{why}"
