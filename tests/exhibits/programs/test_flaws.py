"""Each flaw of a program fails the check that it should, and no right program fails any."""

import pytest

from tests.runs import false_checks, first_failure, frame_of
from webapp.exhibits import open_run, programs

FIRST_FAILURES = {
    ("ninety-one", "distance"): ("|n−91| falls", "rises from 9 to 20"),
    ("ninety-one", "add-ten"): ("m(n) falls", "rises from 3 to 4"),
    ("pebbles", "no-guard"): ("0 ≤ r ≤ b ≤ N", "r = 6, b = 4"),
    ("pebbles", "blue-b"): ("the next step exists", "no bucket 12"),
    ("flag", "advance"): ("∀i : r ≤ i < w : white.i", "At i = 2"),
    ("flag", "one-short"): ("∀i : r ≤ i < b : white.i", "At i = 8"),
    ("search", "k-plus-one"): ("f(i) ≤ 0", "f(5) = 3"),
    ("search", "i-below-j"): ("j−i falls", "stays at 1"),
}


@pytest.mark.parametrize(
    ("name", "flaw"),
    [
        pytest.param(exhibit.name, flaw, id=flaw.name)
        for exhibit in programs.EXHIBITS
        for flaw in exhibit.flaws
    ],
)
def test_a_flaw_first_fails_the_check_that_it_should_and_names_a_witness(name, flaw):
    formula, witness = FIRST_FAILURES[name, flaw.name]
    frame = first_failure(open_run(flaw.link))
    failed = false_checks(frame)[0]
    assert failed.formula == formula and witness in failed.witness


@pytest.mark.parametrize("exhibit", programs.EXHIBITS, ids=lambda exhibit: exhibit.name)
def test_no_preset_fails_a_check_unless_its_precondition_is_false(exhibit):
    for preset in exhibit.presets:
        last = open_run(preset.link).last_frame()
        assert last.end.reason == "done" and last.counters["printed"] == 1
        assert (last.counters["failures"] > 0) == (preset.title == "False precondition")


@pytest.mark.parametrize(
    ("link", "said", "unsaid"),
    [
        ("/flag?row=BR", "w stays to look", "without looking"),
        ("/flag?row=BR&flaw=advance", "without looking", "w stays to look"),
        ("/pebbles?row=BB&flaw=no-guard", "Nothing asks whether", "have not met"),
        ("/search?pick=left&flaw=k-plus-one", "as a linear search does", "in the middle"),
    ],
)
def test_a_named_part_has_its_own_sentence_until_a_flaw_replaces_it(link, said, unsaid):
    sentences = " ".join(frame_of(f"{link}&step={step}").say for step in range(6))
    assert said in sentences and unsaid not in sentences
