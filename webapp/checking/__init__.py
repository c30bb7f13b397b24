"""The checker: it tries many inputs and all choices, and then proves what it can for every input.

case        the values of an exhibit's inputs, one of those within its bounds
obligation  one of the seven things that make a program right, such as `preserved`
path        one way through a program's choices
invented    a state that satisfies a loop's invariant, made up without regard to any run
gap         something that the checker needs and does not have, such as a measure
row         what one way through a program must show, for one obligation
"""

from dataclasses import replace

from webapp.checking.offers import with_offer
from webapp.checking.report import Report
from webapp.checking.trials.programs import check_program
from webapp.checking.trials.steppers import check_stepper
from webapp.checking.trials.traced import check_traced
from webapp.engine.address import Address
from webapp.engine.exhibit import Bounds
from webapp.engine.jobs import Job
from webapp.language.running.interpreter import Interpreter

AS_GIVEN = Bounds("the inputs given", lambda: [{}])


def check(address: Address) -> Job[Report]:
    """Its progress is a percentage. Inputs that the bounds do not vary stay as they are."""
    return (yield from prove(address, (yield from try_out(address))))


def try_out(address: Address) -> Job[Report]:
    """The first half of a check. Its report is `proving` if the second could add to it."""
    address = _without_choices(address)
    if address.exhibit.run_class:
        return (yield from check_traced(address))
    bounds, world = address.exhibit.bounds or AS_GIVEN, address.exhibit.plan(address).world()
    if not isinstance(world, Interpreter):
        return (yield from check_stepper(address, bounds))
    report = _with_offers(address, (yield from check_program(address, world.code, bounds)))
    report.proving = True
    return report


def prove(address: Address, tried: Report) -> Job[Report]:
    """The second half. It leaves the first one's report as it is."""
    if not tried.proving:
        return tried
    # The solver is slow to load, and most processes never need it.
    from webapp.checking.proofs.proving import prove_program

    address = _without_choices(address)
    world = address.exhibit.plan(address).world()
    assert isinstance(world, Interpreter)
    return _with_offers(address, (yield from prove_program(address, world.code, tried.final())))


def _without_choices(address: Address) -> Address:
    return replace(address, me=(), choices=(), choose=None, seed=0)


def _with_offers(address: Address, report: Report) -> Report:
    if report.failures and (text := address.exhibit.plan(address).source):
        report.failures = [with_offer(each, address, text) for each in report.failures]
    return report
