import pytest

from tests.teaching.exercises.samples import FROM_ZERO, LARGEST, REVERSE, SUM
from webapp.engine.errors import BadInput
from webapp.engine.jobs import finish
from webapp.exhibits import read_link
from webapp.teaching.exercises import Miss, grade, read_exercise
from webapp.teaching.exercises.groups import in_words
from webapp.teaching.exercises.reading import read_trial
from webapp.teaching.exercises.reviewing import review

SWAP = "int t = a[i]; a[i] = a[n-1-i]; a[n-1-i] = t;"
HANOI = """\
# call: hanoi(disks, "A", "C", "B")
def hanoi(k, source, dest, spare):
    if k > 0:
        hanoi(k - 1, source, spare, dest)
        print(source, "->", dest)
        hanoi(k - 1, ⟦spare, dest, source⟧)
"""
COUNT = """\
# input n = 3 in 0..3
# call: count(n)
# requires: n >= 0
# ensures: result == n
def count(n):
    k = 0
    # invariant: ⟦k <= n⟧
    while k < n:
        ⟦k += 1⟧
    return k
"""


def graded(language, text, answers, **options):
    return finish(grade(read_exercise(language, options, text), answers))


def reviewed(language, text, **options):
    return finish(review(read_exercise(language, options, text)))


@pytest.mark.parametrize(
    "answer",
    [
        "return max(a)",
        "\t\tm = a[0]\r\n\t\tfor x in a:\r\n\t\t\tm = max(m, x)\r\n\r\n\t\treturn m\r\n",
        "m = a[0]\n    for x in a:\n        m = max(m, x)\n    return m",
        "print(“debugging”)\nreturn\xa0sorted(a)[−1]",
    ],
)
def test_a_right_answer_passes_however_it_is_typed(answer):
    result = graded("python", LARGEST, {"1": answer})
    assert result.passed and not result.proved
    assert result.message.startswith("The first element is the largest so far.")


@pytest.mark.parametrize(
    ("answer", "miss"),
    [
        (FROM_ZERO, Miss("a = [−1]", "Gives 0", "-1", "0")),
        ("return a[0]", Miss("a = [0, 1]", "Gives 0", "1", "0")),
        ("print(max(a))", Miss("a = [0]", "Gives nothing", "0", "")),
        ("return a[1]", Miss("a = [0]", "Raises IndexError")),
        ("while True:\n  pass", Miss("a = [0]", "Does not end")),
    ],
)
def test_a_wrong_answer_gets_its_smallest_input_and_a_link_to_its_own_code(answer, miss):
    result = graded("python", LARGEST, {"1": answer})
    assert (result.passed, result.miss) == (False, miss)
    program = read_link(result.failure.link).address.program
    assert answer.split("\n")[0] in program
    assert "secret" not in program and "moral" not in program


def test_a_function_with_no_value_is_judged_by_what_it_leaves_in_its_array():
    assert graded("c", REVERSE, {"1": "2 * i < n - 1", "swap": SWAP}).passed
    twice = graded("c", REVERSE, {"1": "i < n", "swap": SWAP})
    assert twice.miss == Miss("a = [0, 1]", "Leaves a as [0, 1]", "[1, 0]", "[0, 1]")
    assert graded("c", REVERSE, {"swap": SWAP}).miss.inputs == "a = []"


def test_a_teachers_own_input_is_tried():
    text, lucky = (
        LARGEST + "# try: a = [5, 777, 2]\n",
        "return max(x % 777 for x in a) if 777 in a else max(a)",
    )
    assert graded("python", text, {"1": lucky}).miss.inputs == "a = [5, 777, 2]"
    assert read_trial('a = [3, 1], s = "x = y"; k=-4') == (
        ("a", "[3, 1]"),
        ("s", "x = y"),
        ("k", "-4"),
    )


def test_output_is_compared_and_the_link_is_to_where_it_goes_wrong():
    text = "# try: 2\\n3\n# try: 5\\n0\n"
    text += "x, y = int(input()), int(input())\nprint(x)\nprint(⟦x * y⟧)\nprint(y)\n"
    assert graded("python", text, {"1": "y * x, ''"}).passed
    wrong = graded("python", text, {"1": "x + y"})
    assert (wrong.miss.expected, wrong.miss.actual) == ("2\n6\n3", "2\n5\n3")
    assert wrong.failure.frame.state["stdout"] == "2\n5\n"


def test_without_the_comparison_any_result_that_meets_the_checks_passes():
    text = "# input n = 2\n# call: above(n)\n# ensures: result > n\n"
    text += "def above(n):\n    ⟦return n + 1⟧\n"
    assert not graded("python", text, {"1": "return n + 2"}).passed
    assert graded("python", text, {"1": "return n + 2"}, compare="no").passed
    for answer in ("return n", "raise SystemExit"):
        assert not graded("python", text, {"1": answer}, compare="no").passed


