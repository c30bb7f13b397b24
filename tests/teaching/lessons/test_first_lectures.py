"""A room that began one of our lectures before rooms kept a copy of their lesson."""

from hashlib import sha256

import pytest
from msgspec.structs import replace

from webapp.teaching.lessons.lectures import first_text
from webapp.teaching.lessons.library import Library
from webapp.teaching.lessons.preparing import at_once
from webapp.teaching.rooms.room import Slide
from webapp.teaching.rooms.service import Rooms

DIGESTS = {"recursion": "39e5e4391681", "loops": "a64c257e3ba9", "chase": "a2d37c78839b"}


@pytest.mark.parametrize("name", DIGESTS)
def test_the_released_texts_never_change(name):
    assert sha256(first_text(name).text.encode()).hexdigest()[:12] == DIGESTS[name]


def test_such_a_room_keeps_its_place_and_goes_on_through_the_text_that_it_began(site):
    database = site.services.database
    rooms = Rooms(database, at_once, Library(database, at_once), lambda code: None)
    code, _ = rooms.create("/hanoi", None)
    room = rooms.change(code, lambda new: replace(new, slide=Slide("recursion", 79)))
    shown = rooms.lecturing.view(room, "teacher")
    assert shown["title"] == "Practice: what gets smaller?"
    room = rooms.change(code, rooms.lecturing.next_action(room).do)
    figure = rooms.lecturing.view(room, "teacher")["figure"]
    assert (figure["name"], "solution" in figure) == ("smaller-call", True)
