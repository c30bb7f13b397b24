"""Who may do what. `Access.require` decides, and is called before any work is done.

To guard something new, add an action, and a case that says whose key allows it.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple, assert_never

from cachetools import TTLCache
from sqlalchemy import Connection

from webapp.engine.errors import Denied
from webapp.storage.database import Database
from webapp.storage.keys import digest, opens
from webapp.teaching.homework import handouts, sheets
from webapp.teaching.lessons import store as lessons
from webapp.teaching.rates import HOUR, REMEMBERED, Rates
from webapp.teaching.rooms import store as rooms

Action = Literal[
    "create",  # a room, a lesson or homework
    "preview at length",  # a lesson, which is the subject if it is stored
    "add picture",  # to such a lesson
    "edit lesson",
    "see room",
    "arrive in room",  # as a student whom it has not had before
    "lead room",
    "start homework",
    "answer homework",
    "manage homework",
]


class Visitor(NamedTuple):
    address: str
    key: str = ""  # or the server's password


class Access:
    def __init__(self, database: Database, rates: Rates, password: str | None) -> None:
        self._database, self._rates, self._password = database, rates, password
        # A code that an address has used is no guess, so typos and pranks there lock nobody out.
        self._known_codes: TTLCache[tuple[str, str], bool] = TTLCache(REMEMBERED, 12 * HOUR)

    def require(self, visitor: Visitor, action: Action, subject: str = "") -> None:
        """Raises Denied, TooOften, or Missing if there is nothing with the subject's id or code."""
        match action:
            case "create":
                self._require_password(visitor)
                self._rates.creations.spend(visitor.address)
            case "preview at length" if subject and self._password:
                self.require(visitor, "edit lesson", subject)
            case "preview at length":
                self._require_password(visitor)
            case "add picture":
                self.require(visitor, "preview at length", subject)
                self._rates.pictures.spend(visitor.address)
            case "edit lesson":
                with self._database.reading() as connection:
                    wanted = lessons.key_digest(connection, subject)
                refusal = "Only this lesson’s edit link can change it. You can make a copy."
                _require_key(visitor, wanted, refusal)
            case "see room":
                self._find_room(visitor, subject)
            case "arrive in room":
                self._rates.arrivals.spend(visitor.address, subject)
            case "lead room":
                refusal = "Only the teacher's key can do that, and this is not it."
                _require_key(visitor, self._find_room(visitor, subject).key_digest, refusal)
            case "start homework":
                self._rates.starts.spend(visitor.address, subject)
            case "answer homework":
                with self._database.reading() as connection:
                    _require_sheet(connection, visitor, subject)
            case "manage homework":
                with self._database.reading() as connection:
                    wanted = handouts.key_digest(connection, subject)
                refusal = "The results open only from the teacher’s secret link."
                _require_key(visitor, wanted, refusal)
            case _:
                assert_never(action)

    def rooms_led(self, keys: Mapping[str, str]) -> list[str]:
        """The codes that these keys open. A miss tells nothing of a code, so it is no guess."""
        with self._database.reading() as connection:
            found = {code: rooms.find(connection, code) for code in keys if code.isalnum()}
        return [code for code, room in found.items() if room and opens(keys[code], room.key_digest)]

    def remember_code(self, visitor: Visitor, code: str) -> None:
        self._known_codes[visitor.address, code] = True

    def _require_password(self, visitor: Visitor) -> None:
        if not self._password:
            return
        if not visitor.key:
            raise Denied("password", "This server needs its password to create rooms and lessons.")
        self._rates.wrong_passwords.check(visitor.address)
        if not opens(visitor.key, digest(self._password)):
            self._rates.wrong_passwords.spend(visitor.address)
            raise Denied("password", "That is not this server's password.")

    def _find_room(self, visitor: Visitor, code: str) -> rooms.Stored:
        """An address that has guessed too often is not told even of a code that is right."""
        with self._database.reading() as connection:
            found = rooms.find(connection, code)
        leads = found and opens(visitor.key, found.key_digest)
        if not leads and (visitor.address, code) not in self._known_codes:
            guesses = self._rates.wrong_codes
            (guesses.check if found else guesses.spend)(visitor.address)
        if not found:
            raise rooms.no_room(code)
        self.remember_code(visitor, code)
        return found


def _require_key(visitor: Visitor, key_digest: str, refusal: str) -> None:
    if not opens(visitor.key, key_digest):
        raise Denied("key", refusal)


def _require_sheet(connection: Connection, visitor: Visitor, homework: str) -> None:
    handouts.key_digest(connection, homework)  # Homework that is gone says so.
    if not sheets.exists(connection, homework, visitor.key):
        raise sheets.no_sheet()
