"""Programs as runs: their steps, checks, choices, calls and limits."""

import math
import zlib
from base64 import urlsafe_b64encode
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.language.programs import PROGRAMS, address, printed, run
from tests.runs import false_checks, first_failure
from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.engine.frames import to_json
from webapp.engine.jobs import finish
from webapp.engine.run import Run
from webapp.engine.running.tally import END, Goal
from webapp.engine.views.cost import cost
from webapp.engine.views.tree import call_tree
from webapp.exhibits import read_link
from webapp.exhibits.programs.program import EUCLID, example
from webapp.language.reading.declared import declared

FILL = """input a = [5, 5, 5]
k := 0
{ Invariant: 0 ≤ k ≤ #a ∧ ∀i : 0 ≤ i < k : a[i] = 0  Measure: #a−k }
do k ≠ #a → k := k+1 ; a[k−1] := 0 od
{ ∀i : 0 ≤ i < #a : a[i] = 0 }"""


def invariant(frame):
    return [verdict for verdict in frame.checks if verdict.role == "invariant"]


def test_the_invariant_is_due_at_the_head_and_not_in_mid_body():
    frames = list(run(FILL).frames())
    assert [invariant(frame)[1].holds for frame in frames[:5]] == [None, True, True, None, True]
    assert [frame.counters["iterations"] for frame in frames[:5]] == [0, 0, 0, 0, 1]
    assert [frame.measure.value for frame in frames[1:5]] == [3, 3, 2, 2]
    assert frames[-1].counters["failures"] == 0
    assert "stopped with k = #a" in frames[-1].say


def test_a_band_comes_from_its_quantifier_and_an_empty_one_says_why_it_is_true():
    running = run(FILL)
    empty, later = (invariant(running.frame(step))[1] for step in (1, 7))
    assert empty.witness.startswith("No i has 0 ≤ i < 0")
    assert later.region == {"array": "a", "from": 0, "to": 2}
    assert running.plan.constants["program"]["markers"] == {"a": ["k"]}


def test_a_false_clause_names_its_witness_and_the_run_goes_on():
    running = run(FILL.replace("a[k−1] := 0", "a[0] := 0"))
    [clause] = false_checks(first_failure(running))
    assert clause.region["witness"] == 1 and "a[1] = 5" in clause.witness
    assert running.last_frame().end.reason == "done"


@pytest.mark.parametrize(
    ("measure", "witness"),
    [("k", "rises from 0 to 1"), ("7", "stays at 7"), ("1−k", "is −1"), ("3÷k", "has no value")],
)
def test_a_measure_must_fall_and_stay_natural(measure, witness):
    frame = first_failure(run(FILL.replace("#a−k", measure)))
    assert witness in frame.say


def test_a_false_precondition_fails_at_step_0_and_still_runs():
    running = run("input n = 0 { 0 < n } print n")
    assert [verdict.role for verdict in false_checks(running.frame(0))] == ["precondition"]
    assert running.frame(1).output == "0"


def test_the_viewer_picks_among_the_true_guards():
    text = "if true → print 1 □ false → print 2 □ true → print 3 fi"
    waiting = run(text, me="guard").last_frame()
    assert [option["id"] for option in waiting.choice.options] == ["1", "3"]
    assert [guard.holds for guard in waiting.guards] == [True, False, True]
    assert (printed(text), printed(text, me="guard", choices=3)) == (["1"], ["3"])


def test_the_viewer_chooses_a_value_that_meets_the_condition():
    wide, odd = (
        "choose k such that 0 < k < 10^18 ; print k",
        "choose k such that 0 < k < 6 ∧ odd(k)",
    )
    assert run(wide, me="k").last_frame().choice.range == [1, str(10**18 - 1)]
    assert printed(wide, me="k", choices=10**17) == [str(10**17)]
    with pytest.raises(BadInput, match="1, 3 or 5"):
        run(odd, me="k", choices=2).frame(0)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("if false → skip fi", "No guard"),
        ("x := 1÷0", "1 ÷ 0 has no value"),
        ("a := [1] ; a[1] := 0", "no index 1"),
        ("a := [1] ; a[0], a[0] := 1, 2", "two values"),
        ("choose k such that 0 < k < 1", "none can be chosen"),
        ("input n = 0 if n = 1 → x := 1 □ n = 0 → skip fi ; print x", "x has no value yet"),
        ("proc f() returns r skip end x := f()", "without giving its result"),
    ],
)
def test_what_is_undefined_is_stuck_and_says_why(text, why):
    last = run(text).last_frame()
    assert last.end.reason == "stuck" and why in last.say
    assert [verdict.role for verdict in false_checks(last)] == ["defined"]


def test_a_multiple_assignment_reads_everything_first():
    assert printed("a, i := [3, 4], 0 ; i, a[i], a[1] := 1, a[1], a[0] ; print i, a") == [
        "1 [4, 3]"
    ]


def test_a_procedure_changes_only_its_locals_and_what_it_declares_global():
    text = """proc f(a) global g  x, g, a[0] := 9, 9, 9 end
    x, g, b := 1, 1, [1] ; f(b) ; print x, g, b"""
    assert printed(text) == ["1 9 [1]"]


def test_calls_have_a_stack_a_tree_a_step_over_and_a_cost():
    running = run(example("fibonacci"), n=5)
    deep = running.frame_at(Goal("calls", 3))
    assert [(entry.name, entry.args["k"]) for entry in deep.stack] == [
        ("fib", k) for k in (5, 4, 3)
    ]
    cursor = finish(running.seek(Goal("calls", 2)))
    finish(cursor.step_over())
    assert running.frame(cursor.count()).stack[-1].result == "3"
    running.last_frame()
    assert len(finish(call_tree(running, [deep]))) == 15
    plot = finish(cost(running))
    assert plot.recurrence == "T(k) ≤ 1 + T(k−1) + T(k−2)"
    assert [point.count for point in plot.points] == [1, 1, 3, 5, 9, 15, 25]


