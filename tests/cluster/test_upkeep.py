"""Upgrading on PostgreSQL, and the manual's commands for backing up and restoring."""

import os
import subprocess

import pytest
import requests
from sqlalchemy import MetaData, create_engine, select

from tests.cluster.manual import blocks, filled
from tests.cluster.services import PATH, program
from tests.servers import PATIENCE, Server
from tests.teaching.databases import AUTHORIZED, expect_whole, unpack
from webapp.storage.database import Database
from webapp.storage.migrations import REVISIONS, migrate


def unpack_into(url, version, folder):
    """Gives PostgreSQL that version's schema, and the rows of its stored database."""
    ids = unpack(version, folder / "stored.db")
    source, target = create_engine(f"sqlite:///{folder}/stored.db"), Database(url).engine
    with source.connect() as reading, target.begin() as writing:
        migrate(writing, version)
        (found := MetaData()).reflect(reading, only=lambda name, _: name != "alembic_version")
        for table in found.sorted_tables:
            given = [column for column in table.c if column is not table.autoincrement_column]
            if rows := [dict(row) for row in reading.execute(select(*given)).mappings()]:
                writing.execute(table.insert(), rows)
    source.dispose()
    target.dispose()
    return ids


def survives_deletion(server, ids, commands, **variables):
    def run(command):
        environment = os.environ | {"PATH": PATH, **variables}
        subprocess.run(command, shell=True, check=True, cwd=server.folder, env=environment)

    back_up, restore = commands
    made = server.post("/api/lessons", data="# The latest change").json()
    run(back_up)
    for path in (f"rooms/{ids['rooms']}", f"homework/{ids['homework']}"):
        assert requests.delete(f"{server.url}/api/{path}", headers=AUTHORIZED, timeout=PATIENCE).ok
    server.kill()
    run(restore)
    expect_whole(server.start(), ids)
    assert server.get(f"/lessons/{made['id']}.md").text == "# The latest change"


@pytest.mark.parametrize("version", REVISIONS[:-1])
def test_a_database_of_each_older_version_opens_whole(start, database_url, tmp_path, version):
    ids = unpack_into(database_url, version, tmp_path)
    expect_whole(start(), ids)


def test_postgresql_is_backed_up_in_use_and_restored_whole(start, database_url, tmp_path):
    ids = unpack_into(database_url, REVISIONS[-1], tmp_path)
    survives_deletion(start(), ids, blocks("PostgreSQL", "sh"), TRUTHIFY_DATABASE=database_url)


def test_sqlite_is_backed_up_in_use_and_restored_whole(tmp_path):
    program("sqlite3")
    ids = unpack(REVISIONS[-1], tmp_path / "truthify.db")
    commands = [filled(each, {"/var/lib/truthify": tmp_path}) for each in blocks("SQLite", "sh")]
    with Server(tmp_path) as server:
        survives_deletion(server, ids, commands)
