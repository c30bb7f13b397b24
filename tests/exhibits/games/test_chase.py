from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.exhibits.games.playing import every_game, play_at_random
from tests.runs import false_names, first_failure
from webapp.engine.errors import BadInput
from webapp.engine.steps import Choose, End
from webapp.exhibits import open_run
from webapp.exhibits.games.board import Board
from webapp.exhibits.games.chase.stepper import Chase

BOARDS = [Board(w, h) for w, h in product(range(1, 9), repeat=2) if w * h > 1]


def game_search(width, height):
    """The hunter's moves to a capture from each start that it can win, knowing only the rules."""
    squares = list(product(range(width), range(height)))
    near = {a: [b for b in squares if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1] for a in squares}
    won = {(hunter, prey): 1 for hunter in squares for prey in near[hunter]}
    open_ = {(hunter, prey) for hunter in squares for prey in squares if hunter != prey} - {*won}
    moves = 1
    while newly := {
        (hunter, prey)
        for hunter, prey in open_
        if any(all((to, escape) in won for escape in near[prey]) for to in near[hunter])
    }:
        moves += 1
        won |= dict.fromkeys(newly, moves)
        open_ -= newly
    return won


def chase(board, hunter, prey, **more):
    return open_run("chase", board=board, hunter=hunter, prey=prey, **more)


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_the_hunter_and_the_best_prey_play_as_a_full_game_search_does(board):
    won = game_search(*board)
    run = open_run("chase", board="{}x{}".format(*board))
    for hunter, prey in product(board.squares(), repeat=2):
        assert board.lasts(hunter, prey) == won.get((hunter, prey))
    # The stepper is driven by hand, since opening 20,000 runs would take most of the time.
    for (hunter, prey), moves in won.items():
        world = Chase(run.address, run.listing(), hunter, prey)
        stepper, reply = world.run(), None
        while not isinstance(record := stepper.send(reply), End):
            assert not record.broken
            reply = record.rule if isinstance(record, Choose) else None
        assert (world.moves, world.hunter, record.broken) == (moves, world.prey, ())


def test_the_longest_chase_on_a_chessboard_takes_13_moves():
    assert max(game_search(8, 8).values()) == 13
    assert chase("8x8", "0,7", "1,1").last_frame().counters["moves"] == 13


def test_a_prey_next_to_the_diagonal_can_be_caught_far_short_of_corner_b():
    last = chase("8x8", "2,5", "1,7").last_frame()
    assert (last.counters["moves"], last.output) == (3, "Caught at 1,7 after 3 moves")


@pytest.mark.parametrize(
    "start", [("5x4", "0,0", "4,1"), ("4x5", "2,4", "1,0"), ("1x6", "0,5", "0,2")]
)
def test_whatever_the_prey_does_no_check_fails_and_she_is_caught_in_time(start):
    ends = list(every_game("chase", board=start[0], hunter=start[1], prey=start[2], me="prey"))
    assert {(end.end.reason, end.counters["failures"]) for end in ends} == {("done", 0)}
    longest = max(end.counters["moves"] for end in ends)
    assert longest == chase(*start).last_frame().counters["moves"]


def test_the_prey_cannot_change_the_measure_and_the_hunter_lowers_it_within_each_phase():
    frames = list(open_run("chase", evade="random", seed=3).frames(stride="actions"))[:-1]
    assert {frame.measure.formula for frame in frames} == {"v+vp", "h+hp+v+vp"}
    for before, after in pairwise(frames):
        if before.state["phase"] == after.state["phase"]:
            fall = before.measure.value - after.measure.value
            assert fall == (after.state["moved"]["who"] == "hunter")


def test_catching_begins_and_fixes_the_corner_when_the_hunter_makes_h_equal_v():
    frames = list(open_run("chase").frames())
    first = next(n for n, frame in enumerate(frames) if frame.state["h"] == frame.state["v"])
    assert frames[first].state["moved"]["who"] == "hunter"
    marks = [(f.state["phase"], f.state["corner"], f.state["hp"] is None) for f in frames]
    assert marks[:first] == [("cornering", None, True)] * first
    assert marks[first:] == [("catching", [0, 0], False)] * (len(frames) - first)


def test_v_is_the_axis_of_the_larger_starting_distance():
    state = chase("12x6", "1,2", "9,3").frame(0).state
    assert (state["h"], state["v"], state["vp"]) == (1, 8, 2)


def test_each_move_is_on_a_line_whose_assignment_it_makes():
    changes = {"h := h−1": (-1, 0), "h := h+1": (1, 0), "v := v−1": (0, -1)}
    changes |= {"hp−1, h+1": (1, 0), "hp+1, h−1": (-1, 0), "v+1": (0, 1), "v−1": (0, -1)}
    seen = set()
    for seed in range(20):
        run = open_run("chase", board="12x12", evade="random", seed=seed)
        for before, after in pairwise(list(run.frames(stride="actions"))[:-1]):
            line = run.listing().lines[after.line - 1]
            change = tuple(after.state[name] - before.state[name] for name in "hv")
            assert change == next(made for text, made in changes.items() if text in line)
            seen.add(after.line)
    assert len(seen) == 14


