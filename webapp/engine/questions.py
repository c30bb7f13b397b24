"""How an exhibit declares a question. webapp/teaching/questions decides which one is asked."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self, TypeAlias

from webapp.engine.jobs import Job


@dataclass(frozen=True)
class Draft:
    """A question before its options are picked and ordered. Each mapping is answer to reason.

    `right` has first what the run does. `wrong` has the likeliest mistakes first; any that happens
    to be right here is dropped. `played` is the step at which the run has shown the answer.
    """

    text: str
    right: Mapping[str, str]
    wrong: Iterable[tuple[str, str]]
    played: int
    code: bool = False  # whether the answers are program text
    order: tuple[str, ...] = ()  # all the answers, if they have an order of their own
    minor: bool = False  # whether any other question at its step is better
    given_away: bool = False  # whether the frame on screen has the answer, so that it is not asked

    @classmethod
    def one_of(
        cls,
        text: str,
        reasons: Mapping[str, str],
        right: Iterable[str],
        played: int,
        code: bool = False,
    ) -> Self:
        """Among answers that are offered, in this order, whichever of them is right."""
        rights = {answer: reasons[answer] for answer in right}
        return cls(text, rights, reasons.items(), played, code, tuple(reasons))


# It is given an Outlook, or for a program in Python or C an Ahead.
Pose: TypeAlias = Callable[[Any], Job[Draft | None]]


@dataclass(frozen=True)
class QuestionKind:
    """`pose` gives None at a step where this question does not arise. Lessons keep `name`.

    An `opening` question is about the whole run: after its start, it is asked only by name.
    """

    name: str
    title: str
    pose: Pose
    opening: bool = False


def asks(name: str, title: str, opening: bool = False) -> Callable[[Pose], QuestionKind]:
    return lambda pose: QuestionKind(name, title, pose, opening)