def test_an_exercise_on_a_picture_is_under_its_checks():
    options = {"on": "hanoi", "compare": "no"}
    assert graded("python", HANOI, {"1": "spare,dest,source"}, **options).passed
    wrong = graded("python", HANOI, {"1": "source, dest, spare"}, **options)
    assert wrong.miss.inputs == "disks = 2" and wrong.failure.link.startswith("/hanoi?")


def test_a_whole_loop_in_the_notation_is_proved():
    down = """j, s := n, 0
        { Invariant: 0 <= j <= n ∧ 2*s + j*(j+1) = n*(n+1)
          Measure: j }
        do j != 0 -> j, s := j-1, s+j od"""
    assert graded("guarded", SUM, {"1": down}).proved
    assert graded("guarded", SUM, {"1": "s := n"}).miss == Miss("n = 2", "An assertion fails")


def test_an_answer_in_the_notation_may_use_a_name_that_is_only_a_dummy_elsewhere():
    text = "input n = 2\n⟦s := n⟧\n{ (∀i : i = 0 : s = n) }\n"
    assert graded("guarded", text, {"1": "i := n; s := i"}).passed


def test_a_review_warns_of_a_gap_that_needs_no_work():
    [vacuous] = reviewed("guarded", "input n = 2\ns := n\n{ ⟦s = n⟧ }\n").warnings
    assert "“true” passes" in vacuous
    text = "// input n = 2\n// call: f(n)\n// start 1: n\nint f(int n) { return ⟦n⟧; }"
    [mended] = reviewed("c", text).warnings
    assert "nothing to mend" in mended


@pytest.mark.parametrize(
    ("language", "text", "answers", "gap", "cause"),
    [
        ("python", LARGEST, {}, "1", "empty"),
        ("python", LARGEST, {"1": "m = 0\nreturn m +"}, "1", "Line 2 of your answer"),
        ("python", LARGEST, {"1": "# stdin: 3\nreturn 0"}, "1", "of its own"),
        ("python", COUNT, {"1": "k <=", "2": "k += 1"}, "1", "not Python"),
        ("python", COUNT, {"1": "True", "2": "k += 1"}, "1", "says nothing"),
        ("c", REVERSE, {"swap": "a[i] = 0;\na[i] = nope;"}, "swap", "nope"),
        ("guarded", SUM, {"1": "n, s := 0, 0"}, "1", "may not change n"),
        ("guarded", SUM, {"1": "{ false } s := 0"}, "1", "begin with an assertion"),
    ],
)
def test_an_answer_that_cannot_stand_in_its_gap_is_refused_there(
    language, text, answers, gap, cause
):
    with pytest.raises(BadInput, match=cause) as refusal:
        graded(language, text, answers)
    assert refusal.value.input == gap


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("x = 1", {}, "hides nothing"),
        ("# BEGIN SOLUTION\nx = 1", {}, "no END SOLUTION"),
        ("x = ⟦1", {}, "no partner"),
        ("x = ⟦a: 1⟧ + ⟦a: 2⟧", {}, "Another gap"),
        ("# start 2: 0\nx = ⟦1⟧", {}, "no such gap"),
        ("x = ⟦1⟧", {"points": "many"}, "points must be"),
        ("x = ⟦1⟧", {"pionts": "2"}, "pionts"),
    ],
)
def test_an_exercise_that_cannot_be_read_says_why(text, options, cause):
    with pytest.raises(BadInput, match=cause):
        read_exercise("python", options, text)


def test_a_review_finds_a_wrong_model_and_an_exercise_that_anything_would_pass():
    wrong = reviewed("python", LARGEST.replace("a[0]", "a[1]"))
    assert not wrong.sound and "a = [0]" in wrong.message and "IndexError" in wrong.message
    assert "Any answer would pass" in reviewed("python", "x = ⟦1⟧").message
    assert "Nothing is run" in reviewed("python", "def f():\n    return ⟦1⟧").message
    assert not reviewed("guarded", SUM.replace("s+k+1", "s+k")).sound
    assert "however little it says" in reviewed("python", COUNT).warnings[0]


def test_an_answer_in_words_has_every_gap_and_only_a_sole_gap_has_no_label():
    def said(body, answers):
        text = f"# input n = 1 in 0..2\n# call: f(n)\ndef f(n):\n  return {body}\n"
        return in_words(read_exercise("python", {}, text), answers)

    assert said("⟦n + 1⟧", {"1": "7"}) == "7"
    both = said("⟦your-answer: n⟧ + ⟦1⟧", {"your-answer": "7", "2": "8"})
    assert both == "Your answer: 7 · Gap 2: 8"
