import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.runs import false_checks, frame_of
from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.engine.frames import to_json
from webapp.engine.jobs import finish
from webapp.exhibits import open_run
from webapp.language.reading.holes import fill, read_answer
from webapp.language.reading.parser import parse
from webapp.teaching.challenges import CHALLENGES, grade, posed, solution

each_challenge = pytest.mark.parametrize("challenge", CHALLENGES.values(), ids=CHALLENGES)


def graded(name, **answers):
    return finish(grade(CHALLENGES[name], answers))


@each_challenge
def test_the_model_answer_passes_and_can_be_stepped_through(challenge):
    model = solution(challenge)
    result = graded(challenge.name, **model.answers)
    assert result.passed and result.proved
    last = open_run(model.link).last_frame()
    assert last.end.reason == "done"
    assert last.counters["failures"] == 0


@each_challenge
def test_what_is_posed_does_not_hold_the_answer(challenge):
    sent = to_json(posed(challenge)).decode()
    secrets = [hole.model for hole in challenge.skeleton.holes if hole.model != hole.start]
    assert len(secrets) == 1
    assert f'"{secrets[0]}"' not in sent
    assert challenge.moral not in sent


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        ("sum-from-the-right", {"start": "s := 0; k := length(a);"}),
        ("square-root", {"guard": "not n < (r+1)^2"}),
        ("division", {"invariant": "r >= 0 && q >= 0 && a - r == b*q"}),
        ("division", {"invariant": "\ufeffa\u00a0= q∗b + r\r\n\t∧ 0 ≤ r /* as in a PDF */"}),
        ("euclid", {"measure": "max(x, y)"}),
        ("euclid", {"measure": "x*y"}),
        ("halve-and-double", {"step": "z := z+x; x, y := 2x, y div 2"}),
        ("small-change", {"measure": "coins + 10*notes"}),
        ("smaller-call", {"size": "2(hi-lo) + 1"}),
        ("trap-the-root", {"start": "if n < 2 -> hi := 2 [] 2 <= n -> hi := n fi; lo := 0"}),
        ("lost-crossing", {"middle": "choose k such that i < k < j", "right": "j := k"}),
    ],
)
def test_other_right_answers_pass(name, answers):
    result = graded(name, **answers)
    assert result.passed, result.message


@pytest.mark.parametrize(
    ("name", "answers", "obligation", "real"),
    [
        ("division", {"invariant": "true"}, "sufficient", False),
        ("division", {"invariant": "false"}, "initially", True),
        ("division", {"invariant": "a = q×b+r"}, "sufficient", False),
        ("division", {"invariant": "a = q×b+r ∧ 0 ≤ r < b"}, "initially", True),
        ("division", {"invariant": "0 ≤ r ∧ (r < b ⇒ a = q×b+r)"}, "preserved", False),
        ("largest", {"invariant": "0 ≤ p < k ≤ #a"}, "sufficient", False),
        ("square-root", {"guard": "false"}, "sufficient", True),
        ("square-root", {"guard": "true"}, "preserved", True),
        ("euclid", {"measure": "0"}, "decreases", True),
        ("euclid", {"measure": "x+y−9"}, "bounded", True),
        ("small-change", {"measure": "3×notes+coins"}, "decreases", True),
        ("smaller-call", {"size": "lo+2"}, "decreases", True),
        ("halve-and-double", {"step": "skip"}, "decreases", True),
        ("trap-the-root", {"start": "lo, hi := 0, n"}, "initially", True),
        ("lost-crossing", {}, "preserved", True),
        ("hasty-flag", {}, "preserved", True),
    ],
)
def test_a_wrong_answer_gets_a_counterexample(name, answers, obligation, real):
    result = graded(name, **answers)
    assert not result.passed
    assert (result.failure.obligation, result.failure.link is not None) == (obligation, real)


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        ("trap-the-root", {"start": "lo, hi := 0, 1000"}),
        ("smaller-call", {"size": "100−lo"}),
        ("euclid", {"measure": "min(x+y, 30)"}),
        ("smaller-call", {"size": "1000 - lo"}),
        ("trap-the-root", {"start": "lo, hi := 0, 100000000"}),
        ("trap-the-root", {"start": "lo, hi := 0, 10^20"}),
    ],
)
def test_an_answer_that_fits_only_small_inputs_fails_on_a_larger_one(name, answers):
    result = graded(name, **answers)
    assert not result.passed
    assert "not a larger one" in result.message
    assert false_checks(frame_of(result.failure.link))


@pytest.mark.parametrize(
    ("name", "hole", "text", "cause"),
    [
        ("division", "invariant", " ", "empty"),
        ("division", "invariant", "true } { true", "Expected"),
        ("division", "invariant", "true /*", "never ends"),
        ("division", "invariant", "q + r", "true or false"),
        ("division", "invariant", "a = Q×b+r", "Did you mean q?"),
        ("division", "invariant", "1+" * 300 + "1 = r", f"{limits.ANSWER_CHARACTERS} characters"),
        ("square-root", "guard", "false → skip od ; do false", "Expected"),
        ("trap-the-root", "start", "n, lo, hi := 0, 0, 1", "leaves out n"),
        ("trap-the-root", "start", "{ false } lo, hi := 0, 1", "cannot go here"),
        ("trap-the-root", "start", "define f(x) = x lo, hi := 0, 1", "cannot go here"),
        ("sum-from-the-right", "start", "a[0], k, s := 0, 0, 0", "leaves out a"),
        ("hasty-flag", "blue", "row[w] := 1", "leaves out row"),
        ("hasty-flag", "white", "w := v", "Nothing gives v a value"),
    ],
)
def test_an_answer_that_cannot_stand_in_its_hole_is_refused_there(name, hole, text, cause):
    with pytest.raises(BadInput) as refusal:
        graded(name, **{hole: text})
    assert refusal.value.input == hole
    assert cause in refusal.value.message


def test_an_answer_that_the_prover_cannot_decide_passes_on_trials_and_says_so():
    result = graded("small-change", measure="(4×notes+coins)×gcd(coins×coins+1, coins)")
    assert (result.passed, result.proved) == (True, False)
    assert "trials alone" in result.message


def test_an_answer_that_is_left_out_is_not_taken_from_the_model():
    with pytest.raises(BadInput, match="empty"):
        graded("division")


@pytest.mark.parametrize("measure", ["9^9^9", "Σi : 0 ≤ i < 10^18 : 1"])
def test_an_answer_past_a_limit_fails_and_names_it(measure):
    result = graded("euclid", measure=measure)
    assert not result.passed
    assert "limit" in result.message


PIECES = ["x", "z", "1", "x := 1", "skip", "true", ";", "→", "□", "if", "fi", "od", "{", "}", "/*"]


@given(st.lists(st.sampled_from(PIECES), max_size=6).map(" ".join))
def test_no_answer_changes_the_program_around_its_hole(text):
    skeleton = CHALLENGES["halve-and-double"].skeleton
    try:
        answer = read_answer(skeleton.holes[0], text)
    except BadInput:
        return
    made, model = parse(fill(skeleton, {"step": answer})), parse(fill(skeleton, {}))
    assert (made.body[:2], made.body[3:]) == (model.body[:2], model.body[3:])
    assert made.body[2].invariant == model.body[2].invariant
    assert len(made.body[2].commands[0].body[0].commands) == 2
