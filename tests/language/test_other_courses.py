"""Guarded commands as other courses write them, and the texts whose meaning that must not touch."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.language.programs import PROGRAMS, check, printed, run
from tests.runs import false_checks
from webapp.language.reading.editing import read_edit
from webapp.language.reading.parser import parse, parse_expression
from webapp.language.reading.syntax import ProgramError
from webapp.language.showing.page import Page

GREATEST = """-- The greatest element, or 0.
con N : Int { N ≥ 0 }
con F : array [0..N) of Int
var top, n : Int

{: Best k = ⟨ ↑ i : 0 ≤ i < k : F i ⟩
   Done = n = 0 ∨ top = 0 ↑ Best n
:}
{- The loop {- reads -} from the left. -}
top, n := 0, 0
{ Done ∧ 0 ≤ n ≤ N ∧ (n = 0 ⇒ top = 0), bnd: N - n }
do n /= N -> top := top ↑ F n
             n := n + 1
od
{ Done }
"""
HALVING = """con A, B : Nat
con even, odd : Int -> Bool
var a, b, r : Int
let Kept = r + a * b = A * B
a, b, r := A, B, 0
{ Kept && 0 <= b, bnd: b }
do b ≠ 0 ∧ even b -> a, b := 2 * a, b / 2
 | odd b          -> r := r + a
                     b := b - 1
