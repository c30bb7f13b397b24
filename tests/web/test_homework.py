import csv
import io

import pytest

from tests.apps import InProcess
from webapp.engine import limits
from webapp.exhibits import open_run, read_link
from webapp.teaching.homework import sheets

SOURCE = """\
# Towers

> Teacher: Secret note.

> Question: /hanoi?disks=3
> How many moves?
> - [ ] 6
>   - Secret hint.
> - [x] 7
> - [ ] 8
>
> Secret reason.

> Question: /hanoi?disks=3&at=moves:3&ask=move
"""


def bearing(key):
    return {"Authorization": f"Bearer {key}"}


class Homework:
    def __init__(self, site, source=SOURCE):
        self.site = site
        self.lesson = site.post("/api/lessons", data=source).json()
        made = site.post("/api/homework", json={"lesson": self.lesson["id"]}).json()
        self.id, self.key, self.api = made["id"], made["key"], f"/api/homework/{made['id']}"

    def student(self, name, *answers):
        key = self.site.post(f"{self.api}/sheets", json={"name": name}).json()["key"]
        for answer in answers:
            self.answer(key, answer)
        return key

    def answer(self, key, answer):
        task = next(iter(self.get("sheet", key).json()["standings"]))
        body = {"task": task, "answer": answer}
        return self.site.post(f"{self.api}/attempts", json=body, headers=bearing(key))

    def get(self, what, key=None):
        return self.site.get(f"{self.api}/{what}", headers=bearing(key or self.key))


@pytest.fixture
def homework(site):
    return Homework(site)


def test_a_student_is_sent_no_note_no_answer_and_no_way_to_the_source(site, homework):
    key = homework.student("Ann")
    sent = site.get(f"/homework/{homework.id}").text + homework.get("sheet", key).text
    assert "How many moves?" in sent
    for secret in ("Secret", '"right"', '"played"', homework.lesson["id"]):
        assert secret not in sent


def test_the_solution_comes_only_with_the_right_answer(homework):
    key = homework.student("Ann")
    assert homework.answer(key, "a").json() == {
        "tried": ["a"],
        "finished": False,
        "reasons": {"a": "Secret hint."},
        "solution": None,
    }
    assert homework.answer(key, "b").json()["solution"]["right"] == ["b"]


def test_results_tell_finished_from_right_first_time(homework):
    for student in [("Zoë", "b"), ("Émile", "a", "c", "b"), ("Bo", "c"), ("Ann",)]:
        homework.student(*student)
    results = homework.get("results").json()
    assert [(each["name"], each["outcomes"][0]) for each in results["students"]] == [
        ("Ann", ""),
        ("Bo", "tried"),
        ("Émile", "finished"),
        ("Zoë", "right first time"),
    ]
    task = results["tasks"][0]
    assert (task["tried"], task["finished"], task["first_time"]) == (3, 2, 1)
    assert [(each["text"], each["students"], each["link"]) for each in task["mistakes"]] == [
        ("8", 2, "/hanoi?disks=3"),
        ("6", 1, "/hanoi?disks=3"),
    ]


def test_an_answer_sent_twice_or_after_the_right_one_counts_for_nothing(homework):
    key = homework.student("Ann", "a", "a", "b")
    assert homework.answer(key, "c").json()["tried"] == ["a", "b"]


def test_a_name_used_again_opens_a_new_sheet_that_the_teacher_can_see(homework):
    homework.student("Émile", "a")
    assert homework.answer(homework.student(" emile "), "b").json()["tried"] == ["b"]
    assert [each["start"] for each in homework.get("results").json()["students"]] == [1, 2]


def test_the_csv_keeps_accents_and_runs_no_formula(homework):
    homework.student("Zoë, “Z”", "b")
    homework.student("=1+1")
    raw = homework.get("results.csv").content
    assert raw.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(raw.decode("utf-8-sig"))))
    assert [(row["Name"], row["Right first time"], row["1. How many moves?"]) for row in rows] == [
        ("'=1+1", "0", ""),
        ("Zoë, “Z”", "1", "right first time"),
    ]


@pytest.mark.parametrize("method", ["PUT", "DELETE"])
def test_changing_the_lesson_leaves_the_homework_and_its_results(site, homework, method):
    key = homework.student("Ann", "a")
    before = homework.get("results").json()
    url = f"/api/lessons/{homework.lesson['id']}?version=1"
    edited = SOURCE.replace("[ ] 6", "[x] 5")
    headers = bearing(homework.lesson["key"])
    assert site.request(method, url, data=edited, headers=headers).ok
    assert homework.get("results").json() == before
    assert homework.answer(key, "b").json()["finished"]


def test_each_key_opens_only_what_it_was_made_for(site, homework):
    student, other = homework.student("Ann"), Homework(site)
    for reply in (
        homework.get("results", student),
        homework.get("results.csv", other.key),
        other.get("sheet", student),
    ):
        assert reply.status_code == 403


