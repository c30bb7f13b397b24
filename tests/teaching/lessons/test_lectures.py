"""The lectures that we ship: their shape, and the facts that their words state."""

import re
from functools import cache
from html import unescape
from itertools import pairwise

import pytest

from webapp.exhibits import open_run, read_link
from webapp.teaching.challenges import find_challenge, solution
from webapp.teaching.lessons.beats import Lecture
from webapp.teaching.lessons.blocks import Asked, Challenge, Comparison, Player
from webapp.teaching.lessons.lectures import EDITIONS, first_text
from webapp.teaching.lessons.preparing import prepare
from webapp.teaching.lessons.source import read_lesson
from webapp.teaching.lessons.store import LECTURES

WRONG = {
    "digit-sum": "n",
    "first-not-below": "mid",
    "square-root": "r*r <= n",
    "division": "a = q*b + r",
    "small-change": "3*notes + coins",
}

# Minutes for a slide's words, each further press, a vote with its second round, and an exercise.
WORDS, PRESS, VOTE, EXERCISE = 1, 0.25, 2, 3

every_lecture = pytest.mark.parametrize("name", LECTURES)


@cache
def lecture(name):
    return prepare(read_lesson(LECTURES[name]))


def links(block):
    match block:
        case Player():
            return [block.link]
        case Comparison():
            return [block.a, block.b]
        case Asked():
            return [link for link in (block.question.link, block.question.played) if link]
    return map(unescape, re.findall('href="([^"]*)"', getattr(block, "html", "")))


def frame(link):
    return open_run(link).frame_at(read_link(link).goal)


@every_lecture
def test_a_lecture_takes_fifty_minutes_and_ends_with_practice(name):
    lesson = lecture(name)
    assert (lesson.problems, lesson.minutes) == ([], 50)
    assert all(slide.minutes for slide in lesson.slides)
    assert lesson.slides[-2].title.startswith("Practice")
    assert isinstance(lesson.tasks[-1], Challenge)


def minutes_needed(lesson):
    """For each slide, as a clicker takes it."""
    whole = Lecture(lesson)
    for number, slide in enumerate(lesson.slides):
        beats = [
            beat
            for place, beat in enumerate(whole.beats)
            if beat.slide == number and not whole.skips(place, whole.openings[number])
        ]
        votes = sum(beat.asked is not None for beat in beats)
        exercises = sum(isinstance(task, Challenge) for task in slide.tasks)
        yield WORDS + PRESS * max(0, len(beats) - votes - 1) + VOTE * votes + EXERCISE * exercises


@every_lecture
def test_each_slide_has_time_for_its_presses_and_two_minutes_for_each_vote(name):
    slides = zip(lecture(name).slides, minutes_needed(lecture(name)), strict=True)
    assert [(slide.title, needed) for slide, needed in slides if slide.minutes < needed] == []


def test_by_that_count_the_first_text_of_recursion_overran():
    lesson = prepare(read_lesson(*first_text("recursion")))
    assert sum(minutes_needed(lesson)) > lesson.minutes


@pytest.mark.parametrize("name", ["recursion", "loops", "chase"])
def test_a_released_slide_keeps_its_number_and_a_released_task_its_id(name):
    before, now = prepare(read_lesson(*first_text(name))), lecture(name)
    titles = [slide.title.removesuffix(" (optional)") for slide in now.slides]
    assert titles == [slide.title for slide in before.slides]
    kept = [task.id for task in before.tasks if getattr(task, "name", "") != "smaller-call"]
    assert set(kept) <= {task.id for task in now.tasks}


@pytest.mark.parametrize("language", ["python", "c"])
@pytest.mark.parametrize("name", EDITIONS)
def test_an_edition_keeps_to_its_language(name, language):
    lesson = lecture(EDITIONS[name][language])
    for link in {link for block in lesson.blocks() for link in links(block)}:
        if link.startswith("/challenges/"):
            assert link.endswith(f"-{language}")
        else:
            assert (read_link(link).lang or "python") == language, link
    assert lesson.tasks[-1].exercise.language == language


@every_lecture
def test_no_note_speaks_of_a_copy_of_the_book(name):
    assert "our copy" not in LECTURES[name].lower()


