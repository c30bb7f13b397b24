"""Expiry that a wrong clock cannot turn into loss.

A row that has not been used for long is hidden, and is deleted only much later. If the clock was
ahead, the row is there again as soon as the clock is right. A table needs `used` and `hidden`.
"""

import logging
import time
from typing import Any

from sqlalchemy import Column, Connection, Table, delete, exists, update

from webapp.engine import limits

DAY = 24 * 60 * 60


def is_hidden(row: Any, days: int) -> bool:
    return row.hidden is not None and row.used < time.time() - days * DAY


def expire(
    connection: Connection, table: Table, days: int, spared: Column[str] | None = None
) -> None:
    """A row never expires while its key is in the column `spared`."""
    now, hidden = time.time(), table.c.hidden
    unused = table.c.used < now - days * DAY
    if spared is not None:
        [key] = table.primary_key
        unused &= ~exists().where(spared == key)
    steps = {
        "restored, as they have not expired by today's clock": (
            update(table).where(hidden.is_not(None), ~unused).values(hidden=None)
        ),
        f"deleted, after {limits.HIDDEN_DAYS} days of being hidden": (
            delete(table).where(hidden < now - limits.HIDDEN_DAYS * DAY)
        ),
        f"hidden, after {days} days unused. If the date is wrong, they return when it is right": (
            update(table).where(hidden.is_(None), unused).values(hidden=now)
        ),
    }
    for outcome, statement in steps.items():
        if count := connection.execute(statement).rowcount:
            today = time.strftime("%Y-%m-%d", time.localtime(now))
            logging.warning("Expiry of %s on %s: %d %s.", table.name, today, count, outcome)
