"""The bag and the chameleons."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.exhibits.games.playing import every_game, play_at_random
from tests.runs import false_names, first_failure
from webapp.engine.errors import BadInput
from webapp.exhibits import open_run

SMALL = list(product(range(8), repeat=3))


def search(start, gain, goal):
    """The fewest meetings to the goal, and the goals reached in so few; or None."""
    seen, level, meetings = {start}, {start}, 0
    while level:
        if reached := set(filter(goal, level)):
            return meetings, reached
        moves = (
            tuple(n + gain if kind == gainer else n - 1 for kind, n in enumerate(counts))
            for counts in level
            for gainer in range(3)
        )
        level = {counts for counts in moves if min(counts) >= 0} - seen
        seen |= level
        meetings += 1
    return None


def opened(name, counts, **more):
    return open_run(name, counts=",".join(map(str, counts)), **more)


@pytest.mark.parametrize("choose", ["first", "random"])
@pytest.mark.parametrize(
    ("name", "gain", "goal"),
    [
        ("bag", 1, lambda counts: sum(counts) == 1),
        ("chameleons", 2, lambda counts: max(counts) == sum(counts)),
    ],
)
def test_it_is_done_as_quickly_as_a_breadth_first_search_does_it_or_else_is_refused(
    name, gain, goal, choose
):
    for start in SMALL:
        run, best = opened(name, start, choose=choose), search(start, gain, goal)
        first, last = run.frame(0), run.last_frame()
        allowed = all(check.holds for check in first.checks if check.role == "precondition")
        assert allowed == first.state["solvable"] == (best is not None), start
        if best:
            assert (last.end.reason, last.counters["failures"]) == ("done", 0), start
            assert last.counters["iterations"] == best[0], start
            assert tuple(last.state["counts"]) in best[1], start
        else:
            assert not goal(last.state["counts"]), start


def test_whatever_is_taken_from_the_bag_only_the_kind_whose_parity_differs_can_survive():
    ends = list(every_game("bag", counts="2,3,2", me="player"))
    assert {end.counters["failures"] for end in ends} == {0}
    assert {end.end.reason for end in ends} == {"done", "stuck"}
    assert {end.output for end in ends if end.end.reason == "done"} == {"0 red, 1 blue, 0 white"}


def test_4_7_and_19_chameleons_take_7_meetings_and_13_15_and_17_cannot_be_done():
    assert opened("chameleons", (4, 7, 19)).last_frame().counters["iterations"] == 7
    impossible = opened("chameleons", (13, 15, 17))
    assert false_names(impossible.frame(0)) == ["agree"]
    assert "alike" in false_names(impossible.last_frame())


@given(st.tuples(*[st.integers(0, 9)] * 3), st.randoms(use_true_random=False))
def test_no_meeting_that_the_viewer_picks_breaks_an_invariant(counts, random):
    best = search(counts, 2, lambda counts: max(counts) == sum(counts))
    typed = ",".join(map(str, counts))
    last = play_at_random("chameleons", random, 5, counts=typed, me="player")
    assert last.counters["failures"] == (best is None)


def test_a_meeting_is_compared_with_the_best():
    good, bad = (
        open_run("chameleons", me="player", choices=pair).frame(3) for pair in ("rb", "rw")
    )
    assert "A best move: 6 more meetings" in good.say
    assert "takes 9 more meetings; another choice was quicker" in bad.say


def test_adding_to_the_largest_kind_leaves_one_kind_and_sticks():
    run = opened("bag", (1, 1, 2), flaw="largest-kind")
    assert false_names(first_failure(run)) == ["mixed"]
    assert (run.last_frame().end.reason, run.last_frame().state["counts"]) == ("stuck", [0, 0, 3])


def test_letting_the_two_largest_colours_meet_breaks_the_measure_and_cycles():
    run = opened("chameleons", (4, 7, 19), flaw="two-largest")
    *frames, last = run.frames(stride="iterations")
    assert {name for frame in frames for name in false_names(frame)} == {"behind", "decreases"}
    assert last.end.reason == "limit"
    assert last.state["counts"] in [frame.state["counts"] for frame in frames[:-1]]


@pytest.mark.parametrize(
    ("name", "counts"), [("bag", "200,199,200"), ("chameleons", "200,200,200")]
)
def test_the_largest_counts_run_to_the_end(name, counts):
    last = open_run(name, counts=counts).last_frame()
    assert (last.end.reason, last.counters["failures"]) == ("done", 0)


@pytest.mark.parametrize(
    "typed", ["4 7 19", "4; 7; 19", "\ufeff4\r\n7\r\n19\r\n", "(4, 7, 19)", "4\t7\t19"]
)
def test_counts_may_be_typed_or_pasted_in_many_ways(typed):
    assert open_run("bag", counts=typed).address.link == "/bag?counts=4,7,19"


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("4,7", "three whole numbers"),
        ("4,7,19,1", "three whole numbers"),
        ("4,−7,19", "count of blue"),
        ("4,7,201", "count of white"),
        ("four,7,19", "count of red"),
    ],
)
def test_bad_counts_are_refused_with_their_place(typed, words):
    with pytest.raises(BadInput, match=words):
        open_run("chameleons", counts=typed)
