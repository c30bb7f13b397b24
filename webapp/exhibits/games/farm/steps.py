"""The farm's checks and kinds of step, with their sentences."""

from typing import TYPE_CHECKING

from webapp.engine.steps import StepKind
from webapp.engine.words import Tone, counted, listed, toned
from webapp.exhibits.games.board import Square, distance
from webapp.exhibits.games.game import clause, progress
from webapp.exhibits.games.offers import compared
from webapp.language.compiling.claim import Claim

if TYPE_CHECKING:
    from webapp.exhibits.games.farm.stepper import Farm

HUNTERS, BIRDS = ("farmer", "wife"), ("rooster", "hen")
HINT_ROUND = 10


def parity(hunter: str, bird: str, odd: bool, tone: Tone) -> Claim:
    name = hunter[0] + bird[0]
    words = f"{hunter.capitalize()} and {bird}: {'different shades' if odd else 'the same shade'}."
    formula = f"{'odd' if odd else 'even'}({name})"
    return clause(name, "invariant", formula, words, tone, "A step was missed")


PARITIES = {
    ("farmer", "rooster"): parity("farmer", "rooster", False, "red"),
    ("farmer", "hen"): parity("farmer", "hen", True, "blue"),
    ("wife", "rooster"): parity("wife", "rooster", True, "amber"),
    ("wife", "hen"): parity("wife", "hen", False, "teal"),
}
ODD = {
    pairs: clause(
        "odd",
        "precondition",
        formula,
        "Each hunter starts an odd number of steps from its bird.",
        "blue",
        "Each is on its bird’s shade",
    )
    for pairs, formula in {"near": "odd(fr) ∧ odd(wh)", "far": "odd(fh) ∧ odd(wr)"}.items()
}
ROUNDS = progress("rounds", "The rounds that the birds can last, if all play their best.")
CAUGHT = clause(
    "caught", "postcondition", "birds = 0", "Both birds are caught.", "teal", "A bird is free"
)
HELD = tuple(PARITIES.values())


def say_start(world: "Farm") -> str:
    if not world.pairs:
        return (
            "Catch both birds. In each round the farmer and his wife step, and then the birds do."
        )
    return f"The farmer goes for the {world.quarry('farmer')}, and his wife for the other bird."


def say_test(world: "Farm") -> str:
    if not world.birds:
        return "No bird is free, so the loop ends."
    free = listed((f"the {bird}" for bird in world.birds), "and")
    return f"With {free} still free, round {world.round + 1} begins."


def say_turn(world: "Farm") -> str:
    if world.side not in world.me:
        return f"The {world.turn} may go {listed(world.offers)}."
    hint = ""
    if not world.pairs and world.round >= HINT_ROUND and len(world.birds) == len(BIRDS):
        hint = " No luck? Look at the shades on which they all stand."
    return f"{toned('ink', 'Your move:')} you are the {world.turn}.{hint}"


def say_hunter(world: "Farm", way: str, start: Square, caught: str | None) -> str:
    moved = f"The {world.turn} steps {way}"
    if caught:
        return f"{moved}, and {toned('teal', f'catches the {caught}')}."
    if not world.pairs:
        return f"{moved}."
    bird = world.quarry(world.turn)
    if distance(world.places[world.turn], world.places[bird]) % 2:
        return f"{moved}, {toned('amber', f'off the {bird}’s shade')}, as in every round."
    return f"{moved}, shrinking the larger gap, and lands on the {bird}’s shade."


def say_bird(world: "Farm", way: str, start: Square, caught: None) -> str:
    bird, moved = world.turn, f"The {world.turn} steps {way}"
    if not world.pairs:
        return f"{moved}."
    if world.quarry(world.catcher(bird)) != bird:
        return f"{moved}, back onto the shade of the one who is chasing it."
    if "prey" in world.me:
        return f"{moved}. {compared(way, world.offers, 'it lasts')}"
    lasts = counted(world.offers[way].moves or 0, "more round")
    return f"{moved}, and can last {toned('violet', lasts)}."


def say_finish(world: "Farm") -> str:
    caught = f"Both are caught, in {toned('teal', counted(world.round, 'round'))}."
    return f"{caught} Only the farmer could land on the hen, and only his wife on the rooster."


def say_endless(_: "Farm") -> str:
    return "This goes on for ever: each hunter always steps off the shade of the bird it chases."


def outcome(world: "Farm") -> str:
    caught = len(BIRDS) - len(world.birds)
    return f"{counted(caught, 'bird')} caught after {counted(world.round, 'round')}"


START = StepKind("start", "start", say_start, checks=(*ODD.values(), *HELD, ROUNDS))
TEST = StepKind("test", "do", say_test, checks=HELD)
TURN = {
    piece: StepKind("choice", piece, say_turn, checks=HELD if piece == HUNTERS[0] else ())
    for piece in (*HUNTERS, *BIRDS)
}
# By the piece, and by whether its move opens the round and whether it closes it.
MOVE = {
    (piece, opens, closes): StepKind(
        "action",
        piece,
        say_hunter if piece in HUNTERS else say_bird,
        counts=("moves",) * opens + ("iterations",) * closes,
        checks=(*HELD, ROUNDS) if closes else (),
    )
    for piece in TURN
    for opens in (False, True)
    for closes in (False, True)
}
FINISH = StepKind("end", "end", say_finish, checks=(*HELD, CAUGHT), prints=outcome)
ENDLESS = StepKind("end", "do", say_endless, checks=HELD, prints=outcome)
