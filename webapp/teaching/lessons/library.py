"""The lessons that a server has, each prepared once however many people open it."""

from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.engine.running.caches import Cache, weight
from webapp.storage.database import Database
from webapp.teaching.lessons import pictures, store
from webapp.teaching.lessons.beats import Lecture
from webapp.teaching.lessons.blocks import Caution, Lesson
from webapp.teaching.lessons.lectures import first_text
from webapp.teaching.lessons.preparing import Do, prepare
from webapp.teaching.lessons.source import Source, read_lesson

BEAT_BYTES = 120


class Library:
    def __init__(self, database: Database, do: Do) -> None:
        self._database, self._do = database, do
        self._lessons = Cache[Lesson](limits.LARGE_CACHE_BYTES, lambda *entry: weight(entry))
        self._lectures = Cache[Lecture](limits.LARGE_CACHE_BYTES, lecture_weight)

    def stored(self, id: str) -> store.Stored:
        with self._database.reading() as connection:
            return store.find(connection, id.lower())

    def source(self, id: str) -> Source:
        """Of one of our lectures, or of a teacher's own lesson."""
        text = store.LECTURES.get(id.lower())
        return Source(text) if text else self.stored(id).source

    def read(self, source: Source) -> Lesson:
        """For a draft in the editor, which is read once and not kept."""
        return prepare(read_lesson(*source), self._do)

    def prepared(self, source: Source) -> Lesson:
        return self._lessons.get(source, lambda: self.read(source))

    def sound(self, source: Source) -> Lesson:
        """The lesson, unless it is empty or has a problem."""
        lesson = self.prepared(source)
        if lesson.problems:
            first = lesson.problems[0]
            raise BadInput("lesson", f"Line {first.line}: {first.message}")
        if not lesson.slides:
            advice = "Start with a title, as in “# Recursion”."
            raise BadInput("lesson", f"The lesson is empty. {advice}")
        return lesson

    def lost_pictures(self, text: str) -> list[Caution]:
        """Those that a text names and this server has not got, as when it came from another."""
        named = pictures.named_in(text)
        with self._database.reading() as connection:
            lost = named - pictures.stored(connection, named)
        message = "This picture is not on this server. Drop its file on the text again."
        lines = enumerate(text.split("\n") if lost else (), 1)
        return [Caution(n, message) for n, line in lines if lost & set(pictures.PATH.findall(line))]

    def begin(self, id: str, room: str) -> None:
        """The room gets a copy, since its place is the number of a beat of this very text."""
        source = self.source(id)
        with self._database.writing() as connection:
            store.copy_for_room(connection, room, id.lower(), source)

    def lecture(self, id: str, room: str = "") -> Lecture:
        """As it is now, or as it was when the room that is on it began."""
        kept = None
        if room:
            with self._database.reading() as connection:
                kept = store.rooms_copy(connection, room, id.lower()) or first_text(id.lower())
        source = kept or self.source(id)
        return self._lectures.get(source, lambda: Lecture(self.prepared(source)))


def lecture_weight(source: Source, lecture: Lecture) -> int:
    return weight((source, lecture.lesson)) + BEAT_BYTES * len(lecture.beats)