od
{ r = A * B }
"""
NEGATIVES = """|[ con N : int { N >= 0 }; g : array [0..N-1] of int;
   var c, n : int;
   c, n := 0, 0
   { inv c = (# i : 0 <= i < n : g.i < 0) /\\ 0 <= n <= N } { bound N - n };
   do n <> N -> if g.n < 0 -> c := c+1 [] g.n >= 0 -> skip fi; n := n+1 od
   { c = (N i : 0 <= i < N : g.i < 0) }
]|"""


@pytest.mark.parametrize("text", [GREATEST, HALVING, NEGATIVES], ids=["↑", "let", "|["])
def test_whole_programs_run_as_pasted_hold_and_can_be_tidied(text):
    running = run(text)
    assert not false_checks(running.frame(0)) and running.last_frame().end.reason == "done"
    assert not running.plan.warnings
    assert check(text).verdict == "holds"
    assert parse(str(Page(parse(text)))) == parse(text)


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("a + 1 ↑ b ↓ c", "min(max(a+1, b), c)"),
        ("f x + g y z", "f(x) + g(y, z)"),
        ("max (s + A n) 0", "max(s + A(n), 0)"),
        (
            "gcd x (y-1) = gcd (x, y) ∧ even F[i] ∧ p q",
            "gcd(x, y−1) = gcd(x, y) ∧ even(F[i]) ∧ p(q)",
        ),
        ("mod p x = div p 2", "p mod x = p÷2"),
        ("|f x| < |y|", "abs(f(x)) < abs(y)"),
        ("~p", "¬p"),
        ("⟨ + i j : 0 ≤ i < j < n : f i ↑ 0 ⟩", "Σi, j : 0 ≤ i < j < n : max(f(i), 0)"),
        ("⟨ (*) k : 1 ≤ k ≤ f n : k ⟩", "Πk : 1 ≤ k ≤ f(n) : k"),
        ("<| min i : 0 <= i < n : |a[i]| |> > 0", "(⇓i : 0 ≤ i < n : |a[i]|) > 0"),
        ("⟨ ∧ i : 0 ≤ i < n : p ⟩ ∨ (E i | 0 ≤ i < n : q)", "(∀i:0≤i<n:p) ∨ (∃i:0≤i<n:q)"),
        ("⟨ # i : 0 ≤ i < n : p ∨ q ⟩", "Σi : 0 ≤ i < n ∧ (p ∨ q) : 1"),
        ("!(a == b) && c != d % 2 || e", "¬(a = b) ∧ c ≠ d mod 2 ∨ e"),
    ],
)
def test_their_formulas_mean_ours(theirs, ours):
    assert parse_expression(theirs) == parse_expression(ours)


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("if p→h:=|w| | |w|=0→skip | q→skip fi", "if p→h:=|w| □ |w|=0→skip □ q→skip fi"),
        ("{ k ≤ n, bnd: n-k } do p → skip od", "{ Invariant: k ≤ n Measure: n−k } do p → skip od"),
        ("{ k ≤ n } { bnd: k } do p → skip od", "{ Invariant: k ≤ n Measure: k } do p → skip od"),
        ("{ inv: p, decreases k } do p → skip od", "{ Invariant: p Measure: k } do p → skip od"),
        ("if p → abort fi", "if p → if false → skip fi fi"),
        ("// costs $1\nx := 1 -- isn't 2\n// y := 2", "x := 1"),
        ("m := (i+j) // 2 // the middle\nn := m // j", "m := (i+j)÷2 ; n := m÷j"),
        ('print "a // b" // says so', 'print "a // b"'),
        ("x := f y\nz := 1 w := x v := 2", "x := f(y) ; z := 1 ; w := x ; v := 2"),
        ("let Sum i = i\nx := Sum 2", None),
    ],
)  # fmt: skip
def test_their_statements_mean_ours(theirs, ours):
    assert parse(theirs) == parse(ours or str(Page(parse(theirs))))


@pytest.mark.parametrize(
    ("text", "output"),
    [
        ("con, var, let, abort, array, of := 1, 2, 3, 4, 5, 6 print con+var+let+abort", "10"),
        ("x := 1 { bnd: x > 0 } { decreases: true } print x", "1"),
        ("b := true { bnd: b } print 1", "1"),
        ("b, x := true, 2 { bnd: b } do x > 0 → x := x−1 od print x", "0"),
        ("define p(n) = n > 0 proc f(n) { Decreases: p(n) } print n end f(3)", "3"),
        ("x := 7 y := x {-x < 0} print x--y, x // y", "14 1"),
    ],
)
def test_a_text_that_ran_keeps_its_meaning(text, output):
    assert printed(text) == [output]


@pytest.mark.parametrize(("value", "is_measure"), [("false", False), ("2", True)])
def test_the_kind_of_a_lone_name_says_whether_bnd_marks_a_measure(value, is_measure):
    text = f"b := {value} {{ bnd: b }} do false → skip od"
    assert ("Measure" in read_edit(run(text).address).typeset) == is_measure
    assert any(frame.measure for frame in run(text).frames()) == is_measure


@pytest.mark.parametrize(("mark", "output"), [("//", "2"), ("--", "17")])
def test_a_comment_that_is_also_arithmetic_runs_as_arithmetic_with_a_warning(mark, output):
    text = f"price := 12 {mark} dozen\nprint price"
    [warning] = run(text).plan.warnings
    assert printed(text) == [output]
    assert warning.at == (1, 13) and "/* like this */" in warning.message
    with pytest.raises(ProgramError, match=r"Nothing gives dozen a value.*/\* like this"):
        run(f"input n = 1\n{text}")


@settings(max_examples=15)
@given(PROGRAMS, st.sampled_from(["// it's $1", "-- it's $1", "{- it's\n$1 -}"]))
def test_comments_change_no_program(text, comment):
    assert parse(text.replace("\n", f" {comment}\n")) == parse(text)


def test_comments_stay_in_the_listing():
    assert run("// one */ two\nskip").listing().lines == ("/* one * / two */", "skip")


def test_constants_are_inputs_and_variables_are_only_if_read_first():
    running = run("con W : Int\ncon idle : Bool\nvar h, k : Int\nh := W + k")
    assert list(running.address.inputs) == ["W", "idle", "k"]
    assert list(run(GREATEST).address.inputs) == ["N", "F"]


def test_an_array_that_starts_at_1_has_a_cell_0_and_says_so():
    running = run("con N : Int\ncon a : array [1..N] of Int\nprint a[N]")
    assert len(running.address.inputs["a"]) == running.address.inputs["N"] + 1
    assert "index 0" in running.plan.warnings[0].message


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("con W : Int\nW := 1", (2, 1), "use var"),
        ("var p : Bool\np := 1", (2, 6), "must be true or false"),
        ("var c : Char", (1, 9), "no type Char"),
        ("con ok : Int -> Bool", (1, 5), "needs a definition"),
        ("var x : Int\n?", (2, 1), "gap"),
        ("// it's $1\nx = 1", (2, 3), "An assignment is written"),
        ("x := 0\ny := x + step", (2, 10), "Links already give step"),
        ("x := (1, 2)", (1, 6), "Only a measure"),
        ("input q = 1 input b = 2\nx := qb", (2, 6), "write q×b"),
    ],
)
def test_an_error_in_their_spelling_has_its_place(text, place, words):
    with pytest.raises(ProgramError) as caught:
        run(text)
    assert caught.value.at == place and words in caught.value.problem


def test_a_longer_argument_after_a_dot_gets_a_hint():
    with pytest.raises(ProgramError, match=r"blue\.\(b−1\)"):
        run("b := N if blue.b-1 → skip fi", "pebbles")


THEIR_WORDS = (
    "con var let array of Int : , ; | [ ] ( ) { } {: :} |[ ]| <| |> .. → ↑ # + = := bnd f x 1"
)


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*THEIR_WORDS.split(), "\n", "//", "--", "{-", "-}", "mod"])))
def test_any_jumble_of_their_words_runs_or_gets_an_error(words):
    try:
        assert run(" ".join(words)).frame(0).step == 0
    except ProgramError as error:
        assert error.problem
