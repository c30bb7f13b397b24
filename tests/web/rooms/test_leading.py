import pytest

from tests.rooms import TYPED, Lecture


@pytest.mark.parametrize("transport", ["websocket", "polling"])
def test_students_follow_through_steps_inputs_and_exhibits(server, lecture, transport):
    teacher, student = lecture.teacher(), lecture.student(transport=transport)
    for link in ("/hanoi?disks=3&step=9", "/hanoi?disks=5&at=moves:4", "/queens?n=4&step=end"):
        room = student.after(teacher.do("lead", {"link": link}))
        assert room["link"] == link
        assert [room["frame"]] == server.get(f"/api/frames{link}").json()["frames"]
        assert link.startswith("/" + room["run"]["exhibit"]["name"])
    assert lecture.student("late").room == room


def test_a_link_is_stored_without_its_host_or_anything_that_is_not_ours(lecture):
    teacher = lecture.teacher()
    reply = teacher.do("lead", {"link": "https://example.edu/x/hanoi?disks=2&utm_source=a#key=b"})
    assert teacher.after(reply)["link"] == "/hanoi?disks=2"


def test_a_burst_of_steps_is_coalesced_and_ends_on_the_last(lecture):
    teacher, student = lecture.teacher(), lecture.student()
    for step in range(1, 100):
        teacher.socket.emit("lead", {"link": f"/hanoi?disks=8&step={step}"})
    last = teacher.do("lead", {"link": "/hanoi?disks=8&step=100"})["version"]
    versions = [student.receive("room")["version"]]
    while versions[-1] < last:
        versions.append(student.receive("room")["version"])
    assert versions == sorted(set(versions)) and len(versions) < 100


def test_the_forward_button_alone_steps_closes_asks_again_reveals_and_plays(lecture):
    screen = lecture.teacher(role="screen")
    assert screen.after(screen.do("next"))["frame"]["step"] != "0"
    room = screen.after(screen.do("ask"))
    asked_at, taken = int(room["frame"]["step"]), []
    while room["question"]:
        taken.append((room["question"]["round"], room["question"]["phase"], room["next"]))
        room = screen.after(screen.do("next"))
    assert taken == [
        (1, "open", "Close the vote"),
        (1, "closed", "Vote again"),
        (2, "open", "Reveal"),
        (2, "revealed", "Run the step"),
    ]
    assert int(room["frame"]["step"]) > asked_at


def test_back_undoes_a_step_and_never_throws_a_vote_away(lecture):
    teacher, student = lecture.teacher(), lecture.student()
    teacher.do("next")
    assert teacher.after(teacher.do("back"))["frame"]["step"] == "0"
    teacher.do("ask", TYPED)
    student.vote("a")
    teacher.do("next")
    teacher.do("back")
    question = teacher.after(teacher.do("back"))["question"]
    assert (question["phase"], question["answered"]) == ("open", 1)


def test_forward_on_a_blank_screen_only_shows_it_again(lecture):
    screen = lecture.teacher(role="screen")
    assert screen.after(screen.do("blank"))["blank"]
    room = screen.after(screen.do("next"))
    assert (room["blank"], room["frame"]["step"]) == (False, "0")


def test_forward_does_nothing_at_the_end_of_a_run(server):
    with Lecture(server, "/hanoi?disks=1&step=end") as lecture:
        teacher = lecture.teacher()
        assert teacher.room["next"] is None
        assert teacher.do("next")["version"] == teacher.room["version"]


def test_two_leaders_at_once_lose_no_press(lecture):
    leaders = [lecture.teacher(), lecture.teacher(role="screen")]
    leaders[0].do("lead", {"link": "/hanoi?disks=8&stride=step"})
    for leader in leaders * 10:
        leader.socket.emit("next")
    last = [leader.do("recall") for leader in leaders][-1]
    assert leaders[0].after(last)["frame"]["step"] == "20"


def test_a_run_that_plays_on_elsewhere_yields_to_a_question(lecture):
    remote, screen = lecture.teacher(), lecture.teacher(role="screen")
    remote.do("ask", TYPED)
    assert "question is up" in screen.refusal("lead", {"link": "/hanoi?step=1", "yields": True})
    assert screen.after(screen.do("lead", {"link": "/hanoi?step=1"}))["question"] is None


def test_by_clicker_alone_the_hall_plays_the_hen_until_she_is_caught(server):
    with Lecture(server, "/chase?board=4x4&me=prey") as lecture:
        screen, student = lecture.teacher(role="screen"), lecture.student()
        room, voted = screen.room, []
        while room["next"]:
            room = screen.after(reply := screen.do("next"))
            if room["question"] and room["question"]["phase"] == "open":
                voted.append(student.after(reply)["question"]["options"][-1]["id"])
                student.vote(voted[-1])
        assert room["frame"]["end"]["reason"] == "done"
        assert room["run"]["choices"] == voted != []


def test_a_kind_of_question_can_be_pinned(lecture):
    teacher = lecture.teacher()
    for kind in ("move", "printed"):
        assert kind in teacher.room["kinds"]
        teacher.do("lead", {"link": "/hanoi?disks=3"})
        assert teacher.after(teacher.do("ask", {"kind": kind}))["question"]["kind"] == kind


@pytest.mark.parametrize(
    ("event", "data", "says"),
    [
        ("lead", {}, "no exhibit"),
        ("lead", {"link": "/hanoi?disks=many"}, "disks must be"),
        ("lead", {"link": 3}, "lead takes"),
        ("reveal", {}, "No question"),
        ("play", {}, "No question"),
        ("ask", {"kind": "riddle"}, "riddle"),
        ("ask", TYPED | {"text": " \u200b"}, "Type the question"),
        ("ask", TYPED | {"text": "x" * 501}, "at most 500"),
        ("ask", TYPED | {"options": ["Only"]}, "from 2 to 8"),
        ("ask", TYPED | {"options": ["Same", " Same"]}, "the same"),
        ("ask", TYPED | {"options": ["Yes", ""]}, "Option B is empty"),
        ("ask", TYPED | {"right": ["z"]}, "a, b or c"),
        ("answer", {"question": "1", "option": "a"}, "as a student"),
    ],
)
def test_a_bad_message_says_why_and_changes_nothing(lecture, event, data, says):
    teacher = lecture.teacher()
    assert says in teacher.refusal(event, data)
    assert teacher.do("withdraw")["version"] == teacher.room["version"]


def test_the_teacher_sees_who_comes_and_goes(lecture):
    teacher = lecture.teacher()
    named = lecture.student("one", name="  Zoe\u0308 \t Li ")
    lecture.student("two")
    lecture.student("two")
    room = teacher.sees(lambda room: room["here"] == 2)
    assert (room["names"], room["reached"]) == (["Zoë Li"], False)
    assert lecture.teacher(role="screen").room["names"] == []
    named.socket.disconnect()
    assert teacher.sees(lambda room: room["here"] == 1)["names"] == []
    assert lecture.student("one").welcome["name"] == "Zoë Li"
