from itertools import combinations, permutations

import pytest

from tests.runs import false_names, first_failure, output_of
from webapp.engine.running.tally import Goal
from webapp.exhibits import open_run

VERSIONS = [("all", "no"), ("first", "no"), ("first", "yes"), ("all", "yes")]
TABLE = {
    4: (2, "bdac", [(41, 24), (21, 12), (8, 16), (15, 32)]),
    6: (4, "bdface", [(1237, 720), (325, 188), (32, 79), (149, 356)]),
    8: (92, "aehfcgbd", [(69281, 40320), (4865, 2830), (116, 344), (1965, 5508)]),
}


@pytest.mark.parametrize("n", TABLE)
@pytest.mark.parametrize("version", range(4))
def test_solutions_calls_and_checks_are_those_of_the_table(n, version):
    (solutions, first, counts), (find, prune) = TABLE[n], VERSIONS[version]
    run = open_run("queens", n=n, find=find, prune=prune)
    counters = run.last_frame().counters
    assert (counters["calls"], counters["checks"]) == counts[version]
    assert (counters["printed"], counters["failures"]) == (solutions if find == "all" else 1, 0)
    assert run.frame_at(Goal("printed", 1)).output == first


@pytest.mark.parametrize("n", range(1, 8))
def test_it_finds_just_the_boards_that_brute_force_does(n):
    expected = {
        "".join(board)
        for board in permutations("abcdefg"[:n])
        if all(abs(ord(board[r]) - ord(board[s])) != s - r for r, s in combinations(range(n), 2))
    }
    assert set(output_of(open_run("queens", n=n, find="all"))) == expected


@pytest.mark.parametrize("n", [2, 3])
def test_it_says_when_there_is_no_solution(n):
    assert "no solution" in open_run("queens", n=n).last_frame().end.message


def test_true_travels_up_the_stack_without_a_swap_back():
    _, *returns, last = open_run("queens", n=4).frames(Goal("printed", 1))
    assert [(len(frame.stack), frame.stack[-1].result) for frame in returns] == [
        (depth, "True") for depth in (4, 3, 2, 1)
    ]
    assert last.state["queens"] == "bdac"


@pytest.mark.parametrize(
    ("flaw", "check"),
    [("one-diagonal", "safe"), ("no-swap-back", "unchanged"), ("result-ignored", "just-one")],
)
def test_each_flaw_fails_the_check_that_it_should(flaw, check):
    frame = first_failure(open_run("queens", n=4, flaw=flaw))
    assert false_names(frame) == [check]


def test_by_hand_a_clashing_column_is_taken_back_and_not_offered_again():
    last = open_run("queens", n=4, me="player", choices="a,b").last_frame()
    assert (last.state["queens"], last.state["fixed"]) == ("abcd", 1)
    assert [option["id"] for option in last.choice.options] == ["c", "d", "back"]
