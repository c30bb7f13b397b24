from math import isqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.engine.errors import BadInput
from webapp.engine.running.tally import Goal
from webapp.exhibits import open_run
from webapp.exhibits.programs.search.interval import window

bumpy = st.tuples(
    st.integers(-5, 0), st.lists(st.integers(-5, 5), max_size=40), st.integers(0, 5)
).map(lambda parts: [parts[0], *parts[1], parts[2]])


def search(f, **inputs):
    return open_run("search", f=f if isinstance(f, str) else ",".join(map(str, f)), **inputs)


def iterations(f, **inputs):
    return search(f, **inputs).last_frame().counters["iterations"]


@pytest.mark.parametrize("pick", ["middle", "left", "right", "any"])
@given(f=bumpy, seed=st.integers(0, 99))
def test_it_finds_a_crossing_of_any_function_however_k_and_the_guards_are_chosen(pick, f, seed):
    last = search(f, pick=pick, choose="random", seed=seed).last_frame()
    i = int(last.output)
    assert f[i] <= 0 <= f[i + 1]
    assert (last.end.reason, last.counters["failures"]) == ("done", 0)


@given(f=bumpy)
def test_the_middle_agrees_with_plain_bisection(f):
    i, j, count = 0, len(f) - 1, 0
    while i + 1 != j:
        k, count = (i + j) // 2, count + 1
        i, j = (k, j) if f[k] <= 0 else (i, k)
    last = search(f).last_frame()
    assert (last.state["i"], last.counters["iterations"]) == (i, count)


def test_the_default_function_is_not_monotonic():
    values = open_run("search").plan.constants["values"]
    assert sorted(values) != list(values)


def test_over_1024_the_middle_takes_ten_iterations_and_the_left_from_1_to_1023():
    assert {iterations(f"x-{zero}", N=1024) for zero in (0, 1, 512, 777, 1024)} == {10}
    assert iterations("2x-1", N=1024, pick="left") == 1
    assert iterations("x-1024", N=1024, pick="left") == 1023


def test_a_search_of_ten_to_the_eighteenth_values_takes_at_most_sixty_iterations():
    last = search("x^2 - 2*10^34", N="10^18").last_frame()
    assert int(last.output) == isqrt(2 * 10**34)
    assert last.counters["iterations"] in (59, 60)


def test_at_a_zero_the_viewer_may_take_either_guard():
    found = [search([-2, 3, 0, -1, 2], me="guard", choices=guard).last_frame() for guard in "12"]
    assert [last.output for last in found] == ["3", "0"]


def test_a_viewer_who_chooses_k_may_take_any_point_between_the_ends():
    waiting = open_run("search", me="k", choices="11").last_frame()
    assert (waiting.end.reason, waiting.choice.range) == ("waiting", [12, 15])


def test_a_false_precondition_runs_and_is_shown_as_false():
    run = search([2, 4, 1])
    assert [check.holds for check in run.frame(0).checks if check.role == "precondition"] == [
        True,
        False,
    ]
    assert run.last_frame().end.reason == "done"


def test_a_division_by_zero_that_only_the_run_meets_leaves_it_stuck_there():
    last = search("(x-5000) + 0÷(x-1)", N=10**6, pick="left").last_frame()
    assert last.end.reason == "stuck" and "at x = 1" in last.say


def test_the_guard_i_below_j_never_ends_and_its_steps_can_be_walked():
    run = open_run("search", flaw="i-below-j")
    last = run.last_frame()
    assert last.end.reason == "limit"
    round_before = run.frame_at(Goal("iterations", last.counters["iterations"] - 1))
    assert (round_before.state["i"], round_before.state["j"]) == (4, 5)
    assert run.frame(last.step - 1).step == last.step - 1


@given(ends=st.lists(st.integers(0, 10**18) | st.integers(0, 300), min_size=4, max_size=4))
def test_the_plot_always_holds_the_interval_and_zooms_in_with_it(ends):
    low, i, j, high = sorted(ends)
    first, last = window(low, high, i, j)
    assert low <= first <= i <= j <= last <= high
    assert last - first <= max(32, 6 * (j - i))


@pytest.mark.parametrize(
    ("typed", "spelled"),
    [
        ("−2, 1; 3", "-2,1,3"),
        ("\ufeff-2\r\n1\r\n\r\n+3\r\n", "-2,1,3"),
        ("[-2\t1\u00a03]", "-2,1,3"),
        ("-2,100,300", "-2,100,300"),
        ("-2,100\n1\n3,000\n", "-2100,1,3000"),
        ('"-2.0"\n"1\u00a0200.00"\n', "-2,1200"),
        ("X² − 2X", "x^2-2*x"),
        ("f(x) = x ** 2 - 2 * x", "x^2-2*x"),
        ("max(x, 3) div 2", "max(x, 3)/2"),
    ],
)
def test_f_may_be_typed_in_many_ways(typed, spelled):
    assert search(typed).address.spelled["f"] == spelled


@pytest.mark.parametrize("typed", ["1,000,000", "10^6", "10**6", "1e6", "10⁶", " 1 000 000 "])
def test_an_end_may_be_typed_in_many_ways(typed):
    assert search("x-5", N=typed).frame(0).state["N"] == 10**6


@pytest.mark.parametrize(
    ("inputs", "field", "says"),
    [
        ({"f": "-1, 2.5, 3"}, "f", "Value 2, for f(1), is “2.5”"),
        ({"f": "-1\n1.000"}, "f", "is “1.000”"),
        ({"f": ""}, "f", "needs some values"),
        ({"f": "0," * 1026}, "f", "at most 1,025 values"),
        ({"f": "1, " + "9" * 16}, "f", "at most 15 digits"),
        ({"f": "10÷(x-7)"}, "f", "at x = 7. 10 ÷ 0"),
        ({"f": "x + * 2"}, "f", "column 5"),
        ({"f": "x + y"}, "f", "Nothing gives y a value"),
        ({"f": "x < 3"}, "f", "must be a number"),
        ({"f": "2^x", "N": "10^18"}, "f", "1,000 digits"),
        ({"f": "-1,5; 2; 2,5"}, "f", "“-1,5” could be a fraction"),
        ({"f": "-3\n1,25\n"}, "f", "“1,25” could be a fraction"),
        ({"f": "Sum i : 0 <= i < x : i"}, "f", "limit of 300 units"),
        ({"f": "-1,1", "N": "5"}, "N", "end at f(1)"),
        ({"f": "x", "N": "10^19"}, "N", "from 0 to 10^18"),
        ({"M": "-1"}, "M", "from 0 to 10^18"),
    ],
)
def test_bad_input_is_refused_at_its_place(inputs, field, says):
    with pytest.raises(BadInput) as refused:
        search(**{"f": "-1,1"} | inputs).frame(0)
    assert refused.value.input == field and says in refused.value.message
