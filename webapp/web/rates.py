"""Limits on how often something may be done, and the checks that guard creating things."""

from math import ceil
from time import monotonic
from urllib.parse import unquote

from cachetools import TTLCache
from flask import request

from webapp.engine import limits
from webapp.engine.errors import Denied, TooOften
from webapp.storage.keys import digest, opens
from webapp.web.routes.links import settings

MINUTE, HOUR = 60, 3600
REMEMBERED = 50_000


class Rate:
    """At most so many in each window, which opens with the first. Each process counts alone."""

    def __init__(self, what: str, most: int, seconds: int = MINUTE) -> None:
        self.what, self.most, self.seconds = what, most, seconds
        self._windows: TTLCache[str, list[float]] = TTLCache(REMEMBERED, seconds)

    def check(self, who: str) -> None:
        count, closes = self._windows.get(who, (0, 0))
        if count >= self.most:
            raise TooOften(self.what, self.most, max(1, ceil(closes - monotonic())))

    def spend(self, who: str) -> None:
        self.check(who)
        self._windows.setdefault(who, [0, monotonic() + self.seconds])[0] += 1


creations = Rate("new rooms and lessons", limits.CREATIONS_AN_HOUR, HOUR)
wrong_passwords = Rate("wrong passwords", limits.WRONG_PASSWORDS_A_MINUTE)


def address() -> str:
    return request.remote_addr or ""


def bearer() -> str:
    """The secret in `Authorization: Bearer …`, percent-encoded since a header is ASCII."""
    scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
    return unquote(secret.strip()) if scheme.lower() == "bearer" else ""


def allow_creation(password: str | None = None) -> None:
    """Refuse to make a room or a lesson without the server's password, or too often."""
    if wanted := settings().password:
        if not (given := password or bearer()):
            raise Denied("password", "This server needs its password to create rooms and lessons.")
        wrong_passwords.check(address())
        if not opens(given, digest(wanted)):
            wrong_passwords.spend(address())
            raise Denied("password", "That is not this server's password.")
    creations.spend(address())
