"""The exhibit `lookup`: binary search for a key in a sorted array."""

from pathlib import Path
from random import Random

from webapp.engine.cases import Range
from webapp.engine.exhibit import Comparison
from webapp.exhibits import limits
from webapp.exhibits.sorting import questions
from webapp.exhibits.sorting.algorithm import LANGUAGES, Algorithm, Mistake
from webapp.exhibits.sorting.costs import LINEAR, LOGARITHM
from webapp.exhibits.sorting.inputs import array, spelled

EIGHT, MANY = (f"a={spelled(range(1, n + 1))}&key=3" for n in (8, 64))


def shuffle(random: Random) -> dict[str, str]:
    values = sorted(random.sample(range(5, 100), 12))
    return {
        "a": spelled(values),
        "key": str(random.choice([*values, *random.sample(range(99), 4)])),
    }


ALGORITHM = Algorithm(
    Path(__file__).parent,
    name="lookup",
    title="Look up a key",
    blurb="Binary search in a sorted array.",
    ranges=(array(8, 12, 19, 27, 33, 38, 46, 55, 64, 71, 83, 92), Range("key", 64, (-1, 3))),
    longest=limits.SEARCHED_ELEMENTS,
    limit=limits.SEARCH_STEPS,
    shuffle=shuffle,
    presets={
        "The key is there": "a=1,3,5,7,9&key=7",
        "The key is missing": "a=1,3,5,7,9&key=4",
        "Below them all": "a=1,3,5,7,9&key=0",
        "Above them all": "a=1,3,5,7,9&key=10",
        "The first of several": "a=2,5,5,5,5,5,8&key=5",
        "One element": "a=4&key=4",
        "Empty": "a=&key=4",
        "64 elements": MANY,
        "Not in order": "a=7,9,1,3,5&key=9",
    },
    mistakes=(
        Mistake(
            "hi-skips",
            "hi skips an element",
            "a=1,3,5,7,9&key=5",
            {"python": "mid - 1", "c": "mid - 1", "guarded": "mid−1"},
        ),
        Mistake(
            "past-the-end", "Look past the end", "a=1,3,5,7,9&key=10", dict.fromkeys(LANGUAGES, "")
        ),
        Mistake(
            "lo-stays",
            "lo stops at the middle",
            "a=1,3,5,7,9&key=7",
            dict.fromkeys(LANGUAGES, "mid"),
        ),
    ),
    comparisons=(
        Comparison("Looking up among 8 and among 64", f"/lookup?{EIGHT}", f"/lookup?{MANY}"),
        Comparison("Looking up in Python and in C", "/lookup?lang=python", "/lookup?lang=c"),
    ),
    questions=(questions.half, questions.comparisons),
    cost="C(n) ≤ ⌊log₂ n⌋ + 2",
    growth="Each comparison halves what is in doubt, and one more tests for the key.",
    curves=(LOGARITHM, LINEAR),
    poster="at=iterations:2",
)
