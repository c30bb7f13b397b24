"""Binary search and the four sorts, in each of their languages."""

from bisect import bisect_left
from itertools import groupby
from random import Random

import pytest

from tests.runs import false_checks, first_failure, frame_of
from webapp import checking
from webapp.engine.address import pack_program
from webapp.engine.errors import BadInput
from webapp.engine.jobs import finish
from webapp.engine.running.tally import END
from webapp.engine.views.cost import cost
from webapp.engine.views.description import describe_run
from webapp.exhibits import EXHIBITS, limits, open_run, read_link, sorting
from webapp.exhibits.sorting.inputs import spelled

NAMES = [exhibit.name for exhibit in sorting.EXHIBITS]
SORTS = NAMES[1:]
random = Random(1)
ARRAYS = [[], [4], [2, 2, 2], *([random.randint(-3, 5) for _ in range(n)] for n in (2, 6, 11))]


def endings(name, **inputs):
    """The last frame in each language. All are sound, and all count alike."""
    frames = {
        lang: open_run(name, lang=lang, **inputs).last_frame() for lang in EXHIBITS[name].editions
    }
    assert all((f.end.reason, f.counters["failures"]) == ("done", 0) for f in frames.values())
    assert frames["python"].counters["comparisons"] == frames["c"].counters["comparisons"]
    assert len({frame.counters["comparisons"] for frame in frames.values()}) == 1
    return frames


def comparisons(name, a):
    return finish(open_run(name, a=spelled(a), lang="c").seek(END)).count("comparisons")


@pytest.mark.parametrize("name", SORTS)
def test_a_sort_leaves_the_same_elements_in_order(name):
    for a in ARRAYS:
        assert all(f.state["a"] == sorted(a) for f in endings(name, a=spelled(a)).values())


def test_lookup_finds_the_first_place_of_the_key_or_says_that_it_has_none():
    for a, key in zip(map(sorted, ARRAYS * 2), [4, 4, 2, 9, -9, 0, 1, 3, 3, 1, 2, 5], strict=True):
        place = bisect_left(a, key) if key in a else -1
        frames = endings("lookup", a=spelled(a), key=key)
        assert frames.pop("guarded").state["place"] == place
        assert all(frame.say.endswith(f"gives {place}.") for frame in frames.values())
        assert frames["c"].counters["comparisons"] <= len(a).bit_length() + 1


def test_the_costs_are_those_that_the_explanations_state():
    rising, pairs = range(1, 9), 8 * 7 // 2
    assert comparisons("selection-sort", rising) == pairs
    assert comparisons("insertion-sort", rising) == 7
    assert comparisons("insertion-sort", rising[::-1]) == pairs
    assert comparisons("quicksort", rising) == pairs
    assert comparisons("merge-sort", [1, 5, 3, 7, 2, 6, 4, 8]) == 8 * 3 - 8 + 1


@pytest.mark.parametrize("lang", ["python", "c"])
def test_a_search_that_never_ends_is_stopped_soon_unless_it_is_edited(lang):
    run = open_run("lookup", a="1,3,5,7,9", key=7, flaw="lo-stays", lang=lang)
    last = run.last_frame()
    assert (last.step, last.end.reason) == (limits.SEARCH_STEPS, "limit")
    assert f"{limits.SEARCH_STEPS:,} steps" in last.say
    edited = open_run("lookup", lang=lang, program=pack_program(run.plan.source))
    assert edited.plan.limit > limits.SEARCH_STEPS


@pytest.mark.parametrize("lang", ["python", "c"])
def test_a_measure_has_its_values_since_its_own_loop_was_last_reached(lang):
    def histories(name, a, words):
        measures = (frame.measure for frame in open_run(name, a=a, lang=lang).frames())
        seen = (each.tested for each in measures if each and words in each.words)
        return [tested for tested, _ in groupby(seen)]

    assert histories("selection-sort", "3,2,1", "fill")[:3] == [[3], [3, 2], [3, 2, 1]]
    merges = histories("merge-sort", "1,3,2,4", "take")
    assert merges == [[2], [2, 1], [2], [2, 1], [4], [4, 3], [4, 3, 2], [4, 3, 2, 1]]


def test_the_cost_plot_has_real_counts_beside_its_curves():
    plot = finish(cost(open_run("selection-sort", a="4,3,2,1", lang="c")))
    assert [int(point.count) for point in plot.points] == [0, 0, 1, 3, 6]
    assert {guide.name: guide.counts[-1] for guide in plot.guides} == {"n log₂ n": 8, "n²/2": 8}


@pytest.mark.parametrize("name", NAMES)
def test_each_language_has_the_same_flaws_and_uses_all_of_its_clauses(name):
    for lang, edition in EXHIBITS[name].editions.items():
        assert [f.name for f in edition.flaws] == [f.name for f in EXHIBITS[name].flaws]
        run = open_run(name, lang=lang)
        run.frame(0)
        assert not run.plan.warnings and f"lang={lang}" in run.address.link
        assert describe_run(run)["listing"]["languages"] == list(EXHIBITS[name].editions)


@pytest.mark.parametrize("lang", ["python", "c", "guarded"])
def test_a_sort_that_overwrites_ends_in_order_and_fails_for_what_it_lost(lang):
    run = open_run("selection-sort", a="4,1,5,3,2", flaw="overwrites", lang=lang)
    assert [check.words for check in false_checks(first_failure(run))] == ["No element is lost."]
    assert run.last_frame().state["a"] == [1, 1, 2, 2, 2]


@pytest.mark.parametrize("name", NAMES[:3])
def test_the_notation_is_proved(name):
    assert finish(checking.check(read_link(f"/{name}?lang=guarded").address)).proved


@pytest.mark.parametrize("lang", ["python", "c"])
def test_an_edited_program_runs_on_the_exhibits_array(lang):
    source = open_run("insertion-sort", lang=lang).plan.source
    for text in (source, source.rsplit("\n", 2)[0]):  # with its declaration, and without
        edited = pack_program(text.replace("a[j-1] > a[j]", "a[j-1] < a[j]"))
        last = frame_of(f"/insertion-sort?a=1,3,2&lang={lang}&program={edited}&step=end")
        assert last.state["a"] == [3, 2, 1] and last.counters["failures"]


@pytest.mark.parametrize(
    ("inputs", "says"),
    [
        ({"a": spelled(range(limits.SORTED_ELEMENTS + 1))}, "may have 100 elements"),
        ({"a": "1,2147483648", "lang": "c"}, "an int of C"),
        ({"lang": "guarded"}, "python"),
    ],
)
def test_what_cannot_run_is_refused_with_its_cause(inputs, says):
    with pytest.raises(BadInput, match=says):
        open_run("quicksort", **inputs)


@pytest.mark.parametrize("lang", ["python", "c"])
def test_an_element_that_a_merge_takes_is_seen_to_come_from_its_half(lang):
    compared = frame_of(f"/merge-sort?a=2,1&lang={lang}&at=comparisons:1").step
    blocks = open_run("merge-sort", a="2,1", lang=lang).frame(compared + 1).state["$"].blocks
    cells = {f"{block.id}:{cell.index}": cell for block in blocks for cell in block.cells}
    [taken] = [cell for cell in cells.values() if cell.changed]
    assert taken.text == cells[taken.source].text == "1"
