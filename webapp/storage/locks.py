"""Named locks that last until a writing transaction ends. SQLite's one writer needs none."""

from sqlalchemy import Connection, text

SHARED = text("SELECT pg_advisory_xact_lock_shared(hashtextextended(:name, 0))")
ALONE = text("SELECT pg_advisory_xact_lock(hashtextextended(:name, 0))")


def lock(connection: Connection, name: str, shared: bool = False) -> None:
    """Granted in order of asking. A row's lock is not: a stream of sharers can keep it for ever."""
    if connection.dialect.name == "postgresql":
        connection.execute(SHARED if shared else ALONE, {"name": name})
