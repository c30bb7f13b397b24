"""Which runs give one array the whole picture, and the slices that their calls work on."""

import pytest

from tests.code.programs import run_of
from webapp.exhibits import open_run

HALVES = [(0, 4, 0), (0, 2, 1), (0, 1, 2), (1, 2, 2), (2, 4, 1), (2, 3, 2), (3, 4, 2)]
COPIES = """def sort(xs):
    if len(xs) < 2:
        return xs
    return sorted(sort(xs[:len(xs) // 2]) + sort(xs[len(xs) // 2:]))
sort([4, 3, 2, 1])"""
BOTH_ENDS = """a = [4, 3, 2, 1]
def total(first, last):
    if first == last:
        return a[first]
    mid = (first + last) // 2
    return total(first, mid) + total(mid + 1, last)
total(0, 3)"""
POINTERS = """int total(int *a, int n) {
  return n == 1 ? a[0] : total(a, n / 2) + total(a + n / 2, n - n / 2);
}
int main(void) { int a[] = {4, 3, 2, 1}; return total(a, 4) - 10; }"""
SPARE_ROOM = """int total(int a[], int l, int r) {
  return l == r ? a[l] : total(a, l, (l + r) / 2) + total(a, (l + r) / 2 + 1, r);
}
int main(void) { int a[50] = {4, 3, 2, 1}, n = 4; return total(a, 0, n - 1) - 10; }"""
PIVOTS = """def sort(xs):
    if len(xs) < 2:
        return xs
    return sort([x for x in xs if x < xs[0]]) + xs[:1] + sort([x for x in xs if x > xs[0]])
sort([2, 3, 1])"""


def focus_of(run, step=6):
    return run.frame(step).state["$"].focus


def spans(run):
    return [(each.start, each.stop, each.depth) for each in focus_of(run).slices]


@pytest.mark.parametrize(
    ("text", "language"),
    [(COPIES, "python"), (BOTH_ENDS, "python"), (POINTERS, "c"), (SPARE_ROOM, "c")],
    ids=["copies", "both ends", "pointers", "spare room"],
)
def test_halving_gives_the_same_slices_however_a_call_is_told_its_part(text, language):
    assert spans(run_of(text, language=language)) == HALVES


def test_copies_of_the_two_sides_leave_the_pivots_place_free():
    assert spans(run_of(PIVOTS)) == [(0, 3, 0), (0, 1, 1), (2, 3, 1)]


def test_a_slice_has_its_values_from_its_return_on_and_not_before():
    run = open_run("merge-sort", a="4,3,2,1", lang="c")
    end = focus_of(run).slices[1].end
    assert [focus_of(run, step).slices[1].values for step in (end - 1, end)] == [[], ["3", "4"]]
    assert spans(run) == HALVES


def test_calls_that_overlap_are_not_slices():
    text = "def f(a, n):\n    return n and f(a, n - 1) + f(a, n - 1) + a[n - 1]\nf([1, 2, 3], 3)"
    focus = focus_of(run_of(text))
    assert not (focus and focus.slices)


@pytest.mark.parametrize(
    ("text", "has_it"),
    [
        ("a = [3, 1]\nfor i in range(2):\n    a[i] += 1", True),
        ("a = [3, 1]\nb = a\nfor i in range(2):\n    b[i] += 1", False),
        ("a = [3, 1]\nb = [0, 0]\nfor i in range(2):\n    b[i] = a[i]", False),
    ],
)
def test_an_array_has_the_picture_only_if_it_is_alone_and_has_one_name(text, has_it):
    assert bool(focus_of(run_of(text), 3)) is has_it
