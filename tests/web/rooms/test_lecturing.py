import csv
import json

import pytest
import requests

from tests.rooms import Lecture
from tests.servers import PATIENCE
from webapp.teaching.lessons.store import LECTURES

SOURCE = """\
# One

/hanoi?disks=2&stride=moves (2 clicks)

> Teacher (3 min): Secret note.

> Question: Well?
> - [ ] No
> - [x] Yes
>
> Secret reason.

Secret ending.

# Two

Only words.

# Three

/chase?board=4x4&hunter=1,3&prey=1,0&me=prey&step=end (2 clicks)
"""


@pytest.fixture
def lesson(server):
    return server.post("/api/lessons", data=SOURCE).json()


@pytest.fixture
def lecture(server, lesson):
    with Lecture(server, lesson=lesson["id"]) as made:
        yield made


def click(leader, times=1, button="next"):
    for _ in range(times):
        room = leader.after(leader.do(button))
    return room


def jump(leader, slide):
    shown = leader.room["slide"]
    wanted = {"lesson": shown["lesson"], "number": shown["outline"][slide - 1]["beat"]}
    return leader.after(leader.do("lead", {"slide": wanted}))


def test_one_button_steps_asks_reveals_and_turns_the_slide(lecture):
    teacher = lecture.teacher()
    assert [click(teacher)["next"] for _ in range(8)] == [
        "Next step",
        "Ask the question",
        "Close the vote",
        "Vote again",
        "Reveal",
        "Go on",
        "Next slide",
        "Next slide",
    ]
    assert (teacher.room["slide"]["title"], teacher.room["slide"]["pictured"]) == ("Two", False)
    assert teacher.room["frame"]["counters"]["moves"] == "2"


def test_going_back_retraces_the_steps_and_asks_nothing_again(lecture):
    teacher = lecture.teacher()
    click(teacher, 8)
    rooms = [click(teacher, button="back") for _ in range(5)]
    assert [room["frame"]["counters"]["moves"] for room in rooms] == ["2", "2", "1", "0", "0"]
    assert not any(room["question"] for room in rooms)


def test_only_the_teacher_gets_notes_and_nobody_else_an_answer_early(lecture, lesson):
    teacher = lecture.teacher()
    room = click(teacher, 3)
    assert "Secret note" in room["slide"]["notes"][0]["html"]
    student, screen = lecture.student(), lecture.teacher(role="screen")
    assert student.room["question"]["text"] == "Well?"
    assert "Secret" not in json.dumps([student.room, screen.room])
    assert lesson["id"] not in json.dumps(student.room)


def test_at_a_choice_a_click_is_a_vote_whose_move_is_kept(lecture):
    teacher, student = lecture.teacher(), lecture.student()
    assert jump(teacher, 3)["next"] == "Vote on the move"
    click(teacher)
    student.vote("right")
    room = click(teacher, 3)
    assert (room["run"]["choices"], room["next"]) == (["right"], None)


def test_a_detour_shows_its_picture_and_the_next_click_comes_back(lecture):
    teacher = lecture.teacher()
    teacher.do("lead", {"link": "/queens"})
    assert click(teacher)["frame"]["counters"]["moves"] == "1"
    jump(teacher, 2)
    assert teacher.after(teacher.do("lead", {"link": "/queens"}))["slide"]["pictured"]


@pytest.mark.parametrize("method", ["PUT", "DELETE"])
def test_a_class_keeps_its_lesson_as_it_began(server, lecture, lesson, method):
    teacher = lecture.teacher()
    slide = jump(teacher, 3)["slide"]["title"]
    url = f"{server.url}/api/lessons/{lesson['id']}?version=1"
    headers = {"Authorization": f"Bearer {lesson['key']}"}
    requests.request(method, url, data="# Short", headers=headers, timeout=PATIENCE)
    assert lecture.student().room["slide"]["title"] == slide
    assert jump(teacher, 2)["slide"]["title"] == "Two"


@pytest.mark.parametrize("name", LECTURES)
def test_a_clicker_alone_gives_a_whole_lecture(server, name):
    with Lecture(server, lesson=name) as lecture:
        teacher, version = lecture.teacher(), None
        while version != (version := teacher.do("next")["version"]):
            pass
        room = teacher.after({"version": version})
        assert room["slide"]["number"] == room["slide"]["count"]
        recap = server.get(f"/r/{lecture.code}/recap").text
    assert recap.count("✓") >= LECTURES[name].count("> Question:")


OPTIONAL = """\
# One

Words.

> Question (optional): Well?
> - [x] Yes
> - [ ] No

# Two (Optional)

> Teacher (5 min): Not on the clock.

> Question (optional): And now?
> - [x] Yes
> - [ ] No

# Three
"""


