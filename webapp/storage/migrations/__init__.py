"""Bringing a database's schema up to date, with Alembic."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from webapp.engine.errors import Unavailable
from webapp.storage.locks import lock

FOLDER = Path(__file__).parent
REVISIONS = sorted(file.name[:4] for file in (FOLDER / "versions").glob("[0-9]*.py"))


def migrate(connection: Connection, target: str = REVISIONS[-1]) -> None:
    """Within a writing transaction, so that of two servers one migrates and the other waits."""
    lock(connection, "schema")
    found = revision(connection)
    if found not in (None, *REVISIONS):
        raise Unavailable("A newer Truthify made this database. Upgrade this one to open it.")
    if found != target:
        # Alembic takes a fifth of a second to import, and most starts have no need of it.
        from alembic import command, config

        setup = config.Config(attributes={"connection": connection})
        setup.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
        command.upgrade(setup, target)


def revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return found
