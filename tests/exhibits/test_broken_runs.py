"""How a run that fails its checks ends, and whether a flaw shows on the inputs that it is given."""

from collections import Counter
from itertools import permutations

import pytest

from tests.runs import every_exhibit, output_of
from webapp.engine.address import pack_program
from webapp.engine.jobs import finish
from webapp.engine.views.description import describe_run
from webapp.engine.views.exposure import exposure
from webapp.exhibits import open_run

# These run to the limit of steps, which is slow, and has no colour.
ENDLESS = ("add-ten", "i-below-j", "equal-too", "lo-stays")


@every_exhibit
def test_a_run_that_failed_a_check_does_not_end_in_the_colour_of_success(exhibit):
    flawed = [flaw.link for flaw in exhibit.flaws if flaw.name not in ENDLESS]
    unmet = {"permute": ["/permute?text=eye"], "search": ["/search?f=2,4,-1,3,5"]}
    for link in (*flawed, *unmet.get(exhibit.name, ())):
        last = open_run(link).last_frame()
        tones = {tone for _, tone in last.phrases}
        assert last.counters["failures"] and "teal" not in tones, last.say
        assert "berry" in tones or last.end.reason != "done", last.say


@pytest.mark.parametrize("text", ["abc", "wxyz", "ab"])
@pytest.mark.parametrize("flaw", ["no-swap-back", "loop-starts-late"])
def test_wrong_permutations_mark_each_repeat_and_name_what_is_missing(text, flaw):
    run = open_run("permute", text=text, flaw=flaw)
    lines = output_of(run)
    marks = [frame.state["repeats"] for frame in run.frames() if frame.output]
    assert marks == [
        lines.index(line) + 1 if line in lines[:n] else None for n, line in enumerate(lines)
    ]
    missing = list(Counter(map("".join, permutations(text))) - Counter(lines))
    last = run.last_frame()
    assert last.state["missing"] == missing[:4] and all(line in last.say for line in missing[:4])


def test_with_no_swap_back_two_orders_of_abc_repeat_and_two_are_missing():
    last = open_run("permute", flaw="no-swap-back").last_frame()
    assert "abc and acb are printed more than once, and bac and bca are missing" in last.say


def test_boards_that_pass_a_flawed_test_are_not_called_solutions():
    last = open_run("queens", n=4, find="all", flaw="one-diagonal").last_frame()
    assert "7 boards" in last.say and "solution" not in last.say


@every_exhibit
def test_each_flaw_shows_on_the_inputs_that_are_offered_for_it(exhibit):
    assert all(finish(exposure(open_run(flaw.link))).shows for flaw in exhibit.flaws)


@pytest.mark.parametrize(
    ("link", "shows"),
    [
        ("/permute?text=x&flaw=no-swap-back", False),
        ("/permute?text=aa&flaw=no-swap-back", False),  # It fails only the precondition.
        ("/hanoi?disks=64&flaw=pegs-mixed-up", True),
        ("/queens?n=4&find=all&flaw=result-ignored", False),
        ("/queens?n=20&find=all&flaw=result-ignored", None),
    ],
)
def test_a_flaw_shows_only_where_it_fails_more_checks_than_the_right_program(link, shows):
    assert finish(exposure(open_run(link))).shows is shows


@pytest.mark.parametrize("name", ["program", "pebbles"])
def test_no_flaw_is_offered_for_someones_own_program(name):
    own = describe_run(open_run(name, program=pack_program("x := 1")))["exhibit"]
    assert not own["flaws"] and not own["comparisons"]
    assert describe_run(open_run(name))["exhibit"]["flaws"]
