"""What the prover proves, what it refutes, and what it must leave alone."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tests.checking.proofs.mutants import replays
from tests.checking.proofs.programs import PROVED, prove_alone
from tests.language.programs import address, check
from webapp.checking.proofs import solver
from webapp.checking.proofs import terms as t
from webapp.checking.proofs.proving import BEYOND
from webapp.checking.proofs.symbols import Symbols
from webapp.cli.check import check as command
from webapp.engine import limits
from webapp.exhibits import read_link

# The challenges' own tests prove their model answers.
SHIPPED = {name: link for name, link in PROVED.items() if not name.startswith("challenge")}


@pytest.mark.parametrize("link", SHIPPED.values(), ids=SHIPPED)
def test_every_exhibit_and_example_in_the_notation_is_proved(link):
    report = prove_alone(read_link(link).address)
    assert (report.proved, report.hints) == (True, [])
    assert {row.strength for row in report.rows} == {"proved"}


RIGHT = {
    "selection sort": """input a = [2, 1]
        define count(b, v) = Σp : 0 ≤ p < #b ∧ b[p] = v : 1
        i := 0
        { Invariant: 0 ≤ i ≤ #a ∧ (∀p : 0 < p < i : a[p−1] ≤ a[p])
          ∧ (∀p, q : 0 ≤ p < i ∧ i ≤ q < #a : a[p] ≤ a[q])  Measure: #a−i }
        do i ≠ #a → m, j := i, i+1
          { Invariant: i ≤ m < j ≤ #a ∧ (∀p : i ≤ p < j : a[m] ≤ a[p])  Measure: #a−j }
          do j ≠ #a → if a[j] < a[m] → m := j □ a[j] ≥ a[m] → skip fi ; j := j+1 od
          swap(a, i, m) ; i := i+1
        od
        { (∀p : 0 < p < #a : a[p−1] ≤ a[p])
          ∧ (∀v : 0 ≤ v ≤ 9 : count(a, v) = count(old(a), v)) }""",
    "insertion sort": """input a = [2, 1]
        define count(b, v) = Σp : 0 ≤ p < #b ∧ b[p] = v : 1
        { 1 ≤ #a } i := 1
        { Invariant: 1 ≤ i ≤ #a ∧ (∀p : 0 < p < i : a[p−1] ≤ a[p])
          ∧ (∀v : 0 ≤ v ≤ 9 : count(a, v) = count(old(a), v))  Measure: #a−i }
        do i ≠ #a → t, j := a[i], i
          { Invariant: 0 ≤ j ≤ i ∧ (∀p : j < p ≤ i : t < a[p])
            ∧ (∀p : 0 < p ≤ i ∧ (p < i ∨ j < i) : a[p−1] ≤ a[p])
            ∧ (∀v : 0 ≤ v ≤ 9 : count(a, v)+count([t], v) = count(old(a), v)+count([a[j]], v))
            Measure: j }
          do j > 0 ∧ a[j−1] > t → a[j] := a[j−1] ; j := j−1 od
          a[j] := t ; i := i+1
        od
        { ∀p : 0 < p < #a : a[p−1] ≤ a[p] }""",
    "binary search": """input a = [1, 2] input key = 2
        { ∀p : 0 < p < #a : a[p−1] ≤ a[p] } lo, hi := 0, #a
        { Invariant: 0 ≤ lo ≤ hi ≤ #a ∧ (∀p : 0 ≤ p < lo : a[p] < key)
          ∧ (∀p : hi ≤ p < #a : key ≤ a[p])  Measure: hi−lo }
        do lo < hi → mid := (lo+hi)÷2 ;
          if a[mid] < key → lo := mid+1 □ key ≤ a[mid] → hi := mid fi od
        { (lo < #a ∧ a[lo] = key) ≡ (∃p : 0 ≤ p < #a : a[p] = key) }""",
    "a recursive define": """input n = 3 define fact(k) = if k = 0 then 1 else k×fact(k−1)
        { 0 ≤ n } r, k := 1, n { Invariant: 0 ≤ k ∧ r×fact(k) = fact(n)  Measure: k }
        do k ≠ 0 → r, k := r×k, k−1 od { r = fact(n) }""",
    "a product": """input n = 3 { 0 ≤ n } r, k := 1, 0
        { Invariant: 0 ≤ k ≤ n ∧ r = (Πi : 1 ≤ i ≤ k : i)  Measure: n−k }
        do k < n → k := k+1 ; r := r×k od { r = (Πi : 1 ≤ i ≤ n : i) }""",
    "Euclid by remainders": """input m = 4 input n = 6 { 0 ≤ m ∧ 0 ≤ n } x, y := m, n
        { Invariant: 0 ≤ x ∧ 0 ≤ y ∧ gcd(x, y) = gcd(m, n)  Measure: y }
        do y ≠ 0 → x, y := y, x mod y od { x = gcd(m, n) }""",
    "a lexicographic measure": """input p = 1 input q = 1 { 0 ≤ p ∧ 0 ≤ q }
        { Invariant: 0 ≤ p ∧ 0 ≤ q  Measure: (p, q) }
        do q > 0 → q := q−1 □ q = 0 ∧ p > 0 → p, q := p−1, p×p od { p = 0 }""",
    "division rounds down": "input n = 1 x := 7÷(0−2) { x = −4 ∧ 7 mod (0−2) = −1 ∧ (0−7)÷2 = −4 }",
    "a call keeps the other cells": """input a = [1, 2]
        proc bump(i) { 0 ≤ i < #a } a[i] := a[i]+1 { a[i] = old(a[i])+1 } end
        { 2 ≤ #a } bump(0) { a[1] = old(a[1]) }""",
    "an array is copied into a call": """input a = [1]
        proc clear(b) { 0 < #b } b[0] := 0 { b[0] = 0 } end
        { 0 < #a } clear(a) { a = old(a) }""",
    "a parameter with a function's name": """input n = 1
        proc first(abs) returns r { #abs = 1 } r := abs[0] { r = abs[0] } end
        x := first([5]) { x = 5 }""",
    "a precondition that no small input meets": "input n = 1 { 123456 < n } x := n { 0 < x }",
    "many ifs in a row": "input n = 1 s := 0 "
    + " ".join(f"if n < {k} → s := s+s+1 □ n ≥ {k} → skip fi" for k in range(14))
    + " { 0 ≤ s }",
}


@pytest.mark.parametrize("text", RIGHT.values(), ids=RIGHT)
def test_a_right_program_is_proved(text):
    report = prove_alone(address(text))
    assert (report.proved, report.hints) == (True, [])


COUNT = "{ 0 ≤ n } k, s := 0, 0 { Invariant: 0 ≤ k ≤ n ∧ s = k  Measure: n−k }"
# Each is right on every small input, and fails on the one given.
WRONG = [
    ("if n < 1000 → x := 1 □ n ≥ 1000 → x := 0 fi { 0 < x }", "assertion", "n=1000"),
    ("x := 1÷(n+777) { true }", "defined", "n=-777"),
    ("if n ≠ 4321 → x := 1 □ n = 4321 → skip fi print x { true }", "defined", "n=4321"),
    ("if n < 500 → skip □ n > 500 → skip fi { true }", "defined", "n=500"),
    ("choose k such that 0 ≤ k ≤ 900−n { true }", "defined", "n=901"),
    ("choose k such that 0 ≤ k ≤ 10^9 { k ≠ 123456 }", "assertion", "choices=123456"),
    ("b := [0, 0] ; b[0], b[min(1, |n−70|)] := 1, 2 { true }", "defined", "n=70"),
    (f"{COUNT} do k < n → k, s := k+1, min(s+1, 999) od {{ s = n }}", "preserved", "n=1000"),
    ("proc f(k) returns r r := k { r < 5000 } end x := f(2×n) { true }", "assertion", "n=2500"),
    ("proc f(k) returns r if k < 99 → r := 1 □ k ≥ 99 → skip fi { true } end x := f(n)",
     "defined", "n=99"),
    ("proc f(k) { Size: 1000−k } if k < 0 → f(k+1) □ k ≥ 0 → skip fi { true } end f(n)",
     "bounded", "n=1001"),
]  # fmt: skip


@pytest.mark.parametrize(("text", "obligation", "where"), WRONG)
def test_a_program_that_fails_only_far_out_gets_its_smallest_failing_run(text, obligation, where):
    report = prove_alone(address(f"input n = 1 {text}"))
    [failure] = report.failures
    assert (report.proved, failure.obligation) == (False, obligation)
    assert f"{where}&" in failure.link and replays(failure)


def test_a_sum_that_goes_wrong_only_on_a_large_element_gets_a_failing_run():
    text = """input a = [1] k, s := 0, 0
        { Invariant: 0 ≤ k ≤ #a ∧ s = (Σi : 0 ≤ i < k : a[i])  Measure: #a−k }
        do k < #a → k, s := k+1, min(s+a[k], 4000+k) od { true }"""
    [failure] = prove_alone(address(text)).failures
    assert "a=4001&" in failure.link and replays(failure)


def test_a_state_that_no_run_reaches_shows_the_invariant_to_be_too_weak():
    text = """k, s := 0, 0 { Invariant: k ≤ 10  Measure: 10−k }
        do k < 10 → k, s := k+1, s+1 od { s = 10 }"""
    [failure] = prove_alone(address(text)).failures
    assert (failure.obligation, failure.link, failure.state) == (
        "sufficient",
        None,
        {"k": 10, "s": 0},
    )
    assert "too weak" in failure.message


def test_a_state_beyond_the_length_of_any_run_is_not_said_to_be_unreachable(monkeypatch):
    monkeypatch.setattr("webapp.checking.proofs.replaying.RUN_WORK", 5_000)
    text = f"input n = 1 {COUNT} do k < n → k, s := k+1, min(s+1, 10^7) od {{ s = n }}"
    [failure] = prove_alone(address(text)).failures
    assert failure.state["k"] == 10**7 and "no run" not in failure.message


TRAPS = {
    "a define that never ends": "define f(x) = f(x)+1 skip { f(0) = 7 }",
    "one that is consistent but endless": "define f(x) = f(x+1) skip { f(0) = f(0) }",
    "one with no value below 0": """input n = 1
        define f(k) = if k = 0 then 0 else f(k−1) x := f(n) { true }""",
    "a precondition that nothing meets": "input n = 1 { n < n } skip { false }",
    "an ∃ that stops early": "input a = [0] { ∃i : 0 ≤ i < 9 : a[i] = 0 } skip { 9 ≤ #a }",
    "an empty greatest": "input a = [0] skip { (⇑i : 0 ≤ i < #a : 0) = 0 }",
    "a negative power": "input n = 1 skip { 2^n = 2^n }",
    "a loop that may not run": """input n = 1 k := 0
        { Invariant: true  Measure: max(0, n−k) } do k < n → x, k := 1, k+1 od print x { true }""",
    "a loop that calls": """input n = 1 proc f() global g g := 1 { true } end g, k := 0, 0
        { Invariant: k ≤ 1  Measure: 1−k } do k < 1 → f() ; k := k+1 od { g = 0 }""",
    "a global that has no value yet": "input n = 1 proc f() print g { true } end f() ; g := 1",
    "a call that comes before a read": """input n = 1
        proc f() returns r global g g, r := 5, 0 { g = 5 ∧ r = 0 } end
        g := 0 ; x := g+f() { x = 0 }""",
    "a parameter that changes": """input n = 1
        proc f(k) returns r k := k+1 ; r := k { r = k } end x := f(n) { x = n }""",
    "a contract about a copy": """input a = [1]
        proc f(b) { 0 < #b } b[0] := 0 { b[0] = 0 } end { 0 < #a } f(a) { a[0] = 0 }""",
    "a call that writes beyond its argument": """input a = [1, 2]
        proc f(i) { 0 ≤ i < #a−1 } a[i+1] := 0 { true } end { 2 ≤ #a } f(0) { a[1] = old(a[1]) }""",
    "recursion through another": """input n = 1
        proc f(k) { Size: 1 } g(k) { false } end proc g(k) { Size: 1 } f(k) { false } end f(n)""",
    "recursion behind a local's name": "input n = 1 proc f(f) f(f) { false } end f(n)",
    "a print that spoils the invariant": """input n = 1
        proc f() returns r global k k, r := 9, 0 { true } end k := 0
        { Invariant: k ≤ 1  Measure: 1−k } do k < 1 → k := k+1 od print f() { true }""",
    "a swap that is undone in part": """input a = [1, 2] { #a = 2 } swap(a, 0, 1) ; a[0] := a[1]
        { (Σi : 0 ≤ i < 2 : a[i]) = (Σi : 0 ≤ i < 2 : old(a[i])) }""",
}  # fmt: skip


@pytest.mark.parametrize("text", TRAPS.values(), ids=TRAPS)
def test_what_a_run_could_deny_is_not_proved(text, monkeypatch):
    monkeypatch.setattr("webapp.checking.proofs.replaying.RUN_WORK", 5_000)
    report = prove_alone(address(text))
    assert not report.proved and BEYOND not in report.hints


def test_a_contract_too_weak_for_its_caller_is_tried_and_gets_a_hint():
    report = check("input n = 1 proc f(k) returns r r := k+1 { k < r } end x := f(n) { x = n+1 }")
    assert (report.verdict, report.proved, report.failures) == ("holds", False, [])
    assert "f only by contract" in report.hints[0].message
    assert [row.strength for row in report.rows] == ["proved", "tried"]


def test_running_out_of_work_is_neither_a_proof_nor_a_failure(monkeypatch):
    monkeypatch.setattr(limits, "PROOF_WORK", 100_000)
    report = check(
        "input x = 1 in 0..2 input y = 1 in 0..2 input z = 1 in 0..2 skip { x^3+y^3+z^3 ≠ 33 }"
    )
    assert (report.verdict, report.proved) == ("holds", False)
    assert "gave up" in report.hints[0].message


def test_time_in_which_the_processor_was_elsewhere_costs_no_proof(monkeypatch):
    monkeypatch.setattr(solver, "PROCESSOR_SECONDS", 0.001)
    monkeypatch.setattr("time.process_time", lambda: 0.0)
    assert prove_alone(read_link("flag").address).proved


def test_a_query_that_its_count_of_work_would_not_end_is_ended_by_its_time(monkeypatch):
    monkeypatch.setattr(solver, "PROCESSOR_SECONDS", 0.05)
    symbols, endless = Symbols(), solver.Solver(10**9)
    cubes = (t.apply("*", t.INT, *[symbols.constant()] * 3) for _ in range(3))
    goal = t.negated(t.equal(t.plus(*cubes), t.number(33)))
    assert endless.prove(symbols, [], goal, [solver.Tactic(10**9)]).verdict == "unknown"
    assert endless.work < 0


def test_a_proof_answers_for_a_guard_that_no_trial_made_true():
    report = check("input n = 1 if n×7 = 864192 → x := 1 □ n×7 ≠ 864192 → x := 2 fi { 0 < x }")
    assert (report.proved, report.missing) == (True, [])
    assert "never true" in report.hints[0].message


def test_a_command_that_can_never_run_is_not_shown_as_proved():
    report = prove_alone(address("input n = 1 if n < n → x := 0 □ true → x := 1 fi { x = 1 }"))
    assert [row.title for row in report.rows if row.impossible] == ["n < n → x := 0"]


@pytest.mark.parametrize(
    ("text", "precondition"),
    [
        ("input n = 1 in 0..5\n/* A comment\n of two lines. */ x := n { 0 ≤ x }", "0 ≤ n"),
        ("input a = [1] in 0..1 of length 1..2\nx := a[0] { true }", "1 ≤ #a"),
        ("input a = [1] in 0..1 of length 0..2\nskip { #a = 0 ∨ a[0] < 99 }",
         "(∀i : 0 ≤ i < #a : a[i] ≤ 1)"),
    ],
)  # fmt: skip
def test_a_failure_beyond_a_range_offers_a_precondition_that_mends_it(text, precondition):
    [failure] = check(text).failures
    assert failure.link and failure.offer.precondition == precondition
    assert check(failure.offer.program).proved


def test_a_row_has_the_substitution_and_the_assumptions_that_each_clause_needed():
    rows = prove_alone(read_link("pebbles").address).rows
    first, _, swapping = (row for row in rows if row.obligation == "preserved")
    assert (first.line, first.title, first.changes) == (
        9,
        "red.r → r := r+1",
        ["⟦r+1⟧ in place of r"],
    )
    needs = {d.formula: [first.assumed[n].formula for n in d.needs] for d in first.demands}
    assert needs == {
        "0 ≤ ⟦r+1⟧ ≤ b ≤ N": ["0 ≤ r ≤ b ≤ N", "r ≠ b"],
        "∀i : 0 ≤ i < ⟦r+1⟧ : red.i": ["∀i : 0 ≤ i < r : red.i", "red.r"],
        "∀i : b ≤ i < N : blue.i": ["∀i : b ≤ i < N : blue.i"],
    }
    before, after = first.sketch.before, first.sketch.after
    assert [band.tone for band in before.bands] == ["red", "blue"]
    assert after.bands[0].stop == before.bands[0].stop + 1 == before.seen[0].stop
    assert swapping.demands[1].formula == "∀i : 0 ≤ i < ⟦r+1⟧ : ⟦red′⟧.i"


def test_only_the_command_at_fault_has_a_failing_row():
    rows = prove_alone(read_link("flag?flaw=advance").address).rows
    assert [row.strength for row in rows if row.obligation == "preserved"] == [
        "proved",
        "proved",
        "failed",
    ]


def test_the_command_gives_each_obligations_strength(tmp_path):
    def said(text, *flags):
        (tmp_path / "mine.txt").write_text(text, encoding="utf-8")
        words = ["program", "--program", str(tmp_path / "mine.txt"), *flags]
        return CliRunner().invoke(command, words).stdout

    weak = said("input n = 1 proc f() returns r r := 1 { true } end x := f() { x = 1 }")
    assert "inputs, not proved)" in weak and "stuck (proved)" in weak
    whole = json.loads(said("input n = 1 x := n+1 { n < x }", "--json"))
    assert whole["proved"] is True
    assert [each["name"] for each in whole["obligations"] if each["proved"]] == [
        "assertion",
        "defined",
    ]


def test_the_socket_answers_with_the_trials_and_then_with_the_proof(client):
    client.send("check", {"link": "/program", "id": 3})
    first, second = (client.receive(event)["report"] for event in ("tried", "checked"))
    assert (first["proving"], first["proved"], first["verdict"]) == (True, False, "holds")
    assert (second["proving"], second["proved"]) == (False, True)


def test_the_solver_is_not_loaded_until_a_proof_is_made():
    code = "import sys, webapp.web.app, webapp.teaching.heavy; sys.exit('z3' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
