"""The JavaScript types that are written from Python's."""

from typing import Literal, NotRequired, TypedDict

import pytest
from msgspec import Struct

from tools import wire


class Named(TypedDict):
    name: str  # as typed


class Pet(Named):
    age: NotRequired[int]


class Owner(Struct, omit_defaults=True):
    """Someone with pets."""

    # Oldest first,
    # and never empty.
    pets: list[Pet | None]
    mood: Literal["glad", "sad"] | None = None  # if known


def test_a_struct_brings_its_words_its_parts_and_what_may_be_absent():
    module = wire.Module("wire.js", {"types": {}}, [])
    assert module.spell(Owner) == "Owner"
    assert list(module.define(Owner)) == [
        "Someone with pets.",
        "@typedef {object} Owner",
        "@property {(Pet | null)[]} pets Oldest first, and never empty.",
        '@property {"glad" | "sad"} [mood] if known',
    ]
    assert list(module.define(Pet))[2:] == [
        "@property {string} name as typed",
        "@property {number} [age] ",
    ]


def test_the_check_fails_for_a_stale_file_and_passes_once_it_is_written(tmp_path):
    wire.main(tmp_path, check=False)
    wire.main(tmp_path, check=True)
    stale = tmp_path / "wire.js"
    stale.write_text(stale.read_text("utf-8").replace("{string} say", "{string} said"), "utf-8")
    with pytest.raises(SystemExit, match="is stale"):
        wire.main(tmp_path, check=True)
