"""The question that the bag and the chameleons share."""

from typing import cast

from webapp.engine.jobs import Job
from webapp.engine.outlook import Outlook
from webapp.engine.questions import Draft, asks
from webapp.exhibits.games.meetings import KINDS, Counts, Meetings, pair


def spell(counts: Counts) -> str:
    return ", ".join(f"{count} {kind}" for count, kind in zip(counts, KINDS, strict=True))


@asks("counts", "What are the counts after this move?")
def counts(outlook: Outlook) -> Job[Draft | None]:
    world = cast(Meetings, outlook.world)
    futures = [] if outlook.now.kind == "choice" else (yield from outlook.rises("iterations"))
    if not futures:
        return None
    played, gainer = futures[0], futures[0].state["gained"]
    also = "The guard for that pair is true too, so the program may pick it."
    right = {spell(frame.state["counts"]): also for frame in futures}
    right[spell(played.state["counts"])] = played.say
    # Each pair comes with the same miscount, so that the odd one out is not the answer.
    slip = 1 if world.gain == 1 else -1
    gains = (
        "Two come out, but only one goes in." if slip > 0 else "Both change, so the third gains 2."
    )
    wrong = []
    for kind in sorted(range(len(KINDS)), key=lambda kind: kind != gainer):
        if min(after := world.after(kind)) >= 0:
            names = " and ".join(KINDS[other] for other in pair(kind))
            wrong.append((spell(after), f"That takes {names}, but the guard for them is false."))
            wrong.append((spell(tuple(n + slip * (k == kind) for k, n in enumerate(after))), gains))
    return Draft("What are the counts after the next move?", right, wrong, played.step)
