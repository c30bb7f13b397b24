"""Numbers, booleans and arrays. Nobody declares a variable's kind: its uses decide it."""

from __future__ import annotations

from webapp.language.reading.syntax import Expression, ProgramError
from webapp.language.showing.printer import clipped, show


class Kind:
    """With no words it is still unknown, and becomes whatever it is first matched with."""

    def __init__(self, words: str = "") -> None:
        self.words = words
        self.same: Kind | None = None

    @property
    def settled(self) -> Kind:
        kind = self
        while kind.same:
            kind = kind.same
        return kind


NUMBER, BOOLEAN, ARRAY = Kind("a number"), Kind("true or false"), Kind("an array")
MEASURES = Kind("a lexicographic measure")


def kind_of(value: object) -> Kind:
    return BOOLEAN if isinstance(value, bool) else NUMBER if isinstance(value, int) else ARRAY


def agree(node: Expression, found: Kind, wanted: Kind) -> None:
    found, wanted = found.settled, wanted.settled
    if found is wanted:
        return
    if not found.words:
        found.same = wanted
    elif not wanted.words:
        wanted.same = found
    else:
        text = clipped(show(node))
        raise ProgramError(node.at, f"This must be {wanted.words}, but {text} is {found.words}.")
