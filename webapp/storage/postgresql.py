"""PostgreSQL, set up so that neither end waits for ever when the other falls silent."""

from contextlib import AbstractContextManager, nullcontext
from math import ceil
from typing import Any, cast

import psycopg
from psycopg.pq import TransactionStatus
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc

from webapp.storage.health import Fault

CONNECTIONS = 10
FAULTS: dict[str, Fault] = {
    "53100": "full",
    "58030": "full",
    "XX001": "damaged",
    "XX002": "damaged",
}


class TimedConnection(psycopg.Connection[Any]):
    """Gives up on a database that is connected but silent, which no setting of TCP would."""

    patience: float

    def wait(self, gen: Any, interval: float = 1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, timeout or self.patience)
        except psycopg.OperationalError:
            if self.pgconn.transaction_status == TransactionStatus.ACTIVE:
                self.close()  # Its answer may yet come, and be taken for the next one's.
            raise


class PostgreSQL:
    def __init__(self, url: URL, patience: float) -> None:
        self.engine = open_engine(url, patience)

    def turn(self, writes: bool, patience: float) -> AbstractContextManager[None]:
        return nullcontext()

    def begin(self, connection: Connection, writes: bool, patience: float) -> None:
        driver = cast(TimedConnection, connection.connection.driver_connection)
        driver.patience = patience
        # Each statement sees the latest commits anyway, so BEGIN and COMMIT give a reader nothing.
        driver.autocommit = not writes

    def check(self) -> None:
        """There is no file of ours to look at."""

    def erase_deleted(self) -> None:
        """That is left to its own vacuuming."""

    def fault(self, error: BaseException) -> Fault | None:
        """None if it is only away."""
        return FAULTS.get(getattr(error, "sqlstate", ""))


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
    def connect(_dialect: object, _record: object, arguments: Any, options: Any) -> TimedConnection:
        driver = TimedConnection.connect(*arguments, **options, autocommit=True)
        driver.patience = patience
        # A server that vanishes in mid-vote must not keep its room locked.
        driver.execute(f"SET idle_in_transaction_session_timeout = {ceil(patience * 1000)}")
        return driver

    event.listen(engine, "checkout", replace_if_closed)
    return engine


def replace_if_closed(driver: TimedConnection, *_: object) -> None:
    """As after a restart. Unlike a ping, reading what has already come costs no round trip."""
    try:
        driver.pgconn.consume_input()  # the database's last words, if any
        driver.pgconn.consume_input()  # the end of the stream
    except psycopg.OperationalError as error:
        raise exc.InvalidatePoolError from error
