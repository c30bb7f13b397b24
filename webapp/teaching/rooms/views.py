"""What each role is told of a poll. Nothing else decides who sees an answer or a tally."""

from typing import Any, Literal

from webapp.teaching.rooms.room import Poll
from webapp.teaching.rooms.votes import Tally, winner

Role = Literal["student", "screen", "teacher"]


def poll_view(poll: Poll, rounds: list[Tally], role: Role) -> dict[str, Any]:
    question = poll.question
    view = {
        "id": str(poll.number),
        "round": poll.round,
        "phase": poll.phase,
        "kind": question.kind,
        "text": question.text,
        "options": question.options,
        "code": question.code,
        "answered": sum(rounds[-1].values()),
    }
    if role != "teacher" and poll.phase != "revealed":
        return view
    return view | {
        "tally": rounds[-1],
        "earlier": rounds[0] if poll.round > 1 else None,
        "right": question.right,
        "reasons": question.reasons,
        "move": winner(rounds) if question.moves else None,
    }
