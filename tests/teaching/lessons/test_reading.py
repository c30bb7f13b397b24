"""Notes and decks as teachers already have them."""

import re
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from webapp.engine.address import pack_program
from webapp.teaching.lessons.beats import Lecture
from webapp.teaching.lessons.blocks import Comparison, Note, Player, Prose
from webapp.teaching.lessons.preparing import prepare
from webapp.teaching.lessons.source import read_lesson
from webapp.teaching.lessons.views import view


def read(source):
    lesson = read_lesson(source)
    assert lesson.problems == []
    return lesson


def blocks(source):
    return list(read(source).blocks())


def html(source):
    return "".join(block.html for block in blocks(source) if isinstance(block, Prose))


def seen_by_students(source):
    return str(view(prepare(read(source)), notes=False, answers=False))


def asked(source):
    [task] = read("> " + source.replace("\n", "\n> ")).tasks
    return task.question


def titles(source):
    return [slide.title for slide in read(source).slides]


@pytest.mark.parametrize(
    "front",
    [
        "---\ntitle: Week 5\nauthor: Staff\n---",
        '\n---\n# settings\nlayout: post\nTitle: "Week 5"\ntags:\n  - c\n...',
        "+++\ntitle = 'Week 5'\n+++",
    ],
)
def test_front_matter_gives_the_title_and_no_slide(front):
    lesson = read(f"{front}\n\n# Loops\n\nText.")
    assert (lesson.title, [slide.title for slide in lesson.slides]) == ("Week 5", ["Loops"])
    assert lesson.slides[0].line == front.count("\n") + 3


@pytest.mark.parametrize(
    "text",
    [
        "<!-- Secret -->",
        "Words <!-- and\n\n> Question: Secret?\n> - [x] a\n> - [ ] b\n--> and more.",
        "> Question: Which?\n> - [x] a <!-- Secret -->\n> <!-- - [ ] Secret -->\n> - [ ] b",
        "## Next <!-- Secret -->",
        "<!-- Secret, and never closed",
    ],
)
def test_a_comment_is_not_shown(text):
    assert "Secret" not in str(read(f"# A\n\n{text}").slides)


def test_what_would_open_a_comment_within_a_line_is_text_if_nothing_closes_it():
    assert titles("# With <!-- in it\n\n# Next") == ["With <!-- in it", "Next"]


def test_a_comment_in_code_is_shown_and_lines_keep_their_numbers():
    lesson = read_lesson("<!--\n\n-->\n`<!-- a -->`\n```\n<!-- b -->\n```\n/hanoi?disks=0")
    assert [block.html.count("&lt;!--") for block in lesson.blocks()] == [1, 1]
    assert [problem.line for problem in lesson.problems] == [8]


@pytest.mark.parametrize(
    "note",
    [
        *(
            f"> {label} Secret."
            for label in (
                *("Teacher's notes:", "Teachers’ note:", "**Teacher**", "TEACHER -", "Teacher："),
                *("Teacher (about 5 minutes)", "Teacher [2 min]:", "Teacher, 2 min:", "Teachr:"),
                *("📝 **Instructor note:**", "Note to the teacher:", "For teachers only —"),
                *("Speaker notes:", "[!TEACHER]\n>", "Teacher says:", "### Teacher's notes\n>"),
            )
        ),
        "> A quotation.\n> Teacher: Secret,\nand Secret.",
        "- A point\n  > Teacher: Secret.\n- Another",
        "Words.\n**Teacher's note:** Secret.",
        "> A quotation.\nTeacher: Secret.",
        "|a|\n|-|\n|b|\nTeacher: Secret.",
        "Teacher notes:\n\n- Secret.",
        '!!! teacher\n    Secret.\n\n!!! note "For instructors"\n    Secret.',
        "::: {.notes}\nSecret.\n:::",
        '<aside class="notes">\nSecret.\n</aside>',
        "<details><summary>Teacher's notes</summary>Secret.</details>",
        "## Teacher's notes\n\nSecret.\n\n### More\n\n> Open: Secret?",
        "> Teacher: See this[^a].\n\n[^a]: Secret.",
        "- A point\nNote: Secret.\n\nSecret too.\n\n---",
    ],
)
def test_a_note_stays_private_however_it_is_spelled(note):
    source = f"# A\n\n{note}\n\n## B\n\nPublic."
    assert "Secret" not in seen_by_students(source)
    assert "Public" in seen_by_students(source)
    assert any("Secret" in block.html for block in blocks(source) if isinstance(block, Note))


