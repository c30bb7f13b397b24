import csv
import io

from tests.rooms import TYPED, Lecture
from tests.servers import Server

SECRETS = {"tally", "earlier", "right", "reasons", "move", "moves", "played"}


def rows(reply):
    return list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"), newline="")))


def test_the_latest_answer_of_each_browser_counts_in_each_round(lecture):
    teacher, ann, bo = lecture.teacher(), lecture.student("ann"), lecture.student("bo")
    teacher.do("ask", TYPED)
    for student, option in ((ann, "a"), (ann, "c"), (lecture.student("ann"), "b"), (bo, "a")):
        assert student.vote(option) == {}
    teacher.sees(lambda room: room["question"] and room["question"]["answered"] == 2)
    teacher.do("ask")
    bo.vote("b")
    question = ann.after(teacher.do("reveal"))["question"]
    assert question["earlier"] == {"a": 1, "b": 1, "c": 0}
    assert question["tally"] == {"a": 0, "b": 1, "c": 0}
    assert question["right"] == ["b"]


def test_only_the_teacher_hears_of_an_answer_or_a_tally_before_the_reveal(lecture):
    teacher, screen, student = lecture.teacher(), lecture.teacher(role="screen"), lecture.student()
    for event in ("ask", "close", "ask"):
        reply = teacher.do(event)
        student.vote("a")
        assert {"tally", "right"} <= teacher.after(reply)["question"].keys()
        for room in (screen.after(reply), student.after(reply), lecture.student("late").room):
            assert not SECRETS & (room["question"].keys() | room.keys())
    screen.sees(lambda room: room["question"]["answered"] == 1)
    assert {"tally", "right"} <= screen.after(teacher.do("reveal"))["question"].keys()


def test_a_vote_is_refused_unless_its_round_is_open(lecture):
    teacher, student = lecture.teacher(), lecture.student()
    ballot = {"question": student.after(teacher.do("ask", TYPED))["question"]["id"], "option": "a"}
    assert "a, b or c" in student.refusal("answer", ballot | {"option": "z"})
    teacher.do("close")
    assert "closed" in student.refusal("answer", ballot)
    teacher.do("ask")
    assert "closed" in student.refusal("answer", ballot | {"round": 1})
    teacher.do("reveal")
    teacher.do("close")
    assert "closed" in student.refusal("answer", ballot)
    teacher.do("ask", TYPED)
    assert "no longer" in student.refusal("answer", ballot)


def test_an_acknowledged_vote_survives_the_server_being_killed(tmp_path):
    with Server(tmp_path) as server, Lecture(server, "/hanoi?disks=3&step=4") as lecture:
        teacher, student = lecture.teacher(), lecture.student("a secret token")
        before = student.after(teacher.do("ask"))
        assert student.vote("b") == {}
        server.kill()
        server.start()
        again = lecture.student("a secret token")
        assert again.welcome["vote"] == "b"
        assert again.room == before | {"question": before["question"] | {"answered": 1}}
        assert lecture.teacher().do("reveal")["version"] > before["version"]
    for file in tmp_path.iterdir():
        assert lecture.key.encode() not in file.read_bytes()
        assert b"a secret token" not in file.read_bytes()


def test_two_servers_on_one_database_share_a_room(server, lecture):
    with Server(server.folder) as other, lecture:
        teacher, student = lecture.teacher(), lecture.student(server=other)
        teacher.do("ask", TYPED)
        student.vote("c")
        teacher.sees(lambda room: room["question"] and room["question"]["tally"]["c"] == 1)


def test_the_results_have_a_row_for_each_vote_and_text_stays_text(lecture):
    teacher = lecture.teacher()
    students = [lecture.student("1", name="=1+1"), lecture.student("2", name="Zoë, “Z”")]
    teacher.do("ask", TYPED | {"text": "@Why?"})
    for student, option in zip([*students, lecture.student("3")], "abb", strict=True):
        student.vote(option)
    teacher.do("ask", TYPED | {"text": "Hands up?"})
    found = [
        (r["Text"], r["Student"], r["Name"], r["Answer"], r["Right"])
        for r in rows(lecture.results())
    ]
    assert found == [
        ("'@Why?", "1", "'=1+1", "This", "no"),
        ("'@Why?", "2", "Zoë, “Z”", "That", "yes"),
        ("'@Why?", "3", "", "That", "yes"),
        ("Hands up?", "", "", "", ""),
    ]


def test_deleting_a_room_tells_its_members_and_forgets_it(lecture):
    teacher, student = lecture.teacher(), lecture.student()
    teacher.do("ask", TYPED)
    student.vote("a")
    assert lecture.delete().status_code == 204
    student.receive("deleted")
    assert lecture.results().status_code == 404
    assert "no class" in lecture.student().welcome["error"]["message"]
