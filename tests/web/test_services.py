"""An app owns all its state, and asks who is there before it works."""

import pytest

from tests.apps import InProcess
from tests.web.test_homework import Homework, bearing
from webapp.engine import limits

FAR = "# Far\n\n" + "> Question: /queens?n=20&find=all&step=19000000\n\n" * 16


def test_two_apps_in_one_process_share_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "CREATIONS_AN_HOUR", 1)
    with InProcess(tmp_path / "one") as one, InProcess(tmp_path / "other") as other:
        made = [site.post("/api/rooms", json={"link": "/hanoi"}) for site in (one, one, other)]
        assert [reply.status_code for reply in made] == [201, 429, 201]
        code = made[0].json()["code"]
        assert [site.get(f"/r/{code}").status_code for site in (one, other)] == [200, 404]
        assert one.get("/queens?n=5&panels=cost").ok
        runs = one.services.runs, other.services.runs
        assert [(len(each._recent), bool(each._totals)) for each in runs] == [(2, True), (1, False)]
        assert not set(map(id, vars(one.services).values())) & set(
            map(id, vars(other.services).values())
        )


def test_a_wrong_key_is_refused_before_anything_is_graded_or_prepared(tmp_path):
    with InProcess(tmp_path) as site:
        homework = Homework(site, "> Challenge: euclid")
        [task] = homework.get("sheet", homework.student("Ann")).json()["standings"]
        attempt = {"task": task, "answer": {"measure": "x+y"}}
        for reply in (
            site.post(f"{homework.api}/attempts", json=attempt, headers=bearing("guess")),
            site.put(f"/api/lessons/{homework.lesson['id']}?version=1", data=FAR),
        ):
            assert reply.status_code == 403
        assert not site.services.workers._workers and not site.services.runs._recent


@pytest.mark.parametrize("path", ["/api/lessons/preview", "/api/lessons"])
def test_a_new_lesson_has_a_budget_of_work(site, monkeypatch, path):
    monkeypatch.setattr(limits, "LESSON_SECONDS", 0.05)
    reply = site.post(path, data=FAR)
    assert reply.status_code == 400 and "seconds of work" in reply.json()["error"]["message"]


def test_a_stored_lesson_opens_whatever_the_budget(tmp_path, monkeypatch):
    with InProcess(tmp_path) as site:
        made = site.post("/api/lessons", data="/hanoi\n\n/queens\n").json()
    monkeypatch.setattr(limits, "LESSON_SECONDS", 0)
    with InProcess(tmp_path) as site:
        assert site.get(f"/lessons/{made['id']}").ok


def test_with_a_password_only_staff_get_a_costly_preview(tmp_path, monkeypatch):
    with InProcess(tmp_path, password="sesame") as site:
        lesson = site.post("/api/lessons", data="# Near", headers=bearing("sesame")).json()
        assert site.post("/api/lessons/preview", data="# Near\n\n/hanoi").ok
        monkeypatch.setattr(limits, "STRANGERS_LESSON_SECONDS", 0.02)
        monkeypatch.setattr(limits, "LESSON_SECONDS", 0.04)

        def refused(key, **query):
            reply = site.post("/api/lessons/preview", FAR, params=query, headers=bearing(key))
            return reply.json()["error"]["input"]

        assert (
            refused("") == refused("guess") == refused("guess", lesson=lesson["id"]) == "password"
        )
        assert refused("sesame") == refused(lesson["key"], lesson=lesson["id"]) == "lesson"
