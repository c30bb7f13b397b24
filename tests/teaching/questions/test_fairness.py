"""A question is fair: nothing on screen has its answer, and all that the screen allows is right.

Questions are gathered as a player gathers them, at the stops of each of the exhibit's strides.
"""

import re
from collections import defaultdict
from functools import cache
from itertools import islice

import pytest

from tests.runs import every_exhibit
from tests.teaching.questions.outcomes import outcome_of
from tests.teaching.questions.test_asking import asked, program, texts
from webapp.engine.jobs import finish
from webapp.engine.link import Link
from webapp.engine.running.tally import Goal
from webapp.exhibits import open_run
from webapp.teaching.lessons.preparing import prepare
from webapp.teaching.lessons.source import read_lesson
from webapp.teaching.questions import arising, question_kinds

STOPS = 6
SORTS = ("selection-sort", "insertion-sort", "merge-sort", "quicksort")
# Small runs on which the screen has most to give away, or the algorithm most to choose.
SMALL = {
    "hanoi": ["/hanoi?disks=1", "/hanoi?disks=3"],
    "queens": ["/queens?n=1", "/queens?n=4&prune=no"],
    "pebbles": ["/pebbles?row=RBRB"],
    "flag": ["/flag?row=WBR"],
    "search": ["/search?f=-1,0,0,0,0,1&pick=any"],
    "bag": ["/bag?counts=2,2,1"],
    "chameleons": ["/chameleons?counts=1,4,2"],
    "lookup": ["/lookup?a=1,3,5&key=3&lang=c"],
    **{name: [f"/{name}?a=3,1,2&lang=c"] for name in SORTS},
    "program": [
        "/program?m=6&n=4",
        program("proc f(n) returns r r := n×n end x := f(3) ; print x"),
        program("k := 0 ; choose k such that 0 ≤ k < 3 ; print k×k"),
    ],
}


def links_of(name):
    return SMALL.get(name, [name])


@cache
def questions_of(link, **rule):
    """Each question of each kind that is asked at, or from, the first stops of each stride."""
    run, found = open_run(link, **rule), {}
    strides = run.address.exhibit.strides
    steps = {frame.step for by in strides for frame in islice(run.frames(stride=by), STOPS)}
    opening = [kind.name for kind in run.address.exhibit.questions if kind.opening]
    for step in steps:
        for kind in [None, *(opening if step < STOPS else ())]:
            if kind is None or kind in question_kinds(run.address):
                for question in finish(arising(run, Link(run.address, Goal("step", step)), kind)):
                    found[question.kind, question.step] = question
    return run, list(found.values())


def facts(text):
    """Its numbers and the names of its pegs, in order."""
    return " ".join(re.findall(r"−?\b(?:\d+|[A-C])\b", text))


def gives_away(now, question, answer, later):
    """Whether a frame, as it is shown beside an open question, has this answer in it."""
    top = now.stack[-1] if now.stack else None
    call = " ".join(map(str, top.args.values())) if top else ""
    # The listing keeps its badges, beside a question, only at the step that sets them.
    badges = [guard.text for guard in now.guards if now.kind in ("test", "choice")]
    unmoved = [frame.state for frame in later[:-1] if frame.kind == "action"] == []
    values = [*now.state.values(), *(top.locals.values() if top else ())]
    spelled = ["".join(map(str, v)) if isinstance(v, list) else str(v) for v in values]
    match question.kind:
        case "guards":
            about = [question.text, *(option.text for option in question.options)]
            return any(badge in about or f"guard {badge} true" in about[0] for badge in badges)
        case "move" | "printed" if len(facts(answer).split()) == 3 and "Disk" in answer:
            ahead = now.kind in ("start", "call", "test")
            return ahead and any(facts(answer) in facts(words) for words in (now.say, call))
        case "printed" | "returns":
            return (unmoved and answer in spelled) or f"it is {answer}." in now.say
        case "measure":
            return f"is {answer}." in question.text
        case "colour":
            return "can vanish together" in now.say
        case "survivor":
            return f"{answer.split()[-1]} is still the odd one out" in now.say
    return bool(len(answer) > 4 and answer.lower() in f"{now.say} {call}".lower()) and unmoved


@every_exhibit
def test_nothing_on_screen_gives_the_answer(exhibit):
    for link in links_of(exhibit.name):
        run, questions = questions_of(link)
        for question in questions:
            step, played = int(question.step), int(re.search(r"step=(\d+)", question.played)[1])
            now, *later = islice(run.frames(Goal("step", step)), min(played - step, 30) + 1)
            for answer in texts(question, right=True):
                assert not gives_away(now, question, answer, later), (now.say, question)


@cache
def seen(run, step):
    """All that a viewer has been shown, up to a step."""
    return tuple((frame.line, frame.say) for frame in islice(run.frames(), step + 1))


# These state how the choices are made, so they are not about the other ways of making them.
ON_CONDITION = ("lasts", "escape", "caught")


@every_exhibit
def test_whatever_the_screen_allows_is_marked_right(exhibit):
    """Runs that choose at random look alike for a while. What any of them does next is right."""
    for link in links_of(exhibit.name):
        others = [open_run(link, choose="random", seed=seed) for seed in range(6)]
        if len({seen(other, 12) for other in others}) == 1:
            continue
        alike = defaultdict(list)
        for run, questions in (questions_of(link), questions_of(link, choose="random", seed=1)):
            for question in questions:
                step = int(question.step)
                if question.kind in ON_CONDITION or step > 12:
                    continue
                if (history := seen(run, step)) not in alike:
                    alike[history] = [other for other in others if seen(other, step) == history]
                for other in alike[history]:
                    now, *later = islice(other.frames(Goal("step", step)), 24)
                    if is_about(question, later):
                        done = outcome_of(exhibit.name, question.kind)(now, iter(later), question)
                        assert done not in texts(question, right=False), (done, question)


def is_about(question, later):
    """A question on one assignment says nothing of a run that takes another guard."""
    if question.kind == "value":
        done = next(frame for frame in later if frame.kind == "action")
        return question.text.endswith(f"after {done.state['$']['text']}?")
    return question.kind != "printed" or any(frame.output is not None for frame in later)


def test_where_the_sentence_allows_either_guard_both_places_of_the_markers_are_right():
    question = asked("/pebbles?step=3")
    assert question.step == "3"
    assert texts(question, right=True) == {"r = 1, b = 12", "r = 0, b = 11"}


@pytest.mark.parametrize(
    ("link", "kind", "step"),
    [("/hanoi?disks=3&at=calls:3", "move", 7), ("/pebbles?step=3", "guards", 5)],
)
def test_a_question_whose_answer_is_on_screen_waits_for_a_later_step(link, kind, step):
    assert asked(link, kind).step == str(step)


def test_a_stored_lesson_keeps_a_question_for_which_the_run_has_no_fair_step():
    assert asked("/hanoi?disks=1") is None
    lesson = prepare(read_lesson("# One disk\n\n> Question: /hanoi?disks=1\n"))
    assert lesson.problems == [] and len(list(lesson.blocks())) == 1
