"""Checking Python and C by trying inputs."""

import pytest

from tests.code.programs import report_on
from tests.runs import frame_of
from webapp.checking.trials import traced
from webapp.engine import limits
from webapp.exhibits import read_link
from webapp.exhibits.code import example

LARGEST = example("largest.py")
SUMS = {
    "python": "# input a = [1, 2] in 0..1 of length 0..2\n# stdin: {a}\n"
    "a = [int(word) for word in input().split()]\nprint(sum(a) // len(a))",
    "c": "// input a = [1, 2] in 0..1 of length 0..2\n// stdin: {a}\n#include <stdio.h>\n"
    'int main(void) { int x, n = 0, s = 0; while (scanf("%d", &x) == 1) { s += x; n++; }\n'
    'printf("%d", s / n); }',
}


def standings(report):
    return {each.name: each.standing for each in report.obligations if each.standing != "none"}


def test_a_right_program_is_tried_and_never_proved():
    report = report_on(LARGEST)
    assert (report.verdict, report.proved) == ("holds", False) and report.tried > 120
    assert set(standings(report).values()) == {"holds"} and report.message.startswith("Tried")


@pytest.mark.parametrize(
    ("right", "wrong", "obligation", "smallest"),
    [
        ("a[0], 1", "0, 1", "initially", (1,)),
        ("a[k] > m", "a[k] < m", "preserved", (0, 1)),
        ("k += 1", "pass", "decreases", (0, 0)),
        ("return m", "return k", "assertion", (0,)),
        ("k < len(a):", "k <= len(a):", "defined", (0,)),
    ],
)
def test_a_mistake_gets_its_smallest_input_and_a_link_to_its_step(
    right, wrong, obligation, smallest
):
    [failure] = report_on(LARGEST.replace(right, wrong)).failures
    inputs = read_link(failure.link).address.inputs
    assert failure.obligation == obligation and inputs["a"] == smallest
    assert frame_of(failure.link).counters["failures"] == 1


@pytest.mark.parametrize("language", SUMS)
def test_with_no_clauses_it_still_finds_a_crash(language):
    [failure] = report_on(SUMS[language], language).failures
    assert read_link(failure.link).address.inputs["a"] == ()
    assert frame_of(failure.link).end.reason == "stuck"


def test_a_run_that_does_not_end_fails_but_a_long_one_does_not():
    text = "# input n = 2 in 0..2\nwhile n {}:\n  n -= 2\n  print(' ' * 5000)"
    [failure] = report_on(text.format("!= 0")).failures
    assert "n=1" in failure.link and frame_of(failure.link).end.reason == "limit"
    assert traced.TRIAL_STEPS < 30_000 < limits.CODE_STEPS
    assert report_on("for i in range(30_000): pass").verdict == "holds"


def test_a_failure_beyond_the_small_inputs_is_found():
    [failure] = report_on("# input n = 2 in 0..3\nassert n != 1234").failures
    assert (failure.obligation, "n=1234" in failure.link) == ("assertion", True)


def test_with_no_input_it_runs_once_and_offers_declarations():
    report = report_on("print(1)")
    assert (report.verdict, report.tried) == ("holds", 1) and "# input" in report.hints[0].message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("def f(n):\n  return n", "Nothing is run"),
        ("input()", "waits for input"),
        (
            "# input n = 1\n# call: f(n)\n# requires: False\ndef f(n): pass",
            "meets the precondition",
        ),
    ],
)
def test_a_check_that_checked_nothing_does_not_pass(text, words):
    report = report_on(text)
    assert report.verdict == "fails" and words in report.missing[0].message
    assert "holds" not in standings(report).values()


def test_a_clause_that_nothing_reaches_gets_no_tick():
    report = report_on("# ensures: False\ndef f(): pass\nprint(1)")
    assert standings(report)["assertion"] == "unchecked"
    assert any(hint.line == 1 for hint in report.hints)


def test_one_clause_that_holds_earns_no_tick_for_another_that_was_not_tried():
    functions = "# ensures: False\ndef f(): pass\n# ensures: True\ndef g(): pass\ng()\n"
    loop = "# invariant: k <= 1\nwhile k < 1:\n  k += 1\n"
    report = report_on(f"{functions}k = 0\n{loop}{loop}")
    assert standings(report) == {
        "initially": "holds",
        "preserved": "unchecked",
        "assertion": "unchecked",
        "defined": "holds",
    }
    assert [(hint.line, hint.message) for hint in report.hints if hint.line] == [
        (1, traced.NEVER),
        (10, traced.NEVER_AGAIN),
    ]
