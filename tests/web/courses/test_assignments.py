import csv

import pytest

from tests.courses import LESSON, RIGHT, ROSTER, WRONG, Course, in_hours
from tests.servers import Client, Server
from tests.teaching.exercises.samples import LARGEST
from webapp.teaching.homework import queue


@pytest.fixture
def keys(course):
    return list(course.enrol().values())


def table(course, gradebook):
    text = course.call("GET", f"/marks.csv?for={gradebook}").content.decode("utf-8-sig")
    return list(csv.reader(text.splitlines()))


def test_a_task_earns_all_its_points_or_none_and_the_best_attempt_counts(course, keys):
    homework = course.set()
    homework.call("PATCH", json={"points": {homework.tasks[1]: 2.5}})
    for answer in (WRONG, RIGHT, {"invariant": "true"}):
        assert homework.attempt(keys[0], 1, answer).status_code == 202
    homework.attempt(keys[0], 0, "a")
    assert [each["finished"] for each in homework.graded(keys[0])] == [False, True]
    assert course.marks() == {"0017": [{"points": 2.5, "handed_in": True}], "0042": [{}]}


def test_a_question_with_options_allows_one_attempt_unless_the_teacher_says_more(course, keys):
    homework = course.set(attempts=5)
    assert [homework.attempt(keys[0], 0, id).status_code for id in "zab"] == [400, 202, 403]
    homework.call("PATCH", json={"option_attempts": 2})
    assert homework.attempt(keys[0], 0, "b").status_code == 202


def test_what_is_resent_unread_or_only_run_uses_up_no_attempt(course, keys):
    homework = course.set(attempts=2)
    first = homework.attempt(keys[0], 1, WRONG).json()
    assert homework.attempt(keys[0], 1, WRONG).json() == first
    homework.attempt(keys[0], 1, {"invariant": "a = = r"})
    _, standing = homework.graded(keys[0])
    assert (standing["left"], standing["error"]["input"]) == (1, "invariant")
    ran = homework.call("POST", "/runs", keys[0], json={"task": homework.tasks[1], "answer": RIGHT})
    assert course.site.get(ran.json()["link"]).ok
    assert homework.attempt(keys[0], 1, RIGHT).status_code == 202
    assert homework.attempt(keys[0], 1, {"invariant": "true"}).status_code == 403


def test_each_distinct_answer_is_graded_once(course, monkeypatch):
    keys = course.enrol("".join(f"s{n}@example.edu\n" for n in range(6))).values()
    homework, marked, mark = course.set(), [], queue.mark
    monkeypatch.setattr(queue, "mark", lambda *given: marked.append(given[1]) or mark(*given))
    # Spelt as no other test spells them, since the server may still be grading theirs.
    answers = [{"invariant": "r = a"}, {"invariant": "0 <= r and a = q*b+r"}]
    for key, answer in zip(keys, answers * 3, strict=True):
        homework.attempt(key, 1, answer)
    assert [homework.graded(key)[1]["finished"] for key in keys] == [False, True] * 3
    assert [marked.count(answer) for answer in answers] == [1, 1]


def test_late_work_is_flagged_or_refused_and_an_extension_is_for_one_student(course, keys):
    homework = course.set(due=in_hours(-1))
    homework.attempt(keys[0], 0, "b")
    late = {"points": 1, "handed_in": True, "late": True}
    assert course.marks() == {"0017": [late], "0042": [{"points": 0, "missing": True}]}
    homework.call("PATCH", json={"late": "refuse"})
    homework.call("PATCH", "/students/0042", json={"due": in_hours(1)})
    assert [homework.attempt(key, 1, WRONG).status_code for key in keys] == [403, 202]
    assert homework.attempt(keys[0], 0, "b").status_code == 202  # It had arrived before.
    assert "late" not in course.marks()["0042"][0]


