"""What must be true of any exhibit. A new one is tested here by being in the registry."""

import re
from itertools import islice
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.runs import every_exhibit, false_checks, first_failure, links_of
from webapp.engine.address import Address
from webapp.engine.errors import BadInput
from webapp.engine.frames import to_json
from webapp.engine.run import Run
from webapp.engine.running.tally import Goal
from webapp.exhibits import open_run, read_link

WALKED = 1500
TRACED = 60  # A frame of Python or C costs far more.


def play(link, me, random, turns):
    """The run in which a viewer has made some legal choices at random."""
    choices = []
    while True:
        run = open_run(link, me=me, choices=",".join(choices))
        point = run.frame_at(Goal("step", WALKED)).choice
        if len(choices) == turns or not point or point.taken:
            return run
        if point.options:
            choices.append(random.choice(point.options)["id"])
        else:
            choices.append(str(random.randint(*map(int, point.range))))


@every_exhibit
@settings(max_examples=12)
@given(data=st.data())
def test_seeking_reaches_the_same_frame_as_plain_stepping(exhibit, data):
    random = data.draw(st.randoms(use_true_random=False))
    link = data.draw(st.sampled_from(links_of(exhibit)))
    if me := data.draw(st.sampled_from(["", *exhibit.roles])):
        run = play(link, me, random, random.randrange(12))
    else:
        run = open_run(link, choose=random.choice(["", "random"]), seed=random.randrange(9))
    walked = TRACED if exhibit.run_class else WALKED
    plain = list(islice(Run(run.address, summaries=False).frames(), walked))
    assert [frame.step for frame in plain] == list(range(len(plain)))
    for frame in [plain[-1], *random.choices(plain, k=8)]:
        assert run.frame(frame.step) == frame
        counter = random.choice(list(frame.counters))
        value = frame.counters[counter]
        first = next(other for other in plain if other.counters[counter] >= value)
        assert run.frame_at(Goal(counter, value)) == first


@every_exhibit
def test_a_step_raises_failures_just_when_one_of_its_checks_is_false(exhibit):
    for link in links_of(exhibit):
        run, failures = open_run(link), 0
        for frame in islice(run.frames(), 200):
            failed = bool(false_checks(frame))
            assert frame.counters["failures"] == failures + failed, (link, frame.step)
            assert frame.say and 1 <= frame.line <= len(run.listing().lines)
            assert to_json(frame)
            failures += failed


@every_exhibit
def test_each_flaw_fails_on_its_link_and_shows_in_the_listing(exhibit):
    for flaw in exhibit.flaws:
        run = open_run(flaw.link)
        assert run.address.flaw == flaw.name
        assert first_failure(run).counters["failures"] == 1, flaw.name
        for listing in run.plan.listings.values():
            assert listing.changed or listing.sound, flaw.name


@every_exhibit
def test_its_links_open_and_have_one_spelling(exhibit):
    explained = re.findall(r"\]\((/[^)]*)\)", exhibit.explanation.read_text(encoding="utf-8"))
    assert explained
    for text in [*links_of(exhibit), exhibit.poster, *explained]:
        link = read_link(text)
        assert Run(link.address).frame_at(link.goal).say
        assert read_link(link.address.link).address.link == link.address.link


@every_exhibit
def test_its_random_inputs_are_good_inputs(exhibit):
    for seed in range(3 if exhibit.run_class else 20):
        assert Run(Address.read(exhibit, exhibit.shuffle(Random(seed)))).frame(0).kind == "start"


@every_exhibit
@given(data=st.data())
def test_any_text_in_any_input_runs_or_is_refused_by_name(exhibit, data):
    names = [field.name for field in exhibit.inputs]
    name = data.draw(st.sampled_from([*names, "flaw", "me", "choose", "seed"]))
    text = data.draw(st.text(max_size=12) | st.text("0123456789 ,-x^/RBW\n", max_size=12))
    try:
        assert to_json(open_run(exhibit.name, **{name: text}).frame(20))
    except BadInput as error:
        assert error.input and error.message
