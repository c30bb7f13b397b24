"""The checker: what it passes, what it catches, and what it says."""

import json
from itertools import islice, product

import pytest
from hypothesis import given, settings

from tests.language.programs import PROGRAMS, address, check, run
from tests.runs import false_checks, frame_of
from tests.servers import truthify
from webapp import checking
from webapp.engine import limits
from webapp.engine.address import pack_program
from webapp.engine.errors import BadInput
from webapp.engine.frames import to_json
from webapp.engine.jobs import finish
from webapp.exhibits import EXHIBITS, open_run, read_link
from webapp.exhibits.programs import program

# As the book prints them, with its no-break spaces and its misprinted first assertion.
NINETY_ONE = "do 100 < n → n := n−10\n\n□ n ≤ 100 ∧ n ≠ 91 → n := n + 11\n\nod"
SEARCH = """{ M<N ∧ f(M) ≤ 0 ≤ f(N) }
i,j := M,N
{ Invariant: i<j ∧ f(i) ≤ 0 ≤ f(j)
\xa0\xa0 Measure of progress: j−i };
do i+1 ≠ j →\xa0\xa0\xa0 { i+1 = j ∧ i<j ∧ f(i) ≤ 0 ≤ f(j) }
    k := (i+j)÷2
    { i<k<j ∧ f(i) ≤ 0 ≤ f(j) };
    if\xa0 f(k) ≤ 0 →\xa0\xa0 i := k
    □ 0 ≤ f(k)\xa0 →\xa0\xa0 j := k
    fi
    { i < j ∧ f(i) ≤ 0 ≤ f(j) }
od
{ i+1 = j ∧ f(i) ≤ 0 ≤ f(i+1) }"""

SUM = """input n = 3 in 0..5 { 0 ≤ n }
k, s := 0, 0
{ Invariant: 0 ≤ k ≤ n ∧ s = 2×k  Measure: n−k }
do k < n → k, s := k+1, s+2 od
{ s = 2×n }"""

SHIPPED = [*EXHIBITS, *map(program.link, [*program.TITLES, "blank"][1:])]
FLAWS = [flaw.link for exhibit in EXHIBITS.values() for flaw in exhibit.flaws]


def check_link(link):
    return finish(checking.check(read_link(link).address))


def failed(report):
    return {failure.obligation: bool(failure.link) for failure in report.failures}


@pytest.mark.parametrize("link", [*SHIPPED, "search?pick=any"], ids=lambda link: link[:28])
def test_every_shipped_program_passes_its_trials_which_call_none_proved(link):
    report = finish(checking.try_out(read_link(link).address))
    assert (report.verdict, report.failures, report.missing) == ("holds", [], [])
    assert report.bound in report.message and "prove" not in report.message


@pytest.mark.parametrize("link", FLAWS)
def test_every_flaw_is_caught_with_a_link_that_replays_it(link):
    report = check_link(link)
    assert report.verdict == "fails" and report.failures[0].link
    for failure in filter(lambda failure: failure.link, report.failures):
        assert frame_of(failure.link) == failure.frame
        assert false_checks(failure.frame) or failure.frame.end.reason != "done"


@pytest.mark.parametrize(
    ("right", "wrong", "expected"),
    [
        ("0, 0", "0, 1", {"initially": True}),
        ("s+2", "s+3", {"preserved": True}),
        ("k < n", "k+1 < n", {"sufficient": True}),
        ("Measure: n−k", "Measure: k", {"decreases": True}),
        ("Measure: n−k", "Measure: n−k−1", {"bounded": True}),
        ("→ k", "→ { k < 4 } k", {"assertion": True}),
        ("→ k", "→ t := 1÷(k−2) ; k", {"defined": True}),
        (" ∧ s = 2×k", "", {"sufficient": False}),
        ("0 ≤ k ≤ n ∧ ", "", {"sufficient": False, "bounded": False}),
        ("s = 2×k", "s = 2×k ∧ k ≠ n+9 ∧ (s ≠ 2 ∨ k = 1)", {}),
    ],
)
def test_each_mistake_fails_its_own_obligation_and_no_other(right, wrong, expected):
    assert failed(check(SUM.replace(right, wrong))) == expected


