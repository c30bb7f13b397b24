"""The challenges: a file each in set/, written as in a lesson, in the order of their numbers."""

from pathlib import Path

from msgspec import structs

from webapp.engine.errors import Missing, quote
from webapp.engine.inputs import find_word
from webapp.engine.words import listed
from webapp.teaching.exercises import Exercise, read_exercise


def _read(path: Path) -> Exercise:
    fence, _, text = path.read_text(encoding="utf-8").strip("`\n").partition("\n")
    language, _, *words = fence.split()
    options = {name: value for word in words for name, _, value in [word.partition("=")]}
    exercise = read_exercise(language, options, text)
    return structs.replace(exercise, name=path.stem.partition("-")[2])


CHALLENGES = {
    challenge.name: challenge
    for challenge in map(_read, sorted((Path(__file__).parent / "set").glob("*.md")))
}


def find_challenge(name: str) -> Exercise:
    found = find_word(name, CHALLENGES)
    if found is None:
        raise Missing(
            "challenge", f"There is no challenge {quote(name)}. Try {listed(CHALLENGES)}."
        )
    return CHALLENGES[found]
