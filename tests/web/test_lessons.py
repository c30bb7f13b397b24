import pytest
import requests

from tests.servers import PATIENCE, Server

SOURCE = "# Café\n\n/hanoi?disks=3\n\n> Teacher: Keep this quiet.\n"


def create(server, source=SOURCE, **options):
    return server.post("/api/lessons", data=source.encode(), **options)


def change(server, method, lesson, source="", version=1, key=None):
    url = f"{server.url}/api/lessons/{lesson['id']}?version={version}"
    headers = {"Authorization": f"Bearer {lesson['key'] if key is None else key}"}
    return requests.request(method, url, data=source.encode(), headers=headers, timeout=PATIENCE)


def stored(server, lesson):
    return server.get(f"/lessons/{lesson['id']}.md").text


@pytest.fixture
def lesson(server):
    reply = create(server)
    assert reply.status_code == 201
    return reply.json()


def test_a_lesson_gives_back_its_source(server, lesson):
    assert stored(server, lesson) == SOURCE


def test_notes_are_sent_only_when_asked_for_and_then_cannot_be_framed(server, lesson):
    plain, noted = (server.get(f"/lessons/{lesson['id']}{query}") for query in ("", "?notes=1"))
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
def test_a_lesson_with_a_problem_is_refused_and_the_stored_one_kept(server, lesson, source, words):
    for reply in (create(server, source), change(server, "PUT", lesson, source)):
        assert reply.status_code == 400
        assert words in reply.json()["error"]["message"]
    assert stored(server, lesson) == SOURCE


def test_a_preview_lists_every_problem_and_shows_the_rest(server):
    reply = server.post("/api/lessons/preview", data="# A\n/hanoi?disks=0\n/hanoi\n/nope").json()
    assert [problem["line"] for problem in reply["problems"]] == [2, 4]
    assert [block["link"] for block in reply["lesson"]["slides"][0]["blocks"]] == ["/hanoi"]


def test_the_second_of_two_saves_from_one_version_is_told_of_the_first(server, lesson):
    assert change(server, "PUT", lesson, "# First").json() == {"version": 2}
    second = change(server, "PUT", lesson, "# Second")
    assert second.status_code == 409
    assert server.get(f"/api/lessons/{lesson['id']}").json() == {"source": "# First", "version": 2}


def test_a_save_whose_reply_was_lost_can_be_sent_again(server, lesson):
    assert [change(server, "PUT", lesson, "# B").json() for _ in "12"] == [{"version": 2}] * 2


@pytest.mark.parametrize("method", ["PUT", "DELETE"])
@pytest.mark.parametrize("key", ["", "guess"])
def test_only_the_key_changes_a_lesson(server, lesson, method, key):
    assert change(server, method, lesson, "# Mine", key=key).status_code == 403
    assert stored(server, lesson) == SOURCE


def test_a_deleted_lesson_is_gone(server, lesson):
    assert change(server, "DELETE", lesson).status_code == 200
    assert server.get(f"/lessons/{lesson['id']}").status_code == 404


def test_a_password_guards_new_lessons_and_homework_and_keys_are_not_stored(tmp_path):
    with Server(tmp_path, "--password", "sesame") as server:
        assert create(server).status_code == 403
        assert server.post("/api/homework", json={"lesson": "recursion"}).status_code == 403
        lesson = create(server, headers={"Authorization": "Bearer sesame"}).json()
        server.kill()
        assert stored(server.start(), lesson) == SOURCE
    assert not any(lesson["key"].encode() in file.read_bytes() for file in tmp_path.iterdir())
