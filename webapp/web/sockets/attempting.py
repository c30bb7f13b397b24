"""The message `attempt`: an answer to the exercise that a class is on."""

from typing import Any

from msgspec import Struct

from webapp.engine.errors import BadInput, Denied
from webapp.teaching.exercises import grade
from webapp.teaching.exercises.grading import with_starts
from webapp.teaching.rooms.attempts import exercise_on
from webapp.web.services import services
from webapp.web.sockets.messages import Messages
from webapp.web.sockets.peer import Peer

messages = Messages()


class Attempt(Struct):
    task: str
    answers: dict[str, str]


@messages.on("attempt", Attempt, command=True)
def attempt(peer: Peer, message: Attempt) -> dict[str, Any]:
    """A leader's answer is not counted, and nor is a check of the program as it starts."""
    site = services()
    site.rates.student_messages.spend(peer.sid)
    if (member := site.audiences.members.get(peer.sid)) is None:
        raise Denied("student", "Join the class before you answer.")
    found = exercise_on(site.library, site.rooms.stored(member.code).room)
    if found is None or (task := found[0]).id != message.task:
        raise BadInput("task", "The class has moved on from this exercise.")
    graded = site.pacer.do(grade(task.exercise, message.answers))
    is_changed = with_starts(task.exercise, message.answers) != with_starts(task.exercise, {})
    if member.student and is_changed:
        site.rooms.record_attempt(member.code, member.student, task.id, graded)
    return {"grade": graded}
