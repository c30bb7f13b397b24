"""The checker: it tries all small inputs and all choices, and reports on each obligation.

case        the values of an exhibit's inputs, one of those within its bounds
obligation  one of the seven things that make a program right, such as `preserved`
path        one way through a program's choices
invented    a state that satisfies a loop's invariant, made up without regard to any run
gap         something that the checker needs and does not have, such as a measure
"""

from dataclasses import replace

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
    address = replace(address, me=(), choices=(), choose=None, seed=0)
    if address.exhibit.run_class:
        return check_traced(address)
    bounds, world = address.exhibit.bounds or AS_GIVEN, address.exhibit.plan(address).world()
    if isinstance(world, Interpreter):
        return check_program(address, world.code, bounds)
    return check_stepper(address, bounds)