@pytest.mark.parametrize(
    "text",
    [
        "> Teachers often say so.",
        "Instructor: A. Turing",
        "Note: arrays start at 0.",
        "> Note: arrays start at 0.",
        "> Table: the costs",
        "> **Question:** Why does it end?",
        "> Challenge: write it again with no loop.",
        "- [x] Read unit 3",
        "[Reading](https://example.org/queens)",
        "https://docs.python.org/c",
        "https://example.org/search?q=hanoi&lang=en",
        "https://example.org/compare?a=1&b=2",
        "[Timetable](/timetable)",
        "/usr/bin/gcc",
        "<small>\nBy A. Turing\n</small>",
        "    /hanoi",
    ],
)
def test_what_only_looks_like_ours_is_prose(text):
    assert [type(block) for block in blocks(text)] == [Prose]


@pytest.mark.parametrize(
    ("time", "minutes"),
    [("1.5 min", 1.5), ("2-3 min", 3), ("30 s", 0.5), ("1:30", 1.5), ("ask", 0)],
)
def test_a_notes_time_is_read(time, minutes):
    assert blocks(f"> Teacher ({time}): Go.") == [Note(1, "<p>Go.</p>\n", minutes)]


def test_a_rule_starts_a_slide_and_makes_no_empty_one():
    assert titles("---\n\n# A\n\n---\n\nWords.\n---\n# 1. B\n\n***\n") == ["A", "", "1. B"]
    assert titles("A\n===\n\nWords.\n\nB\n---\n\nWords.") == ["A", "B"]


def test_a_marp_deck_is_split_by_rules_and_its_comments_are_notes():
    deck = "---\nmarp: true\n---\n<!-- _class: lead -->\n# A\nWords.\n## a\n\n---\n\n# B\n"
    first, second = read(f"{deck}<!-- Say it. -->").slides
    assert [block.html for block in first.blocks] == ["<p>Words.</p>\n", "<h2>a</h2>\n"]
    assert [(type(block), block.html) for block in second.blocks] == [(Note, "<p>Say it.</p>\n")]


@pytest.mark.parametrize(
    "text",
    [
        "So $p*q + r*s$.",
        "So \\(p*q + r*s\\).",
        "So $ p*q + r*s $.",
        "So\n$$\np*q + r*s\n=\n1\n$$",
        "\\[\np*q + r*s\n\\]",
        "```math\np*q + r*s\n```",
        "$$\\begin{aligned} p*q &+ r*s \\\\ &= 1 \\end{aligned}$$",
        "\\begin{align}\np*q &+ r*s\n\\end{align}",
    ],
)
def test_maths_is_typeset_whole(text):
    lesson = read(f"# A\n\n{text}")
    assert (len(lesson.slides), lesson.warnings) == (1, [])
    assert "p*q+r*s" in re.sub("<[^>]*>", "", html(text))


