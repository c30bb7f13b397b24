"""The lectures that we ship: their shape, and the facts that their words state."""

import re
from functools import cache
from html import unescape
from itertools import pairwise

import pytest

from webapp.exhibits import open_run, read_link
from webapp.teaching.challenges import find_challenge, solution
from webapp.teaching.lessons.blocks import Asked, Challenge, Comparison, Player
from webapp.teaching.lessons.preparing import prepare
from webapp.teaching.lessons.source import read_lesson
from webapp.teaching.lessons.store import LECTURES

WRONG = {
    "smaller-call": "lo",
    "square-root": "r*r <= n",
    "division": "a = q*b + r",
    "small-change": "3*notes + coins",
}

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


@every_lecture
def test_a_prediction_comes_at_least_every_seven_minutes(name):
    clock, asked = 0, [0]
    for slide in lecture(name).slides:
        asked += [clock] * bool(slide.tasks)
        clock += slide.minutes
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
            assert not answer(task, dict.fromkeys(model, WRONG[task.name]))["finished"]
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
