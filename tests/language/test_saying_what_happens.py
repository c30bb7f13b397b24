"""What a run tells of a program that is unusual, or that may surprise its writer."""

import pytest

from tests.language.programs import address, check, run
from tests.runs import false_checks
from webapp.engine import limits
from webapp.engine.jobs import finish
from webapp.engine.running.tally import Goal
from webapp.engine.views.cost import cost
from webapp.language.compiling.claim import formula
from webapp.language.running.store import Store
from webapp.language.showing.calls import label

COUNTDOWN = """input hours = 1 in 0..2 input minutes = 1 in 0..2
{ hours ≥ 0 ∧ minutes ≥ 0 }
{ Invariant: hours ≥ 0 ∧ minutes ≥ 0 Measure: (hours, minutes) }
do minutes > 0 → minutes := minutes−1
□ minutes = 0 ∧ hours > 0 → hours, minutes := hours−1, 5
od { hours = 0 }"""

HALVES = """input a = [4, 1, 3, 2]
proc total(lo, hi) returns s { Size: hi−lo } { 0 ≤ lo < hi ≤ #a }
  if hi−lo = 1 → s := a[lo]
  □ hi−lo > 1 → s := total(lo, (lo+hi)÷2) + total((lo+hi)÷2, hi) ; note(s)
  fi
end
proc note(x) print x end
print total(0, #a)"""


def test_a_lexicographic_measure_falls_though_a_later_part_rises():
    frames = list(run(COUNTDOWN).frames())
    assert not any(map(false_checks, frames))
    assert "from (1, 0) to (0, 5)" in frames[4].say
    assert (frames[4].measure.value, frames[4].measure.later) == (0, [5])
    assert check(COUNTDOWN).verdict == "holds"


@pytest.mark.parametrize(
    ("measure", "obligation", "words"),
    [("(minutes, hours)", "decreases", "rises"), ("(hours, minutes−1)", "bounded", "a part below")],
)
def test_a_wrong_lexicographic_measure_fails(measure, obligation, words):
    [failure] = check(COUNTDOWN.replace("(hours, minutes)", measure)).failures
    assert failure.obligation == obligation and words in failure.message


def test_a_size_may_be_lexicographic():
    text = """proc ack(m, n) returns r { Size: (m, n) }
    if m = 0 → r := n+1 □ m > 0 ∧ n = 0 → r := ack(m−1, 1)
    □ m > 0 ∧ n > 0 → r := ack(m−1, ack(m, n−1)) fi end print ack(2, 2)"""
    assert run(text).last_frame().counters["failures"] == 0


@pytest.mark.parametrize(("measure", "hinted"), [("4−c", True), ("1−c", False)])
def test_a_measure_below_0_only_once_the_loop_has_finished_gets_a_hint(measure, hinted):
    running = run(f"c := 0 {{ Measure: {measure} }} do c < 4 → c := c+3 od")
    said = running.frame_at(Goal("failures", 1)).say
    assert ("had finished" in said and "adding a constant" in said) == hinted


@pytest.mark.parametrize(
    "text",
    ["skip x := 0 do x < 8 → x := x+1 od", "proc p() skip x := 0 do x < 7 → x := x+1 od end p()"],
)
def test_a_run_may_end_at_its_last_allowed_step_and_no_later(text, monkeypatch):
    monkeypatch.setattr(limits, "PROGRAM_STEPS", 20)
    endings = [run(more + text).last_frame() for more in ("", "skip ")]
    assert [(last.step, last.end.reason) for last in endings] == [(20, "done"), (20, "limit")]


@pytest.mark.parametrize("change", ["swap(b, 0, 1)", "b[0] := 9"])
def test_changing_a_copied_array_is_pointed_out(change):
    running = run(f"input a = [1, 2] proc p(b)\n{change} end p(a) print a")
    assert "b was copied" in running.frame(2).say and "caller will not see" in running.frame(2).say
    assert [warning.at for warning in running.plan.warnings] == [(2, 1)]
    shared = run(f"input b = [1, 2] proc p() {change} end p()")
    assert "copied" not in shared.frame(2).say and not shared.plan.warnings


def test_a_name_that_looks_like_a_product_gets_a_warning():
    [warning] = run("x := q+b ; y := qb").plan.warnings
    assert warning.at == (1, 17) and "q×b" in warning.message


@pytest.mark.parametrize(
    ("clause", "cells"),
    [
        ("∀p : 0 < p < 3 : a[p−1] ≤ a[p]", [0, 1, 2]),
        ("∀p : 0 < p < 1 : a[p−1] ≤ a[p]", []),
        ("∀p, q : 0 ≤ p < 0 ∧ 0 ≤ q < #a : a[p] ≤ a[q]", []),
        ("∀p, q : 0 ≤ p < 1 ∧ 4 ≤ q < #a : a[p] ≤ a[q]", [0, 4, 5]),
        ("∀p : 0 ≤ p < 2 : (∀q : 3 ≤ q < 4 : a[p] ≤ a[q])", [0, 1, 3]),
        ("∀p : 0 ≤ p < #a ∧ odd(p) : a[p] ≥ a[0]", [1, 3, 5]),
        ("∀p : 0 ≤ p < 2 : a[p] = a[#a−1−p]", [0, 1, 4, 5]),
        ("0 = (Σp : 2 ≤ p ≤ 3 : a[p+1])", [3, 4]),
        ("∀v : 0 ≤ v ≤ 9 : a[0] ≠ v", []),
    ],
)
def test_a_band_covers_exactly_the_cells_that_its_dummies_reach(clause, cells):
    region = formula(clause).region(Store({"a": (0,) * 6}))
    spans = region.get("spans", [(region["from"], region["to"])]) if region["array"] else []
    assert [cell for span in spans for cell in range(*span)] == cells


def test_calls_are_labelled_with_their_names_and_slices():
    code = run(HALVES).plan.world().code
    total, note = (call.procedure for call in code.procedures["total"].calls[1:])
    assert (label(code, total, (2, 4)), label(code, note, (5,))) == ("total a[2..4)", "note(5)")


def test_the_cost_is_plotted_though_the_smallest_input_cannot_run():
    points = finish(cost(run(HALVES))).points
    assert [(point.size, point.count) for point in points] == [(1, 1), (2, 4), (3, 7), (4, 10)]


@pytest.mark.parametrize(
    ("exhibit", "text", "title"),
    [
        ("program", "/* title: Sum  of two */ skip", "Sum of two"),
        ("pebbles", "\ufeff-- Title: Mine\r\nskip", "Mine"),
        ("python", "# title: <b>\npass", "<b>"),
        ("program", "skip /* title: Late */", "Write your own"),
    ],
)
def test_a_first_comment_gives_a_program_its_title(exhibit, text, title):
    assert address(text, exhibit).exhibit.title == title
