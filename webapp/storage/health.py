"""What is wrong with a database: for the log, once, and for whoever asks until it is mended."""

import logging
from time import monotonic
from typing import Literal

Fault = Literal["locked", "full", "damaged", "unusable"]

REMIND_EVERY = 60  # seconds


class Health:
    def __init__(self) -> None:
        self.fault: Fault | None = None
        self._failed = 0.0
        self._logged: tuple[str, float] = "", 0.0

    def failed(self, fault: Fault | None, words: str) -> None:
        """With no `fault`, the database is only away."""
        self._failed = now = monotonic()
        if self.fault != "damaged":
            self.fault = fault or self.fault
        if words != self._logged[0] or now > self._logged[1] + REMIND_EVERY:
            logging.error("The database failed: %s", words)
            self._logged = words, now

    def wrote(self) -> None:
        """A damaged page stays damaged, however many others can be written."""
        if self.fault and self.fault != "damaged":
            logging.warning("The database can be written again.")
            self.fault, self._logged = None, ("", 0.0)

    @property
    def worth_trying(self) -> bool:
        """By an empty write. That succeeds on a full disk too, so there real ones get a minute."""
        if self.fault == "full":
            return monotonic() > self._failed + REMIND_EVERY
        return self.fault in ("locked", "unusable")
