"""A row of coloured pebbles, as people type it."""

import re
from collections.abc import Iterator, Mapping
from itertools import product
from random import Random
from typing import TypeAlias

from webapp.engine.errors import BadInput, quote
from webapp.engine.exhibit import Bounds
from webapp.engine.inputs import Input, items
from webapp.engine.words import listed
from webapp.exhibits import limits

# A program sees a pebble as its colour's place in this order, so a sorted row is ascending.
Row: TypeAlias = tuple[int, ...]
LETTERS = "RWB"
COLOURS = {"R": "red", "W": "white", "B": "blue"}
PICTURES = str.maketrans("🔴⚪🔵", "RWB", "\ufe0f")
# A row may be copied from a program, as ["R", "B"].
WRAPPING = str.maketrans(dict.fromkeys("[]()'\"‘’“”", " "))


def row_input(letters: str, default: str) -> Input:
    allowed = f"up to {limits.PEBBLES} of {listed(letters, 'and')}"
    return Input(
        "row", "Pebbles", default, allowed, lambda text: read_row(text, letters), spell_row
    )


def spell_row(row: Row) -> str:
    """An edited program may put a number that is no colour in a bucket."""
    return "".join(LETTERS[pebble] if 0 <= pebble < len(LETTERS) else "?" for pebble in row)


def read_row(text: str, letters: str) -> Row:
    row: list[int] = []
    for item in items(text.translate(PICTURES).translate(WRAPPING)):
        for pebble in pebbles_in(item):
            letter = pebble[0].upper()
            if letter not in set(letters) or pebble[1:].lower() not in ("", COLOURS[letter][1:]):
                choice = listed(f"{COLOURS[each]} ({each})" for each in letters)
                problem = f"Pebble {len(row) + 1} is {quote(pebble)}, but each must be {choice}."
                raise BadInput("row", problem)
            row.append(LETTERS.index(letter))
            if len(row) > limits.PEBBLES:
                raise BadInput("row", f"A row may have at most {limits.PEBBLES} pebbles.")
    return tuple(row)


def pebbles_in(item: str) -> list[str]:
    """Words or letters run together. An unknown word stays whole, so that it is quoted whole."""
    parts = re.findall("red|white|blue|.", item, re.IGNORECASE)
    strays = [part for part in parts if len(part) == 1 and part.upper() not in COLOURS]
    is_word = len(strays) > 1 and item.isalpha() and re.search("[aeiou]", item, re.IGNORECASE)
    return [item] if is_word else parts


def every_row(letters: str, longest: int) -> Bounds:
    def cases() -> Iterator[Mapping[str, Row]]:
        for length in range(longest + 1):
            yield from ({"row": row} for row in product(map(LETTERS.index, letters), repeat=length))

    def larger(_: object) -> Iterator[Mapping[str, Row]]:
        colours, random = [LETTERS.index(letter) for letter in letters], Random(0)
        for length in range(longest + 1, 3 * longest):
            yield {"row": tuple(random.choices(colours, k=length))}

    return Bounds(f"every row of up to {longest} pebbles", cases, larger=larger)


def random_row(letters: str, random: Random) -> dict[str, str]:
    return {"row": "".join(random.choices(letters, k=random.randint(8, 14)))}