def test_an_invariant_that_is_true_on_every_run_may_not_be_preserved():
    text = (
        "input n = 1 x := 0 { Invariant: x ≠ 1 Measure: max(0, n−x) } do x < n → x := x+2 od {true}"
    )
    [failure] = check(text).failures
    assert (failure.obligation, failure.link, failure.state["x"]) == ("preserved", None, -1)


def test_the_order_of_the_markers_alone_is_too_weak_for_the_pebbles():
    lines = open_run("pebbles").plan.source.splitlines()
    text = "\n".join(line for line in lines if "Every pebble" not in line)
    [failure] = check(text, "pebbles").failures
    assert (failure.obligation, failure.link, failure.state["N"]) == ("sufficient", None, 1)
    assert "too weak" in failure.message and "no run" in failure.message
    assert [v.holds for v in failure.frame.checks if v.role == "invariant"] == [True]


def test_a_counterexample_is_a_smallest_one_and_its_link_makes_the_choices():
    text = """input n = 9 in 0..9
    choose k such that 0 ≤ k ≤ n ; if true → skip □ true → k := k+k fi { k ≠ 4 }"""
    [failure] = check(text).failures
    assert "n=2&me=guard,k&choices=2,2" in failure.link
    assert frame_of(failure.link).state["k"] == 4


def test_the_misprint_in_the_books_search_is_found_and_the_mended_text_passes():
    assert run(SEARCH, "search").last_frame().end.reason == "done"
    [failure] = check(SEARCH, "search").failures
    assert (failure.obligation, failure.line, failure.place.line) == ("assertion", 6, 5)
    assert check(SEARCH.replace("{ i+1 = j ∧ i<j", "{ i+1 ≠ j ∧ i<j"), "search").verdict == "holds"


@pytest.mark.parametrize("exhibit", ["ninety-one", "program"])
def test_a_program_with_no_annotations_runs_and_is_told_what_is_missing(exhibit):
    assert run(NINETY_ONE, exhibit).last_frame().state["n"] == 91
    report = check(NINETY_ONE, exhibit)
    assert (report.verdict, report.failures) == ("fails", [])
    for gap, word in zip(report.missing, ("invariant", "measure", "postcondition"), strict=True):
        assert f"no {word}" in gap.message


def test_a_text_with_no_inputs_declared_starts_from_some_that_meet_its_precondition():
    first = run(SEARCH).frame(0)
    assert {"M", "N", "f"} <= first.state.keys() and not false_checks(first)


def test_the_misprint_in_catching_shows_only_once_the_distances_are_said_to_be_natural():
    misprinted = program.example("catching").replace("hp ≠ 0", "hp = 0")
    assert failed(check(misprinted))["preserved"]
    lines = (line for line in misprinted.splitlines() if "natural" not in line)
    assert not any(failed(check("\n".join(lines))).values())


def test_a_precondition_that_no_input_meets_is_not_a_pass():
    report = check("input n = 1 { n < n } skip { false }")
    assert report.verdict == "fails" and "precondition" in report.missing[0].message
    assert "holds" not in {finding.standing for finding in report.obligations}


def test_loops_inside_loops_and_procedures_are_checked_too():
    nested = """input n = 2 in 0..3 { 0 ≤ n }
    i, s := 0, 0 { Invariant: 0 ≤ i ≤ n ∧ s = i×n Measure: n−i }
    do i ≠ n → j := 0 { Invariant: 0 ≤ j ≤ n ∧ s = i×n+j Measure: n−j }
      do j ≠ n → j, s := j+1, s+1 od ; i := i+1
    od { s = n×n }"""
    assert check(nested).verdict == "holds"
    assert failed(check(nested.replace(" ∧ s = i×n+j", ""))) == {"preserved": False}
    weakened = program.example("quicksort").replace("p : a[i] < a[lo]", "p : true")
    assert failed(check(weakened)) == {"sufficient": False}


