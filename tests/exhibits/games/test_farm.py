from hypothesis import given, settings
from hypothesis import strategies as st

from tests.exhibits.games.playing import play_at_random
from tests.runs import false_names
from webapp.exhibits import open_run

PIECES = ("rooster", "farmer", "wife", "hen")


def test_the_pieces_start_where_loyd_put_them():
    state = open_run("farm").frame(0).state
    assert [state[piece] for piece in PIECES] == [[0, 3], [2, 3], [5, 3], [7, 3]]


def test_chasing_the_nearer_bird_fails_only_the_precondition_and_never_ends():
    run = open_run("farm")
    last = run.last_frame()
    assert false_names(run.frame(0)) == ["odd"]
    assert (last.end.reason, last.counters["failures"]) == ("limit", 1)
    assert last.state["rooster"] and last.state["hen"]


def test_chasing_the_farther_bird_catches_each_in_8_moves():
    frames = list(open_run("farm", pairs="far").frames())
    for bird in ("rooster", "hen"):
        assert next(f for f in frames if f.state[bird] is None).counters["moves"] == 8
    last = frames[-1]
    assert (last.end.reason, last.counters["failures"]) == ("done", 0)
    assert last.output == "2 birds caught after 8 rounds"


@settings(max_examples=25)
@given(st.randoms(use_true_random=False))
def test_no_play_by_the_birds_lasts_longer_or_fails_a_check(random):
    last = play_at_random("farm", random, 99, pairs="far", me="prey")
    assert (last.end.reason, last.counters["failures"]) == ("done", 0)
    assert last.counters["iterations"] == last.counters["moves"] <= 8


def test_a_hunter_catches_any_bird_on_which_it_lands_but_only_ever_the_farther():
    holds = set()
    for seed in range(60):
        last = open_run("farm", choose="random", seed=seed).last_frame()
        assert last.counters["failures"] == 1
        holds |= last.state["holds"].items()
    assert holds == {("farmer", "hen"), ("wife", "rooster")}


@settings(max_examples=10)
@given(st.randoms(use_true_random=False))
def test_the_parities_hold_however_the_viewer_plays_all_four(random):
    assert play_at_random("farm", random, 30, me="hunter,prey").counters["failures"] == 0


def test_pieces_may_share_a_square_and_a_bird_that_steps_onto_a_hunter_is_not_caught():
    state = open_run("farm", me="prey", choices="right").last_frame().state
    assert state["rooster"] == state["farmer"] == [1, 3]


def test_a_viewer_who_plays_the_hunters_is_not_told_the_pairing():
    run = open_run("farm", me="hunter", pairs="far")
    waiting = run.last_frame()
    assert waiting.state["chases"] == {}
    assert {(o["moves"], o["best"]) for o in waiting.state["offers"].values()} == {(None, False)}
    assert "chases" not in "".join(run.listing().lines)