def test_deleting_homework_takes_its_sheets_with_it(site, homework):
    key = homework.student("Ann", "a")
    site.delete(homework.api, headers=bearing(homework.key))
    assert homework.get("sheet", key).status_code == 404


@pytest.mark.parametrize(
    ("route", "body", "words"),
    [
        ("sheets", {"name": " \u200b"}, "Type your name"),
        ("sheets", {"name": "x" * 61}, "at most 60"),
        ("sheets", {"name": 7}, "object with name"),
        ("attempts", {"task": "nope", "answer": "a"}, "no task"),
    ],
)
def test_bad_input_is_named(site, homework, route, body, words):
    reply = site.post(f"{homework.api}/{route}", json=body)
    assert reply.status_code == 400
    assert words in reply.json()["error"]["message"]


def test_an_option_that_was_not_offered_is_refused(homework):
    reply = homework.answer(homework.student("Ann"), "z")
    assert "must be a, b or c" in reply.json()["error"]["message"]


def test_a_challenge_is_graded_by_the_checker_and_its_mistakes_are_counted(site):
    homework = Homework(site, "# Roots\n\n> Challenge: Square-Root\n")
    right = {"guard": "n >= (r+1)^2"}
    homework.student("Ann", right)
    homework.student("Bo", {"guard": "r < n"}, {"guard": "r*r <= n"}, right)
    homework.student("Cy", {"guard": "r × r≤n"})

    [task] = homework.get("results").json()["tasks"]
    assert (task["tried"], task["finished"], task["first_time"]) == (3, 2, 1)
    assert [(each["text"], each["students"]) for each in task["mistakes"]] == [
        ("Guard: r×r ≤ n", 2),
        ("Guard: r < n", 1),
    ]
    for mistake in task["mistakes"]:
        failing = open_run(mistake["link"]).frame_at(read_link(mistake["link"]).goal)
        assert False in [check.holds for check in failing.checks]
    assert open_run(task["link"]).last_frame().counters["failures"] == 0
    rows = csv.DictReader(io.StringIO(homework.get("results.csv").content.decode("utf-8-sig")))
    assert [row["1. Know when to stop"] for row in rows] == [
        "right first time",
        "finished",
        "tried",
    ]


def test_a_challenge_keeps_its_model_back_and_a_slip_costs_no_attempt(site):
    homework = Homework(site, "> Challenge: euclid")
    key = homework.student("Ann")
    assert '"solution"' not in site.get(f"/homework/{homework.id}").text
    for slip in ({"measure": "x +"}, {"measure": "z"}, {"other": "x"}, {}, "a"):
        assert homework.answer(key, slip).status_code == 400
    told = homework.answer(key, {"measure": "x"}).json()
    assert (told["tried"], told["solution"]) == ([{"measure": "x"}], None)
    assert homework.answer(key, {"measure": "y + x"}).json()["solution"]["answers"] == {
        "measure": "x+y"
    }


def start(site, homework, name):
    return site.post(f"{homework.api}/sheets", json={"name": name})


def test_using_up_the_starts_of_one_homework_leaves_the_others_and_removal_restores_them(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(limits, "HOMEWORK_STARTS_AN_HOUR", 3)
    with InProcess(tmp_path) as site:
        flooded, other = Homework(site), Homework(site)
        assert [start(site, flooded, name).status_code for name in "abcd"] == [201, 201, 201, 429]
        assert start(site, other, "Ann").ok
        junk = [student["sheet"] for student in flooded.get("results").json()["students"]]
        site.post(f"{flooded.api}/removals", json={"sheets": junk}, headers=bearing(flooded.key))
        assert start(site, flooded, "Ann").ok


def test_one_name_cannot_fill_a_homework(site, homework):
    assert all(start(site, homework, "Ann").ok for _ in range(limits.STARTS_WITH_ONE_NAME))
    assert "personal link" in start(site, homework, "Ann").json()["error"]["message"]
    assert start(site, homework, "Bo").ok


def test_only_its_teacher_removes_a_sheet_and_the_others_stay(site, homework):
    ann, bo, other = homework.student("Ann", "a"), homework.student("Bo", "b"), Homework(site)
    body = {"sheets": [homework.get("results").json()["students"][0]["sheet"]]}

    def remove(where, key):
        return site.post(f"{where.api}/removals", json=body, headers=bearing(key))

    assert remove(homework, bo).status_code == remove(homework, other.key).status_code == 403
    assert remove(other, other.key).json() == {"removed": 0}
    assert remove(homework, homework.key).json() == {"removed": 1}
    assert [homework.get("sheet", key).status_code for key in (ann, bo)] == [403, 200]
    assert homework.get("results").json()["tasks"][0]["mistakes"] == []


def test_the_results_of_many_students_are_read_a_few_at_a_time(site, homework):
    for number in range(25):
        start(site, homework, str(number))
    assert len(list(sheets.read_all(site.services.database, homework.id))) == 3
    assert len(homework.get("results").json()["students"]) == 25