@pytest.fixture
def with_optional_parts(server):
    with Lecture(server, lesson=server.post("/api/lessons", data=OPTIONAL).json()["id"]) as lecture:
        yield lecture.teacher()


def test_the_clicker_passes_over_what_is_optional_both_ways(with_optional_parts):
    room = click(with_optional_parts)
    assert (room["slide"]["title"], room["slide"]["clock"], room["question"]) == ("Three", 0, None)
    assert click(with_optional_parts, button="back")["slide"]["title"] == "One"


def test_an_optional_part_is_offered_before_it_is_passed(with_optional_parts):
    teacher = with_optional_parts
    shown = teacher.room["slide"]
    assert shown["optional"]["title"] == "Optional question"
    wanted = {"lesson": shown["lesson"], "number": shown["optional"]["beat"]}
    assert teacher.after(teacher.do("lead", {"slide": wanted}))["question"]["text"] == "Well?"
    assert jump(teacher, 2)["question"]["text"] == "And now?"


@pytest.mark.parametrize(
    "figure",
    ["> Challenge: euclid", "/hanoi?disks=2 (1 click)", "/hanoi?disks=1&step=4 (9 clicks)"],
)
def test_an_optional_slide_is_offered_only_when_nothing_else_comes_first(server, figure):
    source = f"# Try\n\n{figure}\n\n# More (optional)\n\nWords."
    with Lecture(server, lesson=server.post("/api/lessons", data=source).json()["id"]) as lecture:
        teacher = lecture.teacher()
        assert "optional" not in teacher.room["slide"]
        assert click(teacher)["slide"]["optional"]["title"] == "Optional slide"


def test_the_recap_and_the_results_have_a_teachers_own_exercise(server):
    program = "# input a = [1] in 0..2 of length 1..2\n# call: top(a)\n"
    program += "def top(a):\n  return ⟦sorted(a)[-1]⟧"
    source = f"# Hello\n\n# Largest\n\n```python exercise\n{program}\n```\n"
    lesson = server.post("/api/lessons", data=source.encode()).json()["id"]
    with Lecture(server, lesson=lesson) as lecture:
        teacher, ann = lecture.teacher(), lecture.student(name="Ann")
        assert "Exercise" not in server.get(f"/r/{lecture.code}/recap").text
        task = click(teacher)["slide"]["figure"]["id"]
        for answer in ("7", "max(a)"):
            ann.do("attempt", {"task": task, "answers": {"1": answer}})
        click(teacher, button="back")
        recap = server.get(f"/r/{lecture.code}/recap").text
        assert "Exercise: Largest" in recap and "def top(a):" in recap
        assert "sorted(a)" not in recap and lesson not in recap
        _, *rows = csv.reader(lecture.results().content.decode("utf-8-sig").splitlines())
    assert [row[:-1] for row in rows] == [
        ["Exercise 1", "Largest", "", "1", "Ann", "7", "no"],
        ["Exercise 1", "Largest", "", "1", "Ann", "max(a)", "yes"],
    ]


def test_a_challenge_is_shown_and_the_next_click_answers_it(server):
    lesson = server.post("/api/lessons", data="# Try\n\n> Challenge: euclid").json()
    with Lecture(server, lesson=lesson["id"]) as lecture:
        teacher, student = lecture.teacher(), lecture.student()
        figure = student.room["slide"]["figure"]
        assert (figure["challenge"]["title"], "solution" in figure) == ("Why Euclid stops", False)
        assert teacher.room["next"] == "Show a model answer"
        assert click(teacher)["slide"]["figure"]["solution"]["answers"] == {"measure": "x+y"}
        assert "solution" not in click(teacher, button="back")["slide"]["figure"]
        assert 'href="/challenges/euclid"' in server.get(f"/r/{lecture.code}/recap").text


@pytest.mark.parametrize("clicks", [2, 50])
def test_a_question_after_a_game_keeps_the_game_that_the_class_played(server, clicks):
    game = f"/chase?board=4x4&hunter=1,3&prey=1,0&me=prey&step=end ({clicks} clicks)"
    source = f"{game}\n\n> Question: Why?\n> - [x] So\n> - [ ] No"
    lesson = server.post("/api/lessons", data=source).json()
    with Lecture(server, lesson=lesson["id"]) as lecture:
        teacher = lecture.teacher()
        click(teacher)
        lecture.student().vote("right")
        while ((room := click(teacher))["question"] or {}).get("text") != "Why?":
            assert room["next"]
        assert room["run"]["choices"][:1] == ["right"]
