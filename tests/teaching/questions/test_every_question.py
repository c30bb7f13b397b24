"""What must be true of any question. A new exhibit is tested here by being in the registry."""

import re
from itertools import islice

from tests.runs import every_exhibit, links_of
from tests.teaching.questions.outcomes import outcome_of
from webapp.engine.jobs import finish
from webapp.engine.link import Link
from webapp.engine.run import Run
from webapp.engine.running.tally import Goal
from webapp.exhibits import open_run, read_link
from webapp.teaching.questions import arising, question_kinds

STEPS = [*range(8), *range(8, 60, 7)]


def questions_of(run):
    last = run.frame(STEPS[-1]).step
    found = {}
    for step in (step for step in STEPS if step <= last):
        for question in finish(arising(run, Link(run.address, Goal("step", step)))):
            found[question.kind, question.step] = question
    return [question for question in found.values() if question.kind != "choice"]


def runs_of(exhibit):
    if exhibit.editions:  # They make no choices, and their frames are costly.
        return [*map(open_run, links_of(exhibit)[:2])]
    return [*map(open_run, links_of(exhibit)), open_run(exhibit.name, choose="random", seed=3)]


@every_exhibit
def test_what_the_run_then_does_is_a_right_answer_and_never_a_wrong_one(exhibit):
    asked = set()
    for run in runs_of(exhibit):
        for question in questions_of(run):
            link = read_link(question.link)
            frames = Run(link.address).frames(link.goal)
            read = outcome_of(exhibit.name, question.kind)
            done = read(next(frames), islice(frames, 5000), question)
            fits = done.fullmatch if isinstance(done, re.Pattern) else done.__eq__
            happened = {option.id for option in question.options if fits(option.text)}
            if isinstance(done, re.Pattern):  # The frames tell only what sort of answer it was.
                assert happened >= set(question.right), question
            else:
                assert len(happened) == 1 and happened <= set(question.right), (done, question)
            check_form(question)
            asked.add(question.kind)
    assert asked
    assert {kind.name for kind in exhibit.questions} <= asked


def check_form(question):
    ids, texts = zip(*((option.id, option.text) for option in question.options), strict=True)
    assert len(set(ids)) == len(set(texts)) == len(ids), question
    assert set() < set(question.right) < set(ids), question
    assert all(question.reasons[id].isprintable() and question.reasons[id] for id in ids), question
    assert question.text.isprintable() and all(text.isprintable() for text in texts), question
    assert read_link(question.played).goal.value > int(question.step), question


@every_exhibit
def test_a_question_is_the_same_from_a_cold_run_a_warm_one_and_its_own_link(exhibit):
    link = links_of(exhibit)[0]
    warm = open_run(link)
    warm.last_frame()
    for question in questions_of(open_run(link))[:12]:
        assert question.kind in question_kinds(warm.address)
        assert finish(arising(warm, read_link(question.link), question.kind)) == [question]


@every_exhibit
def test_each_option_of_a_vote_is_a_link_on_which_that_move_was_made(exhibit):
    for me in exhibit.roles:
        link = read_link(open_run(exhibit.name, me=me).address.link)
        waits = Run(link.address).last_frame()
        if not waits.choice:
            continue
        [vote] = finish(arising(Run(link.address), Link(link.address, Goal("step", waits.step))))
        assert vote.kind == "choice" and vote.right == [option.id for option in vote.options]
        for id in vote.right:
            moved = read_link(vote.moves[id])
            frame = Run(moved.address).frame_at(moved.goal)
            assert moved.address.choices == (id,)
            assert frame.step > waits.step and frame.counters["choices"] == 1
