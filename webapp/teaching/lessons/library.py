"""The lessons that a server has, each prepared once however many people open it."""

from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.engine.running.caches import Cache, weight
from webapp.storage.database import Database
from webapp.teaching.lessons import store
from webapp.teaching.lessons.beats import Lecture
from webapp.teaching.lessons.blocks import Lesson
from webapp.teaching.lessons.preparing import Do, prepare
from webapp.teaching.lessons.source import read_lesson

BEAT_BYTES = 120


class Library:
    def __init__(self, database: Database, do: Do) -> None:
        self._database, self._do = database, do
        self._lessons = Cache[Lesson](limits.LARGE_CACHE_BYTES, lambda *entry: weight(entry))
        self._lectures = Cache[Lecture](limits.LARGE_CACHE_BYTES, lecture_weight)

    def stored(self, id: str) -> store.Stored:
        with self._database.reading() as connection:
            return store.find(connection, id.lower())

    def source(self, id: str) -> str:
        """Of one of our lectures, or of a teacher's own lesson."""
        return store.LECTURES.get(id.lower()) or self.stored(id).source

    def read(self, source: str) -> Lesson:
        """For a draft in the editor, which is read once and not kept."""
        return prepare(read_lesson(source), self._do)

    def prepared(self, source: str) -> Lesson:
        return self._lessons.get(source, lambda: self.read(source))

    def sound(self, source: str) -> Lesson:
        """The lesson, unless it is empty or has a problem."""
        lesson = self.prepared(source)
        if lesson.problems:
            first = lesson.problems[0]
            raise BadInput("lesson", f"Line {first.line}: {first.message}")
        if not lesson.slides:
            advice = "Start with a title, as in “# Recursion”."
            raise BadInput("lesson", f"The lesson is empty. {advice}")
        return lesson

    def lecture(self, id: str) -> Lecture:
        source = self.source(id)
        return self._lectures.get(source, lambda: Lecture(self.prepared(source)))


def lecture_weight(source: str, lecture: Lecture) -> int:
    return weight((source, lecture.lesson)) + BEAT_BYTES * len(lecture.beats)
