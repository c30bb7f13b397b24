"""Wrong answers, grouped by the input and the way in which they fail."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from msgspec import Struct, json

from webapp.teaching.exercises.exercise import SOLE_GAP, Exercise, Grade, Miss


class Written(Struct):
    """An answer as it is stored. It is typeset, so that two spellings of one answer are equal."""

    holes: dict[str, str]
    reason: str
    miss: Miss | None = None  # if it is wrong; the first release did not keep this

    @classmethod
    def of(cls, graded: Grade) -> "Written":
        return cls(graded.answers, graded.message, graded.miss)


class Wrong(NamedTuple):
    student: str
    written: str  # as JSON
    link: str


class Group(Struct):
    """All but `id`, `inputs`, `way` and `students` are of its commonest answer."""

    id: str
    inputs: str
    way: str
    students: int
    text: str
    reason: str
    link: str  # to the failing step, if there is one


def group_id(written: str) -> str:
    miss = json.decode(written, type=Written).miss
    return sha256(json.encode((miss.inputs, miss.way) if miss else written)).hexdigest()[:12]


def grouped(exercise: Exercise, answers: Iterable[Wrong]) -> list[Group]:
    """Commonest first. A student counts once in each group that they have been in."""
    students = defaultdict[str, set[str]](set)
    members = defaultdict[str, Counter[tuple[str, str]]](Counter)
    for student, text, link in answers:
        students[id := group_id(text)].add(student)
        members[id][text, link] += 1
    groups = []
    for id, counts in members.items():
        [((text, link), _)] = counts.most_common(1)
        written = json.decode(text, type=Written)
        miss, words = written.miss or Miss("", ""), in_words(exercise, written.holes)
        groups.append(
            Group(id, miss.inputs, miss.way, len(students[id]), words, written.reason, link)
        )
    return sorted(groups, key=lambda group: -group.students)


def in_words(exercise: Exercise, answers: dict[str, str]) -> str:
    """Of a program with a bug to find, only the parts that were changed."""
    holes = exercise.skeleton.holes
    changed = [hole for hole in holes if answers.get(hole.name, hole.start) != hole.start]
    if not changed:
        return "No change"
    has_lines = any(hole.kind == "lines" for hole in changed)
    if len(holes) == 1 and (has_lines or holes[0].label == SOLE_GAP):
        return answers[holes[0].name]
    if has_lines:
        return "\n".join(f"{hole.label}:\n{answers[hole.name]}" for hole in changed)
    return " · ".join(f"{hole.label}: {answers[hole.name]}" for hole in changed)
