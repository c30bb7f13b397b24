"""What each role is told of a room. Nothing else decides who sees an answer or a tally."""

from collections import Counter
from typing import Any, Literal, NotRequired, TypedDict

from webapp.engine.frames import Frame
from webapp.engine.views.description import RunView
from webapp.engine.views.extent import Extent
from webapp.teaching.lessons.blocks import Note
from webapp.teaching.questions import Option, Question
from webapp.teaching.questions.answers import folded, is_right
from webapp.teaching.questions.question import Takes
from webapp.teaching.rooms.attempts import Attempts
from webapp.teaching.rooms.room import Phase, Poll
from webapp.teaching.rooms.votes import Tally, winner

Role = Literal["student", "screen", "teacher"]


ANSWERS_SHOWN = {"student": 6, "screen": 6, "teacher": 100}


class Written(TypedDict):
    """An answer that was typed, with all that differ from it only in spelling."""

    text: str
    count: int
    right: bool


class PollView(TypedDict):
    """The tallies, the answer and its reasons go only to the teacher, until they are revealed."""

    id: str
    round: int
    phase: Phase
    kind: str
    text: str
    options: list[Option]
    code: bool  # whether the options are program text
    takes: Takes
    typeset: dict[str, str]  # the HTML of those of its texts that need any
    answered: int  # in this round
    correct: NotRequired[int]  # how many of those are right
    written: NotRequired[list[Written]]  # the commonest first
    cased: NotRequired[bool]
    tally: NotRequired[Tally]
    earlier: NotRequired[Tally | None]  # the first round's, during the second
    right: NotRequired[list[str]]
    reasons: NotRequired[dict[str, str]]
    move: NotRequired[str | None]  # at a choice point, the option that is winning


class Heading(TypedDict):
    title: str
    beat: int  # at which its slide opens


class SlideView(TypedDict):
    """A beat of a lecture, as a room carries it."""

    course: str  # the lesson's title
    title: str
    html: str  # of the title, if it has maths or code
    number: int  # of the slide, from 1
    count: int
    prose: list[str]  # the passages that have been shown so far, as HTML
    pictured: bool  # whether the room's run is on show
    caption: str
    figure: dict[str, Any] | None  # the comparison or challenge that is on show in its place
    click: int  # how often the figure has been stepped
    lesson: NotRequired[str]  # for leaders
    outline: NotRequired[list[Heading]]  # for leaders
    optional: NotRequired[Heading]  # for leaders: what the clicker will next pass over
    notes: NotRequired[list[Note]]  # for the teacher alone
    clock: NotRequired[float]  # the minute at which the slide is due, for the teacher


class RoomView(TypedDict):
    version: int
    link: str
    frame: Frame
    question: PollView | None
    run: RunView  # which a push leaves out when it is as before
    tails: dict[str, list[Frame]]
    extent: Extent | None  # None while it might give an answer away
    slide: SlideView | None
    recalls: int  # how often the teacher has called everyone back
    ended: bool


class LedRoomView(RoomView):
    """What those with the key get."""

    blank: bool
    next: str | None  # what the clicker's forward button will do
    kinds: dict[str, str]  # the titles of the questions that can be asked, by name
    attempts: Attempts | None  # while the class is on an exercise
    here: int
    reached: bool  # whether another device than the server has ever joined
    names: list[str]  # for the teacher alone


def poll_view(poll: Poll, rounds: list[Tally], role: Role) -> PollView:
    question = poll.question
    view: PollView = {
        "id": str(poll.number),
        "round": poll.round,
        "phase": poll.phase,
        "kind": question.kind,
        "text": question.text,
        "options": question.options,
        "code": question.code,
        "takes": question.takes,
        "typeset": question.typeset_with(),
        "answered": sum(rounds[-1].values()),
    }
    if role != "teacher" and poll.phase != "revealed":
        return view
    return view | {
        "tally": by_option(question, rounds[-1]),
        "correct": sum(count for each, count in rounds[-1].items() if is_right(question, each)),
        "written": commonest(question, rounds[-1], role),
        "cased": question.cased,
        "typeset": question.typeset,
        "earlier": by_option(question, rounds[0]) if poll.round > 1 else None,
        "right": question.right,
        "reasons": question.reasons,
        "move": winner(rounds) if question.moves else None,
    }


def by_option(question: Question, tally: Tally) -> Tally:
    """Where several may be picked, an answer counts for each option in it."""
    if question.takes == "one":
        return tally
    return {
        option.id: sum(count for answer, count in tally.items() if option.id in answer.split(","))
        for option in question.options
    }


def commonest(question: Question, tally: Tally, role: Role) -> list[Written]:
    """Open answers may be long, and are many, so they are not sent to every phone."""
    if question.options or (question.takes == "open" and role == "student"):
        return []
    spellings: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for answer, count in sorted(tally.items(), key=lambda each: (-each[1], each[0])):
        counts[spellings.setdefault(folded(answer, question), answer)] += count
    return [
        {"text": text, "count": count, "right": is_right(question, text)}
        for text, count in counts.most_common(ANSWERS_SHOWN[role])
    ]