@every_lecture
def test_a_prediction_comes_at_least_every_seven_minutes(name):
    clock, asked = 0, [0]
    for slide in lecture(name).slides:
        votes = [task for task in slide.tasks if not getattr(task, "optional", False)]
        games = [block for block in slide.blocks if "me=" in getattr(block, "link", "")]
        asked += [clock] * bool(votes or games)
        clock += 0 if slide.optional else slide.minutes
    assert max(later - earlier for earlier, later in pairwise([*asked, clock])) <= 7


@every_lecture
def test_every_link_opens_at_the_place_that_it_names(server, name):
    for link in {link for block in lecture(name).blocks() for link in links(block)}:
        assert server.get(link).status_code == 200, link
        if place := re.search(r"[?&](?:at=(\w+):|step=)(\d+)", link):
            shown = frame(link)
            assert (shown.counters[place[1]] if place[1] else shown.step) == int(place[2]), link


@every_lecture
def test_every_task_can_be_answered_wrongly_and_then_rightly(server, name):
    api = "/api/homework/" + server.post("/api/homework", json={"lesson": name}).json()["id"]
    key = server.post(f"{api}/sheets", json={"name": "Ann"}).json()["key"]

    def answer(task, option):
        body, headers = {"task": task.id, "answer": option}, {"Authorization": f"Bearer {key}"}
        return server.post(f"{api}/attempts", json=body, headers=headers).json()

    for task in lecture(name).tasks:
        if isinstance(task, Asked):
            [right] = task.question.right
            wrong = next(option.id for option in task.question.options if option.id != right)
            assert not answer(task, wrong)["finished"]
            assert answer(task, right)["solution"]["reasons"][right]
        else:
            model = solution(find_challenge(task.name)).answers
            assert not answer(
                task, dict.fromkeys(model, WRONG[re.sub("-(python|c)$", "", task.name)])
            )["finished"]
            assert answer(task, model)["finished"]


@pytest.mark.parametrize(
    ("name", "words", "link", "counter"),
    [
        ("recursion", "How many do six take?", "/hanoi?disks=6", "moves"),
        ("recursion", "How many do four take?", "/permute?text=abcd", "calls"),
        ("loops", "From 92", "/ninety-one?n=92", "iterations"),
        ("loops", "does the middle k take?", "/search?f=x-1024&N=1024", "iterations"),
    ],
)
def test_a_typed_answer_is_what_the_run_counts(name, words, link, counter):
    asked = [task.question for task in lecture(name).tasks if isinstance(task, Asked)]
    [question] = [question for question in asked if words in question.text]
    [right] = [option.text for option in question.options if option.id in question.right]
    assert int(right) == open_run(link).last_frame().counters[counter]


def test_the_table_of_queens_is_what_the_runs_count():
    for find, prune in [("all", "no"), ("first", "no"), ("first", "yes")]:
        counters = open_run("queens", n=8, find=find, prune=prune).last_frame().counters
        assert f"| {counters['calls']:,} | {counters['checks']:,} |" in LECTURES["recursion"]


def test_the_lines_quoted_for_no_swap_back_are_those_printed():
    run = open_run("permute", flaw="no-swap-back")
    printed = [each.output for each in run.frames(stride="printed") if each.output]
    assert f"It prints {', '.join(printed)}." in LECTURES["recursion"]


@pytest.mark.parametrize("sort", ["selection-sort", "insertion-sort", "merge-sort", "quicksort"])
def test_the_table_of_sorts_is_what_the_runs_count(sort):
    shuffled = [9, 4, 14, 1, 12, 7, 16, 3, 10, 6, 15, 2, 13, 5, 11, 8]
    arrays = (sorted(shuffled), shuffled, sorted(shuffled, reverse=True))
    runs = (open_run(f"/{sort}?a={','.join(map(str, a))}") for a in arrays)
    counts = " | ".join(str(run.last_frame().counters["comparisons"]) for run in runs)
    assert f"| {sort.removesuffix('sort').strip('-').title()} | {counts} |" in LECTURES["sorting"]


def test_the_measure_on_the_slide_of_the_91_loop_falls_by_one_at_each_hop():
    def measure(n):
        a = next(a for a in range(100) if n + 11 * a >= 91 and (n + 11 * a) % 10 == 1)
        return (n - 91 + 21 * a) // 10

    assert "m = (n − 91 + 21a) ÷ 10" in LECTURES["loops"]
    assert (measure(91), measure(92)) == (0, 19)
    for n in {*range(-200, 300)} - {91}:
        assert measure(n - 10 if n > 100 else n + 11) == measure(n) - 1
