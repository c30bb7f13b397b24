"""Three kinds in a bag: two of different kinds come out, and one of the third goes in."""

from typing import Any

from webapp.engine.address import Address
from webapp.engine.words import counted, toned
from webapp.engine.world import Moment
from webapp.exhibits.games.counts import Counts
from webapp.exhibits.games.game import GameListing, clause, progress
from webapp.exhibits.games.meetings import Meetings, Steps, named, say_pair

VARIED = "r+b+w = 1 ∨ max(r, b, w) < r+b+w"

UNEVEN = clause(
    "uneven",
    "precondition",
    "odd(r+b) ∨ odd(b+w)",
    "The counts are not all even, and not all odd.",
    "amber",
    "All three have the same parity",
)
BEGINS_MIXED = clause(
    "begins-mixed",
    "precondition",
    VARIED,
    "There are two kinds, or else just one object.",
    "teal",
    "There are not two kinds",
)
RED_BLUE = clause(
    "red-blue",
    "invariant",
    "odd(r+b) ≡ odd(R+B)",
    "Red and blue agree in parity, or never do.",
    "red",
    "Red and blue are out of step",
)
BLUE_WHITE = clause(
    "blue-white",
    "invariant",
    "odd(b+w) ≡ odd(B+W)",
    "Blue and white agree in parity, or never do.",
    "blue",
    "Blue and white are out of step",
)
MIXED = clause(
    "mixed",
    "invariant",
    VARIED,
    "Two kinds remain, until just one object does.",
    "amber",
    "There are not two kinds left",
)
OBJECTS = progress("r+b+w", "The objects in the bag: two come out, and one goes in.")
SINGLE = clause(
    "single", "postcondition", "r+b+w = 1", "One object is left.", "teal", "The bag is empty"
)
CHECKS = (UNEVEN, BEGINS_MIXED, RED_BLUE, BLUE_WHITE, MIXED, OBJECTS, SINGLE)


def survivor(counts: Counts) -> int | None:
    """The kind whose parity differs from both the others'. No other can be left alone."""
    parities = [count % 2 for count in counts]
    return next((kind for kind, p in enumerate(parities) if parities.count(p) == 1), None)


class Bag(Meetings):
    gain = 1
    steps = Steps(*CHECKS)

    def __init__(self, address: Address, listing: GameListing) -> None:
        super().__init__(address, listing)
        # Keeping two kinds is the algorithm's doing. Parity holds whatever a viewer does.
        self.checks = tuple(check for check in CHECKS if not (self.played and check is MIXED))

    def fewest(self, counts: Counts) -> int | None:
        varied = sum(counts) == 1 or max(counts) < sum(counts)
        return sum(counts) - 1 if varied and survivor(counts) is not None else None

    def state(self, moment: Moment) -> dict[str, Any]:
        return super().state(moment) | {"survivor": survivor(self.counts)}

    def say_start(self) -> str:
        holds = f"The bag holds {counted(sum(self.counts), 'object')}"
        if self.fewest(self.counts) is None:
            return f"{holds}."
        return f"{holds}. Two of different kinds make one of the third, until one is left."

    def say_test(self, goes_on: bool) -> str:
        left = toned("violet", counted(sum(self.counts), "object"))
        return f"With {left} in the bag, the loop {'goes on' if goes_on else 'ends'}."

    def say_meeting(self, gainer: int) -> str:
        swapped = f"Out come {say_pair(gainer)}, and in goes {named(gainer)}"
        if not (self.played or self.flaw):
            swapped += ", the scarcest"
        elif sum(self.counts) > 1 and max(self.counts) == sum(self.counts):
            return f"{swapped}, which leaves nothing to pair it with."
        odd_one = survivor(self.counts)
        if odd_one is None:
            return f"{swapped}. All three parities flip, so they are still all alike."
        return f"{swapped}. All three parities flip, so {named(odd_one)} is still the odd one out."

    def say_end(self) -> str:
        total, last = sum(self.counts), named(self.counts.index(max(self.counts)))
        if total == 0:
            return "There is nothing to take out."
        if total == 1:
            return f"One object is left, and it had to be {last}: its parity was the odd one out."
        every = "both" if total == 2 else f"all {total}"
        stuck = f"No guard is true: {every} objects are {last}."
        if survivor(self.start) is None:
            return f"{stuck} Counts that are all even or all odd can never be 1, 0 and 0."
        if self.fewest(self.start) is None:
            return stuck
        return f"{stuck} Adding to the smallest kind would have avoided that."
