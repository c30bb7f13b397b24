"""A teacher's own exercises, in the editor and in homework."""

from tests.teaching.exercises.samples import FROM_ZERO, LARGEST, LESSON
from tests.web.test_homework import Homework
from webapp.exhibits import read_link
from webapp.teaching.challenges import CHALLENGES

ONE = f"# Largest\n\n> Teacher: Whisper this.\n\n```python exercise points=3\n{LARGEST}```\n"


def preview(site, source):
    return site.post("/api/lessons/preview", data=source.encode()).json()


def test_a_preview_checks_each_model_and_its_exercises_can_be_answered(site):
    read = preview(site, LESSON)
    assert (read["problems"], read["warnings"]) == ([], [])
    tasks = [slide["blocks"][-1] for slide in read["lesson"]["slides"]]
    assert [task["review"]["sound"] for task in tasks] == [True] * 3
    assert [task["challenge"]["points"] for task in tasks] == [3, 1, 1]
    attempt = {"exercise": tasks[0]["source"], "answers": {"1": FROM_ZERO}}
    assert site.post("/api/exercises/attempts", json=attempt).json()["miss"]["way"] == "Gives 0"


def test_a_wrong_model_is_a_problem_on_its_own_line_and_cannot_be_saved(site):
    source = ONE.replace("a[0]", "a[1]")
    [problem] = preview(site, source)["problems"]
    assert "a[1]" in source.split("\n")[problem["line"] - 1]
    assert site.post("/api/lessons", data=source.encode()).status_code == 400


def test_homework_tells_a_student_nothing_of_the_model_until_they_solve_it(site):
    homework = Homework(site, ONE)
    key = homework.student("Ann")
    wrong = homework.answer(key, {"1": FROM_ZERO})
    links = wrong.json()["grade"]["link"], wrong.json()["grade"]["failure"]["link"]
    told = [site.get(f"/homework/{homework.id}").text, wrong.text, homework.answer(key, {}).text]
    told += [read_link(link).address.program for link in links]
    for secret in ("secret", "Whisper", "largest so far", homework.lesson["id"]):
        assert secret not in "".join(told)
    assert (
        "secret" in homework.answer(key, {"1": "return max(a)"}).json()["solution"]["answers"]["1"]
    )


def test_homework_results_group_answers_by_how_they_fail(site):
    homework = Homework(site, ONE)
    homework.student("Ann", {"1": "return a[0]"})
    homework.student("Bo", {"1": FROM_ZERO}, {"1": "return max([0, *a])"})
    homework.student("Cy", {"1": FROM_ZERO})
    [task] = homework.get("results").json()["tasks"]
    assert [(each["inputs"], each["way"], each["students"]) for each in task["mistakes"]] == [
        ("a = [−1]", "Gives 0", 2),
        ("a = [0, 1]", "Gives 0", 1),
    ]
    assert task["mistakes"][0]["text"] == FROM_ZERO


def test_homework_keeps_a_challenge_as_it_was_handed_out(site, monkeypatch):
    homework = Homework(site, "> Challenge: square-root")
    monkeypatch.setitem(CHALLENGES, "square-root", CHALLENGES["euclid"])
    assert homework.answer(homework.student("Ann"), {"guard": "n >= (r+1)^2"}).json()["finished"]
