"""All that a server does with its rooms. It knows nothing of requests or sockets."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from webapp.engine.errors import BadInput
from webapp.exhibits import read_link
from webapp.storage.database import Database
from webapp.teaching.exercises import Grade
from webapp.teaching.lessons.library import Library
from webapp.teaching.lessons.preparing import Do
from webapp.teaching.questions import question_kinds
from webapp.teaching.questions.answers import Given
from webapp.teaching.rooms import attempts, roster, store, votes
from webapp.teaching.rooms.actions import Actions
from webapp.teaching.rooms.lecturing import Lecturing
from webapp.teaching.rooms.room import Room, local_link
from webapp.teaching.rooms.views import LedRoomView, Role, RoomView, poll_view


class Rooms:
    """`announce` is called with the code of each room that has been changed."""

    def __init__(
        self, database: Database, do: Do, library: Library, announce: Callable[[str], None]
    ) -> None:
        self._database, self._library, self._announce = database, library, announce
        self.actions = Actions(database, do)
        self.lecturing = Lecturing(self.actions, library)

    def create(self, link: str, lesson: str | None) -> tuple[str, str]:
        """A room on the lesson, or else on the link. Returns its code and its key."""
        try:
            link = local_link(self.lecturing.first_link(lesson) if lesson else link)
            self.actions.picture(link)
        except BadInput as error:  # A wrong exhibit is a fault in the body, not a missing page.
            name = "link" if error.input == "exhibit" else error.input
            raise BadInput(name, error.message) from None
        with self._database.writing() as connection:
            room, key = store.create(connection, link)
        if lesson:
            self.change(room.code, lambda new: self.lecturing.show(new, lesson, 0))
        return room.code, key

    def find(self, code: str) -> store.Stored | None:
        with self._database.reading() as connection:
            return store.find(connection, code)

    def stored(self, code: str) -> store.Stored:
        if found := self.find(code):
            return found
        raise store.no_room(code)

    def touch(self, code: str) -> None:
        with self._database.writing() as connection:
            store.touch(connection, code)

    def change(self, code: str, change: Callable[[Room], Room]) -> Room:
        """A change may take long, so it holds no lock. It is made again if another came first."""
        while True:
            before = self.stored(code).room
            if (after := change(before)) == before:
                return before
            with self._database.writing() as connection:
                saved = store.save(connection, before, after)
            if saved:
                self._announce(code)
                return saved

    def delete(self, code: str) -> None:
        with self._database.writing() as connection:
            store.remove(connection, code)
        self._announce(code)

    def admit(
        self, code: str, student: str, name: str | None, elsewhere: bool, if_new: Callable[[], None]
    ) -> tuple[Room, str, list[str | None]]:
        """Returns the room, the student's name, and their vote in each round of its poll."""
        with self._database.writing() as connection:
            room = store.load(connection, code, hold=True)
            name = roster.admit(connection, code, student, name, elsewhere, if_new)
            return room, name, votes.own_votes(connection, room, student)

    def vote(
        self, code: str, student: str, question: str, round: int | None, option: Given
    ) -> None:
        with self._database.writing() as connection:
            room = store.load(connection, code, hold=True)
            votes.cast(connection, room, student, question, round, option)

    def record_attempt(self, code: str, student: str, task: str, graded: Grade) -> None:
        with self._database.writing() as connection:
            store.load(connection, code, hold=True)
            # The student may have been removed while the answer was graded.
            if student in roster.everyone(connection, code):
                attempts.record(connection, code, student, task, graded)

    def mark_present(self, code: str, here: Collection[str], gone: Collection[str]) -> None:
        with self._database.writing() as connection:
            roster.mark(connection, code, gone, here=False)
            roster.mark(connection, code, here, here=True)

    def students(self, code: str) -> set[str]:
        with self._database.reading() as connection:
            return roster.everyone(connection, code)

    def remove_students(self, code: str, names: Collection[str], idle: bool) -> tuple[Room, int]:
        """Those with these names, and if `idle` those who left without voting. Says how many."""
        with self._database.writing() as connection:
            count = roster.remove(connection, code, names, idle)
        return self.change(code, lambda room: replace(room, removals=room.removals + 1)), count

    def view(self, room: Room, role: Role) -> RoomView:
        shown = self.actions.picture(room.link)
        view: RoomView = {
            "version": room.version,
            "link": room.link,
            "frame": shown.frame,
            "question": poll_view(room.poll, self.actions.rounds(room), role)
            if room.poll
            else None,
            "run": shown.run,
            "tails": shown.tails,
            "extent": None if room.asking else shown.extent,
            "slide": self.lecturing.view(room, role),
            "recalls": room.recalls,
            "ended": room.ended,
        }
        if role == "student":
            return view
        exercise = attempts.exercise_on(self._library, room)
        with self._database.reading() as connection:
            present = roster.roster(connection, room.code)
            answers = attempts.summarise(connection, room.code, *exercise) if exercise else None
        action = self.lecturing.next_action(room)
        led: LedRoomView = {
            **view,
            "blank": room.blank,
            "next": action.title if action else None,
            "kinds": question_kinds(read_link(room.link).address),
            "attempts": answers,
            "here": present.here,
            "reached": present.reached,
            "names": present.names if role == "teacher" else [],
        }
        return led
