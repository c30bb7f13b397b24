import sqlite3
import subprocess
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select, text

from tests.servers import ROOT, Server
from tests.teaching.databases import expect_whole, unpack
from webapp.engine.errors import BadInput, Unavailable
from webapp.storage import database as module
from webapp.storage.database import Database, upsert
from webapp.storage.migrations import REVISIONS, revision
from webapp.storage.schema import metadata, rooms

ROW = {"code": "KQM742", "key_digest": "", "version": 1, "state": {}, "created": 0, "used": 0}


@pytest.fixture
def database(tmp_path):
    return Database.in_folder(tmp_path / "données 100%")


def test_the_migrations_make_exactly_the_schema(database):
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert revision(connection) == REVISIONS[-1]


@pytest.mark.parametrize("version", REVISIONS)
def test_a_stored_database_of_each_version_opens_whole(tmp_path, version):
    ids = unpack(version, tmp_path / "truthify.db")
    with Server(tmp_path) as server:
        expect_whole(server, ids)


def test_servers_that_migrate_at_once_all_succeed(tmp_path):
    script = (
        "import sys, pathlib, alembic.command;"
        "from webapp.storage.database import Database;"
        "print(flush=True); input(); Database.in_folder(pathlib.Path(sys.argv[1])).prepare()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": ROOT}
    racers = [subprocess.Popen([sys.executable, "-c", script, tmp_path], **pipes) for _ in range(3)]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        racer.stdin.write(b"\n")
        racer.stdin.flush()
    for racer in racers:
        racer.communicate()
    assert [racer.returncode for racer in racers] == [0, 0, 0]


def test_a_transaction_that_raises_leaves_nothing(database):
    with pytest.raises(KeyError), database.writing() as connection:
        upsert(connection, rooms, **ROW)
        raise KeyError
    with database.reading() as connection:
        assert connection.scalar(select(func.count()).select_from(rooms)) == 0


def test_upsert_replaces_the_row_with_the_same_key(database):
    with database.writing() as connection:
        upsert(connection, rooms, **ROW)
        upsert(connection, rooms, **ROW | {"version": 2})
        assert connection.scalars(select(rooms.c.version)).all() == [2]


def test_a_locked_database_is_unavailable_until_it_is_released(database, monkeypatch):
    monkeypatch.setattr(module, "PATIENCE", 0)
    database.prepare()
    other = sqlite3.connect(database.engine.url.database)
    other.execute("BEGIN IMMEDIATE")
    with pytest.raises(Unavailable), database.writing():
        pass
    other.close()
    with database.writing() as connection:
        upsert(connection, rooms, **ROW)


def test_a_database_from_a_newer_version_is_left_alone(database):
    with database.writing() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(Unavailable, match="newer Truthify"):
        Database(database.engine.url).prepare()


@pytest.mark.parametrize("url", ["rooms.db", "mysql://u:secret@localhost/x", "sqlite://"])
def test_a_wrong_database_url_is_refused_without_being_echoed(url):
    with pytest.raises(BadInput, match="must be like") as refusal:
        Database(url)
    assert "secret" not in refusal.value.message
