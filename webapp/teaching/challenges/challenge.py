"""A challenge, and those that are shipped: a file each in set/, in the order of their numbers."""

from pathlib import Path
from typing import Any

from msgspec import Struct, structs, toml

from webapp.engine.derivation import Skeleton
from webapp.engine.errors import Missing, quote
from webapp.engine.inputs import find_word
from webapp.engine.words import listed
from webapp.language.reading.holes import pose


class Challenge(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    skill: str
    brief: str
    hint: str
    moral: str  # told once it is solved
    link: str  # to the exhibit on whose picture it runs
    skeleton: Skeleton
    # Queries for larger inputs, which catch an answer that fits only the small ones.
    trials: tuple[str, ...]
    name: str = ""


def _read(path: Path) -> Challenge:
    challenge = toml.decode(path.read_bytes(), type=Challenge)
    return structs.replace(challenge, name=path.stem.partition("-")[2])


CHALLENGES = {
    challenge.name: challenge
    for challenge in map(_read, sorted((Path(__file__).parent / "set").glob("*.toml")))
}


def find_challenge(name: str) -> Challenge:
    found = find_word(name, CHALLENGES)
    if found is None:
        raise Missing(
            "challenge", f"There is no challenge {quote(name)}. Try {listed(CHALLENGES)}."
        )
    return CHALLENGES[found]


def posed(challenge: Challenge) -> dict[str, Any]:
    """As plain data with no answer in it."""
    told = ("name", "title", "skill", "brief", "hint")
    return {name: getattr(challenge, name) for name in told} | pose(challenge.skeleton)
