"""What the two sorting programs share: a row of buckets, and the colours that can be seen in it."""

from collections.abc import Callable, Sequence
from typing import Unpack

from webapp.engine.exhibit import Exhibit
from webapp.engine.words import Tone, counted, toned
from webapp.exhibits import limits
from webapp.exhibits.programs.rows import (
    COLOURS,
    LETTERS,
    Row,
    spell_row,
)
from webapp.language.compiling.scope import Function
from webapp.language.exhibit import Fields, Variant, program_exhibit
from webapp.language.kinds import ARRAY, BOOLEAN, NUMBER
from webapp.language.running.store import Store, Undefined, spell
from webapp.language.setting import Event, Meaning, Setting, Theory

TONES: dict[str, Tone] = {"red": "red", "white": "ink", "blue": "blue"}
RED, WHITE, BLUE = (toned(tone, colour) for colour, tone in TONES.items())


def sorting_exhibit(
    text: str,
    say: Callable[[Event], str | None],
    flaws: Sequence[Variant],
    letters: str,
    /,
    **fields: Unpack[Fields],
) -> Exhibit:
    """`letters` are its colours, and each names a marker too."""
    markers = letters.lower()
    fields["scene"] = "buckets"
    fields["variables"] = (*markers, "row")
    fields["counters"] = {"iterations": "Iterations", "swaps": "Swaps"}
    fields["stride"] = "step"  # The robot looks at the steps that test guards, which move nothing.
    return program_exhibit(text, setting(letters, markers, say), flaws, **fields)


def setting(letters: str, markers: str, say: Callable[[Event], str | None]) -> Setting:
    def sentence(event: Event) -> str | None:
        if event.kind != "start":
            return say(event)
        pebbles = counted(event.now["N"], "pebble")
        return f"The robot has {pebbles} to sort, and can only look and swap."

    return Setting(
        {"row": ARRAY, "N": NUMBER},
        start=lambda inputs: {"row": inputs["row"], "N": len(inputs["row"])},
        fixed=("N",),
        functions={COLOURS[letter]: eye_for(letter) for letter in letters},
        array="row",
        tones=TONES | dict.fromkeys(markers, "amber"),
        say=sentence,
        result=lambda variables: spell_row(variables["row"]),
        picture=lambda variables: {"row": list(spell_row(variables["row"][: limits.PEBBLES]))},
        constants=lambda _: {"letters": letters},
        theory=theory(letters),
    )


def theory(letters: str) -> Theory:
    codes = {COLOURS[letter]: LETTERS.index(letter) for letter in letters}
    coloured = " ∨ ".join(f"row[i] = {code}" for code in codes.values())
    return Theory(
        {colour: Meaning(f"row[x] = {code}", "0 ≤ x < #row") for colour, code in codes.items()},
        facts=f"N = #row ∧ (∀i : 0 ≤ i < N : {coloured})",
        linkable=f"N ≤ {limits.PEBBLES}",
        inputs=lambda variables: {"row": variables["row"]},
    )


def eye_for(letter: str) -> Function:
    colour = LETTERS.index(letter)

    def sees(store: Store, index: int) -> bool:
        row: Row = store.variables["row"]
        if not 0 <= index < len(row):
            there = f"the buckets run from 0 to {len(row) - 1}" if row else "the row is empty"
            raise Undefined(f"There is no bucket {spell(index)} to look in: {there}.")
        return row[index] == colour

    return Function((NUMBER,), BOOLEAN, sees, reads="row")


def left_to_sort(measure: str, value: int) -> str:
    return f"The measure {toned('violet', measure)} falls to {toned('violet', spell(value))}."
