import pytest
from hypothesis import given, settings

from tests.checking.proofs.mutants import mutants, replays
from tests.checking.proofs.programs import PROVED, failing_run, prove_alone
from tests.language.programs import PROGRAMS, address
from webapp.checking.proofs import replaying
from webapp.checking.proofs.proving import BEYOND
from webapp.engine import limits


@pytest.fixture(scope="module", autouse=True)
def impatient():
    """For wrong programs, on which more work would only take longer to come to nothing."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(limits, "PROOF_WORK", 100_000)
        patch.setattr(replaying, "RUN_WORK", 5_000)
        yield


def expect_sound(program):
    report = prove_alone(program)
    assert not (report.proved and failing_run(program, count=10)), program.program
    assert all(map(replays, report.failures)) and BEYOND not in report.hints, program.program


@pytest.mark.parametrize("link", PROVED.values(), ids=PROVED)
def test_no_mutant_is_proved_while_a_run_fails_and_every_counterexample_replays(link):
    """The benchmark goes on through the same seeded order, for thousands more."""
    expect_sound(next(mutants(link)))


@settings(max_examples=6)
@given(PROGRAMS)
def test_the_same_holds_of_any_program(text):
    expect_sound(address(text))
