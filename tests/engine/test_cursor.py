from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.engine.address import Address
from webapp.engine.exhibit import Plan
from webapp.engine.jobs import finish
from webapp.engine.listing import Listing
from webapp.engine.run import Run
from webapp.engine.running.tally import END, Goal
from webapp.engine.steps import Choose, End, Step, StepKind, repeat
from webapp.engine.world import World
from webapp.exhibits import EXHIBITS, open_run

START, TOSS, ADD, STOP = (
    StepKind(kind, "loop", lambda _: "A step.") for kind in ("start", "choice", "action", "end")
)


class Dice(World):
    """Adds up throws until they come to 20,000."""

    total = 0

    def run(self):
        yield Step(START)
        yield from repeat(self.throw)
        yield End(STOP)

    def throw(self):
        self.total += int((yield Choose(TOSS, "player", range(1, 7))))
        yield Step(ADD)
        return self.total < 20_000

    def save(self):
        return self.total

    def restore(self, saved):
        self.total = saved

    def state(self, moment):
        return {"total": self.total}


def dice(**typed):
    plan = Plan(Dice, {"guarded": Listing(("loop",), {"loop": 1})})
    return Address.read(replace(EXHIBITS["hanoi"], plan=lambda _: plan), typed)


def limited(address, limit):
    plan = replace(address.exhibit.plan(address), limit=limit)
    return replace(address, exhibit=replace(address.exhibit, plan=lambda _: plan))


def test_random_choices_survive_the_skipping_of_a_long_loop():
    address = dice(choose="random", seed="7")
    plain, run = list(Run(address, summaries=False).frames()), Run(address)
    for frame in [plain[-1], *Random(1).sample(plain, 30)]:
        assert run.frame(frame.step) == frame


def test_a_seed_names_the_same_throws_for_good():
    frames = Run(dice(choose="random", seed="7")).frames(stride="actions")
    assert [next(frames).state["total"] for _ in range(6)] == [0, 2, 8, 13, 14, 16]


@pytest.mark.parametrize("address", [dice(), open_run("queens", n=9, find="all").address])
def test_a_second_seek_runs_a_small_part_of_what_the_first_did(address):
    run = Run(address)
    cold, warm = finish(run.seek(END)), finish(run.seek(END))
    assert warm.tally == cold.tally
    assert warm.effort < cold.effort / 40


def test_the_end_of_64_disks_takes_a_few_steps_for_each_disk():
    assert finish(open_run("hanoi", disks=64).seek(END)).effort < 64 * 8


@given(st.integers(2, 1200))
def test_a_run_stops_at_its_limit_however_it_gets_there(limit):
    address = limited(open_run("queens", n=6, find="all").address, limit)
    *_, before, last = Run(address, summaries=False).frames()
    assert (last.step, last.end.reason, before.end) == (limit, "limit", None)
    run = Run(address)
    assert [run.last_frame(), run.last_frame(), run.frame(limit - 1)] == [last, last, before]


@pytest.mark.parametrize("link", ["/hanoi?disks=5", "/queens?n=5&find=all", "/permute?text=abcd"])
def test_over_and_out_land_on_the_return_of_the_right_call(link):
    run = open_run(link)
    frames = list(run.frames())

    def return_of(entry):
        return next(f.step for f in frames if f.kind == "return" and f.stack[-1].step == entry.step)

    for frame, following in zip(frames[:-1:3], frames[1::3], strict=False):
        over, out = (finish(run.seek(Goal("step", frame.step))) for _ in range(2))
        finish(over.step_over())
        finish(out.step_out())
        call = next((f for f in (frame, following) if f.kind == "call"), None)
        assert over.count() == (return_of(call.stack[-1]) if call else following.step)
        waiting = frame.stack[:-1] if frame.kind == "return" else frame.stack
        assert out.count() == (return_of(waiting[-1]) if waiting else frames[-1].step)
