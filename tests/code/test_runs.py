"""A traced program is an exhibit like the rest."""

import json

import pytest

from tests.code.programs import link_of, run_of
from tests.runs import false_checks, first_failure
from webapp.code.annotations import read_annotations
from webapp.code.seeking.record import SCOUTED
from webapp.engine.frames import to_json
from webapp.engine.jobs import finish
from webapp.engine.link import Link
from webapp.engine.run import Run
from webapp.engine.running.tally import Goal
from webapp.engine.views.divergence import divergence
from webapp.engine.views.excerpt import excerpt
from webapp.exhibits import code, open_run, read_link, sorting
from webapp.teaching.questions.asking import ask

FIB = {
    "python": "# input n = 4\n# call: fib(n)\ndef fib(n):\n  if n < 2:\n    return n\n"
    "  return fib(n - 1) + fib(n - 2)\n",
    "c": "// input n = 4\n// call: fib(n)\nint fib(int n) {\n  if (n < 2)\n    return n;\n"
    "  return fib(n - 1) + fib(n - 2);\n}\n",
}
ECHO = {
    "python": "n = int(input('n? '))\nprint(n + int(input()), end='')",
    "c": '#include <stdio.h>\nint main(void) {\n int n, m = 0;\n printf("n? ");\n'
    ' scanf("%d", &n);\n scanf("%d", &m);\n printf("%d", n + m);\n}',
}
both = pytest.mark.parametrize("language", FIB)


def shown(run, step=0, panels=(), **asked):
    return finish(excerpt(run, Link(run.address, Goal("step", step), panels=panels), **asked))


@both
def test_the_tree_has_each_call_with_its_arguments_and_result(language):
    tree = shown(run_of(FIB[language], language), panels=("tree",)).tree
    assert [(branch.label, branch.result) for branch in tree[:3]] == [
        ("fib(4)", "3"),
        ("fib(3)", "2"),
        ("fib(2)", "1"),
    ]
    assert len(tree) == tree[0].counts["calls"] == 9 and tree[2].parent == tree[1].step


@both
def test_the_cost_plot_counts_real_runs(language):
    points = shown(run_of(FIB[language], language), panels=("cost",)).cost.points
    assert points[3].count == run_of(FIB[language], language, n=3).last_frame().step
    assert [point.size for point in points if point.current] == [4]


@both
def test_over_out_and_run_to_a_line_land_where_stepping_would(language):
    run = run_of(FIB[language], language)
    frames = list(run.frames())
    call = next(frame for frame in frames if frame.kind == "call" and len(frame.stack) == 2)
    back = next(f for f in frames[call.step :] if f.kind == "return" and len(f.stack) == 2)
    assert shown(run, call.step - 1, then="over").frame == back
    assert shown(run, call.step + 1, then="out").frame == back
    assert shown(run, then=5).frame == next(frame for frame in frames if frame.line == 5)
    assert shown(run, call.step, count=2, before=3).frames == frames[call.step - 3 : call.step + 2]


@both
def test_a_program_waits_for_input_and_keeps_its_steps_when_it_comes(language):
    waiting, partly, given = (
        run_of(ECHO[language], language, stdin=s) for s in ("", "2", "2\r\n3")
    )
    assert waiting.last_frame().state["stdout"] == "n? "
    assert waiting.last_frame().end.reason == partly.last_frame().end.reason == "waiting"
    assert "".join(given.printed()) == "n? 5" and "stdin=2%0A3" in given.address.link
    step = waiting.last_frame().step - 1
    assert given.frame(step) == waiting.frame(step)
    assert run_of(ECHO[language], language, stdin="2", eof=1).last_frame().end.reason != "waiting"


def test_a_stdin_comment_builds_the_input():
    text = "# input a = [4, 5]\n# stdin: {#a}\n# stdin: {a}\nimport sys\nprint(list(sys.stdin))"
    assert run_of(text).last_frame().state["stdout"] == "['2\\n', '4 5\\n']\n"


def test_a_long_run_is_counted_only_as_far_as_is_asked():
    run = run_of(f"for i in range({SCOUTED}):\n  x = i\nprint(x)")
    assert shown(run, count=3).extent.last is None
    assert run.frame_at(Goal("iterations", SCOUTED - 1)).state["x"] == SCOUTED - 2
    assert shown(run).extent.last == 2 * SCOUTED + 3


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("a = [1, 2]\na[0], a[1] = a[1], a[0]", "a[0] and a[1] swap, and are now 2 and 1."),
        ("a = [1]\nb = a", "b now refers to the same list as a."),
        ("a = b = [1]\nb.append(7)", "b gains 7."),
        ("a = [1, 2]\nx = a.pop(0)", "a loses 1 and x becomes 1."),
        ("d = {}\nd['k'] = 2", "d['k'] becomes 2."),
        ("class P: pass\np = P()\np.x = 'é'", "p.x becomes 'é'."),
        ("print('\\x02teal\\x1fa\\x03')", "It prints “ teal a ”."),
    ],
)
def test_a_sentence_says_what_changed(text, sentence):
    assert run_of(text).last_frame().say == f"{sentence} The program ends."


def test_a_test_says_which_way_it_went_even_on_one_line():
    run = run_of("def f(n):\n  if n: return 1\n  if n > 5: return 2\nf(1), f(0)")
    guards = [(guard.text, guard.holds) for frame in run.frames() for guard in frame.guards]
    assert guards == [("n", True), ("n", False), ("n > 5", False)]


