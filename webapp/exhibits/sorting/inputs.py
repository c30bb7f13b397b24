"""The array and the key: their fields, their declarations in a program, and random ones."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from webapp.code.annotations import COMMENT_MARKS
from webapp.engine.cases import Range
from webapp.engine.errors import BadInput
from webapp.engine.inputs import Input
from webapp.language.reading import syntax as tree
from webapp.language.reading.fields import input_field

LABELS = {"a": "Array", "key": "Key"}
C_INT = range(-(2**31), 2**31)


def array(*default: int) -> Range:
    return Range("a", default, values=(0, 2), lengths=(0, 4))


def spelled(values: Iterable[int]) -> str:
    return ",".join(map(str, values))


def scrambled(length: int) -> str:
    """The numbers from 1, in an order with no pattern that is the same in every release."""
    return spelled(sorted(range(1, length + 1), key=lambda n: pow(n + 7, 5, 257)))


def shuffled(length: int, random: Random) -> dict[str, str]:
    return {"a": spelled(random.sample(range(5, 100), length))}


IN_ORDER, REVERSED, MANY = "a=1,2,3,4,5,6,7,8", "a=8,7,6,5,4,3,2,1", f"a={scrambled(32)}"
PRESETS = {
    "Already in order": IN_ORDER,
    "Reversed": REVERSED,
    "With ties": "a=3,1,3,2,1,3,2,1",
    "All equal": "a=5,5,5,5,5,5",
    "With negatives": "a=4,-7,0,9,-2,5",
    "Two elements": "a=2,1",
    "One element": "a=7",
    "Empty": "a=",
    "32 elements": MANY,
}


def input_for(given: Range, language: str, longest: int) -> Input:
    name = given.name
    field = input_field(tree.Input(name, given.default, words=LABELS[name]))

    def read(text: str) -> object:
        value = field.read(text)
        numbers = value if given.is_sequence else (value,)
        if len(numbers) > longest:
            raise BadInput(name, f"{name} may have {longest:,} elements, but has {len(numbers):,}.")
        if language == "c" and any(number not in C_INT for number in numbers):
            ends = f"{C_INT[0]:,} to {C_INT[-1]:,}"
            raise BadInput(name, f"{name} must stay within an int of C, which is from {ends}.")
        return value

    allowed = f"up to {longest:,} whole numbers, such as 3, -1, 4"
    return replace(field, read=read, allowed=allowed if given.is_sequence else field.allowed)


def declaration(given: Range, language: str) -> str:
    """The comment with which a program runs on its own too, as a file or at /python or /c."""
    mark, (low, high) = COMMENT_MARKS[language], given.ends
    default = list(given.default) if given.is_sequence else given.default
    lengths = f" of length {given.sizes[0]}..{given.sizes[-1]}" if given.is_sequence else ""
    label = LABELS[given.name]
    return f'{mark} input {given.name} = {default} in {low}..{high}{lengths} "{label}"\n'
