"""The questions of `farm`."""

from webapp.engine.jobs import Job
from webapp.engine.outlook import Outlook
from webapp.engine.questions import Draft, asks
from webapp.engine.running.tally import END
from webapp.exhibits.games.board import distance
from webapp.exhibits.games.farm.steps import BIRDS

FATES = ("Both are caught", "Just one is caught", "Neither is ever caught")  # by birds left free


@asks("caught", "Will the birds be caught?", opening=True)
def caught(outlook: Outlook) -> Job[Draft | None]:
    address = outlook.run.address
    if address.me or address.choose or not all(outlook.now.state[bird] for bird in BIRDS):
        return None
    last = yield from outlook.at(END)
    free = sum(last.state[bird] is not None for bird in BIRDS)
    why = (
        "Each hunter starts an even distance from its bird, and every round keeps it even. "
        "A capture needs a distance of 1."
        if free
        else "Each hunter starts an odd distance from its bird, and so can land on it."
    )
    reasons = dict.fromkeys(FATES, why)
    reasons[FATES[1]] = "The two chases are mirror images, so they end alike."
    return Draft.one_of("What becomes of the two birds?", reasons, [FATES[free]], last.step)


@asks("parity", "Odd or even after this round?")
def parity(outlook: Outlook) -> Job[Draft | None]:
    now = outlook.now
    rounds = now.counters["iterations"]
    between_rounds = now.counters["moves"] == rounds
    futures = (yield from outlook.rises("iterations")) if between_rounds else []
    if not (futures and all(frame.state[bird] for frame in futures for bird in BIRDS)):
        return None
    hunter, bird = ("farmer", "wife")[rounds // 2 % 2], BIRDS[rounds % 2]
    apart = distance(now.state[hunter], now.state[bird])
    why = "Each of their two moves changes the distance by 1, so the round changes it by 0 or 2."
    reasons = {
        "Even": why,
        "Odd": why,
        f"That depends on the {bird}": "Whichever way it steps, the distance changes by exactly 1.",
    }
    after = distance(futures[0].state[hunter], futures[0].state[bird])
    text = f"The {hunter} is {apart} from the {bird}. After this round, is that even or odd?"
    return Draft.one_of(text, reasons, ["Odd" if after % 2 else "Even"], futures[0].step)


QUESTIONS = (caught, parity)