def test_an_uncaught_exception_keeps_the_stack_and_marks_the_cell():
    last = run_of("def f(a):\n  return a[2]\ndef g():\n  return f([5, 6])\ng()").last_frame()
    assert (last.end.reason, last.line, [call.name for call in last.stack]) == (
        "stuck",
        2,
        ["g", "f"],
    )
    assert last.state["$"].fault.code == "a[2]" and false_checks(last)


def test_a_generator_yields_and_goes_on_before_it_returns():
    frames = run_of("def g():\n  yield 1\nlist(g())").frames()
    assert [frame.say for frame in frames if frame.kind in ("call", "return")] == [
        "g is called.",
        "g yields 1.",
        "g goes on from where it yielded.",
        "g returns.",
    ]


def test_a_caught_exception_leaves_each_call_by_a_step():
    run = run_of("def f():\n  1 / 0\ntry:\n  f()\nexcept ZeroDivisionError:\n  pass")
    [left] = [frame for frame in run.frames() if frame.kind == "return"]
    assert "ZeroDivisionError" in left.say and not run.last_frame().counters["failures"]


def test_a_false_invariant_has_its_band_and_its_witness():
    text = "a = [1, 5, 2]\nk = 0\n# INVARIANT: all(a[i] < 5 for i in range(k)) “Small.”\n"
    frame = first_failure(run_of(text + "while k < 3:\n  k += 1"))
    [check] = false_checks(frame)
    [block] = frame.state["$"].blocks
    assert (frame.line, frame.state["k"], check.words) == (4, 2, "Small.")
    assert check.region == {"array": block.id, "from": 0, "to": 2, "witness": 1}
    assert check.witness == "At i = 1, a[i] is 5, so a[i] < 5 is false."


def test_a_for_loops_invariant_sees_the_value_that_is_coming():
    text = "s = 0\n# invariant: s == sum(range(i))\n# measure: 4 - i\nfor i in range(4):\n  s += i"
    frames = [frame for frame in run_of(text).frames() if frame.line == 4 and not frame.end]
    assert [frame.measure.value for frame in frames] == [4, 3, 2, 1, 0]
    assert all(frame.checks[0].holds for frame in frames)


def test_a_measure_may_be_a_tuple():
    text = "i = j = 2\n# measure: (i, j)\nwhile i:\n  i, j = (i, j - 1) if j else ({}, 2)"
    assert not run_of(text.format("i - 1")).last_frame().counters["failures"]
    assert "rises from 0 to 2" in first_failure(run_of(text.format("i"))).say


@both
def test_a_test_is_said_with_its_values(language):
    assert any(
        "n < 2 is false: 4 < 2." in f.say
        for f in shown(run_of(FIB[language], language), count=9).frames
    )


def test_old_is_a_copy_and_a_clause_takes_no_steps():
    text = "def ok(a):\n  return a == sorted(a)\n#{}\ndef f(a):\n  a.sort()\nf([2, 1])"
    plain, checked = (run_of(text.format(c)) for c in ("", "ensures: ok(a) and old(a) == [2, 1]"))
    assert [check.holds for frame in checked.frames() for check in frame.checks] == [True]
    assert checked.last_frame().step == plain.last_frame().step


def test_an_annotation_that_cannot_be_used_only_warns():
    run = run_of(
        "# size: how many there are\n# input n = 2.5\n# invariant: x\nx = 1\n# input the x"
    )
    assert run.last_frame().end.reason == "done"
    assert [warning.at[0] for warning in run.plan.warnings] == [1, 2, 3]


@pytest.mark.parametrize(
    ("language", "text", "lines"),
    [
        ("python", "while k:  # Invariant: k > 0\n  size: int = 1  # size: in bytes", [1]),
        ("c", "/* requires: n > 0\n * ensures: 1 */\nx--; // measure: x", [1, 2, 3]),
        ("c", "x = c ? 2 * measure : 0;", []),
    ],
)
def test_a_clause_without_a_line_of_its_own_is_not_dropped_in_silence(language, text, lines):
    assert [warning.line for warning in read_annotations(text, language).warnings] == lines


@both
@pytest.mark.parametrize(("kind", "answer"), [("returns", "3"), ("guards", "False")])
def test_a_question_has_the_answer_that_the_run_gives(language, kind, answer):
    link = read_link(link_of(FIB[language], language))
    question = finish(ask(Run(link.address), link, kind))
    assert [option.text for option in question.options if option.id in question.right] == [answer]


@pytest.mark.parametrize(("kind", "answer"), [("value", "6"), ("printed", "7")])
def test_a_question_asks_what_is_assigned_or_printed(kind, answer):
    link = read_link(link_of("x = 2\nx *= 3\nprint(x + 1)"))
    question = finish(ask(Run(link.address), link, kind))
    assert [option.text for option in question.options if option.id in question.right] == [answer]


def test_two_programs_part_where_their_variables_do():
    assert finish(divergence(run_of("x = 1\nx += 1\ny = 0"), run_of("x = 1\nx *= 1\ny = 0"))) == 3


@pytest.mark.parametrize(
    "exhibit", [*code.EXHIBITS, *sorting.EXHIBITS], ids=lambda exhibit: exhibit.name
)
def test_the_stored_poster_is_the_frame_that_its_link_names(exhibit):
    """To store it again, write the one frame that `truthify trace --json` gives first."""
    frame = open_run(exhibit.poster).frame_at(read_link(exhibit.poster).goal)
    assert json.loads(exhibit.stored_poster.read_bytes()) == json.loads(to_json(frame))