@pytest.mark.parametrize(
    ("text", "obligation", "limit"),
    [
        ("do true → skip od", "decreases", "200,000 steps"),
        ("proc f(n) f(n+1) end f(0)", "decreases", "1,000 calls"),
        ("x := 9^9^9", "defined", "1,000 digits"),
        ("{ ∀i : 0 ≤ i < 10^18 : true } skip", "defined", "units of work"),
    ],
)
def test_a_run_that_hits_a_limit_is_a_counterexample(text, obligation, limit):
    [failure] = check(text).failures
    assert failure.obligation == obligation and limit in failure.message


def test_a_check_that_cannot_finish_names_its_limit_and_does_not_pass(monkeypatch):
    def check(text):
        """The trials alone, since a proof needs them no more."""
        return finish(checking.try_out(address(text)))

    with pytest.raises(BadInput, match="20,000 cases"):
        check("input n = 1 in 0..1000000000000 skip")
    assert "unfinished" in check("choose k such that 0 < k < 10^18 { true }").missing[0].message
    monkeypatch.setattr(limits, "CHECK_WORK", 10_000)
    report = check(program.example("euclid"))
    assert report.verdict == "fails" and "unfinished" in report.missing[0].message


@settings(max_examples=30)
@given(PROGRAMS)
def test_the_checker_finds_a_real_failure_whenever_a_run_has_one(text):
    report = check(text)
    assert to_json(report)
    real = [failure for failure in report.failures if failure.link]
    for failure in real:
        frame = frame_of(failure.link)
        assert frame == failure.frame and (false_checks(frame) or frame.end.reason != "done")
    if not real:
        for n, a in product(range(3), ["", "0", "1,0", "1,1"]):
            frames = run(text, n=n, a=a, choose="random", seed=n).frames()
            assert not any(map(false_checks, islice(frames, 60)))


def test_a_check_reports_rising_progress():
    progress = list(checking.check(address(program.example("partition"))))
    assert progress == sorted(progress) and progress[0] < 10 and 90 < progress[-1] <= 100


def test_the_command_exits_with_0_1_or_2(tmp_path):
    def checked(text, *flags):
        (tmp_path / "mine.txt").write_text(text, encoding="utf-8-sig", newline="\r\n")
        return truthify("check", "program", "--program", str(tmp_path / "mine.txt"), *flags)

    assert checked(SUM).returncode == 0
    broken = checked(SUM.replace("s+2", "s+3"), "--json")
    [failure] = json.loads(broken.stdout)["failures"]
    assert broken.returncode == 1
    assert (failure["obligation"], failure["state"]) == ("preserved", {"n": 1, "k": 1, "s": 3})
    assert "Line 3. With n = 1" in checked(SUM.replace("s+2", "s+3")).stdout
    bad = checked("skip\nx = 1")
    assert (bad.returncode, bad.stderr[:17]) == (2, "Line 2, column 3:")


SLOW = """input n = 1 in 0..300
x, y, z := n, n, n { Invariant: true Measure: 0 } do false → x, y, z := y, z, x od { true }"""


def test_the_socket_answers_a_check_with_a_report(client):
    assert client.send("check", {"link": address(SUM.replace("s+2", "s")).link, "id": 7}) == {}
    reply = client.receive("checked")
    [failure] = reply["report"]["failures"]
    assert reply["id"] == 7 and failure["frame"]["step"] == "3" and failure["run"]["listing"]
    refusal = client.send("check", {"link": f"/program?program={pack_program('do')}"})
    assert "Line 1" in refusal["error"]["message"]


def test_a_long_check_shows_progress_lets_seeks_by_and_can_be_cancelled(client):
    client.send("check", {"link": address(SLOW).link, "id": 1})
    assert client.receive("checking")["id"] == 1
    assert client.seek("/hanoi?step=3")["frames"][0]["step"] == "3"
    assert client.pushed["checked"].empty()
    assert client.send("cancel-check") == {}
    # Long checks of one program go in turn, so this one would wait if the first were still going.
    client.send("check", {"link": address(SLOW).link, "id": 2})
    reports = [client.receive("checking", lambda progress: progress["id"] == 2) for _ in range(6)]
    assert not any(progress["waiting"] for progress in reports)
    assert client.pushed["checked"].empty()
