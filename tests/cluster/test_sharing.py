"""Lessons and homework, through two servers at once."""

from concurrent.futures import ThreadPoolExecutor

import requests

from tests.browser.lessons import SOURCE
from tests.rooms import Lecture
from tests.servers import PATIENCE


def bearing(key):
    return {"Authorization": f"Bearer {key}"}


def at_once(do, *arguments):
    with ThreadPoolExecutor(len(arguments[0])) as threads:
        return list(threads.map(do, *arguments))


def test_of_edits_to_one_version_of_a_lesson_one_is_kept_and_the_rest_are_told(start):
    here, there = start(), start()
    lesson = here.post("/api/lessons", data=SOURCE.encode()).json()
    path = f"/lessons/{lesson['id']}"
    assert there.get(f"{path}.md").text == SOURCE

    def save(server, source):
        url, headers = f"{server.url}/api{path}?version=1", bearing(lesson["key"])
        return requests.put(url, source, headers=headers, timeout=PATIENCE).status_code

    drafts = [f"# Draft {number}\n" for number in range(6)]
    statuses = at_once(save, [here, there] * 3, drafts)
    assert sorted(statuses) == [200, *[409] * 5]
    kept = statuses.index(200)
    assert here.get(f"{path}.md").text == there.get(f"{path}.md").text == drafts[kept]
    with Lecture(here, lesson=lesson["id"]) as lecture:
        assert lecture.student(server=there).room["slide"]["course"] == f"Draft {kept}"


def test_an_answer_to_homework_that_reaches_two_servers_at_once_counts_once(start):
    here, there = start(), start()
    lesson = here.post("/api/lessons", data=SOURCE.encode()).json()
    homework = there.post("/api/homework", json={"lesson": lesson["id"]}).json()
    api = f"/api/homework/{homework['id']}"
    student = bearing(here.post(f"{api}/sheets", json={"name": "Zoë"}).json()["key"])
    task, _ = there.get(f"{api}/sheet", headers=student).json()["standings"]

    def answer(server, option):
        attempt = {"task": task, "answer": option}
        return server.post(f"{api}/attempts", json=attempt, headers=student).json()["tried"]

    assert at_once(answer, [here, there] * 3, "aaaaaa") == [["a"]] * 6
    assert answer(there, "b") == ["a", "b"]
    [result] = here.get(f"{api}/results", headers=bearing(homework["key"])).json()["students"]
    assert (result["name"], result["outcomes"]) == ("Zoë", ["finished", ""])
