"""Transactions on SQLite or PostgreSQL, in a schema that is brought up to date before first use.

Keep long work outside a transaction: SQLite has one writer at a time, and PostgreSQL ends a
transaction that stands idle.
"""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from threading import Lock
from typing import Any, Protocol

from sqlalchemy import URL, Connection, Engine, Table, exc, make_url

from webapp.engine.errors import BadInput, Unavailable
from webapp.storage.health import Fault, Health
from webapp.storage.migrations import REVISIONS, migrate, revision
from webapp.storage.sqlite import SQLite

# In seconds.
PATIENCE = 5  # for a connection, a lock or an answer
TRIAL_PATIENCE = 0.2  # for a lock, when a fault is tried again
UPKEEP_PATIENCE = 600  # for a statement that may go through a whole table

FAILURES = (exc.DBAPIError, exc.TimeoutError, sqlite3.DatabaseError)
EXAMPLE = "--database must be like postgresql://user:password@host/name or sqlite:///file.db."


class Backend(Protocol):
    engine: Engine

    def turn(self, writes: bool, patience: float) -> AbstractContextManager[None]:
        """What a transaction waits for before it takes a connection."""

    def begin(self, connection: Connection, writes: bool, patience: float) -> None: ...

    def check(self) -> None:
        """Raises the driver's error if what is written would be lost."""

    def erase_deleted(self) -> None: ...

    def fault(self, error: BaseException) -> Fault | None: ...


class Database:
    def __init__(self, url: str | URL) -> None:
        try:
            url = make_url(url)
        except (exc.ArgumentError, ValueError):
            raise BadInput("database", EXAMPLE) from None
        self._backend = backend(url)
        self.engine = self._backend.engine
        self._health = Health()
        self._migrated = False
        self._connecting = Lock()
        self._away = False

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
        return self._transaction(writes=False, patience=PATIENCE)

    def writing(self, upkeep: bool = False) -> AbstractContextManager[Connection]:
        """Commits when the block ends, and rolls back if it raises."""
        self.prepare()
        return self._transaction(writes=True, patience=UPKEEP_PATIENCE if upkeep else PATIENCE)

    def prepare(self) -> None:
        """Migrate, unless that is done. A database that was away at start gets it on return."""
        if self._migrated:
            return
        # Reading first, since a database that is up to date may be locked for writing.
        with self._transaction(writes=False, patience=PATIENCE) as connection:
            current = revision(connection) == REVISIONS[-1]
        if not current:
            with self._transaction(writes=True, patience=UPKEEP_PATIENCE) as connection:
                migrate(connection)
        self._migrated = True

    def erase_deleted(self) -> None:
        """Leave no trace in the files of rows that have been deleted."""
        with suppress(Unavailable), self._reporting():
            self._backend.erase_deleted()

    def fault(self) -> Fault | None:
        """Why it cannot be relied on, if it cannot. A fault that may have passed is tried again."""
        with suppress(Unavailable):
            with self._reporting():
                self._backend.check()
            if self._health.worth_trying:
                with self._transaction(writes=True, patience=TRIAL_PATIENCE):
                    pass
        return self._health.fault

    @contextmanager
    def _transaction(self, writes: bool, patience: float) -> Iterator[Connection]:
        with (
            self._reporting(),
            self._backend.turn(writes, patience),
            self._connect() as connection,
            connection.begin(),
        ):
            self._backend.begin(connection, writes, patience)
            yield connection
        if writes:
            self._health.wrote()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except (exc.IntegrityError, exc.ProgrammingError, exc.DataError):
            raise
        except FAILURES as error:
            reason = getattr(error, "orig", error)
            self._health.failed(self._backend.fault(reason), str(cause(error)))
            raise Unavailable from error

    def _connect(self) -> Connection:
        """Callers wait in order, since the pool alone would let latecomers starve the rest.

        While the database is away, one caller at a time tries it, and the others are refused.
        """
        was_away = self._away
        if not self._connecting.acquire(blocking=not was_away):
            raise Unavailable
        try:
            if self._away and not was_away:
                raise Unavailable
            connection = self.engine.connect()
        except FAILURES as error:
            if not self._away:
                logging.warning("The database is away: %s", cause(error))
            self._away = True
            raise
        finally:
            self._connecting.release()
        if self._away:
            logging.warning("The database is back.")
        self._away = False
        return connection


def backend(url: URL) -> Backend:
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return SQLite(url, PATIENCE)
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise BadInput("database", EXAMPLE)
    try:
        from webapp.storage.postgresql import PostgreSQL
    except ImportError:
        raise BadInput("database", "PostgreSQL needs: pip install 'truthify[cluster]'") from None
    return PostgreSQL(url, PATIENCE)


def cause(error: BaseException) -> BaseException:
    """The driver's own words, for the log."""
    return cause(error.__cause__) if error.__cause__ else error


def upsert(connection: Connection, table: Table, **values: object) -> None:
    """Insert a row, or change the given columns of the one with the same primary key."""
    connection.execute(upserting(connection.dialect.name, table, tuple(values)), values)


@cache
def upserting(dialect: str, table: Table, columns: tuple[str, ...]) -> Any:
    insert = import_module(f"sqlalchemy.dialects.{dialect}").insert(table)
    changes = {name: insert.excluded[name] for name in columns}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes)
