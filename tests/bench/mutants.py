"""How many wrong programs each way of checking catches, and that the prover is never wrong.

It takes about half an hour of one core, and uses every core that there is.
"""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import chain, islice
from unittest.mock import patch

from tests.bench import Result
from tests.checking.proofs.mutants import mutants, replays
from tests.checking.proofs.programs import PROVED, code_of, failing_run, prove_alone
from webapp.checking.report import OutOfWork
from webapp.checking.trials.paths import Runaway
from webapp.checking.trials.programs import Search

EACH = 85  # mutants of a program, if it has so many


def trials(address):
    """Which kind of trial first finds a counterexample, and whether that is a real run's check."""
    search = Search(address, code_of(address), address.exhibit.bounds)
    breaches = search.explorer.breaches
    kinds = {
        "small": chain(search.small_runs(), search.invented_states()),
        "larger": chain(search.larger_runs(), search.samples.invented_states()),
    }
    for kind, job in kinds.items():
        with suppress(Runaway, OutOfWork):
            next((None for _ in job if breaches), None)
        if breaches:
            return kind, any(check and not path.invented for path, check in breaches.values())
    return None, False


@patch("webapp.checking.proofs.showing.MOST_ROWS", 0)  # Nobody reads them here.
def tally(link):
    counts, wrong = Counter(), []
    for mutant in islice(mutants(link), EACH):
        report, (kind, is_real) = prove_alone(mutant), trials(mutant)
        if report.proved and (is_real or failing_run(mutant)):
            wrong.append(("proved", mutant.program))
        wrong += [("replayed", mutant.program) for each in report.failures if not replays(each)]
        counts.update(
            mutants=1,
            old=kind == "small",
            new=kind is not None,
            prover=bool(report.failures),
            either=bool(kind or report.failures),
            proved=report.proved and not kind,
        )
    return counts, wrong


def run():
    with ProcessPoolExecutor() as pool:
        tallies = list(pool.map(tally, PROVED.values()))
    counts = sum((each for each, _ in tallies), Counter())
    wrong = [each for _, found in tallies for each in found]
    total = counts["mutants"]
    undecided = total - counts["proved"] - counts["either"]
    rest = f"{counts['proved']} are proved right, and {undecided} are neither proved nor caught"
    yield Result("Mutants", total, f"of {len(PROVED)} programs; {rest}", at_least=2_000)
    for kind, title in (("proved", "Proved, though a run fails"), ("replayed", "Not replayed")):
        programs = [text for each, text in wrong if each == kind]
        yield Result(title, len(programs), "\n".join(programs[:3]) or "none", at_most=0)
    caught = (
        f"the small trials catch {counts['old']}, all the trials {counts['new']}, "
        f"the prover alone {counts['prover']}, and the whole check {counts['either']}"
    )
    yield Result("Caught by the prover only", counts["either"] - counts["new"], caught, at_least=1)
