from collections import deque

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.runs import false_names, first_failure
from webapp.engine.running.tally import Goal
from webapp.exhibits import open_run
from webapp.exhibits.recursion.hanoi.pegs import fewest_moves, legal_moves, shifted, tower


@pytest.mark.parametrize("disks", [1, 2, 3, 8, 64])
def test_k_disks_take_two_to_the_k_less_one_moves_and_as_many_calls(disks):
    last = open_run("hanoi", disks=disks).last_frame()
    assert last.counters["moves"] == last.counters["calls"] == 2**disks - 1
    assert last.counters["failures"] == 0
    assert last.state["pegs"] == {"A": [], "B": [], "C": list(tower(disks))}


@given(st.integers(1, 2**64 - 1))
def test_any_move_of_64_disks_is_the_one_that_its_binary_digits_predict(move):
    disk = (move & -move).bit_length()
    source, dest = "ABC"[(move & move - 1) % 3], "ABC"[((move | move - 1) + 1) % 3]
    source, dest = (peg.translate(str.maketrans("BC", "CB")) for peg in (source, dest))
    frame = open_run("hanoi", disks=64).frame_at(Goal("moves", move))
    assert frame.output == f"Disk {disk}: Peg {source} -> Peg {dest}"
    assert frame.measure.value == 2**64 - 1 - move


def test_step_nine_of_three_disks_is_the_documented_frame():
    frame = open_run("hanoi", disks=3).frame(9)
    assert (frame.kind, frame.line, frame.output) == ("action", 6, "Disk 2: Peg A -> Peg B")
    assert [(entry.args["k"], entry.line) for entry in frame.stack] == [(3, 5), (2, 6)]


def test_the_fewest_moves_left_agree_with_a_breadth_first_search():
    goal = {"A": (), "B": (), "C": tower(5)}
    distances, queue = {tuple(goal.values()): 0}, deque([goal])
    while queue:
        pegs = queue.popleft()
        assert fewest_moves(pegs) == distances[tuple(pegs.values())]
        for move in legal_moves(pegs):
            if tuple((after := shifted(pegs, 1, *move)).values()) not in distances:
                distances[tuple(after.values())] = distances[tuple(pegs.values())] + 1
                queue.append(after)
    assert len(distances) == 3**5


@pytest.mark.parametrize(
    ("flaw", "checks"),
    [
        ("pegs-mixed-up", ["order", "disk"]),
        ("big-disk-first", ["disk"]),
        ("no-base-case", ["smaller"]),
    ],
)
def test_each_flaw_fails_the_check_that_it_should(flaw, checks):
    assert false_names(first_failure(open_run("hanoi", disks=3, flaw=flaw))) == checks


def test_with_no_base_case_the_stack_overflows_at_a_thousand_calls():
    last = open_run("hanoi", flaw="no-base-case").last_frame()
    assert (last.end.reason, len(last.stack)) == ("stuck", 1000)
    assert "overflow" in last.end.message


def test_a_game_by_hand_waits_for_a_move_and_ends_with_the_tower():
    waiting = open_run("hanoi", disks=2, me="player", choices="ac").last_frame()
    assert waiting.end.reason == "waiting"
    assert [option["id"] for option in waiting.choice.options] == ["AB", "CA", "CB"]
    won = open_run("hanoi", disks=2, me="player", choices="AC, CB; AC BC").last_frame()
    assert won.end.message == "The tower is on C after 4 moves. It can be done in 3."
