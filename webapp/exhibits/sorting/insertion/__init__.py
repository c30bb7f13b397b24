"""The exhibit `insertion-sort`."""

from functools import partial
from pathlib import Path

from webapp.engine.exhibit import Comparison
from webapp.exhibits import limits
from webapp.exhibits.sorting import questions
from webapp.exhibits.sorting.algorithm import LANGUAGES, Algorithm, Mistake
from webapp.exhibits.sorting.costs import HALF_SQUARE, LINEAR
from webapp.exhibits.sorting.inputs import IN_ORDER, PRESETS, REVERSED, array, shuffled

ALGORITHM = Algorithm(
    Path(__file__).parent,
    name="insertion-sort",
    title="Insertion sort",
    blurb="Move each one left until it fits.",
    ranges=(array(38, 71, 12, 55, 46, 27, 83, 19),),
    longest=limits.SORTED_ELEMENTS,
    shuffle=partial(shuffled, 8),
    presets={**PRESETS, "Nearly in order": "a=1,2,4,3,5,6,8,7"},
    mistakes=(
        Mistake(
            "stops-early",
            "Never reach the front",
            "a=3,4,1,5,2",
            {"python": "j > 1 and ", "c": "j > 1 && ", "guarded": "1 < j ∧ "},
            part="guard",
        ),
        Mistake(
            "past-the-front",
            "Run off the front",
            "a=3,4,1,2,5",
            dict.fromkeys(LANGUAGES, ""),
            part="guard",
        ),
        Mistake(
            "overwrites",
            "Copy, and do not swap",
            "a=3,4,1,5,2",
            {"python": "a[j] = a[j-1]", "c": "a[j] = a[j-1];", "guarded": "a[j] := a[j−1]"},
        ),
    ),
    comparisons=(
        Comparison(
            "Insertion sort: in order and reversed",
            f"/insertion-sort?{IN_ORDER}",
            f"/insertion-sort?{REVERSED}",
        ),
        Comparison("Insertion and selection, on one array", "/insertion-sort", "/selection-sort"),
    ),
    questions=(
        questions.after_a_pass("a[i] moves left past the larger elements, and no further."),
        questions.comparisons,
    ),
    cost="n−1 ≤ C(n) ≤ n(n−1)/2",
    growth="The least is for an array in order, and the most for one that is reversed.",
    curves=(LINEAR, HALF_SQUARE),
    poster="at=comparisons:10",
)
