"""Pebbles and the flag."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.engine.address import pack_program
from webapp.engine.errors import BadInput
from webapp.exhibits import open_run


def rows(letters, longest):
    return ("".join(row) for n in range(longest + 1) for row in product(letters, repeat=n))


def in_order(row):
    return "".join(sorted(row, key="RWB".index))


def bands(frame):
    regions = (check.region for check in frame.checks if check.role == "invariant")
    return [(region["from"], region["to"]) for region in regions if region]


def test_every_row_of_up_to_ten_pebbles_is_sorted_whichever_guards_are_chosen():
    tried = set()
    waiting = [(row, ()) for row in rows("RB", 10)]
    while waiting:
        row, choices = waiting.pop()
        last = open_run("pebbles", row=row, me="guard", choices=",".join(choices)).last_frame()
        now, r, b = "".join(last.state["row"]), last.state["r"], last.state["b"]
        assert last.counters["failures"] == 0
        assert now[:r] == "R" * r and now[b:] == "B" * (len(row) - b)
        assert in_order(now) == in_order(row)
        assert last.counters["iterations"] == len(row) - (b - r) - last.counters["swaps"]
        if last.end.reason == "done":
            assert r == b and last.output == in_order(row)
        elif (now, r, b) not in tried:  # What follows depends on the state alone.
            tried.add((now, r, b))
            assert [option["id"] for option in last.choice.options] == ["1", "2"]
            waiting += [(row, (*choices, guard)) for guard in "12"]
    assert len(tried) > 1000


def test_the_flag_sorts_every_row_of_up_to_five_pebbles_in_as_many_iterations():
    for row in rows("RWB", 5):
        last = open_run("flag", row=row).last_frame()
        assert (last.output, last.counters["iterations"]) == (in_order(row), len(row))
        assert last.counters["failures"] == 0


@pytest.mark.parametrize(("name", "row"), [("pebbles", "BR" * 100), ("flag", "BWRRB" * 40)])
def test_the_longest_row_is_sorted(name, row):
    last = open_run(name, row=row, choose="random").last_frame()
    assert (last.output, last.counters["failures"]) == (in_order(row), 0)


def test_the_invariant_is_due_between_iterations_and_not_after_a_swap():
    for frame in open_run("pebbles", row="BBRBR").frames():
        truths = {check.holds for check in frame.checks if check.role == "invariant"}
        step = frame.state["$"]
        if step["happening"] == "swap":
            assert truths == {None}
        elif step["happening"] in ("assign", "exit", "end"):
            assert truths == {True}


def test_an_empty_range_is_true_and_says_why():
    _, red, blue = open_run("pebbles", row="BR").frame(1).checks[:3]
    assert red.holds and "No i has 0 ≤ i < 0" in red.witness
    assert blue.holds and "No i has 2 ≤ i < 2" in blue.witness


def test_an_edited_invariant_changes_the_bands():
    run = open_run("pebbles", row="RRBRBB")
    edited = pack_program(run.plan.source.replace("0 ≤ i < r : red.i", "1 ≤ i < r : red.i", 1))
    assert bands(run.last_frame()) == [(0, 3), (3, 6)]
    assert bands(open_run("pebbles", row="RRBRBB", program=edited).last_frame()) == [(1, 3), (3, 6)]


@pytest.mark.parametrize(
    "typed",
    [
        "RBRB",
        "r b r b",
        "red, blue, red, blue",
        "Red;BLUE;r;b",
        "\ufeffR\r\nB\r\n\r\nR\r\nB\r\n",
        "R\tB\u00a0R B,",
        "['R', 'B', \"red\", “blue”]",
        "redblueRB",
        "🔴🔵🔴🔵",
    ],
)
def test_a_row_may_be_typed_in_many_ways(typed):
    assert open_run("pebbles", row=typed).address.link == "/pebbles?row=RBRB"


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("red, blue, green", "Pebble 3 is “green”"),
        ("R brown", "Pebble 2 is “brown”"),
        ("RBRGB", "Pebble 4 is “G”"),
        ("R W", "Pebble 2 is “W”, but each must be red (R) or blue (B)."),
        ("R" * 201, "at most 200"),
    ],
)
def test_a_bad_row_is_refused_at_its_place(typed, says):
    with pytest.raises(BadInput) as refused:
        open_run("pebbles", row=typed)
    assert refused.value.input == "row" and says in refused.value.message


@given(st.text("RWB", max_size=30))
def test_each_pebble_can_be_followed_from_where_it_began(row):
    state = open_run("flag", row=row).last_frame().state
    origins = state["$"]["origins"].get("row", range(len(row)))
    assert [row[origin] for origin in origins] == state["row"]
