from collections import Counter

import pytest

from webapp.engine.address import pack_program
from webapp.engine.jobs import finish
from webapp.engine.run import Run
from webapp.exhibits import read_link
from webapp.teaching.questions import ask, question_kinds


def asked(text, kind=None):
    link = read_link(text)
    return finish(ask(Run(link.address), link, kind))


def texts(question, right):
    return {option.text for option in question.options if (option.id in question.right) == right}


def program(text, exhibit="program"):
    return f"/{exhibit}?program={pack_program(text)}"


@pytest.mark.parametrize(
    ("link", "kind", "right"),
    [
        ("/pebbles?row=RB", "guards", {"red.r", "blue.(b−1)"}),
        ("/pebbles?row=RB", "markers", {"r = 1, b = 2", "r = 0, b = 1"}),
        ("/search?f=-1,1,0,1,1", "half", {"i = 0, j = 2", "i = 2, j = 4"}),
        ("/search?f=-1,0,1,1&pick=any", "measure", {"1", "2"}),
        ("/bag?counts=1,1,2", "counts", {"2 red, 0 blue, 1 white", "0 red, 2 blue, 1 white"}),
        (program("if true → print 1 □ true → print 7 fi"), "printed", {"1", "7"}),
    ],
)
def test_where_the_algorithm_may_choose_every_legal_answer_is_right(link, kind, right):
    for rule in ("", "&choose=random&seed=1", "&choose=random&seed=2"):
        assert texts(asked(link + rule, kind), right=True) == right


def test_no_question_is_asked_that_has_too_many_answers_to_list():
    assert asked("/search?f=x-500&N=1000&pick=any&step=1", "printed") is None


@pytest.mark.parametrize(
    ("link", "kind", "right", "mistake"),
    [
        ("/hanoi?disks=3", None, "Disk 1: A → C", "Disk 1: A → B"),
        ("/hanoi?disks=3", "call", "hanoi(2, A, B, C)", "hanoi(2, A, C, B)"),
        ("/permute?text=abc&at=printed:4", None, "cba", "cab"),
        ("/ninety-one?n=92", None, "19 hops", "It never stops"),
        ("/chase?hunter=2,5&prey=1,7", None, "3 moves", "7 moves"),
        ("/chase?hunter=5,7&prey=5,1", None, "For ever", "6 moves"),
        ("/flag?row=BRW", "markers", "r = 0, w = 0, b = 2", "r = 0, w = 1, b = 2"),
        ("/pebbles?row=BR", "measure", "0", "1"),
    ],
)
def test_the_usual_mistake_is_among_the_wrong_options(link, kind, right, mistake):
    question = asked(link, kind)
    assert texts(question, right=True) == {right}
    assert mistake in texts(question, right=False)


def test_the_place_of_the_right_answer_is_no_clue():
    places = Counter(asked(f"/hanoi?disks=9&at=moves:{n}").right[0] for n in range(200))
    assert set(places) == set("abcd") and min(places.values()) > 30


def test_an_edited_program_gets_the_general_questions_and_not_the_exhibits_own():
    edited = program(
        "{ Invariant: true Measure of progress: n } do 0 < n → n := n−7 od", "ninety-one"
    )
    assert "hop" not in question_kinds(read_link(edited).address)
    assert texts(asked(edited, "value"), right=True) == {"93"}
    assert texts(asked(edited, "measure"), right=True) == {"93"}


def test_a_measure_that_is_a_riddle_is_not_given_away():
    assert asked("/ninety-one?n=0", "measure") is None


def test_a_question_is_asked_at_the_first_step_where_it_arises_and_keeps_the_view():
    question = asked("/queens?n=4&lang=c&panels=tree", "safe")
    assert question.link.endswith("&step=7&lang=c&panels=tree")
    assert question.played.endswith("&step=8&lang=c&panels=tree")


def test_a_vote_at_an_earlier_choice_drops_the_later_ones():
    vote = asked("/chase?me=prey&choices=left,up,up&step=3")
    assert read_link(vote.link).address.choices == ()
    assert read_link(vote.moves["down"]).address.choices == ("down",)


def test_a_vote_on_a_huge_range_offers_a_few_numbers_with_both_ends():
    vote = asked("/search?f=x-5&N=10^18&me=k&step=end")
    assert len(vote.options) == 7
    assert (vote.options[0].id, vote.options[-1].id) == ("1", str(10**18 - 1))


@pytest.mark.parametrize("link", ["/hanoi?step=end", "/hanoi?flaw=no-base-case", "/bag?step=end"])
def test_a_run_with_nothing_to_come_has_no_question(link):
    assert asked(link) is None
