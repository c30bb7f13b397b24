"""What the bag and the chameleons share: two of different kinds meet, and the third kind gains.

A kind is an index into the counts. A meeting is named by the kind that gains.
"""

from abc import abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar

from webapp.engine.address import Address
from webapp.engine.exhibit import Plan, milestones
from webapp.engine.steps import Check, Role, StepKind, Stepper
from webapp.engine.words import Tone, listed, toned
from webapp.engine.world import Moment
from webapp.exhibits.games.counts import KINDS, Counts, say_counts
from webapp.exhibits.games.game import SLICE, Game, GameListing, game_listing

TONES: tuple[Tone, ...] = ("red", "blue", "ink")
PAIRS = ("BW", "RW", "RB")  # the option that makes each kind gain
LETTERS = {"r": 0, "b": 1, "w": 2}


def named(kind: int) -> str:
    return toned(TONES[kind], KINDS[kind])


def pair(gainer: int) -> list[int]:
    return [kind for kind in range(len(KINDS)) if kind != gainer]


def after_meeting(counts: Counts, gainer: int, gain: int) -> Counts:
    return tuple(n + (gain if kind == gainer else -1) for kind, n in enumerate(counts))


def say_pair(gainer: int) -> str:
    return listed(map(named, pair(gainer)), "and")


class Steps:
    """The kinds of step of one such game. Its world words them."""

    def __init__(self, *checks: Check) -> None:
        def due(*roles: Role) -> tuple[Check, ...]:
            return tuple(check for check in checks if check.role in roles)

        def ending(mark: str, checks: tuple[Check, ...]) -> StepKind:
            return StepKind("end", mark, lambda world: world.say_end(), (), checks, outcome)

        held, again = due("invariant"), due("invariant", "measure")
        opening = due("precondition") + again
        self.start = StepKind("start", "start", lambda world: world.say_start(), checks=opening)
        self.test = StepKind("test", "do", lambda world, on: world.say_test(on), checks=held)
        self.pick = StepKind("choice", "pick", say_pick, checks=held)
        self.meet = {
            letter: StepKind(
                "action",
                f"gain-{letter}",
                lambda world, gainer: world.say_meeting(gainer),
                ("iterations",),
                again,
            )
            for letter in "rbwxyz"
        }
        self.finish = ending("end", due("invariant", "postcondition"))
        self.stuck, self.endless = ending("pick", ()), ending("do", ())


def say_pick(world: "Meetings") -> str:
    if world.played:
        return f"{toned('ink', 'Your move:')} pick two different colours."
    pairs = [say_pair(gainer) for gainer in world.gainers.values()]
    if len(pairs) == 1:
        return f"One guard is true, and it picks {pairs[0]}."
    return f"More than one guard is true, and any will do: {', or '.join(pairs)}."


def outcome(world: "Meetings") -> str:
    return say_counts(world.counts)


class Meetings(Game):
    gain: ClassVar[int]
    steps: ClassVar[Steps]

    def __init__(self, address: Address, listing: GameListing) -> None:
        super().__init__(listing)
        self.played = bool(address.me)
        self.flaw = None if self.played else address.flaw
        self.start: Counts = address.inputs["counts"]
        self.counts = self.start
        self.met: Counts = (0, 0, 0)  # how often each kind has gained
        self.letters: Mapping[str, int] = LETTERS  # the kind that each variable counts
        self.gainers: Mapping[str, int] = {}  # by letter, of the guards that are true

    @abstractmethod
    def fewest(self, counts: Counts) -> int | None:
        """The meetings that it takes to reach the goal, if it can be reached."""

    @abstractmethod
    def say_start(self) -> str: ...

    @abstractmethod
    def say_test(self, goes_on: bool) -> str: ...

    @abstractmethod
    def say_meeting(self, gainer: int) -> str: ...

    @abstractmethod
    def say_end(self) -> str: ...

    def after(self, gainer: int) -> Counts:
        return after_meeting(self.counts, gainer, self.gain)

    def variables(self) -> dict[str, int]:
        now = {letter: self.counts[kind] for letter, kind in {**LETTERS, **self.letters}.items()}
        return now | {letter.upper(): self.start[kind] for letter, kind in LETTERS.items()}

    def run(self) -> Stepper[None]:
        steps, seen = self.steps, set[Counts]()
        arms = [mark for mark in self.listing.guards if mark != "do"]
        yield self.step(steps.start)
        while self.test("do"):
            yield self.step(steps.test, True)
            if self.counts in seen and not self.played:
                yield self.end(steps.endless, "limit")
            seen.add(self.counts)
            self.gainers = {arm[-1]: self.letters[arm[-1]] for arm in self.true_guards(*arms)}
            if not self.gainers:
                yield self.end(steps.stuck, "stuck")
            yield from self.meeting()
        yield self.step(steps.test, False)
        yield self.end(steps.finish)

    def meeting(self) -> Stepper[None]:
        letters = {PAIRS[gainer]: letter for letter, gainer in self.gainers.items()}
        options = {
            PAIRS[gainer]: " and ".join(KINDS[kind] for kind in pair(gainer)).capitalize()
            for gainer in self.gainers.values()
        }
        letter = letters[(yield self.choice(self.steps.pick, "player", options))]
        gainer = self.letters[letter]
        self.counts = self.after(gainer)
        self.met = tuple(times + (kind == gainer) for kind, times in enumerate(self.met))
        yield self.step(self.steps.meet[letter], gainer)

    def state(self, moment: Moment) -> dict[str, Any]:
        after = {PAIRS[gainer]: self.after(gainer) for gainer in range(len(KINDS))}
        return {
            "counts": self.counts,
            "met": self.met,
            "letters": sorted(self.letters, key=self.letters.__getitem__),
            "gained": moment.facts[0] if moment.kind.kind == "action" else None,
            "solvable": self.fewest(self.counts) is not None,
            "leaves": {id: self.fewest(counts) for id, counts in after.items() if min(counts) >= 0},
        }


def meetings_plan(
    address: Address, game: type[Meetings], folder: Path, tones: Mapping[str, Tone]
) -> Plan:
    """The guards of a listing are the whole algorithm, so each flaw is a listing of its own."""

    def read(name: str) -> GameListing:
        return game_listing((folder / f"{name}.txt").read_text(encoding="utf-8"), tones)

    listing = read("by-hand" if address.me else "listing")
    if address.flaw and not address.me:
        listing = read(f"flaw-{address.flaw}").against(listing)
    return Plan(
        lambda: game(address, listing),
        {"guarded": listing},
        slice=SLICE,
        marks=milestones("iterations", "meeting"),
        constants={"start": address.inputs["counts"]},
    )
