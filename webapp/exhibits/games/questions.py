"""The question that the bag and the chameleons share."""

from typing import cast

from webapp.engine.jobs import Job
from webapp.engine.outlook import Outlook
from webapp.engine.questions import Draft, QuestionKind
from webapp.exhibits.games.counts import KINDS, say_counts
from webapp.exhibits.games.meetings import Meetings, after_meeting, pair


def next_counts(mistaken_gain: int, correction: str) -> QuestionKind:
    """`correction` is for one who thinks that the third kind gains `mistaken_gain`."""

    def pose(outlook: Outlook) -> Job[Draft | None]:
        world = cast(Meetings, outlook.world)
        futures = [] if outlook.now.kind == "choice" else (yield from outlook.rises("iterations"))
        if not futures:
            return None
        played, gainer = futures[0], futures[0].state["gained"]
        also = "The guard for that pair is true too, so the program may pick it."
        right = {say_counts(frame.state["counts"]): also for frame in futures}
        right[say_counts(played.state["counts"])] = played.say

        # Each pair comes with the same miscount, so that the odd one out is not the answer.
        wrong = []
        for kind in sorted(range(len(KINDS)), key=lambda kind: kind != gainer):
            if min(after := world.after(kind)) >= 0:
                names = " and ".join(KINDS[other] for other in pair(kind))
                wrong += [
                    (say_counts(after), f"That takes {names}, but the guard for them is false."),
                    (say_counts(after_meeting(world.counts, kind, mistaken_gain)), correction),
                ]
        return Draft("What are the counts after the next move?", right, wrong, played.step)

    return QuestionKind("counts", "What are the counts after this move?", pose)
