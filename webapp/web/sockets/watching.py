"""The message `watch`, answered by the student's sheet, and then by `queued` and `graded`."""

from typing import Any

from msgspec import Struct

from webapp.teaching.access import Visitor
from webapp.teaching.homework.work import Opened
from webapp.web.routes.assignments import find_assignment
from webapp.web.services import Services, services
from webapp.web.sockets.messages import Messages
from webapp.web.sockets.peer import Peer
from webapp.web.sockets.watchers import Watcher

messages = Messages()


class Watch(Struct):
    homework: str
    key: str


@messages.on("watch", Watch)
def watch(peer: Peer, message: Watch) -> dict[str, Any]:
    site: Services = services()
    site.rates.student_messages.spend(peer.sid)
    assignment = find_assignment(message.homework)

    def opened() -> Opened:
        student = site.access.member(
            Visitor(peer.address, message.key), assignment.course, "student"
        )
        with site.database.reading() as connection:
            return Opened(connection, assignment, student.id)

    if (now := opened()).sheet and now.places:
        site.watchers.add(
            peer.sid, Watcher(now.sheet.id, now.places, lambda: opened().for_student())
        )
    return now.for_student()
