"""Our own exercises: a file each, written as in a lesson, in the order of their numbers.

Those in set/ are in the notation. One in code/ has a program in Python and another in C, under the
comments that they share, and each is named for its language, as in `merge-c`.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from msgspec import structs

from webapp.engine.errors import Missing, quote
from webapp.engine.inputs import find_word
from webapp.engine.words import listed
from webapp.teaching.exercises import Exercise, read_exercise

FENCE = re.compile(r"^```(\w+)(.*?)\n(.*?)^```$", re.DOTALL | re.MULTILINE)


def _read(path: Path) -> Iterator[Exercise]:
    text, name = path.read_text(encoding="utf-8"), path.stem.partition("-")[2]
    shared = "".join(f"// {line}\n" for line in text.partition("```")[0].splitlines() if line)
    for language, words, program in FENCE.findall(text):
        options = dict(re.findall(r"(\w+)=(\S+)", words))
        exercise = read_exercise(language, options, shared + program)
        yield structs.replace(exercise, name=f"{name}-{language}" if shared else name)


def _read_all(folder: str) -> dict[str, Exercise]:
    paths = sorted((Path(__file__).parent / folder).glob("*.md"))
    return {exercise.name: exercise for path in paths for exercise in _read(path)}


CHALLENGES = _read_all("set")
CODE_CHALLENGES = _read_all("code")
ALL_CHALLENGES = CHALLENGES | CODE_CHALLENGES


def find_challenge(name: str) -> Exercise:
    found = find_word(name, ALL_CHALLENGES)
    if found is None:
        raise Missing(
            "challenge", f"There is no challenge {quote(name)}. Try {listed(CHALLENGES)}."
        )
    return ALL_CHALLENGES[found]
