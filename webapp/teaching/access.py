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
from webapp.teaching.courses import items, people
from webapp.teaching.courses.items import Kind
from webapp.teaching.courses.people import Member, Role
from webapp.teaching.homework import handouts, sheets, terms
from webapp.teaching.lessons import store as lessons
from webapp.teaching.rates import HOUR, REMEMBERED, Rates
from webapp.teaching.rooms import store as rooms

Action = Literal[
    "create",  # a room, a lesson or homework
    "preview at length",  # a lesson, which is the subject if it is stored
    "add picture",  # to such a lesson
    "read lesson",  # with its answers
    "edit lesson",
    "delete lesson",
    "see room",
    "join room",
    "arrive in room",  # as a student whom it has not had before
    "lead room",
    "delete room",
    "start homework",
    "answer homework",
    "manage homework",
    "delete homework",  # or a student's sheet in it
    "teach course",
    "own course",
]

STAFF: tuple[Role, ...] = ("owner", "assistant")
COURSE_REFUSALS = {
    "owner": "Only the course’s owner can do that, with the course’s secret link.",
    "assistant": "This needs the course’s secret link, or an assistant’s. Was it replaced?",
    "student": "This needs your personal link to the course. If it is lost, ask your teacher.",
}
WITHHELD = "This lesson is set as homework, so only teachers can open it for now."


class Withheld(Denied):
    """A page that is refused so can try the keys that its browser holds."""


class Visitor(NamedTuple):
    address: str
    key: str = ""  # or the server's password
    # A browser sends no header when it follows a link, so this comes in a cookie. It only reads.
    reading_key: str = ""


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
            case "read lesson":
                self._require_reader(visitor, subject.lower())
            case "edit lesson" | "delete lesson":
                with self._database.reading() as connection:
                    wanted = lessons.key_digest(connection, subject)
                refusal = "Only this lesson’s edit link can change it. You can make a copy."
                self._require_holder(visitor, action, "lesson", subject, wanted, refusal)
            case "join room" if (visitor.address, subject) in self._known_codes:
                self.remember_code(visitor, subject)  # Joining looks the room up in any case.
            case "see room" | "join room":
                self._find_room(visitor, subject)
            case "arrive in room":
                self._rates.arrivals.spend(visitor.address, subject)
            case "lead room" | "delete room":
                refusal = "Only the teacher's key can do that, and this is not it."
                wanted = self._find_room(visitor, subject).key_digest
                self._require_holder(visitor, action, "room", subject, wanted, refusal)
            case "start homework":
                if self._assigned_in(subject):
                    raise Denied("key", COURSE_REFUSALS["student"])
                self._rates.starts.spend(visitor.address, subject)
            case "answer homework" if course := self._assigned_in(subject):
                self.member(visitor, course, "student")
            case "answer homework":
                with self._database.reading() as connection:
                    _require_sheet(connection, visitor, subject)
            case "manage homework" | "delete homework":
                with self._database.reading() as connection:
                    wanted = handouts.key_digest(connection, subject)
                refusal = "The results open only from the teacher’s secret link."
                self._require_holder(visitor, action, "homework", subject, wanted, refusal)
            case "teach course":
                self.member(visitor, subject, *STAFF)
            case "own course":
                self.member(visitor, subject, "owner")
            case _:
                assert_never(action)

    def member(self, visitor: Visitor, course: str, *roles: Role) -> Member:
        """Like `require`, for a route that must also know who is asking."""
        with self._database.reading() as connection:
            found = people.member(connection, course, visitor.key)
        if not found or found.role not in roles:
            raise Denied("key", COURSE_REFUSALS[roles[-1]])
        return found

    def rooms_led(self, keys: Mapping[str, str]) -> list[str]:
        """The codes that these keys open. A miss tells nothing of a code, so it is no guess."""
        with self._database.reading() as connection:
            found = {code: rooms.find(connection, code) for code in keys if code.isalnum()}
        return [code for code, room in found.items() if room and opens(keys[code], room.key_digest)]

    def still_leads(self, key: str, code: str) -> bool:
        """For one who has joined a room with a key, which may since have been revoked."""
        with self._database.reading() as connection:
            found = rooms.find(connection, code)
            return found is None or _leads(connection, key, found)  # A room that is gone says so.

    def remember_code(self, visitor: Visitor, code: str) -> None:
        self._known_codes[visitor.address, code] = True

    def _assigned_in(self, homework: str) -> str | None:
        with self._database.reading() as connection:
            assignment = terms.find(connection, homework)
        return assignment.course if assignment else None

    def _require_holder(
        self, visitor: Visitor, action: Action, kind: Kind, id: str, wanted: str, refusal: str
    ) -> None:
        """Its own key will do, or a key of the staff of the course that it is in."""
        if opens(visitor.key, wanted):
            return
        with self._database.reading() as connection:
            role = _role_over(connection, visitor.key, kind, id)
        if role not in STAFF:
            raise Denied("key", refusal)
        if role != "owner" and action.startswith("delete"):
            raise Denied("key", COURSE_REFUSALS["owner"])

    def _require_reader(self, visitor: Visitor, lesson: str) -> None:
        if lesson in lessons.LECTURES or not lesson.isalnum():
            return
        with self._database.reading() as connection:
            if not (courses := terms.withholding(connection, lesson)):
                return
            wanted = lessons.key_digest(connection, lesson)
            for key in (visitor.key, visitor.reading_key):
                members = (people.member(connection, course, key, lesson) for course in courses)
                roles = [each.role for each in members if each]
                roles += filter(None, [_role_over(connection, key, "lesson", lesson)])
                if opens(key, wanted) or any(role in STAFF for role in roles):
                    return
        raise Withheld("key", WITHHELD)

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
            leads = found and _leads(connection, visitor.key, found)
        if not leads and (visitor.address, code) not in self._known_codes:
            guesses = self._rates.wrong_codes
            (guesses.check if found else guesses.spend)(visitor.address)
        if not found:
            raise rooms.no_room(code)
        self.remember_code(visitor, code)
        return found


def _leads(connection: Connection, key: str, room: rooms.Stored) -> bool:
    return opens(key, room.key_digest) or bool(
        key and _role_over(connection, key, "room", room.room.code) in STAFF
    )


def _role_over(connection: Connection, key: str, kind: Kind, id: str) -> Role | None:
    """In the course that a lesson, a room or homework is in."""
    course = items.course_of(connection, kind, id)
    found = people.member(connection, course, key, id) if course else None
    return found.role if found else None


def _require_sheet(connection: Connection, visitor: Visitor, homework: str) -> None:
    handouts.key_digest(connection, homework)  # Homework that is gone says so.
    if not sheets.exists(connection, homework, visitor.key):
        raise sheets.no_sheet()
