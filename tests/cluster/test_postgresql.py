"""What PostgreSQL must do that SQLite's one writer gives for nothing."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from msgspec.structs import replace
from sqlalchemy import text

from tests.cluster.services import until
from tests.rooms import TYPED, Lecture
from webapp.engine.errors import Unavailable
from webapp.storage import database as module
from webapp.storage.database import Database
from webapp.storage.locks import lock
from webapp.storage.schema import metadata
from webapp.teaching.rooms import store


@pytest.fixture
def database(database_url, monkeypatch):
    monkeypatch.setattr(module, "PATIENCE", 60)
    opened = Database(database_url)
    yield opened
    opened.engine.dispose()


@pytest.fixture
def room(database):
    with database.writing() as connection:
        return store.create(connection, "/hanoi")[0]


def test_two_servers_that_migrate_at_once_make_exactly_the_schema(start, postgres, database):
    with database.engine.connect() as gate:
        gate.execute(text("BEGIN"))
        lock(gate, "schema")
        here, there = start(), start()
        until(lambda: postgres.waiting_for_locks() == 2)
    with Lecture(here) as lecture:
        lecture.teacher().do("ask", TYPED)
        assert lecture.student(server=there).vote("a") == {}
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    assert here.log() == there.log() == ""


def test_a_transaction_that_raises_leaves_nothing_even_on_a_connection_that_has_read(database):
    with database.reading() as connection:
        assert store.find(connection, "KQM742") is None
    with pytest.raises(KeyError), database.writing() as connection:
        room, _ = store.create(connection, "/hanoi")
        raise KeyError
    with database.reading() as connection:
        assert store.find(connection, room.code) is None


def test_the_teacher_waits_for_votes_under_way_and_later_votes_wait_for_the_teacher(
    postgres, database, room
):
    def end():
        with database.writing() as connection:
            store.save(connection, room, replace(room, ended=True))

    def hold():
        with database.writing() as connection:
            return store.load(connection, room.code, hold=True)

    with ThreadPoolExecutor() as threads, database.writing() as voting:
        store.load(voting, room.code, hold=True)
        threads.submit(end)
        until(lambda: postgres.waiting_for_locks() == 1)
        late = threads.submit(hold)
        until(lambda: late.done() or postgres.waiting_for_locks() == 2)
    assert late.result().ended


def test_a_server_that_falls_silent_in_mid_vote_does_not_keep_its_room_locked(
    database_url, database, room, monkeypatch
):
    with monkeypatch.context() as hasty:
        hasty.setattr(module, "PATIENCE", 1)
        silent = Database(database_url)
    with pytest.raises(Unavailable), silent.writing() as voting:
        store.load(voting, room.code, hold=True)
        with database.writing() as connection:
            assert store.save(connection, room, replace(room, ended=True))


def test_the_first_use_after_a_restart_works(postgres, database, room):
    with postgres.stopped():
        pass
    with database.reading() as connection:
        assert store.load(connection, room.code) == room
