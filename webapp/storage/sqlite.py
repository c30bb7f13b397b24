"""SQLite, set up so that a busy database is waited for by sleeping, and holds up no viewer."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event

from webapp.storage.health import Fault

# SQLite itself may wait this long in a read, which stalls the process but is seldom needed.
BLOCKS_MILLISECONDS = 20
RETRY = 0.01  # seconds

FAULTS: dict[int, Fault] = {
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_IOERR: "full",
    sqlite3.SQLITE_CORRUPT: "damaged",
}


class SQLite:
    def __init__(self, url: URL, patience: float) -> None:
        self._path, self._patience = Path(url.database or ""), patience
        self._file: os.stat_result | None = None  # the one that was first opened
        self._writer = threading.Lock()
        options = {"isolation_level": None}
        self.engine = create_engine(url, connect_args=options, hide_parameters=True)
        event.listen(self.engine, "connect", self._tune)

    def _tune(self, connection: sqlite3.Connection, _: object) -> None:
        # A commit reaches the system before it returns, so it outlives the process with no wait.
        durable = "journal_mode = WAL", "synchronous = NORMAL"
        for pragma in (*durable, "foreign_keys = ON", "secure_delete = ON"):
            insist(connection, f"PRAGMA {pragma}", self._patience)
        self._file = self._file or self._path.stat()

    @contextmanager
    def turn(self, writes: bool, patience: float) -> Iterator[None]:
        """Writers wait here, or a locked file would have them take every connection."""
        if writes and not self._writer.acquire(timeout=patience):
            error = sqlite3.OperationalError("database is locked")
            error.sqlite_errorcode = sqlite3.SQLITE_BUSY
            raise error
        try:
            yield
        finally:
            if writes:
                self._writer.release()

    def begin(self, connection: Connection, writes: bool, patience: float) -> None:
        driver: Any = connection.connection.driver_connection
        if writes:
            insist(driver, "BEGIN IMMEDIATE", patience)
            self.check()
        else:
            driver.execute("BEGIN")  # This takes no lock.

    def check(self) -> None:
        """SQLite would go on writing to a file that has been deleted, and all of it be lost."""
        with suppress(OSError):
            if self._file is None or os.path.samestat(self._file, self._path.stat()):
                return
        raise sqlite3.OperationalError(f"{self._path} has been deleted or replaced")

    def erase_deleted(self) -> None:
        """The log holds old pages until it is emptied, which another process can delay."""
        with self.turn(True, self._patience), self.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def fault(self, error: BaseException) -> Fault:
        primary = getattr(error, "sqlite_errorcode", 0) & 0xFF
        return FAULTS.get(primary, "unusable")


def insist(connection: Any, statement: str, patience: float) -> None:
    deadline = time.monotonic() + patience
    connection.execute("PRAGMA busy_timeout = 0").close()
    try:
        while True:
            try:
                connection.execute(statement).close()
                return
            except sqlite3.OperationalError as error:
                if "BUSY" not in error.sqlite_errorname or time.monotonic() > deadline:
                    raise
                time.sleep(RETRY)
    finally:
        connection.execute(f"PRAGMA busy_timeout = {BLOCKS_MILLISECONDS}").close()
