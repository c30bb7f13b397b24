import json

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rooms import TYPED, Lecture

EVENTS = [
    "join",
    "answer",
    "lead",
    "ask",
    "close",
    "reveal",
    "play",
    "next",
    "back",
    "blank",
    "end",
]
FIELDS = "code student name key question option round link slide kind text options right on"

texts = st.text(max_size=5) | st.sampled_from(
    [
        "a",
        "1",
        "\0",
        "\ud800",
        "/hanoi?step=3",
        "/chase?me=prey&step=end",
        "/chase?me=prey&choices=x",
    ]
)
slides = st.fixed_dictionaries({"lesson": texts, "number": st.integers()})
values = st.none() | st.booleans() | st.integers() | texts | st.lists(texts, max_size=3) | slides
bodies = st.just(TYPED) | st.dictionaries(st.sampled_from(FIELDS.split()), values, max_size=2)


def test_any_messages_get_replies_and_leave_a_room_that_can_be_shown(server):
    with Lecture(server) as lecture:
        teacher = lecture.teacher()

        @settings(max_examples=40)
        @given(st.lists(st.tuples(st.sampled_from(EVENTS), bodies), max_size=12))
        def send(messages):
            with lecture.student() as student:
                for event, body in messages:
                    given = {"code": lecture.code, "student": "token"} if event == "join" else {}
                    member = student if event in ("join", "answer") else teacher
                    assert "went wrong" not in json.dumps(member.send(event, given | body))
                assert student.room

        send()
        assert lecture.results().ok and server.get(f"/r/{lecture.code}/recap").ok