def test_a_contract_and_a_size_are_checked_on_each_call():
    for right, wrong, role in [("r := k", "r := 1", "contract"), ("Size: k", "Size: 1", "measure")]:
        frame = first_failure(run(example("fibonacci").replace(right, wrong)))
        assert [verdict.role for verdict in false_checks(frame)] == [role]


@settings(max_examples=15)
@given(st.integers(1, 99), st.integers(1, 99), st.lists(st.integers(-9, 9), max_size=7))
def test_the_examples_agree_with_python(m, n, a):
    typed = ", ".join(map(str, a))
    best = max(sum(a[p:q]) for p in range(len(a) + 1) for q in range(p, len(a) + 1))
    assert printed(example("euclid"), m=m, n=n) == [str(math.gcd(m, n))]
    assert printed(example("square-root"), n=m * n) == [str(math.isqrt(m * n))]
    assert printed(example("powers"), x=m, n=n) == [str(m**n)]
    assert printed(example("mccarthy"), n=m) == ["91"]
    assert printed(example("segment-sum"), a=typed) == [str(best)]
    assert printed(example("quicksort"), a=typed) == [str(sorted(a))]
    assert len(printed(example("subsets"), a=typed)) == 2 ** len(a)


def test_the_inputs_spelled_out_for_the_first_example_are_the_ones_that_it_declares():
    assert EUCLID.nodes == declared(example("euclid")).nodes


@pytest.mark.parametrize("typed", ["3,-1,4", "[3, −1, 4]", "3\r\n-1\r\n4\r\n", " 3; -1; +4"])
def test_an_array_is_read_as_people_type_it(typed):
    assert address("input a = [] skip", a=typed).inputs["a"] == (3, -1, 4)


def test_a_bad_element_is_refused_by_its_index():
    with pytest.raises(BadInput, match=r"a\[1\] must be a whole number"):
        address("input a = [] skip", a="1, x")


@settings(max_examples=40)
@given(PROGRAMS)
def test_any_program_fails_a_step_just_when_one_of_its_checks_is_false(text):
    failures = 0
    for frame in islice(run(text).frames(), 80):
        failures += bool(false_checks(frame))
        assert frame.counters["failures"] == failures
        assert to_json(frame)


@pytest.mark.parametrize(
    ("text", "inputs"),
    [
        (example("fibonacci"), {"n": 11}),
        (example("quicksort"), {"a": ",".join(str(n * 7 % 30) for n in range(30))}),
        (example("catching"), {"h": 90, "v": 90, "choose": "random"}),
    ],
    ids=["calls", "loops in calls", "choices"],
)
def test_seeking_in_a_long_program_reaches_the_same_frames_as_plain_stepping(text, inputs):
    running = run(text, **inputs)
    plain = Run(running.address, summaries=False)
    last = running.last_frame().step
    assert running.summaries
    for step in (*range(0, last, last // 9), last - 1, last):
        assert running.frame(step) == plain.frame(step)


def test_an_endless_loop_ends_at_the_limit_and_a_step_back_reruns_little():
    running = run("x := 0 do true → x := x+1 od")
    last = running.last_frame()
    assert (last.step, last.end.reason) == (limits.PROGRAM_STEPS, "limit")
    back = finish(running.seek(Goal("step", last.step - 1)))
    assert back.effort < 1_000
    assert running.frame(last.step - 1).state["x"] == 99_999


def test_costly_steps_give_way_to_other_work_after_each_one():
    text = "k := 0 do k < 9 → x, k := (Σi : 0 ≤ i < 20000 : i), k+1 od"
    assert len(list(run(text).seek(END))) >= 9


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("x := 9^9^9", "1,000 digits"),
        ("x := 1 do true → x := x+x od", "1,000 digits"),
        ("{ ∀i : 0 ≤ i < 10^18 : true } skip", "100,000 units of work"),
        ("do true → print 10^999 od", "5,000,000 units of work"),
        ("proc f(n) f(n+1) end f(0)", "1,000 calls"),
        ("define f(n) = Σi : 0 ≤ i < 2 : f(n+1)  x := f(0)", "250 levels"),
        ("a := [1] do true → a := a ++ a od", "2,000 elements"),
        ("print " + "10^999, " * 11 + "0", "10,000 characters"),
    ],
)
def test_a_runaway_program_ends_by_naming_its_limit(text, limit):
    last = run(text).last_frame()
    assert last.end.reason in ("limit", "stuck") and limit in last.say


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("x := " + "(" * 10_000, "50 levels"),
        ("x := " + "−" * 500 + "1", "50 levels"),
        ("skip ;" * 4_000, "20,000 bytes"),
        ("{ true }" * 101, "100 clauses"),
        (" ".join(f"x{n} := 0" for n in range(51)), "50 variables"),
    ],
    ids=lambda value: value[:12],
)
def test_a_program_past_a_limit_is_refused_by_it(text, limit):
    with pytest.raises(BadInput, match=limit):
        run(text)


def test_a_link_that_inflates_to_megabytes_is_refused():
    bomb = urlsafe_b64encode(zlib.compress(b" " * 5_000_000, 9)).decode()
    with pytest.raises(BadInput, match="20,000 bytes"):
        read_link(f"/program?program={bomb}")
