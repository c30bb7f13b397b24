"""The questions of `chase`."""

from typing import cast

from webapp.engine.jobs import Job
from webapp.engine.outlook import Outlook
from webapp.engine.questions import Draft, asks
from webapp.engine.running.tally import END
from webapp.engine.words import counted
from webapp.exhibits.games.board import DIRECTIONS, X, Y, distance, gap, stepped
from webapp.exhibits.games.chase.stepper import Chase
from webapp.exhibits.games.offers import prey_offers

FOR_EVER = "For ever"


def hen_plays_best(outlook: Outlook) -> bool:
    address = outlook.run.address
    return address.inputs["evade"] == "best" and not address.choose and "prey" not in address.me


@asks("lasts", "How many moves will the hen last?", opening=True)
def lasts(outlook: Outlook) -> Job[Draft | None]:
    world = cast(Chase, outlook.world)
    if world.turn != "hunter" or world.free or world.flaw or not hen_plays_best(outlook):
        return None
    board, hunter, prey = world.board, world.hunter, world.prey
    moves, apart = board.lasts(hunter, prey), distance(hunter, prey)
    corner = distance(hunter, board.corners(hunter, prey)["B"])
    if moves is None:
        right = {FOR_EVER: "He is an even distance away on his turn, so he can never land on her."}
        late = "He can drive her into a corner, but she always has a square to step to."
    else:
        fled = "She runs for the farthest corner she can reach, and is caught as she steps out."
        right = {counted(moves, "move"): fled if moves > 1 else "She is one step from him."}
        late = "That is his distance from the far corner, and he catches her before he gets there."
    wrong = [
        (FOR_EVER, "The distance is odd on his turn, and his measure falls with every move."),
        (counted(apart, "move"), "That is how far apart they are, but she does not stand still."),
        (counted(corner, "move"), late),
        (counted(sum(board), "move"), "He need not cross the whole board in both directions."),
    ]
    text = "The hen plays her best. How many of the farmer’s moves will she last from here?"
    return Draft(text, right, wrong, (yield from outlook.at(END)).step)


@asks("reply", "Which way does the farmer step?")
def reply(outlook: Outlook) -> Job[Draft | None]:
    world, coming = cast(Chase, outlook.world), (yield from outlook.coming())
    if world.turn != "hunter" or world.free or not (coming and coming[-1].state["moved"]):
        return None
    played, hunter, prey = coming[-1], world.hunter, world.prey
    reasons, right = {}, []
    for way in DIRECTIONS:
        to, answer = stepped(hunter, way), way.capitalize()
        if list(to) == played.state["hunter"]:
            right, reasons[answer] = [answer], played.say
        elif not world.board.has(to):
            reasons[answer] = "That is off the board."
        elif distance(to, prey) > distance(hunter, prey):
            reasons[answer] = "That widens a gap between them."
        elif world.flaw or gap(hunter, prey, X) == gap(hunter, prey, Y):
            reasons[answer] = "That brings him closer too, but this program takes the other way."
        else:
            reasons[answer] = "That shrinks the smaller gap, which would let her slip round him."
    return Draft.one_of("Which way does the farmer step?", reasons, right, played.step)


@asks("escape", "Which is the hen’s best move?")
def escape(outlook: Outlook) -> Job[Draft | None]:
    world, coming = cast(Chase, outlook.world), (yield from outlook.coming())
    moving = coming and coming[-1].state["moved"] and outlook.now.kind != "choice"
    if world.turn != "prey" or not (moving and hen_plays_best(outlook)):
        return None
    offers = prey_offers(world.board, world.hunter, world.board.escapes(world.prey, world.hunter))
    reasons = {
        way.capitalize(): f"From there she lasts {counted(offer.moves, 'move')} against best play."
        for way, offer in offers.items()
        if offer.moves
    }
    if len(reasons) < len(offers):
        return None
    right = [way.capitalize() for way, offer in offers.items() if offer.best]
    return Draft.one_of("Which move lets the hen last longest?", reasons, right, coming[-1].step)


QUESTIONS = (lasts, reply, escape)
