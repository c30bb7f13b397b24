from itertools import permutations
from math import factorial
from string import ascii_lowercase

import pytest

from tests.runs import false_names, first_failure, output_of
from webapp.exhibits import open_run


def output(**inputs):
    return output_of(open_run("permute", **inputs))


def first_broken(**inputs):
    return false_names(first_failure(open_run("permute", **inputs)))


def test_three_letters_come_in_the_order_of_swap_and_swap_back():
    assert output() == ["abc", "acb", "bac", "bca", "cba", "cab"]


@pytest.mark.parametrize(("n", "calls"), list(enumerate([1, 3, 10, 41, 206], 1)))
def test_every_order_is_printed_once(n, calls):
    text = ascii_lowercase[:n]
    assert sorted(output(text=text)) == list(map("".join, permutations(text)))
    assert open_run("permute", text=text).last_frame().counters["calls"] == calls


def test_twenty_letters_end_as_they_began():
    last = open_run("permute", text=ascii_lowercase[:20]).last_frame()
    assert (last.counters["printed"], last.counters["failures"]) == (factorial(20), 0)
    assert "".join(last.state["letters"]) == ascii_lowercase[:20]


@pytest.mark.parametrize(
    ("text", "letters"),
    [
        (" ab\r\n", ["a", "b"]),
        ("\ufeffe\u0301a", ["é", "a"]),
        ("🇸🇬👩‍🏫", ["🇸🇬", "👩‍🏫"]),
        ("किता", ["कि", "ता"]),
        ("<&>", ["<", "&", ">"]),
    ],
)
def test_a_letter_is_what_a_reader_would_call_one(text, letters):
    assert open_run("permute", text=text).frame(0).state["letters"] == letters


def test_repeated_letters_run_and_repeat_but_fail_the_precondition():
    assert output(text="aa") == ["aa", "aa"]
    assert first_broken(text="aa") == ["distinct"]


def test_each_flaw_fails_the_check_that_it_should():
    assert first_broken(flaw="no-swap-back") == ["restored"]
    assert first_broken(flaw="loop-starts-late") == ["count"]
