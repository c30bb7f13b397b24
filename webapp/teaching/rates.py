"""Limits on how often something may be done. Each server counts alone."""

from math import ceil
from time import monotonic

from cachetools import TTLCache

from webapp.engine import limits
from webapp.engine.errors import TooOften

MINUTE, HOUR = 60, 3600
REMEMBERED = 50_000


class Rate:
    """At most so many in each window, which opens with the first. Each subject has its own."""

    def __init__(self, what: str, most: int, seconds: int = MINUTE) -> None:
        self.what, self.most, self.seconds = what, most, seconds
        self._windows: TTLCache[tuple[str, str], list[float]] = TTLCache(REMEMBERED, seconds)

    def check(self, who: str, subject: str = "") -> None:
        count, closes = self._windows.get((who, subject), (0, 0))
        if count >= self.most:
            raise TooOften(self.what, self.most, max(1, ceil(closes - monotonic())))

    def spend(self, who: str, subject: str = "") -> None:
        self.check(who, subject)
        self._windows.setdefault((who, subject), [0, monotonic() + self.seconds])[0] += 1

    def reset(self, subject: str) -> None:
        for key in [key for key in self._windows if key[1] == subject]:
            self._windows.pop(key, None)


class Rates:
    def __init__(self) -> None:
        # For each address.
        self.creations = Rate("new rooms and lessons", limits.CREATIONS_AN_HOUR, HOUR)
        self.pictures = Rate("pictures", limits.PICTURES_AN_HOUR, HOUR)
        self.wrong_passwords = Rate("wrong passwords", limits.WRONG_PASSWORDS_A_MINUTE)
        self.wrong_codes = Rate("wrong codes from this network", limits.WRONG_CODES_A_MINUTE)
        # For each address, in each homework or room.
        self.starts = Rate("new starts on homework", limits.HOMEWORK_STARTS_AN_HOUR, HOUR)
        self.arrivals = Rate("new students in this class", limits.ARRIVALS_AN_HOUR, HOUR)
        # For each connection.
        self.student_messages = Rate("messages", limits.STUDENT_MESSAGES_IN_10_SECONDS, 10)
        self.leader_messages = Rate("messages", limits.TEACHER_MESSAGES_IN_10_SECONDS, 10)
