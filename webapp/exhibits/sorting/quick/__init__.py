"""The exhibit `quicksort`."""

from functools import partial
from pathlib import Path

from webapp.engine.exhibit import Comparison
from webapp.exhibits import limits
from webapp.exhibits.sorting import questions
from webapp.exhibits.sorting.algorithm import LANGUAGES, Algorithm, Mistake
from webapp.exhibits.sorting.costs import HALF_SQUARE, N_LOG_N
from webapp.exhibits.sorting.inputs import IN_ORDER, MANY, PRESETS, array, shuffled

BEST = "a=1,3,2,6,5,8,7,4"

ALGORITHM = Algorithm(
    Path(__file__).parent,
    name="quicksort",
    title="Quicksort",
    blurb="Split around a pivot, and sort each side.",
    ranges=(array(38, 71, 12, 55, 33, 27, 83, 19, 64, 8, 92, 46),),
    longest=limits.SORTED_ELEMENTS,
    shuffle=partial(shuffled, 12),
    presets={**PRESETS, "Pivots near the middle": BEST},
    mistakes=(
        Mistake(
            "skips-pairs",
            "Take two elements as sorted",
            "a=2,1,5,4,3",
            dict.fromkeys(LANGUAGES, "2"),
        ),
        Mistake(
            "overwrites",
            "Copy the pivot, and do not swap",
            "a=2,5,1,4,3",
            {"python": "a[p] = pivot", "c": "a[p] = pivot;"},
        ),
        Mistake(
            "keeps-pivot", "Sort the pivot again", "a=2,1,3", dict.fromkeys(LANGUAGES, "p + 1")
        ),
    ),
    comparisons=(
        Comparison(
            "Quicksort: good pivots and bad ones", f"/quicksort?{BEST}", f"/quicksort?{IN_ORDER}"
        ),
        Comparison(
            "Quicksort and merge sort, on 32 elements", f"/quicksort?{MANY}", f"/merge-sort?{MANY}"
        ),
    ),
    questions=(
        questions.after_a_call(
            "partition",
            "The last element is the pivot. Smaller ones go before it, and the rest after it.",
        ),
        questions.comparisons,
    ),
    cost="C(n) = C(p) + C(n−1−p) + n−1",
    growth="p elements are below the pivot. Even splits give about n log₂ n, and the worst n²/2.",
    curves=(N_LOG_N, HALF_SQUARE),
    poster="at=comparisons:14",
    recursive=True,
)
