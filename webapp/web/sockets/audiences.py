"""A hall is this process's members of one room, whom it keeps up to date with the database.

The queue between servers only says that a room has changed. A hall also looks for itself, so a
lost announcement costs a second, and votes and arrivals need no announcement at all.
"""

import logging
from collections import defaultdict
from dataclasses import dataclass
from time import monotonic
from typing import Any

import gevent
from flask import current_app
from flask.ctx import AppContext
from gevent.event import Event

from webapp.engine.errors import Later
from webapp.teaching.rooms import roster, store
from webapp.teaching.rooms.room import Room
from webapp.teaching.rooms.views import Role
from webapp.web.rooms.views import room_view
from webapp.web.routes.replies import refusal
from webapp.web.server.upkeep import database
from webapp.web.sockets.messages import backlog, connection, farewells, push
from webapp.web.sockets.relay import listeners

# In seconds.
GAP = 0.05  # at least, between pushes: faster changes are coalesced
BUSY = 0.25  # between looks, while votes come in or someone is behind
QUIET = 1.0

BEHIND = 2  # unread messages, past which a client is slow

View = dict[str, Any]


@dataclass
class Member:
    code: str
    role: Role
    student: str | None = None
    has: View | None = None  # what it was last sent

    def awaits(self, room: Room) -> bool:
        """Leaders also hear of votes and arrivals, which leave the version as it is."""
        if self.has is None or self.has["version"] < room.version:
            return True
        return self.role != "student" and self.has["version"] == room.version


members: dict[str, Member] = {}  # by client
halls: dict[str, "Hall"] = {}  # by code


class Hall:
    def __init__(self, code: str) -> None:
        self.code = code
        self.members: dict[str, Member] = {}
        self.departed: set[str] = set()
        self.changed = Event()
        self._vouched = monotonic()
        self._busy = True

    def watch(self, context: AppContext) -> None:
        with context:
            while self.members or self.departed:
                changed = self.changed.wait(BUSY if self._busy else QUIET)
                self.changed.clear()
                try:
                    self._look()
                except Exception as error:  # The class goes on as soon as the trouble is over.
                    self._report(error)
                if changed:
                    gevent.sleep(GAP)
        del halls[self.code]

    def _look(self) -> None:
        with database().reading() as reading:
            found = store.find(reading, self.code)
        if found is None:
            self._dismiss()
            return
        self._busy = found.room.asking
        self._update(found.room, "student")
        gevent.sleep()  # The students' sockets go first.
        self._vouch()
        self._update(found.room, "screen")
        self._update(found.room, "teacher")

    def _update(self, room: Room, role: Role) -> None:
        waiting = [
            sid for sid, one in self.members.items() if one.role == role and one.awaits(room)
        ]
        # A slow client is passed over, and gets the latest view once it has caught up.
        due = {sid: self.members[sid] for sid in waiting if backlog(sid) <= BEHIND}
        self._busy |= len(due) < len(waiting)
        if not due:
            return
        view = room_view(room, role)
        # What a run's frames share is most of the bytes, and goes only to those who lack it.
        batches: dict[bool, list[str]] = defaultdict(list)
        for sid, member in due.items():
            # It may have joined again, and been given a later view, while this one was made.
            if member.awaits(room) and member.has != view:
                batches[member.has is not None and member.has["run"] == view["run"]].append(sid)
                member.has = view
        push(batches[False], "room", view)
        push(batches[True], "room", {name: part for name, part in view.items() if name != "run"})

    def _vouch(self) -> None:
        due = monotonic() > self._vouched + roster.VOUCH_EVERY
        if due or self.departed:
            here = {member.student for member in self.members.values() if member.student}
            gone, self.departed = self.departed - here, set()
            with database().writing() as writing:
                roster.mark(writing, self.code, gone, here=False)
                roster.mark(writing, self.code, here if due else (), here=True)
        if due:
            self._vouched = monotonic()

    def _dismiss(self) -> None:
        push(list(self.members), "deleted", {})
        for sid in list(self.members):
            leave(sid)
        self.departed.clear()

    def _report(self, error: Exception) -> None:
        told = [sid for sid, member in self.members.items() if member.has]
        if told and not isinstance(error, Later):
            logging.error("A class could not be shown", exc_info=error)
            error = Later("Something went wrong on the server.")
        push(told, "trouble", {"error": refusal(error)})
        for member in self.members.values():
            member.has = None
        self.departed.clear()
        self._busy = False


def enter(sid: str, member: Member, room: Room | None = None) -> View:
    """Returns the room as it is now. Every later change is pushed."""
    if room is None:
        with database().reading() as reading:
            room = store.load(reading, member.code)
    view = room_view(room, member.role)
    leave(sid)
    if connection(sid):  # It may have left while its frame was being found.
        if member.code not in halls:
            halls[member.code] = Hall(member.code)
            gevent.spawn(halls[member.code].watch, current_app.app_context())
        members[sid] = halls[member.code].members[sid] = member
        member.has = view
    return view


def leave(sid: str) -> None:
    if (member := members.pop(sid, None)) and (hall := halls.get(member.code)):
        hall.members.pop(sid, None)
        if member.student:
            hall.departed.add(member.student)


def stir(code: str) -> None:
    if hall := halls.get(code):
        hall.changed.set()


farewells.append(leave)
listeners.append(stir)
