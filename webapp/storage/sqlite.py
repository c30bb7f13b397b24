"""SQLite, set up so that a busy database is waited for by sleeping, and holds up no viewer."""

import sqlite3
import time
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event

BLOCKS = 0.02  # seconds for which SQLite itself may wait, stalling the process


def open_engine(url: URL, patience: float) -> Engine:
    options = {"timeout": BLOCKS, "isolation_level": None}
    engine = create_engine(url, connect_args=options, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def tune(connection: sqlite3.Connection, _: object) -> None:
        # A commit reaches the system before it returns, so it outlives the process with no wait.
        for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON"):
            insist(connection, f"PRAGMA {pragma}", patience)

    return engine


def begin(connection: Connection, writes: bool, patience: float) -> None:
    insist(connection.connection, "BEGIN IMMEDIATE" if writes else "BEGIN", patience)


def insist(connection: Any, statement: str, patience: float) -> None:
    deadline = time.monotonic() + patience
    while True:
        try:
            connection.execute(statement).close()
            return
        except sqlite3.OperationalError as error:
            if "BUSY" not in error.sqlite_errorname or time.monotonic() > deadline:
                raise
            time.sleep(BLOCKS)
