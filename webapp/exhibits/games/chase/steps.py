"""The chase's kinds of step, with their sentences."""

from typing import TYPE_CHECKING

from webapp.engine.steps import StepKind
from webapp.engine.words import counted, listed, toned
from webapp.exhibits.games.board import Square, X, gap
from webapp.exhibits.games.chase import checks
from webapp.exhibits.games.chase.checks import CAUGHT, INVARIANTS, MEASURES, ODD, OF_LOOP
from webapp.exhibits.games.chase.inputs import spell_square
from webapp.exhibits.games.offers import compared

if TYPE_CHECKING:
    from webapp.exhibits.games.chase.stepper import Chase

CHANGES = ("h-less", "h-more", "v-more", "v-less")
TO_EDGE, TO_CORNER = toned("violet", "v + vp"), toned("violet", "h + hp + v + vp")
CORNERED = toned("amber", "h = v")


def say_start(world: "Chase") -> str:
    apart = toned("blue", counted(world.h + world.v, "step"))
    if world.fewest is None:
        return f"The farmer moves first, {apart} from the hen."
    turned = " The larger gap is called v, so v runs sideways." if world.vertical == X else ""
    return f"The farmer moves first, {apart} from the hen: odd, as it must be.{turned}"


def say_hunter(world: "Chase", way: str, start: Square) -> str:
    if world.h + world.v == 0:
        return f"The farmer steps {way}, and {toned('teal', 'catches the hen')}."
    if world.free:
        return f"You step {way}. {compared(way, world.offers, 'the capture takes')}"
    shrunk = "v" if gap(start, world.hunter, world.vertical) else "h"
    moved = f"The farmer steps {way}, shrinking {toned('blue', shrunk)}"
    if world.flaw or world.fewest is None:
        return f"{moved}."
    if not world.corner:
        return f"{moved}, the larger gap. She is still {toned('amber', 'between his diagonals')}."
    before, _ = world.measured[checks.TO_CORNER]
    if before is None:
        return f"{moved}. Now {CORNERED}: she is cornered, and his diagonal picks the corner."
    return f"{moved}, to restore {CORNERED} one step {toned('violet', 'nearer the corner')}."


def say_prey(world: "Chase", way: str, start: Square, change: str) -> str:
    if "prey" in world.me:
        lasts = "against a sound farmer she lasts" if world.flaw else "the hen lasts"
        return f"You step {way}. {compared(way, world.offers, lasts)}"
    name, grows = change[0], change.endswith("more")
    moved = f"The hen steps {way}, so {toned('blue', name)} {'grows' if grows else 'shrinks'}"
    if world.fewest is None:
        return f"{moved}, and she is back on his shade."
    if world.free or world.flaw:
        return f"{moved}."
    if name == "h" and not world.corner:
        return f"{moved}. That leaves {TO_EDGE} as it was."
    measure = TO_CORNER if world.corner else TO_EDGE
    return f"{moved} and {name}p {'shrinks' if grows else 'grows'}: {measure} stays the same."


def say_turn(world: "Chase") -> str:
    if world.turn in world.me:
        piece = "farmer" if world.turn == "hunter" else "hen"
        return f"{toned('ink', 'Your move:')} you are the {piece}."
    return f"The hen may go {listed(world.offers)}. The farmer needs an answer to any move."


def say_cornering(world: "Chase", goes_on: bool) -> str:
    if goes_on:
        return f"{world.h} ≠ {world.v}: she is on neither diagonal, so the cornering goes on."
    return f"{CORNERED}, so the first loop ends, having made the second’s invariant true."


def say_catching(world: "Chase", goes_on: bool) -> str:
    name, value = ("h + v", world.h + world.v) if world.free else ("h", world.h)
    return f"{name} = {value}, so the {'hen gets another move' if goes_on else 'loop ends'}."


def say_finish(world: "Chase") -> str:
    if world.h + world.v:
        return "The loop has stopped because h = 0, but without h = v that is no capture."
    caught = f"Caught in {toned('teal', counted(world.moves, 'move'))}"
    if world.moves == world.fewest:
        caught += ", just as under best play"
    else:
        caught += f"; under best play it takes {world.fewest}"
    if world.free:
        return f"{caught}."
    return f"{caught}. The invariant {CORNERED} and the stop at h = 0 give h = 0 = v."


def say_endless(world: "Chase") -> str:
    if world.fewest is None:
        return "This goes on for ever: he always steps off her shade, so never onto her square."
    needs = f"The book’s farmer needs at most {world.fewest}"
    return f"The run stops here: after {world.moves} moves she is still free. {needs}."


def outcome(world: "Chase") -> str:
    moves = counted(world.moves, "move")
    if world.hunter != world.prey:
        return f"Not caught after {moves}"
    return f"Caught at {spell_square(world.prey)} after {moves}"


ARMS = [f"{loop}-{change}" for loop in ("cornering", "catching") for change in CHANGES]
REPLIES = ["cornering-hunter", "free-hunter", *(f"catching-{each}-reply" for each in CHANGES)]

START = StepKind("start", "start", say_start, checks=(ODD,))
TEST = {
    loop: StepKind(
        "test", loop, say_cornering if loop == "cornering" else say_catching, checks=INVARIANTS
    )
    for loop in OF_LOOP
}
PREYS_TURN = {
    loop: StepKind("choice", f"{loop}-prey", say_turn, checks=INVARIANTS) for loop in OF_LOOP
}
HUNTERS_TURN = {mark: StepKind("choice", mark, say_turn) for mark in ("open", "free-hunter")}
PREY = {mark: StepKind("action", mark, say_prey) for mark in (*ARMS, "free-prey")}
HUNTER = {
    mark: StepKind(
        "action",
        mark,
        say_hunter,
        counts=("moves",) if mark == "open" else ("moves", "iterations"),
        checks=(*INVARIANTS, *MEASURES),
    )
    for mark in ("open", *REPLIES)
}
FINISH = StepKind("end", "end", say_finish, checks=(*INVARIANTS, CAUGHT), prints=outcome)
ENDLESS = {loop: StepKind("end", loop, say_endless, prints=outcome) for loop in OF_LOOP}
TRAPPED = StepKind(
    "end",
    "end",
    lambda _: "On a board one square wide she had no other move, and has walked into his arms.",
    checks=(CAUGHT,),
    prints=outcome,
)