def test_the_books_prey_shrinks_h_and_then_makes_for_corner_b():
    run = chase("8x8", "2,7", "3,1", evade="book")
    preys = [frame.state["prey"] for frame in run.frames(stride="moves")]
    assert preys[2:6] == [[2, 1], [3, 1], [2, 1], [3, 1]]
    assert run.plan.constants["corners"]["B"] == (7, 0)
    assert run.last_frame().state["corner"] == [7, 0]


def test_from_an_even_distance_the_precondition_fails_and_the_run_soon_says_why_it_stops():
    run = chase("8x8", "5,5", "2,2")
    assert false_names(run.frame(0)) == ["odd"]
    assert run.frame(1).state["hunter"] == [5, 4]
    assert all(frame.state["hunter"] != frame.state["prey"] for frame in run.frames())
    assert run.last_frame().end.reason == "limit"
    assert "for ever" in run.last_frame().say


def test_the_prey_steps_onto_the_hunter_only_when_she_has_no_other_move():
    waiting = chase("3x3", "0,0", "0,2", me="prey").last_frame()
    assert [option["id"] for option in waiting.choice.options] == ["right"]
    last = chase("1x3", "0,0", "0,2").last_frame()
    assert (last.end.reason, last.state["prey"]) == ("done", last.state["hunter"])


@pytest.mark.parametrize(
    ("start", "flaw", "check"),
    [
        (("2x3", "0,0", "1,2"), "smaller-first", "decreases"),
        (("3x3", "0,0", "2,1"), "sideways-first", "diagonal"),
    ],
)
def test_a_flawed_hunter_fails_its_check_and_never_catches_her(start, flaw, check):
    run = chase(*start, flaw=flaw)
    assert false_names(first_failure(run)) == [check]
    assert run.last_frame().end.reason == "limit"
    assert chase(*start).last_frame().counters["failures"] == 0


def test_a_measure_that_does_not_fall_is_named_with_both_its_values():
    failure = first_failure(chase("2x3", "0,0", "1,2", flaw="smaller-first"))
    assert "v+vp was 2 and is now 2" in failure.say


def test_the_viewers_moves_are_compared_with_the_best():
    offers = open_run("chase", me="prey").last_frame().state["offers"]
    won = game_search(8, 8)
    assert [offer["moves"] for offer in offers.values()] == [
        won[(5, 6), tuple(offer["square"])] for offer in offers.values()
    ]
    good, bad = (open_run("chase", me="hunter", choices=way).frame(2) for way in ("down", "right"))
    assert "A best move: the capture takes 11 moves" in good.say
    assert "takes 13 moves; going left made it 11" in bad.say


@given(st.randoms(use_true_random=False))
def test_parity_holds_however_the_viewer_plays_both(random):
    last = play_at_random("chase", random, 11, board="4x4", me="prey,hunter")
    assert last.counters["failures"] == 0


@pytest.mark.parametrize("board", ["8x6", "8X6", "8×6", " 8 x 6\n", "8 by 6", "８x６", "8*6"])
@pytest.mark.parametrize("hunter", ["2,5", "2 5", "(2, 5)", "2;5", "2\r\n5"])
def test_a_board_and_a_square_may_be_typed_in_many_ways(board, hunter):
    assert chase(board, hunter, "").address.link == "/chase?board=8x6&hunter=2,5&evade=best"


@pytest.mark.parametrize(
    ("inputs", "name", "words"),
    [
        ({"board": "1x1"}, "board", "1x2 to 30x30"),
        ({"board": "31x2"}, "board", "1x2 to 30x30"),
        ({"board": "8"}, "board", "a width and a height"),
        ({"hunter": "e4"}, "hunter", "x,y"),
        ({"hunter": "8,0"}, "hunter", "0,0 to 7,7"),
        ({"prey": "−1,0"}, "prey", "not -1,0"),
        ({"hunter": "3,3", "prey": "3,3"}, "prey", "hunter’s square"),
        ({"me": "prey", "choices": "north"}, "choices", "left, right, up or down"),
    ],
)
def test_bad_input_is_refused_by_name(inputs, name, words):
    with pytest.raises(BadInput, match=words) as refusal:
        open_run("chase", **inputs).frame(0)
    assert refusal.value.input == name


@pytest.mark.parametrize("board", ["1x2", "2x1", "1x30", "2x2", "3x7", "30x30"])
@pytest.mark.parametrize("given", [{}, {"hunter": "0,0"}, {"prey": "0,0"}])
def test_a_player_that_is_not_placed_is_put_where_the_chase_can_be_won(board, given):
    last = open_run("chase", board=board, **given).last_frame()
    assert (last.end.reason, last.counters["failures"]) == ("done", 0)
