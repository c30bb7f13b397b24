"""The exhibit `selection-sort`."""

from functools import partial
from pathlib import Path

from webapp.engine.exhibit import Comparison
from webapp.exhibits import limits
from webapp.exhibits.sorting import questions
from webapp.exhibits.sorting.algorithm import LANGUAGES, Algorithm, Mistake
from webapp.exhibits.sorting.costs import HALF_SQUARE, N_LOG_N
from webapp.exhibits.sorting.inputs import IN_ORDER, PRESETS, REVERSED, array, shuffled

ALGORITHM = Algorithm(
    Path(__file__).parent,
    name="selection-sort",
    title="Selection sort",
    blurb="Swap the least to the front.",
    ranges=(array(38, 71, 12, 55, 46, 27, 83, 19),),
    longest=limits.SORTED_ELEMENTS,
    shuffle=partial(shuffled, 8),
    presets=PRESETS,
    mistakes=(
        Mistake(
            "misses-last",
            "Never look at the last",
            "a=4,2,5,3,1",
            {"python": "len(a) - 1", "c": "n - 1", "guarded": "#a−1"},
        ),
        Mistake(
            "wrong-rival",
            "Compare with a[i], not the least",
            "a=4,1,5,3,2",
            dict.fromkeys(LANGUAGES, "a[i]"),
        ),
        Mistake(
            "overwrites",
            "Copy, and do not swap",
            "a=4,1,5,3,2",
            {"python": "a[i] = a[m]", "c": "a[i] = a[m];", "guarded": "a[i] := a[m]"},
        ),
    ),
    comparisons=(
        Comparison(
            "Selection sort: in order and reversed",
            f"/selection-sort?{IN_ORDER}",
            f"/selection-sort?{REVERSED}",
        ),
        Comparison(
            "Selection and insertion, already in order",
            f"/selection-sort?{IN_ORDER}",
            f"/insertion-sort?{IN_ORDER}",
        ),
    ),
    questions=(
        questions.after_a_pass("The least from a[i] on changes places with a[i]."),
        questions.comparisons,
    ),
    cost="C(n) = (n−1) + … + 2 + 1 = n(n−1)/2",
    growth="It is the same whatever the order: twice the elements take four times as long.",
    curves=(N_LOG_N, HALF_SQUARE),
    poster="at=comparisons:20",
)
