import re
from dataclasses import replace
from itertools import islice

import pytest

from webapp.engine.errors import BadInput
from webapp.engine.jobs import finish
from webapp.exhibits import EXHIBITS, open_run
from webapp.teaching.challenges.deriving import grade_so_far, guide

DERIVED = [name for name, exhibit in EXHIBITS.items() if exhibit.derivation]


@pytest.fixture(autouse=True)
def fewer_inputs(monkeypatch):
    """The smallest few show every mistake here, in a fraction of the time."""
    for name in DERIVED:
        bounds = EXHIBITS[name].bounds
        few = replace(bounds, cases=list(islice(bounds.cases(), 120)).copy)
        adapt = EXHIBITS[name].adapt
        smaller = replace(EXHIBITS[name], adapt=lambda t, a=adapt, b=few: replace(a(t), bounds=b))
        monkeypatch.setitem(EXHIBITS, name, smaller)


def graded(name, **answers):
    return finish(grade_so_far(EXHIBITS[name], answers))


@pytest.mark.parametrize("name", DERIVED)
def test_the_model_answers_give_a_program_that_prints_what_the_exhibit_does(name):
    models = {lead["hole"]: lead["model"] for lead in guide(EXHIBITS[name])["leads"]}
    result = graded(name, **models)
    assert result.passed
    assert open_run(result.link).last_frame().output == open_run(name).last_frame().output


@pytest.mark.parametrize("name", DERIVED)
def test_each_goal_of_a_sketch_can_be_reached_but_not_by_standing_still(name):
    sketch = guide(EXHIBITS[name])["sketch"]
    assert sketch["places"]["{},{}".format(*sketch["start"])]["reached"] == [False, False]
    reached = {tuple(picture["reached"]) for picture in sketch["places"].values()}
    assert reached == {(False, False), (True, False), (False, True)}


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        ("pebbles", {"start": "b := N; r := 0", "stop": "b <= r"}),
        ("pebbles", {"both": "blue.r -> b := b-1; swap(r, b)"}),
        ("search", {"stop": "j - i = 1", "pick": "k := i+1"}),
        ("search", {"left": "f(k) < 0 -> i := k"}),
    ],
)
def test_a_derivation_may_go_its_own_way(name, answers):
    result = graded(name, **answers)
    assert result.passed, result.message


@pytest.mark.parametrize(
    ("name", "answers", "obligation"),
    [
        ("pebbles", {"start": "r, b := 0, N-1"}, "initially"),
        ("pebbles", {"stop": "true"}, "sufficient"),
        ("pebbles", {"stop": "false"}, "defined"),
        ("pebbles", {"red": "false → skip"}, "defined"),
        ("pebbles", {"red": "red.r → skip"}, "decreases"),
        ("pebbles", {"both": "blue.r ∧ red.(b−1) → r, b := r+1, b−1"}, "preserved"),
        ("search", {"start": "i, j := 0, N"}, "initially"),
        ("search", {"pick": "k := i"}, "assertion"),
        ("search", {"left": "f(k) < 0 → i := k", "right": "0 < f(k) → j := k"}, "defined"),
    ],
)
def test_a_wrong_step_fails_as_it_is_given(name, answers, obligation):
    assert graded(name, **answers).failure.obligation == obligation


@pytest.mark.parametrize(
    "text", ["r := r+1", "red.r → skip □ true → skip", "red.r → skip fi ; if true → skip"]
)
def test_a_hole_for_a_guarded_command_takes_exactly_one(text):
    with pytest.raises(BadInput, match="one guarded command"):
        graded("pebbles", red=text)


@pytest.mark.parametrize("stop", ["i = j", "i+2 = j", "i+1 = j"])
def test_nothing_is_said_of_k_before_it_has_been_met(stop):
    result = graded("search", start="i, j := M, N", stop=stop)
    assert result.passed == (stop == "i+1 = j") and result.rows
    assert not re.search(r"\bk\b", f"{result.message} {result.rows}")
    assert result.passed or "k" not in result.failure.state


def test_an_answer_comes_with_its_own_rows_of_the_proof_and_none_of_a_later_answers():
    result = graded("pebbles", start="r, b := 0, N", stop="r = b", red="red.r → r := r+1")
    assert result.proved
    assert [(row.obligation, row.title) for row in result.rows] == [
        ("preserved", "red.r → r := r+1"),
        ("decreases", "red.r → r := r+1"),
    ]
