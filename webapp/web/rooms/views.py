"""ROOM, as each role gets it. static/js/features/classroom/types.js describes its fields."""

from typing import Any

from webapp.exhibits import read_link
from webapp.teaching.questions import question_kinds
from webapp.teaching.rooms.room import Room
from webapp.teaching.rooms.roster import roster
from webapp.teaching.rooms.views import Role, poll_view
from webapp.web.rooms import lecturing
from webapp.web.rooms.actions import picture, rounds
from webapp.web.server.upkeep import database


def room_view(room: Room, role: Role) -> dict[str, Any]:
    shown = picture(room.link)
    view = {
        "version": room.version,
        "link": room.link,
        "frame": shown.frame,
        "question": room.poll and poll_view(room.poll, rounds(room), role),
        "run": shown.run,
        "tails": shown.tails,
        "extent": None if room.asking else shown.extent,
        "slide": lecturing.view(room, role),
        "recalls": room.recalls,
        "ended": room.ended,
    }
    if role == "student":
        return view
    with database().reading() as connection:
        present = roster(connection, room.code)
    action = lecturing.next_action(room)
    return view | {
        "blank": room.blank,
        "next": action and action.title,
        "kinds": question_kinds(read_link(room.link).address),
        "here": present.here,
        "reached": present.reached,
        "names": present.names if role == "teacher" else [],
    }
