"""The exhibit `merge-sort`."""

from functools import partial
from pathlib import Path

from webapp.engine.exhibit import Comparison
from webapp.exhibits import limits
from webapp.exhibits.sorting import questions
from webapp.exhibits.sorting.algorithm import LANGUAGES, Algorithm, Mistake
from webapp.exhibits.sorting.costs import HALF_SQUARE, N_LOG_N
from webapp.exhibits.sorting.inputs import IN_ORDER, MANY, PRESETS, array, shuffled

ALGORITHM = Algorithm(
    Path(__file__).parent,
    name="merge-sort",
    title="Merge sort",
    blurb="Sort each half, and merge the two.",
    ranges=(array(38, 71, 12, 55, 46, 27, 83, 19, 64, 8, 92, 33),),
    longest=limits.SORTED_ELEMENTS,
    shuffle=partial(shuffled, 12),
    presets={**PRESETS, "Its worst case": "a=1,5,3,7,2,6,4,8"},
    mistakes=(
        Mistake(
            "drops-rest",
            "Forget what is left of a half",
            "a=1,4,2,3",
            {"python": "R[j:]", "c": "// The left half may not be used up."},
        ),
        Mistake(
            "skips-middle",
            "Leave out the middle element",
            "a=2,1,4,3",
            dict.fromkeys(LANGUAGES, "mid + 1"),
        ),
        Mistake("splits-one", "Split a single element", "a=2,1,4,3", dict.fromkeys(LANGUAGES, "0")),
    ),
    comparisons=(
        Comparison(
            "Merge sort and selection sort, on 32 elements",
            f"/merge-sort?{MANY}",
            f"/selection-sort?{MANY}",
        ),
        Comparison(
            "Merge sort and insertion sort, already in order",
            f"/merge-sort?{IN_ORDER}",
            f"/insertion-sort?{IN_ORDER}",
        ),
    ),
    questions=(
        questions.after_a_call("sort", "It sorts its own slice, and touches nothing else."),
        questions.comparisons,
    ),
    cost="C(n) ≤ C(⌊n/2⌋) + C(⌈n/2⌉) + n−1",
    growth="There are about log₂ n levels, and each makes fewer than n comparisons.",
    curves=(N_LOG_N, HALF_SQUARE),
    poster="at=comparisons:10",
    recursive=True,
)
