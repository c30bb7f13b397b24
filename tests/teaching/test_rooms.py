import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from sqlalchemy import func, select, update

from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.storage import schema
from webapp.storage.database import Database
from webapp.teaching.rooms import record, roster, store, votes
from webapp.teaching.rooms.codes import DIGITS, LETTERS, new_code, read_code, spoken
from webapp.teaching.rooms.room import Slide, asked, led
from webapp.teaching.rooms.typed_question import typed_question

QUESTION = typed_question("Which?", ["This", "That"], ["a"], {})
codes = st.from_regex(f"[{LETTERS}]{{3}}[{DIGITS}]{{3}}", fullmatch=True)


@pytest.fixture
def connection(tmp_path):
    with Database.in_folder(tmp_path).writing() as opened:
        yield opened


@given(codes)
def test_a_code_is_read_however_it_is_written(code):
    for typed in (
        spoken(code).lower(),
        f" {'-'.join(code)}.\n",
        "".join(chr(ord(c) + 0xFEE0) for c in code),
        f"http://10.0.0.5:8000/r/{code}?utm_source=x",
        code.translate(str.maketrans("01258SZGL", "olzSB526I")),
    ):
        assert read_code(typed) == code


def test_a_new_code_reads_as_itself():
    assert all(read_code(code := new_code()) == code for _ in range(100))


@pytest.mark.parametrize("typed", ["", "KQM", "KQM 7421", "742 KQM", "KQM ７４é", "\0"])
def test_anything_else_is_told_what_a_code_looks_like(typed):
    with pytest.raises(BadInput, match="three letters and three digits"):
        read_code(typed)


def test_a_change_to_a_room_that_has_moved_on_is_not_saved(connection):
    room, _ = store.create(connection, "/hanoi")
    first = store.save(connection, room, led(room, "/queens"))
    assert store.save(connection, room, led(room, "/permute")) is None
    assert store.load(connection, room.code) == first and first.version == room.version + 1


def test_a_slide_stays_until_another_is_led(connection):
    room, _ = store.create(connection, "/hanoi")
    store.save(connection, room, led(replace(room, slide=Slide("loops", 3)), "/hanoi?step=1"))
    assert store.load(connection, room.code).slide == Slide("loops", 3)


def test_each_run_is_listed_once_at_its_last_step_with_its_questions(connection):
    room, _ = store.create(connection, "/hanoi")
    for link in ("/hanoi?step=1", "/hanoi?step=2", "/queens", "/queens?step=5"):
        room = store.save(connection, room, asked(led(room, link), QUESTION))
    found = [(each.link, len(each.polls)) for each in record.shown(connection, room.code)]
    assert found == [("/hanoi?step=2", 2), ("/queens?step=5", 2)]


def test_an_old_room_expires_with_all_that_it_holds(connection):
    for days in (limits.ROOM_DAYS + 1, limits.ROOM_DAYS - 1):
        room, _ = store.create(connection, "/hanoi")
        room = store.save(connection, room, asked(room, QUESTION))
        roster.admit(connection, room.code, "student", None, False)
        votes.cast(connection, room, "student", "1", None, "a")
        aged = update(schema.rooms).values(used=schema.rooms.c.used - days * store.DAY)
        connection.execute(aged.filter_by(code=room.code))
    store.expire(connection)
    long_ago = schema.rooms.c.hidden - (limits.HIDDEN_DAYS + 1) * store.DAY
    connection.execute(update(schema.rooms).values(hidden=long_ago))
    store.expire(connection)
    assert store.find(connection, room.code).over
    for table in (schema.rooms, schema.students, schema.showings, schema.polls, schema.votes):
        assert connection.scalar(select(func.count()).select_from(table)) == 1


def test_a_full_room_takes_back_its_own_and_others_when_one_leaves(connection, monkeypatch):
    monkeypatch.setattr(limits, "STUDENTS_IN_ROOM", 2)
    code = store.create(connection, "/hanoi")[0].code
    for student in "aba":
        roster.admit(connection, code, student, None, False)
    with pytest.raises(BadInput, match="full"):
        roster.admit(connection, code, "c", None, False)
    roster.mark(connection, code, ["b"], here=False)
    roster.admit(connection, code, "c", None, False)


def test_the_second_round_decides_a_move_and_the_first_breaks_a_tie():
    assert votes.winner([{"a": 9, "b": 0}, {"a": 1, "b": 2}]) == "b"
    assert votes.winner([{"a": 0, "b": 9}, {"a": 2, "b": 2}]) == "b"
    assert votes.winner([{"a": 0, "b": 0}]) == "a"
