"""PostgreSQL, set up so that neither end waits for ever when the other falls silent."""

from math import ceil
from typing import Any, cast

import psycopg
from psycopg.pq import TransactionStatus
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc

CONNECTIONS = 10


class Line(psycopg.Connection[Any]):
    """No setting of TCP or of the database ends the wait for one that is up, but stuck."""

    patience: float

    def wait(self, gen: Any, interval: float = 1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, timeout or self.patience)
        except psycopg.OperationalError:
            if self.pgconn.transaction_status == TransactionStatus.ACTIVE:
                self.close()  # Its answer may yet come, and be taken for the next one's.
            raise


def open_engine(url: URL, patience: float) -> Engine:
    engine = create_engine(
        url.set(drivername="postgresql+psycopg"),
        connect_args={
            "connect_timeout": ceil(patience),
            "keepalives_idle": 60,  # A firewall forgets a connection that says nothing.
            "client_encoding": "utf8",
        },
        pool_size=CONNECTIONS,
        max_overflow=0,
        pool_timeout=2 * patience,
        hide_parameters=True,
    )

    @event.listens_for(engine, "do_connect")
    def connect(_dialect: object, _record: object, arguments: Any, options: Any) -> Line:
        line = Line.connect(*arguments, **options, autocommit=True)
        line.patience = patience
        # A server that vanishes in mid-vote must not keep its room locked.
        line.execute(f"SET idle_in_transaction_session_timeout = {ceil(patience * 1000)}")
        return line

    event.listen(engine, "checkout", replace_if_closed)
    return engine


def replace_if_closed(line: Line, *_: object) -> None:
    """As after a restart. Unlike a ping, reading what has already come costs no round trip."""
    try:
        line.pgconn.consume_input()  # the database's last words, if any
        line.pgconn.consume_input()  # the end of the stream
    except psycopg.OperationalError as error:
        raise exc.InvalidatePoolError from error


def begin(connection: Connection, writes: bool, patience: float) -> None:
    line = cast(Line, connection.connection.driver_connection)
    line.patience = patience
    # Each statement sees the latest commits anyway, so BEGIN and COMMIT give a reader nothing.
    line.autocommit = not writes