def test_no_answer_is_shown_before_the_release_nor_before_ones_own_extension(site, course, keys):
    homework = course.set(due=in_hours(-2), release=in_hours(1))
    homework.attempt(keys[0], 0, "a")
    homework.attempt(keys[0], 1, RIGHT)
    assert [each["solution"] for each in homework.graded(keys[0])] == [None, None]
    assert "seven" not in homework.call("GET", "/sheet", keys[0]).text
    assert [item["kind"] for item in course.call("GET", key=keys[0]).json()["items"]] == [
        "homework"
    ]
    homework.call("PATCH", "/students/0042", json={"due": in_hours(5)})
    homework.call("PATCH", json={"release": in_hours(-1)})
    assert [bool(homework.graded(key)[0]["solution"]) for key in keys] == [True, False]
    assert [homework.attempt(key, 1, WRONG).status_code for key in keys] == [403, 202]
    assert site.get(f"/lessons/{homework.lesson}.md").status_code == 403
    homework.call("PATCH", "/students/0042", json={"due": None})
    assert site.get(f"/lessons/{homework.lesson}.md").text == LESSON


@pytest.mark.parametrize(
    "terms",
    [
        {"due": "2027-03-05T23:59"},
        {"due": "Friday"},
        {"attempts": 0},
        {"points": {"nothing": 1}},
        {"due": "2027-03-05T23:59Z", "release": "2027-03-05T23:59+08:00"},
        {"week": 2},
    ],
)
def test_bad_terms_are_refused_and_set_nothing(course, terms):
    assert course.call("POST", "/homework", json={"lesson": "loops", **terms}).status_code == 400
    assert course.call("GET").json()["items"] == []


def test_a_teacher_sees_the_failing_step_and_can_change_the_mark(course, keys):
    homework = course.set()
    homework.attempt(keys[0], 1, WRONG)
    homework.graded(keys[0])
    work = homework.call("PATCH", "/students/0017", json={"mark": 0.5, "note": "Close."}).json()
    [attempt] = work["tasks"][1]["attempts"]
    assert attempt["answer"] == WRONG and "step=" in attempt["link"]
    sheet = homework.call("GET", "/sheet", keys[0]).json()
    assert (sheet["mark"]["points"], sheet["note"]) == (0.5, "Close.")
    assert (
        homework.call("PATCH", "/students/0017", json={"mark": None}).json()["mark"]["points"] == 0
    )


def test_a_mended_task_is_graded_again_and_keeps_its_points(course, keys):
    homework = course.set(LESSON.replace("three", "four"))
    homework.call("PATCH", json={"points": {homework.tasks[0]: 3}})
    for key, option in zip(keys, "ab", strict=True):
        homework.attempt(key, 0, option)

    def mend(version, source):
        course.send("PUT", f"/api/lessons/{homework.lesson}?version={version}", data=source)
        return homework.call("POST", "/regrade")

    swapped = (
        LESSON.replace("] Eight", "] x").replace("] Seven", "] Eight").replace("] x", "] Seven")
    )
    assert "in the order" in mend(1, swapped).text
    assert mend(2, LESSON.replace("[ ] Eight", "[x] Fifteen").replace("[x] S", "[ ] S")).ok
    assert [homework.graded(key)[0]["finished"] for key in keys] == [True, False]
    assert [marks[0]["points"] for marks in course.marks().values()] == [3, 0]


def test_a_lesson_reaches_students_only_once_it_is_shown_and_not_while_it_is_set(course, keys):
    def lessons():
        items = course.call("GET", key=keys[0]).json()["items"]
        return [item["target"] for item in items if item["kind"] == "lesson"]

    lesson = course.add_lesson()
    assert lessons() == []
    course.call(
        "PATCH", f"/items/{course.call('GET').json()['items'][0]['id']}", json={"shown": True}
    )
    assert lessons() == [lesson]
    course.set(lesson=lesson)
    assert lessons() == []