def test_money_stars_and_brackets_are_not_markup():
    assert html("$5 and $10, n*m*k, a\\[i\\], <stdio>") == (
        "<p>$5 and $10, n*m*k, a[i], &lt;stdio&gt;</p>\n"
    )


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ('!!! tip "Aside"\n    Start small.', '"callout-title">Aside</p>\n<p>Start small.'),
        ("> [!TIP]\n> Start small.", '"callout-title">Tip</p>\n<p>Start small.'),
        (":::tip[Aside]\nStart small.\n:::", '"callout-title">Aside</p>\n<p>Start small.'),
        ('=== "C"\n\n    Start small.', '"callout-title">C</p>\n<p>Start small.'),
        ('??? tip "Aside"\n    Start small.', "<summary>Aside</summary>\n<p>Start small."),
        ("<details>\n<summary>A</summary>\n\n*B*\n</details>", "<summary>A</summary>\n<p><em>B"),
        ("A claim[^a].\n\n[^a]: Folklore.", '<li value="1"><p>Folklore.'),
        ("2<sup>n</sup><br>", "<p>2<sup>n</sup><br></p>"),
        ("```C title=x\nint n;\n```", '<span class="code-keyword">int</span> n;'),
    ],
)
def test_the_extras_of_course_sites_do_what_was_meant(text, shown):
    assert shown in html(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("![A tower](pics/tower.png)", "“tower.png” is missing"),
        ('<img src="https://example.org/a.png">', "on another site"),
        ("$\\nosuch x$", "\\nosuch is not a command"),
        ("$x^$", "shown as typed"),
        ("[Next](24-sort.md)", "no page of this server"),
        ("> Question: Which?\n> - [x] a\n> - [x] b", "pick them all"),
    ],
)
def test_what_may_not_be_as_meant_is_a_warning_with_its_line(text, words):
    [warning] = read(f"---\ntitle: A\n---\n\n{text}").warnings
    assert warning.line == 5 and words in warning.message


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("/hanio?disks=3", 1, "no exhibit “hanio”"),
        ("Words,\nand [a link](/hanoi?step=x).", 2, "step must be"),
        ("> Question: Well?\n> - [ ] a\n> - [ ] b", 1, "no right answer"),
        ("Question: Well?\n- [x] Secret.", 2, "belongs to no question"),
        ("Words.\n\n    > Teacher: Secret.", 3, "left margin"),
        ("> Number: How many?", 1, "no right answer"),
        ("> Number: How many?\n> = lots", 2, "not a number"),
        ("> Open: Why?\n> = So.", 2, "has no answer"),
        ("/python?program=@none", 1, "no program “none”"),
        ("```java run\nx\n```", 1, "needs a language"),
        ("```c run=a\nint x;\n```\n/python?program=@a", 4, "opens at /c"),
        ("```guarded run=a\nskip\n```\n```guarded run=A\nx := 1\n```", 4, "Another program"),
    ],
)
def test_a_real_problem_is_reported_with_its_line(text, line, words):
    [problem] = read_lesson(text).problems
    assert problem.line == line and words in problem.message


@pytest.mark.parametrize(
    "typed",
    [
        *("2*3*4", "*p = *q", "char **argv, **envp", "__init__", "a[i](x)", "<b> and </b>", "- 1"),
        *("> 0", "# of calls", "1.", "'\\\\' and \\n", "x_1 + y_2", "(*p)*(*q)", "***", "/tmp"),
    ],
)
def test_nothing_typed_in_a_question_is_lost(typed):
    question = asked(f"Question: Is it {typed}\n- [x] {typed}\n- [ ] no")
    assert (question.text, question.options[0].text) == (f"Is it {typed}", typed)


def test_code_stands_in_a_question_and_in_an_option():
    code = "int t = 4;\n\n- [x] t++;\nText: t"
    question = asked(
        f"Question: Which?\n```c\n{code}\n```\n- [x] ```c\n  if (t)\n    t--;\n  ```\n- [ ] $t$"
    )
    assert question.text == f"Which?\n{code}"
    assert [option.text for option in question.options] == ["if (t)\n  t--;", "$t$"]
    first, second = (question.typeset[option.text] for option in question.options)
    assert first.startswith('<pre><code class="language-c">') and second.startswith("<math")


def test_the_new_kinds_of_question_have_their_answers():
    assert asked("Select all: Even?\n- [x] 2\n- [ ] 3\n- [x] 4").right == ["a", "c"]
    assert asked("**Number:** How many?\n= $15$\nTwice 7, and 1.").reasons == {
        "15": "Twice 7, and 1."
    }
    assert asked("Text: Printed?\n= a*b*c\n=\n```\n1\n2\n```").right == ["a*b*c", "1\n2"]
    assert asked("Text: Printed?\n= `True`").cased
    assert asked("Number: Solve\n$$\n2x\n= 4\n$$\n= 2").right == ["2"]
    assert asked("Open: Why?").takes == "open"


