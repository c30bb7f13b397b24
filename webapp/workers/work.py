"""One call that a worker is to make, and what became of it."""

import threading
from collections.abc import Callable
from typing import Any

from webapp.engine.errors import Unavailable
from webapp.workers.fairness import Client
from webapp.workers.wire import pack

# In seconds.
PROGRESS_EVERY = 0.1
QUEUED_EVERY = 0.5  # Hundreds may be queued, and each look costs the server time.


class WorkerLost(Unavailable):
    """The work has no outcome. It `overran` its time, or else its worker died."""

    def __init__(self, overran: float | None = None) -> None:
        self.overran = overran is not None
        super().__init__(
            f"This took more than {overran:g} seconds of work, so it was stopped."
            if self.overran
            else "The process that was working on this stopped. Try again."
        )


class Work:
    def __init__(
        self,
        function: Callable[..., object],
        arguments: tuple[object, ...],
        client: Client,
        subject: str,
        seconds: float,
    ) -> None:
        self.call = pack((function, arguments))
        self.client, self.subject, self.seconds = client, subject, seconds
        self.progress = 0
        self.worked = 0.0  # seconds
        self.started = False
        self.long = False  # whether its first turn was not enough
        self.cancelled_at: float | None = None
        self._ended = threading.Event()
        self._value: object = None
        self._error: BaseException | None = None

    @property
    def done(self) -> bool:
        return self._ended.is_set()

    def wait(self) -> None:
        """Until it is done, or it is time to report its progress."""
        self._ended.wait(PROGRESS_EVERY if self.started else QUEUED_EVERY)

    def end(self, value: object = None, error: BaseException | None = None) -> None:
        self._value, self._error = value, error
        self._ended.set()

    def result(self) -> Any:
        if self._error:
            raise self._error
        return self._value
