"""An audience is this process's members of one room, whom it keeps up to date with the database.

The queue between servers only says that a room has changed. An audience also looks for itself, so
a lost announcement costs a second, and votes and arrivals need no announcement at all.
"""

import logging
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from time import monotonic

import gevent
from gevent.event import Event

from webapp.engine.errors import Later
from webapp.teaching.access import Access
from webapp.teaching.rooms import roster
from webapp.teaching.rooms.room import Room
from webapp.teaching.rooms.service import Rooms
from webapp.teaching.rooms.views import Role, RoomView
from webapp.web.routes.replies import refusal
from webapp.web.server.pacing import Pacer
from webapp.web.sockets.connections import Sockets
from webapp.web.sockets.peer import Peer

# In seconds.
GAP = 0.05  # at least, between pushes: faster changes are coalesced
BUSY = 0.25  # between looks, while votes come in or someone is behind
QUIET = 1.0

BEHIND = 2  # unread messages, past which a client is slow


@dataclass
class Member:
    code: str
    role: Role
    student: str | None = None
    key: str = ""  # with which a leader joined
    has: RoomView | None = None  # what it was last sent

    def awaits(self, room: Room) -> bool:
        """Leaders also hear of votes and arrivals, which leave the version as it is."""
        if self.has is None or self.has["version"] < room.version:
            return True
        return self.role != "student" and self.has["version"] == room.version


class Audiences:
    """Those of all the rooms that have a member here."""

    def __init__(self, rooms: Rooms, access: Access, sockets: Sockets, pacer: Pacer) -> None:
        self.rooms, self.access, self.sockets, self._pacer = rooms, access, sockets, pacer
        self.members: dict[str, Member] = {}  # by client
        self._by_code: dict[str, Audience] = {}

    def enter(self, peer: Peer, member: Member, room: Room) -> RoomView:
        """Returns the room as the member sees it. Every later change is pushed."""
        view = self.rooms.view(room, member.role)
        self.leave(peer.sid)
        if not peer.left:  # It may have, while its frame was being found.
            if room.code not in self._by_code:
                self._by_code[room.code] = Audience(self, room)
                gevent.spawn(self._keep, self._by_code[room.code])
            self.members[peer.sid] = self._by_code[room.code].members[peer.sid] = member
            member.has = view
        return view

    def leave(self, sid: str) -> None:
        if (member := self.members.pop(sid, None)) and (audience := self._by_code.get(member.code)):
            audience.members.pop(sid, None)
            if member.student:
                audience.departed.add(member.student)

    def wake(self, code: str) -> None:
        """The room has changed."""
        if audience := self._by_code.get(code):
            audience.changed.set()

    def _keep(self, audience: "Audience") -> None:
        while audience.members or audience.departed:
            changed = audience.wait()
            with self._pacer.serving(("rooms", audience.code), asked=False):
                audience.look()
            if changed:
                gevent.sleep(GAP)
        del self._by_code[audience.code]


class Audience:
    def __init__(self, among: Audiences, room: Room) -> None:
        self._among, self._rooms, self._sockets = among, among.rooms, among.sockets
        self.code = room.code
        self.members: dict[str, Member] = {}
        self.departed: set[str] = set()
        self.changed = Event()
        self._marked = monotonic()  # when its students were last marked as present
        self._removals = room.removals
        self._busy = True

    def wait(self) -> bool:
        """Until it is time to look. Returns whether a change was announced."""
        changed = self.changed.wait(BUSY if self._busy else QUIET)
        self.changed.clear()
        return changed

    def look(self) -> None:
        try:
            if found := self._rooms.find(self.code):
                self._show(found.room)
            else:
                self._dismiss(self.members, "deleted")
                self.departed.clear()
        except Exception as error:  # The class goes on as soon as the trouble is over.
            self._report(error)

    def _show(self, room: Room) -> None:
        self._busy = room.asking
        if room.removals != self._removals:
            here = {sid: member.student for sid, member in self.members.items() if member.student}
            kept, self._removals = self._rooms.students(self.code), room.removals
            self._dismiss((sid for sid, student in here.items() if student not in kept), "removed")
        self._update(room, "student")
        gevent.sleep()  # The students' sockets go first.
        self._mark_present()
        self._dismiss_revoked()
        self._update(room, "screen")
        self._update(room, "teacher")

    def _update(self, room: Room, role: Role) -> None:
        waiting = {
            sid: one for sid, one in self.members.items() if one.role == role and one.awaits(room)
        }
        # A slow client is passed over, and gets the latest view once it has caught up.
        due = {sid: one for sid, one in waiting.items() if self._sockets.backlog(sid) <= BEHIND}
        self._busy |= len(due) < len(waiting)
        if not due:
            return
        view = self._rooms.view(room, role)
        # What a run's frames share is most of the bytes, and goes only to those who lack it.
        batches: dict[bool, list[str]] = defaultdict(list)
        for sid, member in due.items():
            # It may have joined again, and been given a later view, while this one was made.
            if member.awaits(room) and member.has != view:
                batches[member.has is not None and member.has["run"] == view["run"]].append(sid)
                member.has = view
        without_run = {name: part for name, part in view.items() if name != "run"}
        self._sockets.push(batches[False], "room", view)
        self._sockets.push(batches[True], "room", without_run)

    def _mark_present(self) -> None:
        due = monotonic() > self._marked + roster.MARK_EVERY
        if due or self.departed:
            here = {member.student for member in self.members.values() if member.student}
            gone, self.departed = self.departed - here, set()
            self._rooms.mark_present(self.code, here if due else (), gone)
        if due:
            self._marked = monotonic()

    def _dismiss_revoked(self) -> None:
        keys = {sid: member.key for sid, member in self.members.items() if member.key}
        still_leads = self._among.access.still_leads
        if revoked := {key for key in set(keys.values()) if not still_leads(key, self.code)}:
            self._dismiss((sid for sid, key in keys.items() if key in revoked), "revoked")

    def _dismiss(self, which: Iterable[str], event: str) -> None:
        self._sockets.push(sids := list(which), event, {})
        for sid in sids:
            self._among.leave(sid)

    def _report(self, error: Exception) -> None:
        told = [sid for sid, member in self.members.items() if member.has]
        if told and not isinstance(error, Later):
            logging.error("A class could not be shown", exc_info=error)
            error = Later("Something went wrong on the server.")
        self._sockets.push(told, "trouble", {"error": refusal(error)})
        for member in self.members.values():
            member.has = None
        self.departed.clear()
        self._busy = False
