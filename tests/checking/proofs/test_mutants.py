from itertools import islice

import pytest
from hypothesis import given, settings

from tests.checking.proofs.mutants import mutants, replays
from tests.checking.proofs.programs import PROVED, failing_run, prove_alone
from tests.language.programs import PROGRAMS, address
from webapp.checking.proofs.proving import BEYOND
from webapp.engine import limits
from webapp.exhibits import read_link

each_program = pytest.mark.parametrize("link", PROVED.values(), ids=PROVED)


@each_program
def test_the_exhibits_the_examples_and_the_model_answers_are_proved(link):
    report = prove_alone(read_link(link).address)
    assert (report.proved, report.hints) == (True, [])
    assert {row.strength for row in report.rows} == {"proved"}


@each_program
def test_no_mutant_is_proved_while_a_run_fails_and_every_counterexample_replays(link, monkeypatch):
    monkeypatch.setattr(limits, "PROOF_WORK", 300_000)
    for mutant in islice(mutants(link), 2):
        report = prove_alone(mutant)
        assert not (report.proved and failing_run(mutant, count=10)), mutant.program
        assert all(map(replays, report.failures)), mutant.program


@settings(max_examples=15)
@given(PROGRAMS)
def test_the_same_holds_of_any_program(text):
    report = prove_alone(address(text))
    assert not (report.proved and failing_run(address(text), count=10))
    assert all(map(replays, report.failures)) and BEYOND not in report.hints
