"""What the two sorting programs share: a row of buckets, and the colours that can be seen in it."""

from collections.abc import Callable, Iterator, Mapping
from itertools import product
from random import Random

from webapp.engine import limits
from webapp.engine.exhibit import Bounds
from webapp.engine.words import Tone, counted, toned
from webapp.exhibits.programs.rows import COLOURS, LETTERS, Row, spell_row
from webapp.language.kinds import ARRAY, BOOLEAN, NUMBER
from webapp.language.scope import Function
from webapp.language.setting import Event, Setting
from webapp.language.store import Store, Undefined, spell

TONES: dict[str, Tone] = {"red": "red", "white": "ink", "blue": "blue"}
RED, WHITE, BLUE = (toned(tone, colour) for colour, tone in TONES.items())
COUNTERS = {"iterations": "Iterations", "swaps": "Swaps"}
STRIDE = "step"  # The robot looks at the steps that test guards, which change nothing.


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


def every_row(letters: str, longest: int) -> Bounds:
    def cases() -> Iterator[Mapping[str, Row]]:
        for length in range(longest + 1):
            yield from ({"row": row} for row in product(map(LETTERS.index, letters), repeat=length))

    return Bounds(f"every row of up to {longest} pebbles", cases)


def random_row(letters: str, random: Random) -> dict[str, str]:
    return {"row": "".join(random.choices(letters, k=random.randint(8, 14)))}
