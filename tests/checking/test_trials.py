"""The trials beyond the small inputs, and what they say of the parts that they never ran."""

import pytest

from tests.language.programs import address
from tests.runs import false_checks, frame_of
from webapp.checking.trials.programs import check_program
from webapp.engine.cases import Range, bounds_of, is_within, size_of_case
from webapp.engine.jobs import finish
from webapp.exhibits import open_run


def tried(text, exhibit="program", small_only=False, **inputs):
    """The trials alone, with no proof."""
    at = address(text, exhibit, **inputs)
    code = at.exhibit.plan(at).world().code
    return finish(check_program(at, code, at.exhibit.bounds, small_only))


def standings(report):
    return {finding.name: finding.standing for finding in report.obligations}


@pytest.mark.parametrize(
    ("text", "inputs", "found"),
    [
        ("if t ≤ 65 → p := 1 □ t > 65 → p := 0 fi { p = 1 }", {}, {"t": 66}),
        ("d := 2×v { d ≥ v }", {}, {"v": -1}),
        ("input n = 3 in 0..5 skip { n mod 97 ≠ 50 ∨ n < 200 }", {"n": 1020}, {"n": 1020}),
        ("input a = [1] skip { ∀i : 0 ≤ i < #a : a[i] ≠ 40 }", {}, {"a": [40]}),
        ("input a = [1] in 0..1 skip { #a < 7 }", {}, {"a": [0] * 7}),
        ("{ 0 ≤ x } y := x×x { y mod 1000 < 900 ∨ x > 800 }", {}, {}),
    ],
    ids=["constant", "negative", "on screen", "element", "length", "seeded"],
)
def test_a_fault_beyond_the_small_inputs_is_found_with_a_link(text, inputs, found):
    assert tried(text, small_only=True, **inputs).verdict == "holds"
    [failure] = tried(text, **inputs).failures
    assert false_checks(frame_of(failure.link))
    state = {n: list(v) if isinstance(v, tuple) else v for n, v in failure.state.items()}
    assert found.items() <= state.items()


def test_states_are_invented_from_the_values_that_runs_reach():
    text = """k, p := 0, 1 { Invariant: k ≤ 8 Measure: 8−k }
    do k < 8 → k, p := k+1, 2×p od { p = 256 }"""
    assert tried(text, small_only=True).verdict == "holds"
    [failure] = tried(text).failures
    assert (failure.obligation, failure.link, failure.state["k"]) == ("sufficient", None, 8)
    assert tried(text.replace("k ≤ 8", "0 ≤ k ≤ 8 ∧ p = 2^k")).verdict == "holds"


def test_the_search_varies_where_its_interval_starts():
    text = open_run("search").plan.source.replace("i, j := M, N", "i, j := 0, N")
    assert "M=1" in tried(text, "search").failures[0].link


def test_a_larger_input_that_only_hits_a_limit_is_no_failure():
    text = "input n = 2 { 0 ≤ n } x := 7^(n×n×n) { 0 < x }"
    assert tried(text, n=90).verdict == "holds"


def test_a_precondition_that_only_larger_inputs_meet_is_met():
    assert tried("{ 500 ≤ n } m := n−500 { 0 ≤ m }").verdict == "holds"


@pytest.mark.parametrize(
    ("text", "words", "unticked"),
    [
        ("if n×n = 2 → y := 0 □ true → y := 1 fi { y = 1 }", "n×n = 2 was never true", "assertion"),
        ("{ Invariant: true Measure: 0 } do n ≠ n → skip od {true}", "never true", "preserved"),
        ("{ Invariant: true Measure: 0 } do true → skip od {false}", "never left", "sufficient"),
        ("proc p(k) skip { false } end skip { true }", "p was never called", "assertion"),
        ("proc p(k) { k < k } skip end skip { true }", "meet its precondition", "assertion"),
        ("if n = 1 → y := 1 □ n ≠ 1 → skip fi { y = y }", "y may have no value", "defined"),
    ],
)
def test_what_was_never_run_is_named_and_gets_no_tick(text, words, unticked):
    report = tried(text)
    [gap] = report.missing
    assert report.verdict == "fails" and words in gap.message
    assert standings(report)[unticked] == "unchecked"


def test_a_variable_that_only_a_definition_seems_to_read_early_is_not_varied():
    text = "define Even() = even(t) t := 2×n { Even() }"
    assert list(address(text).inputs) == ["t", "n"]
    assert tried(text).bound.startswith("every n from 0 to 5, with")


def test_ranges_that_nobody_declared_are_narrowed_and_that_is_said():
    report = tried("{ #a = #b = #c = n } skip { true }")
    assert report.verdict == "holds" and "narrowed" in report.bound


def test_a_loop_that_opens_its_program_assumes_its_invariant_only_beyond_the_ranges():
    text = "input n = 1 in 0..3 { Invariant: 0 ≤ n Measure: n } do 0 < n → n := n−1 od { n = 0 }"
    report = tried(text)
    assert report.verdict == "holds" and "taken to meet the invariant" in report.hints[0].message
    assert tried(text.replace("in 0..3", "in −1..3")).failures[0].obligation == "initially"


def test_cases_come_smallest_first_and_larger_ones_lie_beyond_them_once_each():
    ranges = [Range("n", 3), Range("s", "ab", lengths=(0, 2), letters="xy"), Range("p", True)]
    bounds = bounds_of(ranges)
    small, larger = list(bounds.cases()), list(bounds.larger([18]))
    assert len(small) == 6 * 7 * 2 and small == sorted(small, key=size_of_case)
    assert {17, 18, 19, -1} <= {case["n"] for case in larger}
    assert len({tuple(case.values()) for case in larger}) == len(larger)
    assert not any(all(is_within(each, case[each.name]) for each in ranges) for case in larger)
    assert larger == list(bounds.larger([18]))
