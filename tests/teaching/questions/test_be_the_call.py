from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.engine.errors import BadInput
from webapp.engine.frames import to_json
from webapp.engine.jobs import finish
from webapp.engine.run import Run
from webapp.exhibits import read_link
from webapp.exhibits.programs.program import link as example
from webapp.teaching.questions.be_the_call import find_part, try_arguments

CLEAR = ["k-1", "source", "spare", "dest"]
RESTACK = ["k-1", "spare", "dest", "source"]


def part_at(text):
    link = read_link(text)
    return finish(find_part(Run(link.address), link))


def played(text, *typed, run=None):
    link = read_link(text)
    return finish(try_arguments(run or Run(link.address), link, typed))


def test_the_part_is_the_innermost_call_that_makes_calls():
    assert part_at("/hanoi?disks=3").frame.stack[-1].args["k"] == 3
    assert part_at("/hanoi?disks=3&at=moves:1").frame.stack[-1].args["k"] == 2
    assert part_at("/hanoi?disks=3&step=end").frame.stack[-1].args["k"] == 3
    assert [site.line for site in part_at("/hanoi?disks=3").sites] == [5, 7]
    assert len(part_at("/permute?text=abcd").sites) == 1


def test_only_one_way_of_naming_the_pegs_moves_the_tower():
    orders = list(permutations(["source", "dest", "spare"]))
    verdicts = {
        (first, second): played("/hanoi?disks=3", "k-1", *first, "k-1", *second).verdict
        for first, second in product(orders, orders)
    }
    assert verdicts.pop((tuple(CLEAR[1:]), tuple(RESTACK[1:]))) == "right"
    assert set(verdicts.values()) == {"wrong"}


def test_a_wrong_answer_is_played_until_it_breaks_a_rule():
    outcome = played("/hanoi?disks=4", "k-1", "source", "dest", "spare", *RESTACK)
    assert [frame.state["pegs"]["C"] for frame in outcome.frames] == [
        [],
        [],
        [3, 2, 1],
        [3, 2, 1, 4],
    ]
    assert "Disk 4 lies on the smaller disk 1." in outcome.message


def test_the_smaller_calls_are_trusted_however_long_they_are():
    outcome = played("/hanoi?disks=64", *CLEAR, *RESTACK)
    assert outcome.verdict == "right" and len(outcome.frames) == 7
    assert outcome.frames[-1].counters["moves"] == 2**64 - 1
    assert "too long" in played("/hanoi?disks=64", "k-2", *CLEAR[1:], *RESTACK).message


@pytest.mark.parametrize("typed", ["curr+1", " 1 + curr ", "curr\u00a0+\u00a01", "1", "curr−(−1)"])
def test_an_argument_is_judged_by_its_value(typed):
    assert played("/permute?text=abc", typed).verdict == "right"


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [("curr", "may never end"), ("curr-1", "larger than your own"), ("99", "less than nothing")],
)
def test_a_call_that_is_not_a_smaller_job_is_not_trusted(typed, complaint):
    outcome = played("/permute?text=abc", typed)
    assert outcome.verdict == "wrong" and complaint in outcome.message


def test_a_wrong_answer_teaches_the_shared_run_nothing():
    address = read_link("/queens?n=8").address
    run = Run(address)
    assert played(address.link, "row+2", run=run).verdict == "wrong"
    assert run.last_frame() == Run(address).last_frame()
    assert run.frame(300) == Run(address).frame(300)


@pytest.mark.parametrize(
    ("link", "typed", "field", "message"),
    [
        ("/permute", [""], "with.0", "Fill in"),
        ("/permute", ["cur+1"], "with.0", "Did you mean curr?"),
        ("/permute", ["1/0"], "with.0", "no value"),
        ("/permute", ["9^9^9"], "with.0", "limit"),
        ("/permute", ["1", "2"], "with", "1 blank, not 2"),
        ("/hanoi", [*CLEAR, "k-1", "D", "dest", "source"], "with.5", "source, dest or spare"),
        ("/hanoi?disks=1", ["1"], "step", "No call here"),
        ("/hanoi?flaw=no-base-case", ["1"], "flaw", "no flaw"),
        ("/hanoi?me=player", ["1"], "me", "make the moves"),
    ],
)
def test_bad_input_is_refused_by_name(link, typed, field, message):
    with pytest.raises(BadInput) as refused:
        played(link, *typed)
    assert refused.value.input == field and message in refused.value.message


@given(
    st.sampled_from(
        ["/permute?text=abcd&at=calls:2", "/queens?n=5&at=calls:2", "/queens?prune=no"]
    ),
    st.text("0123456789+-*i() ", max_size=5) | st.text(max_size=4),
)
def test_any_argument_is_played_out_or_refused(link, typed):
    try:
        assert to_json(played(link, typed).frames)
    except BadInput as error:
        assert error.input == "with.0"


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [("k-1 k-2", "right"), ("k-2 k-1", "alike"), ("k-1 k-1", "wrong"), ("k k-1", "wrong")],
)
def test_a_written_procedure_has_calls_to_be_too(typed, verdict):
    assert played(example("fibonacci"), *typed.split()).verdict == verdict


@pytest.mark.parametrize(
    ("link", "call", "result"),
    [
        ("/permute", "permute(2)", "It printed 3 lines, not 6."),
        ("/permute?text=ab", "permute(2)", "It printed 1 line, not 2."),
        ("/queens", "queens(2)", "returns False, where it should return True"),
        ("/queens?n=4&find=all", "queens(2)", "prints 0 lines, not 2"),
    ],
)
def test_passing_i_plus_1_is_told_that_it_skips_work_and_not_that_it_never_ends(link, call, result):
    outcome = played(link, "i+1")
    assert outcome.verdict == "wrong" and f"When i = 1, you call {call}" in outcome.message
    assert result in outcome.message
    assert not any(
        "never end" in words for words in (outcome.message, *(f.say for f in outcome.frames))
    )


def test_passing_i_plus_1_is_not_called_right_where_the_loop_stops_at_its_first_turn():
    outcome = played("/queens?n=5", "i+1")
    assert outcome.verdict == "alike" and "only because this call stops at i = 0" in outcome.message


def test_a_call_for_no_disks_really_never_ends():
    assert "may never end" in played("/hanoi?disks=3", "k-3", *CLEAR[1:], *RESTACK).message


@pytest.mark.parametrize(
    ("link", "calls", "last"),
    [
        ("/hanoi", ["hanoi(…)", "hanoi(…)"], "hanoi(…)"),
        ("/queens?lang=c", ["if (queens(…))"], "}"),
        (example("mccarthy"), ["r := m(…)"] * 2, "end"),
        (example("quicksort"), ["p := split(…)", "sort(…)", "sort(…)"], "end"),
    ],
)
def test_the_part_has_its_own_routine_with_no_argument_shown(link, calls, last):
    part = part_at(link)
    lines = [part.lines[site.line - part.frame.line] for site in part.sites]
    assert all(call in line for call, line in zip(calls, lines, strict=True)), lines
    assert part.lines[-1].strip() == last
