"""The programs that should be proved, and the prover on its own, with no trials to hide behind."""

from dataclasses import replace
from itertools import chain, islice
from random import Random

from webapp import checking
from webapp.checking.report import report
from webapp.checking.trials.larger import constants
from webapp.checking.trials.programs import applicable, missing
from webapp.engine.errors import BadInput
from webapp.engine.jobs import finish
from webapp.engine.run import Run
from webapp.engine.views.extent import FIRST_FAILURE
from webapp.exhibits.programs import program
from webapp.teaching.challenges import CHALLENGES, solution

PROVED = {
    **{name: f"/{name}" for name in ("pebbles", "flag", "search", "ninety-one")},
    "search with any k": "/search?pick=any",
    **{name: program.link(name) for name in program.TITLES},
    **{f"challenge {name}": solution(each).link for name, each in CHALLENGES.items()},
}


def code_of(address):
    return address.exhibit.plan(address).world().code


def prove_alone(address):
    """As if the trials had found nothing wrong."""
    code = code_of(address)
    tried = report("nothing", [], missing(code), applicable(code), finished=True)
    tried.proving = True
    return finish(checking.prove(address, tried))


def failing_run(address, count=30):
    """A link to a run that meets the precondition and fails, if a seeded search finds one."""
    bounds, random = address.exhibit.bounds, Random(0)
    small = list(islice(bounds.cases(), 300))
    larger = list(islice(bounds.larger(constants(code_of(address))), 300))
    samples = (random.sample(cases, min(count, len(cases))) for cases in (small, larger))
    for seed, case in enumerate(chain([{}], small[:count], *samples)):
        try:
            run = Run(
                replace(address, inputs={**address.inputs, **case}, choose="random", seed=seed)
            )
        except BadInput:
            continue
        run.plan = replace(run.plan, limit=1_000)
        broken = finish(run.seek(FIRST_FAILURE)).record.broken
        if broken and not any(check.role == "precondition" for check in broken):
            return run.address.link
    return None
