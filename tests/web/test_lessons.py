import pytest

from tests.apps import InProcess

SOURCE = "# Café\n\n/hanoi?disks=3\n\n> Teacher: Keep this quiet.\n"


def create(site, source=SOURCE, **options):
    return site.post("/api/lessons", data=source.encode(), **options)


def change(site, method, lesson, source="", version=1, key=None):
    url = f"/api/lessons/{lesson['id']}?version={version}"
    headers = {"Authorization": f"Bearer {lesson['key'] if key is None else key}"}
    return site.request(method, url, data=source.encode(), headers=headers)


def stored(site, lesson):
    return site.get(f"/lessons/{lesson['id']}.md").text


@pytest.fixture
def lesson(site):
    reply = create(site)
    assert reply.status_code == 201
    return reply.json()


def test_a_lesson_gives_back_its_source(site, lesson):
    assert stored(site, lesson) == SOURCE


def test_notes_are_sent_only_when_asked_for_and_then_cannot_be_framed(site, lesson):
    plain, noted = (site.get(f"/lessons/{lesson['id']}{query}") for query in ("", "?notes=1"))
    assert "Keep this quiet" not in plain.text
    assert "X-Frame-Options" not in plain.headers
    assert "Keep this quiet" in noted.text
    assert noted.headers["X-Frame-Options"] == "DENY"


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("# A\n\n/hanoi?disks=0", "Line 3: disks must be"),
        ("# A\n/hanoi?me=player&choices=BC", "Line 2: "),
        ("# A\n> Question: /hanoi?step=end", "Line 2: This run has nothing to ask"),
        ("# A\n> Question: /hanoi?ask=colour", "Line 2: ask must be"),
        ("/hanoi\n" * 501, "Line 501: A lesson may have at most 500"),
        (" \n", "empty"),
    ],
    ids=["input", "choice", "ended", "kind", "many", "empty"],
)
def test_a_lesson_with_a_problem_is_refused_and_the_stored_one_kept(site, lesson, source, words):
    for reply in (create(site, source), change(site, "PUT", lesson, source)):
        assert reply.status_code == 400
        assert words in reply.json()["error"]["message"]
    assert stored(site, lesson) == SOURCE


def test_a_preview_lists_every_problem_and_shows_the_rest(site):
    reply = site.post("/api/lessons/preview", data="# A\n/hanoi?disks=0\n/hanoi\n/nope").json()
    assert [problem["line"] for problem in reply["problems"]] == [2, 4]
    assert [block["link"] for block in reply["lesson"]["slides"][0]["blocks"]] == ["/hanoi"]


def test_the_second_of_two_saves_from_one_version_is_told_of_the_first(site, lesson):
    assert change(site, "PUT", lesson, "# First").json() == {"version": 2}
    second = change(site, "PUT", lesson, "# Second")
    assert second.status_code == 409
    assert site.get(f"/api/lessons/{lesson['id']}").json() == {"source": "# First", "version": 2}


def test_a_save_whose_reply_was_lost_can_be_sent_again(site, lesson):
    assert [change(site, "PUT", lesson, "# B").json() for _ in "12"] == [{"version": 2}] * 2


@pytest.mark.parametrize("method", ["PUT", "DELETE"])
@pytest.mark.parametrize("key", ["", "guess"])
def test_only_the_key_changes_a_lesson(site, lesson, method, key):
    assert change(site, method, lesson, "# Mine", key=key).status_code == 403
    assert stored(site, lesson) == SOURCE


def test_a_deleted_lesson_is_gone(site, lesson):
    assert change(site, "DELETE", lesson).status_code == 200
    assert site.get(f"/lessons/{lesson['id']}").status_code == 404


def test_a_password_guards_new_lessons_and_homework_and_keys_are_not_stored(tmp_path):
    with InProcess(tmp_path, password="sesame") as site:
        assert create(site).status_code == 403
        assert site.post("/api/homework", json={"lesson": "recursion"}).status_code == 403
        lesson = create(site, headers={"Authorization": "Bearer sesame"}).json()
    with InProcess(tmp_path, password="sesame") as site:
        assert stored(site, lesson) == SOURCE
    assert not any(lesson["key"].encode() in file.read_bytes() for file in tmp_path.iterdir())
