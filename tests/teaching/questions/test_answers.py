"""answers.json is also what static/js/features/questions/answers.test.js marks."""

import json
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.engine.errors import BadInput
from webapp.teaching.questions import Option, Question
from webapp.teaching.questions.answers import is_right, read_answer
from webapp.teaching.questions.numbers import readings, spelled

CASES = json.loads(Path(__file__).with_name("answers.json").read_text(encoding="utf-8"))


def question(options=(), **fields):
    return Question("typed", options=options, reasons={}, link="", step="", played="", **fields)


def verdict(asked, typed):
    try:
        return "right" if is_right(asked, read_answer(asked, typed)) else "wrong"
    except BadInput:
        return "refused"


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize("expected", ["right", "wrong", "refused"])
def test_an_answer_is_read_as_people_type_it(case, expected):
    asked = question(**case["question"])
    assert [typed for typed in case[expected] if verdict(asked, typed) != expected] == []


def test_select_all_needs_every_right_option_and_no_other():
    options = [Option(id, id) for id in "abc"]
    asked = question(options, text="Which?", right=["a", "c"], takes="all")
    given = [["c", "a"], "a,c", "A and C", "ca", "a", ["a", "b", "c"], [], "d"]
    expected = ["right"] * 4 + ["wrong"] * 2 + ["refused"] * 2
    assert [verdict(asked, each) for each in given] == expected


@given(st.fractions() | st.decimals(allow_nan=False, allow_infinity=False, places=3).map(Fraction))
def test_a_number_is_spelled_so_that_it_reads_back(value):
    assert readings(spelled(value))[0] == value


@given(st.text("0123456789.,-+e/ ^x²½٣", max_size=12))
def test_any_text_is_marked_or_refused(typed):
    asked = question(text="How many?", right=["7 ± 1"], takes="number")
    if verdict(asked, typed) == "right":
        assert 6 <= readings(read_answer(asked, typed))[0] <= 8


def test_the_smallest_and_largest_numbers_are_marked():
    asked = question(text="How many?", right=["0"], takes="number")
    typed = ["1e-999", "9" * 490 + "e999", "1/" + "7" * 490, "-0"]
    assert [verdict(asked, each) for each in typed] == ["wrong", "wrong", "wrong", "right"]
