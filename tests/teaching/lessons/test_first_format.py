"""Format 1, in which lessons that were stored before format 2 are still read."""

import re
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.teaching.lessons.blocks import Asked, Comparison, Derived, Note, Player, Prose
from webapp.teaching.lessons.preparing import prepare
from webapp.teaching.lessons.source import decode, read_lesson
from webapp.teaching.questions import Option, Question

SOURCE = """\
# Towers

Some *words*.
/hanoi?disks=3&step=9
More words.

## Cost

> Teacher (3 min): Go slowly.

> Question: How many moves for `three` disks?
> - [ ] 8
>   - One too many.
> - [x] 7
>
> Two smaller towers and one move.
"""


def read(source):
    return read_lesson(source, format=1)


def blocks(source):
    lesson = read(source)
    assert lesson.problems == []
    return list(lesson.blocks())


def test_headings_make_slides_and_a_link_alone_makes_a_player():
    lesson = read(SOURCE)
    assert [(slide.title, slide.line) for slide in lesson.slides] == [("Towers", 1), ("Cost", 7)]
    assert (lesson.title, lesson.minutes) == ("Towers", 3)
    options = [Option("a", "8"), Option("b", "7")]
    reasons = {"a": "One too many.", "b": "Two smaller towers and one move."}
    text = "How many moves for three disks?"
    assert list(lesson.blocks()) == [
        Prose(3, "<p>Some <em>words</em>.</p>\n"),
        Player(4, "/hanoi?disks=3&step=9"),
        Prose(5, "<p>More words.</p>\n"),
        Note(9, "<p>Go slowly.</p>\n", 3),
        Asked(11, Question("typed", text, options, ["b"], reasons, "", "", ""), pictured=False),
    ]


@pytest.mark.parametrize(
    "line",
    [
        "http://127.0.0.1:8000/hanoi?disks=3&step=9",
        "https://cs.example.edu/tools/truthify/hanoi/?disks=3&step=9&utm_source=mail#top",
        "localhost:8000/Hanoi?Disks=3&step=9&embed=1",
        "</hanoi?disks=3&amp;step=9>",
        "  /hanoi?disks=3\\&step=9\xa0",
        "[http://localhost/hanoi?disks=3&step=9](http://localhost/hanoi?disks=3&step=9)",
    ],
)
def test_a_link_is_the_same_player_wherever_it_was_copied_from(line):
    assert blocks(line) == [Player(1, "/hanoi?disks=3&step=9")]


def test_a_player_may_have_a_caption_and_clicks():
    assert blocks("[The start](/hanoi) (7 clicks)") == [Player(1, "/hanoi", "The start", 7)]


def test_a_comparison_holds_two_links():
    line = "http://localhost/compare?a=%2Fhanoi%3Fdisks%3D2&b=http://localhost/permute"
    assert blocks(line) == [Comparison(1, "/hanoi?disks=2", "/permute")]


@pytest.mark.parametrize(
    "text",
    [
        "https://example.org/search?q=hanoi",
        "https://example.org/wiki/Tower_of_Hanoi",
        "[The next lecture](/lessons/loops)",
        "[One](/hanoi) and [two](/permute)",
        "/* a comment */",
        "```\n/hanoi?disks=99\n> Teacher: an example\n```",
        "> An ordinary quotation.",
    ],
)
def test_other_lines_stay_prose(text):
    assert [type(block) for block in blocks(text)] == [Prose]


def test_a_link_within_prose_loses_its_host():
    [prose] = blocks("See [this][].\n\n[this]: http://localhost:8000/hanoi?disks=3")
    assert 'href="/hanoi?disks=3"' in prose.html


@pytest.mark.parametrize("keyword", ["teacher:", "**Teacher:**", "**TEACHER**:", "Teacher’s note:"])
def test_a_note_is_known_however_it_is_typed(keyword):
    assert blocks(f">{keyword} Secret.") == [Note(1, "<p>Secret.</p>\n", 0)]


def test_forms_need_no_blank_line_between_them():
    found = blocks("> Question: /hanoi\n> Teacher: Secret,\nand still secret.")
    assert found == [Derived(1, "/hanoi"), Note(2, "<p>Secret,\nand still secret.</p>\n", 0)]


