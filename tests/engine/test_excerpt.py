from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.engine.frames import to_json
from webapp.engine.jobs import finish
from webapp.engine.run import Run
from webapp.engine.views.excerpt import excerpt
from webapp.exhibits import open_run, read_link

QUEENS = "/queens?n=6&find=all"
FRAMES = list(open_run(QUEENS).frames())


def cut(text, *arguments, **options):
    link = read_link(text)
    return finish(excerpt(Run(link.address), link, *arguments, **options))


@given(st.sampled_from(FRAMES), st.sampled_from(["actions", "printed", "comparisons", "calls"]))
def test_a_window_holds_the_strides_stops_on_each_side_of_any_step(frame, stride):
    stops = list(open_run(QUEENS).frames(stride=stride))
    found = cut(f"{QUEENS}&step={frame.step}&stride={stride}", 4, 3)
    earlier = [stop for stop in stops if stop.step < frame.step]
    assert found.frame == frame
    assert found.frames[found.index + 1 :] == [s for s in stops if s.step > frame.step][:3]
    assert found.frames[: found.index] == earlier[len(earlier) - found.index :]
    assert bool(found.index) == bool(earlier)


def test_the_tail_has_the_last_twelve_lines_printed():
    found = cut("/permute?text=abcd&at=printed:20")
    lines = [frame.output for frame in open_run("permute", text="abcd").frames(stride="printed")]
    assert [frame.output for frame in found.tails["printed"]] == lines[9:21]


@pytest.mark.parametrize(("line", "step"), [(3, 7), (5, 3), (6, 9), (7, 10)])
def test_running_to_a_line_stops_at_its_next_use(line, step):
    assert cut("/hanoi?disks=3&step=1", then=line).frame.step == step


def test_a_small_tree_is_listed_whole_with_what_was_pruned():
    tree = cut("/queens?n=4&panels=tree").tree
    calls = [frame.step for frame in open_run("queens", n=4).frames() if frame.kind == "call"]
    assert [branch.step for branch in tree if not branch.pruned] == calls
    # Of 16 checks, 2 are of a full board and 7 lead to a call.
    assert sum(branch.pruned for branch in tree) == 7
    assert (tree[0].result, tree[0].counts["checks"]) == ("True", 16)


def test_a_huge_tree_lists_only_the_calls_beside_the_stack():
    found = cut("/hanoi?disks=64&at=moves:12345&panels=tree")
    opened = [branch.step for branch in found.tree if branch.open]
    assert opened == [entry.step for entry in found.frame.stack]
    assert len(found.tree) == 127
    for branch in found.tree:
        assert branch.counts["moves"] == 2 ** int(branch.label.split()[0]) - 1


def test_the_length_is_known_when_it_is_cheap_and_not_before():
    assert cut("/hanoi?disks=64").extent.totals["moves"] == 2**64 - 1
    assert cut("/queens?n=20").extent.last is None


def test_the_first_failure_is_marked():
    [mark] = cut("/permute?flaw=no-swap-back").extent.marks
    frames = open_run("permute", flaw="no-swap-back").frames(stride="failures")
    assert (mark.failure, mark.step) == (True, next(islice(frames, 1, None)).step)


def test_the_cost_plot_counts_real_runs():
    points = cut("/permute?panels=cost").cost.points
    assert [(point.count, point.current) for point in points] == [
        (1, False),
        (3, False),
        (10, True),
        (41, False),
        (206, False),
    ]


def test_a_frame_that_is_far_ahead_does_not_hold_up_the_one_that_is_wanted():
    assert len(cut("/queens?n=20&stride=printed", 24).frames) == 1


def test_a_reply_from_a_runaway_recursion_stays_small():
    assert len(to_json(cut("/hanoi?flaw=no-base-case&step=500", 500, 500))) < 30_000_000
