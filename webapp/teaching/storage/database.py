"""Transactions on SQLite or PostgreSQL, in a schema that is brought up to date before first use.

Nothing here holds up other viewers for long: psycopg yields while it waits, and a busy SQLite is
waited for by sleeping. Keep long work outside a transaction, since SQLite has one writer at a time.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc, make_url

from webapp.engine.errors import BadInput, Unavailable
from webapp.teaching.storage.migrations import migrate

PATIENCE = 5  # seconds, for a lock or a connection
SQLITE_BLOCKS = 0.02  # seconds for which SQLite itself may wait, stalling the process


class Database:
    def __init__(self, url: str | URL) -> None:
        self.engine = open_engine(url)
        self._migrated = False

    @classmethod
    def in_folder(cls, folder: Path) -> "Database":
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        except OSError as error:
            problem = f"Cannot keep data in {folder}: {error.strerror}."
            raise BadInput("data", f"{problem} Pick another folder with --data.") from None
        return cls(URL.create("sqlite", database=str(folder / "truthify.db")))

    def reading(self) -> AbstractContextManager[Connection]:
        self.prepare()
        return self._transaction(writes=False)

    def writing(self) -> AbstractContextManager[Connection]:
        """Commits when the block ends, and rolls back if it raises."""
        self.prepare()
        return self._transaction(writes=True)

    def prepare(self) -> None:
        """Migrate, unless that is done. A database that was away at start gets it on return."""
        if not self._migrated:
            with self._transaction(writes=True) as connection:
                migrate(connection)
            self._migrated = True

    @contextmanager
    def _transaction(self, writes: bool) -> Iterator[Connection]:
        try:
            with self.engine.begin() as connection:
                if connection.dialect.name == "sqlite":
                    wait_for_sqlite(connection.connection, "BEGIN IMMEDIATE" if writes else "BEGIN")
                yield connection
        except (exc.IntegrityError, exc.ProgrammingError, exc.DataError):
            raise
        except (exc.DBAPIError, exc.TimeoutError, sqlite3.DatabaseError) as error:
            raise Unavailable from error


def open_engine(given: str | URL) -> Engine:
    example = "--database must be like postgresql://user:password@host/name or sqlite:///file.db."
    try:
        url = make_url(given)
    except (exc.ArgumentError, ValueError):
        raise BadInput("database", example) from None
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        options = {"timeout": SQLITE_BLOCKS, "isolation_level": None}
        engine = create_engine(url, connect_args=options, hide_parameters=True)
        event.listen(engine, "connect", tune_sqlite)
        return engine
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise BadInput("database", example)
    try:
        return create_engine(
            url.set(drivername="postgresql+psycopg"),
            connect_args={"connect_timeout": PATIENCE, "tcp_user_timeout": PATIENCE * 1000},
            pool_size=10,
            pool_timeout=PATIENCE,
            pool_pre_ping=True,
            hide_parameters=True,
        )
    except ImportError:
        raise BadInput("database", "PostgreSQL needs: pip install 'truthify[cluster]'") from None


def tune_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # A commit reaches the system before it returns, so it outlives the process with no disk wait.
    for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON"):
        wait_for_sqlite(connection, f"PRAGMA {pragma}")


def wait_for_sqlite(connection: Any, statement: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            connection.execute(statement).close()
            return
        except sqlite3.OperationalError as error:
            if "BUSY" not in error.sqlite_errorname or time.monotonic() > deadline:
                raise
            time.sleep(SQLITE_BLOCKS)


def upsert(connection: Connection, table: Table, **values: object) -> None:
    """Insert a row, or change the given columns of the one with the same primary key."""
    connection.execute(upserting(connection.dialect.name, table, tuple(values)), values)


@cache
def upserting(dialect: str, table: Table, columns: tuple[str, ...]) -> Any:
    insert = import_module(f"sqlalchemy.dialects.{dialect}").insert(table)
    changes = {name: insert.excluded[name] for name in columns}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes)