def test_a_typed_question_is_about_the_player_above_it_on_its_slide():
    question = "> Question: Well?\n> [x] yes\n> [ ] no\n"
    found = blocks(f"/hanoi\n\n{question}\n# Next\n{question}")
    assert [block.question.link for block in found[1:]] == ["/hanoi", ""]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("/hanoi?disks=99", 3, "disks must be a whole number from 1 to 64"),
        ("/hanio?disks=3", 3, "no exhibit “hanio”"),
        ("http://localhost:8000/hanio?disks=3&step=2", 3, "no exhibit “hanio”"),
        ("/hanoi?disk=3", 3, "Did you mean disks?"),
        ("/hanoi (999 clicks)", 3, "clicks must be"),
        ("/compare?a=/hanoi", 3, "two links"),
        ("/compare?a=/hanoi&b=/queens%3Fn%3D0", 3, "n must be"),
        ("Words,\nand [a link](/hanoi?step=x).", 4, "step must be"),
        ("> Teacher: Words,\n> and [a link](/hanoi?step=x).", 4, "step must be"),
        ("> Question: Well?\n> /hanoi?disks=0", 4, "disks must be"),
        ("> Question: Well?", 3, "at least two options"),
        ("> Question: Well?\n> - [ ] a\n> - [ ] b", 3, "no right answer"),
        ("> Question: Well?\n> - [x] a\n> - [ ] a", 3, "“a” twice"),
        ("- A point\n  > Teacher: Secret.", 4, "left margin"),
        ("Teacher: Secret.", 3, "left margin"),
        ("Question: Well?\n- [x] Secret.", 4, "belongs to no question"),
    ],
)
def test_a_bad_line_is_reported_and_the_rest_is_read(text, line, words):
    lesson = read(f"# Title\n\n{text}\n\n/permute")
    [problem] = lesson.problems
    assert problem.line == line
    assert words in problem.message
    assert list(lesson.blocks())[-1].link == "/permute"
    assert "Secret" not in str(lesson.slides)


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_a_byte_order_mark_and_other_line_ends_change_nothing(ending):
    assert decode(SOURCE.replace("\n", ending).encode("utf-8-sig")) == SOURCE


@pytest.mark.parametrize(
    ("raw", "words"),
    [
        ("# A\nCafé".encode("cp1252"), "Line 2 is not UTF-8"),
        ("# A".encode("utf-16-le"), "not a text file"),
        (b"x" * (limits.LESSON_BYTES + 1), "at most 200,000 bytes"),
    ],
    ids=["cp1252", "utf-16", "long"],
)
def test_a_file_that_cannot_be_read_says_why(raw, words):
    with pytest.raises(BadInput, match=words):
        decode(raw)


class Harmless(HTMLParser):
    TAGS = "p a em strong s code pre ul ol li blockquote hr br img table thead tbody tr th td"

    def handle_starttag(self, tag, attributes):
        assert tag in self.TAGS.split() or re.fullmatch("h[1-6]", tag)
        for name, value in attributes:
            assert name in ("href", "src", "alt", "title", "class", "start")
            assert name != "href" or not re.match(r"\s*(javascript|vbscript):", value, re.I)
            assert name != "src" or value.startswith("data:image/")


PIECES = [
    *SOURCE.splitlines(keepends=True),
    *"\n >-[]()#*`|/?&=%\\<",
    *("http://[", "/hanoi", "/compare?a=", "Question:", "Challenge:"),
    "<script>alert(1)</script>",
    "<img src=x onerror=alert(1)>",
    "[x](javascript:alert(1))",
    "[x](JaVa&#83;cript:alert(1))",
    "![x](https://example.org/x.png)",
    "|a|\n|-:|\n|b|\n",
]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_a_lesson_whose_html_runs_no_script(source):
    lesson = read(source)
    assert all(1 <= problem.line <= source.count("\n") + 1 for problem in lesson.problems)
    for block in lesson.blocks():
        Harmless().feed(getattr(block, "html", ""))


@pytest.mark.parametrize(
    "text",
    [
        "> Challenge: division",
        "> **Challenge:** `Division`.",
        "> Challenge: Divide by subtracting",
        "> Challenge: [This one](http://localhost:8000/challenges/division)",
        "https://example.edu/truthify/challenges/division",
    ],
)
def test_a_challenge_is_known_by_its_name_its_title_or_its_link(text):
    [task] = prepare(read(text)).tasks
    assert task.name == "division"
