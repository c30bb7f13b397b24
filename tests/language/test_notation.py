"""Reading and typesetting the notation."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.language.programs import PROGRAMS, printed, run
from webapp.engine.frames import to_json
from webapp.exhibits.programs import program
from webapp.language.compiling.claim import formula
from webapp.language.reading.parser import parse, parse_expression
from webapp.language.reading.syntax import ProgramError
from webapp.language.reading.tokens import KEYWORDS, PUNCTUATION, SPELLINGS
from webapp.language.running.store import Store
from webapp.language.showing.page import Page

MANUAL = (Path(__file__).parents[2] / "docs" / "notation.md").read_text(encoding="utf-8")
WORDS = [*SPELLINGS, *KEYWORDS.split(), *PUNCTUATION.split(), "x", "a", "f", "1", '"w"', "\n"]
WORDS += ["such that", "Invariant", "Size", "swap", "old", "/*", "*/"]


@given(PROGRAMS)
def test_a_typeset_program_parses_back_to_the_same_tree(text):
    typeset = str(Page(parse(text)))
    assert parse(typeset) == parse(text)
    assert str(Page(parse(typeset))) == typeset


@st.composite
def mangled_examples(draw):
    words = program.example(draw(st.sampled_from(list(program.TITLES)))).split(" ")
    start = draw(st.integers(0, len(words)))
    words[start : start + draw(st.integers(0, 2))] = draw(
        st.lists(st.sampled_from(WORDS), max_size=2)
    )
    return " ".join(words)


@settings(max_examples=300)
@given(st.text() | st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join) | mangled_examples())
def test_any_text_runs_or_gets_an_error_with_its_place(text):
    try:
        assert to_json(run(text).frame(30))
    except ProgramError as error:
        assert 1 <= error.at.line <= len(re.split("\r\n|\r|\n", text))
        assert error.at.column >= 1 and error.problem


@pytest.mark.parametrize(
    ("typed", "typeset"),
    [
        ("a <= b and not (c != d) => e >= 1", "a ≤ b ∧ ¬(c ≠ d) ⇒ e ≥ 1"),
        ("forall i : 0 <= i < n : a[i] = 0", "∀i : 0 ≤ i < n : a[i] = 0"),
        ("x ∗ y\u00a0– 2 div 3 % 4", "x×y − 2÷3 mod 4"),
        ("2n + x²", "2×n + x^2"),
        ("p ∧ ∀i : 0≤i<r : q.i ∧ ∀i : b≤i<N : s.i", "p ∧ (∀i : 0≤i<r : q.i) ∧ (∀i : b≤i<N : s.i)"),
    ],
)
def test_other_spellings_mean_the_same(typed, typeset):
    assert parse_expression(typed) == parse_expression(typeset)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("  ", "\t").replace("\n", "  \n\n"),
        lambda text: re.sub('"([^"]*)"', r"“\1”", text),
    ],
)
def test_a_file_reads_alike_however_it_was_saved(saved):
    clean = program.example("quicksort")
    assert parse(saved(clean)) == parse(clean)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("−7 ÷ 2", -4),
        ("−7 mod 2", 1),
        ("2^3^2", 512),
        ("−2^2", -4),
        ("1 < 2 ≤ 2 < 3", True),
        ("false ⇒ 1÷0 = 1", True),
        ("Σi : 1 ≤ i ≤ 100 : i", 5050),
        ("Πi : 1 ≤ i ≤ 5 : i", 120),
        ("Σi, j : 0 ≤ i < j < 5 : 1", 10),
        ("Σi : 0 ≤ i < 3 : (Σi : 0 ≤ i < 2 : i)+i", 6),
        ("Σi : 0 ≤ i < (Σi : 0 ≤ i < 3 : i) : i", 3),
        ("⇓i : 0 ≤ i < 9 ∧ odd(i) : |i−4|", 1),
        ("∀i : 3 ≤ i < 3 : false", True),
        ("∃i : 3 ≤ i < 3 : true", False),
        ("#([1, 2] ++ [3])", 3),
    ],
)
def test_formulas_have_their_usual_values(text, value):
    assert formula(text).value(Store({})) == value


@pytest.mark.parametrize(("last", "noted"), [("0 < p", True), ("i < p", False)])
def test_a_clause_that_a_quantifier_has_swallowed_is_pointed_out(last, noted):
    reason, _ = formula(f"∀i : 0 ≤ i < 2 : 0 ≤ i ∧ {last}").refutation(Store({"p": 0}))
    assert (f"{last} is inside the ∀" in reason) == noted


def test_a_false_claim_about_a_sum_says_what_the_sum_is():
    reason, _ = formula("s = (Σk : 0 ≤ k < n : k)").refutation(Store({"s": 10, "n": 4}))
    assert reason == "s = 10, so 10 = (Σk : 0 ≤ k < 4 : k) is false. The sum is 6."


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("x := 1\ny = 2", (2, 3), "An assignment is written"),
        ("x := 1\ndo x < 3 → x := x+1", (2, 20), "“do” on line 2 is still open"),
        ("x := 1\nx += 1", (2, 3), "write x := x+1"),
        ("do x < 3 → x := 3\nx > 5 → x := 5 od", (2, 3), "between two guarded commands"),
        ("x := 1, y := 2", (1, 11), "Two assignments"),
        ("{ ∀i : a[i] > 0 } skip", (1, 17), "needs a range"),
        ("{ ∀i :: a[i] > 0 } skip", (1, 7), "needs a range"),
        ("{ (r+1)(r+1) ≤ n } skip", (1, 8), "To multiply"),
        ("{ 0 < x, 0 < y } skip", (1, 8), "To join two claims"),
        ('print("hi")', (1, 7), "Leave out the brackets"),
        ("print 'hi'", (1, 7), "double quotation marks"),
        ("# a note", (1, 1), "A comment is written"),
        ("while x < 3", (1, 1), "A loop is written"),
        ("x, y := 1", (1, 6), "2 on its left"),
        ("x, x := 1, 2", (1, 1), "two values at once"),
        ("input total = 1\nx := totl", (2, 6), "Did you mean total?"),
        ("x := 1 ; if x → skip fi", (1, 13), "must be true or false"),
        ("{ ∀i : 0 ≤ i : true } skip", (1, 8), "an upper bound"),
        ("x := 1.5", (1, 6), "whole"),
        ("{ Invariant: true } skip", (1, 14), "no do follows"),
        ("proc f() returns r r := 1 end\nif f() = 1 → skip fi", (2, 4), "f is a procedure"),
        ("proc f() skip end\nx := f()", (2, 6), "has no result"),
        ("input step = 1", (1, 7), "Links already give step"),
        ('print "\x02"', (1, 7), "U+0002"),
    ],
)
def test_an_error_says_where_it_is_and_what_would_be_right(text, place, words):
    with pytest.raises(ProgramError) as caught:
        run(text)
    assert caught.value.at == place
    assert words in caught.value.problem


def test_an_exhibit_keeps_its_own_inputs_and_constants():
    for text in ("N := 0", "input n = 1", "define red(i) = true"):
        with pytest.raises(ProgramError):
            run(text, "pebbles")


def test_the_programs_in_the_manual_print_what_it_says():
    examples = re.findall(r"```text\n([^`]*)```\n\nThis prints `([^`]*)`", MANUAL)
    assert len(examples) == 2
    for text, output in examples:
        assert printed(text) == [output]
