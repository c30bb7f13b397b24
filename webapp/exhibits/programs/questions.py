"""The question that the two sorting programs share: where an iteration leaves the markers."""

from collections.abc import Mapping

from webapp.engine.frames import Frame
from webapp.engine.jobs import Job
from webapp.engine.outlook import Outlook
from webapp.engine.questions import Draft, QuestionKind
from webapp.engine.words import listed


def markers(names: str, moves: Mapping[tuple[int, ...], str]) -> QuestionKind:
    """`moves` has each way in which the markers might move, and when that is called for."""

    def spell(frame: Frame, move: tuple[int, ...]) -> str:
        places = zip(names, move, strict=True)
        return ", ".join(f"{name} = {frame.state[name] + by}" for name, by in places)

    def pose(outlook: Outlook) -> Job[Draft | None]:
        now = outlook.now
        evaluated = yield from outlook.guards()
        if not evaluated or len(evaluated[1]) == 1 or outlook.run.address.flaw:
            return None
        futures = yield from outlook.rises("iterations")
        if not futures:
            return None
        right = [spell(frame, (0,) * len(names)) for frame in futures]
        reasons = {spell(now, move): when for move, when in moves.items()}
        either = "More than one guard is true, and the program may take any of them."
        reasons |= dict.fromkeys(right, either if right[1:] else evaluated[0].say)
        text = f"Where are {listed(names, 'and')} after this iteration?"
        return Draft.one_of(text, reasons, right, futures[0].step, code=True)

    return QuestionKind("markers", "Where do the markers go?", pose)