def test_homework_is_sent_no_answer_and_no_reason():
    shown = seen_by_students("> Text: What is $x$?\n> = Secret\n>\n> Because `Secret`.")
    assert "<math" in shown and "Secret" not in shown


def test_a_named_program_is_a_player_and_any_link_may_name_it():
    source = "[Go](/program?program=@Up&step=1)\n\n```guarded run=up clicks=2\nx := 1\n```"
    link = "/program?program=" + pack_program("x := 1\n")
    assert blocks(source) == [Player(1, f"{link}&step=1", "Go"), Player(3, link, "", 2)]
    assert f'href="{link}"' in html(f"See [it](/program?program=@up).\n\n{source}")


def test_a_mistake_in_a_program_names_the_programs_own_line():
    [problem] = prepare(read("\n```c run\nint main() {\n  int x = 1\n  return x;\n}\n```")).problems
    assert problem.line == 2 and problem.message.startswith("In the program, line 2,")


def test_a_link_keeps_the_inputs_that_its_program_declares():
    source = "```guarded run=a n=4\ninput n = 1\nx := n\n```\n/program?program=@a&n=5"
    assert [block.link[-4:] for block in blocks(source)] == ["&n=4", "&n=5"]


def test_a_comparison_typed_by_hand_keeps_each_sides_inputs():
    [shown] = blocks("/compare?a=/queens?n=6&prune=no&b=/queens?n=6")
    assert shown == Comparison(1, "/queens?n=6&prune=no", "/queens?n=6")


def test_the_first_format_takes_no_link_for_an_exhibit_that_came_later():
    lesson = read_lesson("https://example.org/python", format=1)
    assert [type(block) for block in lesson.blocks()] == [Prose]


@given(
    st.lists(st.sampled_from(["a", "a\n" * 20, "a\n" * 50, "/hanoi", "> Open: Why?"]), min_size=1)
)
def test_a_long_slide_shows_every_passage_and_never_too_many_at_once(parts):
    lesson = read("\n\n".join(parts))
    lines = [block.html.count("\n") for block in lesson.blocks() if isinstance(block, Prose)]
    pages = [range(beat.passed, beat.prose) for beat in Lecture(lesson).beats]
    assert {index for page in pages for index in page} == set(range(len(lines)))
    assert all(len(page) < 2 or sum(lines[index] for index in page) <= 36 for page in pages)


class Harmless(HTMLParser):
    def handle_starttag(self, tag, attributes):
        assert tag not in ("script", "style", "iframe", "svg", "form", "object", "link", "meta")
        for name, value in attributes:
            assert not re.match("on|style|id$", name)
            assert name != "href" or (tag == "a" and "script:" not in value.lower().split("/")[0])
            assert name != "src" or value.startswith(("data:image/", "/pictures/"))


PIECES = [
    *"\n\n\n >-[]()#*`|$=\\",
    *("    ", "- ", "> ", "---\n", "```c\n", "```", "$$", "\\[", "\\]", "<!--", "-->", "a", "[^a]"),
    *("[^a]: ", "!!! tip\n", "::: notes\n", ":::\n", "[!TIP]", "<details>", "</details>", "/hanoi"),
    *("Teacher: ", "> Question: ", "> Number: ", "\n> - [x] ", "\n> - [ ] ", "\n> = 1", "Note: "),
    *("<script>alert(1)</script>", "<img src=x onerror=alert(1)>", "<b onclick=x>", "</b>"),
    *('<a href="java&#115;cript:x">a</a>', "[x](javascript:x)", "$\\href{javascript:x}{y}$"),
    *("$\\text{<script>}$", '!!! x"onclick="y "<script>"\n', '```"><script>\n'),
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_a_lesson_whose_html_runs_no_script(source):
    lesson = read_lesson(source)
    for each in (*lesson.problems, *lesson.warnings, *lesson.blocks()):
        assert 1 <= each.line <= source.count("\n") + 1
    for each in (*lesson.slides, *lesson.blocks()):
        typeset = each.question.typeset.values() if hasattr(each, "question") else ()
        Harmless().feed(getattr(each, "html", "") + "".join(typeset))
