import csv
import io

import pytest
import requests

from tests.servers import PATIENCE
from webapp.exhibits import open_run, read_link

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
    def __init__(self, server, source=SOURCE):
        self.server = server
        self.lesson = server.post("/api/lessons", data=source).json()
        made = server.post("/api/homework", json={"lesson": self.lesson["id"]}).json()
        self.id, self.key, self.api = made["id"], made["key"], f"/api/homework/{made['id']}"

    def student(self, name, *answers):
        key = self.server.post(f"{self.api}/sheets", json={"name": name}).json()["key"]
        for answer in answers:
            self.answer(key, answer)
        return key

    def answer(self, key, answer):
        task = next(iter(self.get("sheet", key).json()["standings"]))
        body = {"task": task, "answer": answer}
        return self.server.post(f"{self.api}/attempts", json=body, headers=bearing(key))

    def get(self, what, key=None):
        return self.server.get(f"{self.api}/{what}", headers=bearing(key or self.key))


@pytest.fixture
def homework(server):
    return Homework(server)


def test_a_student_is_sent_no_note_no_answer_and_no_way_to_the_source(server, homework):
    key = homework.student("Ann")
    sent = server.get(f"/homework/{homework.id}").text + homework.get("sheet", key).text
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
def test_changing_the_lesson_leaves_the_homework_and_its_results(server, homework, method):
    key = homework.student("Ann", "a")
    before = homework.get("results").json()
    url = f"{server.url}/api/lessons/{homework.lesson['id']}?version=1"
    edited = SOURCE.replace("[ ] 6", "[x] 5")
    headers = bearing(homework.lesson["key"])
    assert requests.request(method, url, data=edited, headers=headers, timeout=PATIENCE).ok
    assert homework.get("results").json() == before
    assert homework.answer(key, "b").json()["finished"]


def test_each_key_opens_only_its_own_door(server, homework):
    student, other = homework.student("Ann"), Homework(server)
    for reply in (
        homework.get("results", student),
        homework.get("results.csv", other.key),
        other.get("sheet", student),
    ):
        assert reply.status_code == 403


def test_deleting_homework_takes_its_sheets_with_it(server, homework):
    key = homework.student("Ann", "a")
    requests.delete(server.url + homework.api, headers=bearing(homework.key), timeout=PATIENCE)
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
def test_bad_input_is_named(server, homework, route, body, words):
    reply = server.post(f"{homework.api}/{route}", json=body)
    assert reply.status_code == 400
    assert words in reply.json()["error"]["message"]


def test_an_option_that_was_not_offered_is_refused(homework):
    reply = homework.answer(homework.student("Ann"), "z")
    assert "must be a, b or c" in reply.json()["error"]["message"]


def test_a_challenge_is_graded_by_the_checker_and_its_mistakes_are_counted(server):
    homework = Homework(server, "# Roots\n\n> Challenge: Square-Root\n")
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


def test_a_challenge_keeps_its_model_back_and_a_slip_costs_no_attempt(server):
    homework = Homework(server, "> Challenge: euclid")
    key = homework.student("Ann")
    assert '"solution"' not in server.get(f"/homework/{homework.id}").text
    for slip in ({"measure": "x +"}, {"measure": "z"}, {"other": "x"}, {}, "a"):
        assert homework.answer(key, slip).status_code == 400
    told = homework.answer(key, {"measure": "x"}).json()
    assert (told["tried"], told["solution"]) == ([{"measure": "x"}], None)
    assert homework.answer(key, {"measure": "y + x"}).json()["solution"]["answers"] == {
        "measure": "x+y"
    }