def test_an_own_exercise_keeps_its_model_back_and_can_be_mended_and_moved(site, course, keys):
    source = f"# Largest\n\n```python exercise points=3\n{LARGEST}```\n"
    homework = course.set(source.replace("max(", "min("))
    homework.attempt(keys[0], 0, {"1": "return max(a)"})
    assert not homework.graded(keys[0])[0]["finished"]
    [attempt] = homework.call("GET", "/students/0017").json()["tasks"][0]["attempts"]
    assert attempt["link"].startswith("/python?") and attempt["reason"]
    course.send("PUT", f"/api/lessons/{homework.lesson}?version=1", data=source)
    homework.call("POST", "/regrade")
    assert homework.graded(keys[0])[0]["finished"]
    seen = homework.call("GET", "/sheet", keys[0]).text + site.get(f"/homework/{homework.id}").text
    assert "secret" not in seen
    made = site.post("/api/courses/import", data=course.call("GET", ".zip").content).json()
    assert Course(site, made=made).marks()["0017"][0]["points"] == 3


def test_the_editor_warns_of_an_answer_that_can_be_looked_up(course):
    source = f"{LESSON}\n> Question: /hanoi?disks=3&at=moves:3&ask=move\n"
    lesson = course.add_lesson(source)
    preview = course.send("POST", f"/api/lessons/preview?lesson={lesson}", data=source).json()
    assert [each["line"] for each in preview["warnings"]] == [8, 10]
    assert course.send("POST", "/api/lessons/preview", data=source).json()["warnings"] == []


def test_another_roster_adds_and_drops_students_and_loses_no_work(course, keys):
    homework = course.set()
    homework.attempt(keys[0], 0, "b")
    without_ada = "ID number,Name\n42,Zoë Ng\n7,Max\n"
    told = course.call("POST", "/roster/preview", data=without_ada.encode()).json()
    assert [(each["id"], each["change"]) for each in told["students"] + told["dropped"]] == [
        ("0042", "kept"),
        ("7", "added"),
        ("0017", "dropped"),
    ]
    assert list(course.marks()) == ["0017", "0042"]
    assert list(course.enrol(without_ada)) == ["7"]
    assert list(course.marks()) == ["7", "0042"]
    assert course.enrol(ROSTER) == {}
    assert homework.graded(keys[0])[0]["finished"]


def test_marks_go_out_with_the_rosters_own_columns_and_names_stay_text(course):
    canvas = "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7)\n"
    key = course.enrol(f'{canvas}"=Ng, Zoë",311,0042,zng,A,3\nBo,312,,bo,B,\n')["0042"]
    course.set(due=in_hours(-1)).attempt(key, 0, "b")
    course.set()
    assert table(course, "canvas") == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Dividing", "Dividing #2"],
        ["Points Possible", "", "", "", "", "2", "2"],
        ["'=Ng, Zoë", "311", "0042", "zng", "A", "1", ""],
        ["Bo", "312", "", "bo", "B", "0", ""],
    ]
    course.enrol(
        '"First name","Last name","ID number","Email address",Groups\nZoë,Ng,0042,z@x.edu,'
    )
    assert table(course, "moodle") == [
        ["First name", "Last name", "ID number", "Email address", "Dividing", "Dividing #2"],
        ["Zoë", "Ng", "0042", "z@x.edu", "1", ""],
    ]


def test_an_attempt_outlives_a_killed_server_and_its_grade_is_pushed(tmp_path):
    with Server(tmp_path) as server:
        course = Course(server)
        homework, key = course.set(), course.enrol()["0017"]
        assert homework.attempt(key, 1, RIGHT).status_code == 202
        server.kill()  # long before its first worker could have started
        with Client(server.start().url) as page:
            sheet = page.send("watch", {"homework": homework.id, "key": key})
            if sheet["mark"].get("waiting"):
                assert sheet["standings"][homework.tasks[1]]["place"] == 1
                sheet = page.receive("graded")
            assert sheet["mark"]["points"] == 1
