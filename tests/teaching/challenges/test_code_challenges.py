"""Our twelve exercises in Python and C: each model passes, and a typical mistake in it fails."""

import pytest

from webapp.engine.jobs import finish
from webapp.teaching.challenges import CODE_CHALLENGES, grade, solution

# Text of the model and what a student writes there. Where C differs, its pair follows Python's.
MISTAKES = {
    "digit-sum": [("n < 10", "n <= 10")],
    "last-place": [("i >= 0", "i > 0")],
    "mirror": [("hi - lo < 2", "hi == lo")],
    "select": [("a[j] < a[m]", "a[j] < a[i]")],
    "first-not-below": [("mid + 1", "mid")],
    "quick-power": [("half * half * b", "half * b")],
    "insert": [("j > 0", "j > 1")],
    "towers": [("spare, dest, source", "source, dest, spare")],
    "merge": [("i < mid and ", ""), ("i < mid && ", "")],
    "partition": [("a[p], a[k] = a[k], a[p]", "a[p] = a[k]"), ("a[k] = a[p];", "")],
    "subset-sums": [("n == 0", "n == 0 or total == 0"), ("n == 0", "n == 0 || total == 0")],
    "turned": [("a[-1]", "a[lo]"), ("a[n-1]", "a[lo]")],
}


def test_there_are_twelve_in_each_language():
    names = [f"{name}-{language}" for name in MISTAKES for language in ("python", "c")]
    assert (len(MISTAKES), list(CODE_CHALLENGES)) == (12, names)


@pytest.mark.parametrize("name", CODE_CHALLENGES)
def test_the_model_passes_and_a_typical_mistake_fails_on_a_named_input(name):
    exercise = CODE_CHALLENGES[name]
    model = solution(exercise).answers
    assert finish(grade(exercise, model)).passed
    right, wrong = MISTAKES[name.rpartition("-")[0]][-1 if exercise.language == "c" else 0]
    graded = finish(
        grade(exercise, {gap: text.replace(right, wrong) for gap, text in model.items()})
    )
    assert not graded.passed
    assert graded.miss.inputs
