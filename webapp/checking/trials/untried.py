"""The parts of a program that no real run exercised. A check has nothing to say for them."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice, product

from webapp.checking.report import Gap, Obligation
from webapp.checking.trials.values import small_first
from webapp.language.compiling.body import Body
from webapp.language.compiling.claim import false_among
from webapp.language.compiling.compiler import Code
from webapp.language.kinds import NUMBER
from webapp.language.reading import syntax as tree
from webapp.language.reading.syntax import free
from webapp.language.running.instructions import Branch
from webapp.language.running.machine import Move
from webapp.language.running.store import OverLimit, Store

_ARGUMENTS, _MOST_CALLS = small_first(range(-9, 10)), 400


def untried(code: Code, taken: Collection[Move]) -> Iterator[Gap]:
    """Only the outermost is named: nothing inside an uncalled procedure was run either."""
    for body in code.bodies:
        if body is not code.main and body.entry not in taken:
            yield _never_called(body)
        branches = (move.to for move in body.moves if move.happening == "choice")
        for branch in branches:
            if isinstance(branch, Branch) and any(m in taken for m in (*branch.moves, branch.exit)):
                yield from _of_guards(body, branch, taken)


def _of_guards(body: Body, branch: Branch, taken: Collection[Move]) -> Iterator[Gap]:
    assert isinstance(branch.node, tree.If | tree.Do)
    looped = any(node is branch.node for loop in body.loops for node in tree.walk(loop.node))
    affected: tuple[Obligation, ...] = ("preserved", "decreases") if looped else ("assertion",)
    for move, command in zip(branch.moves, branch.node.commands, strict=True):
        if move not in taken:
            message = f"The guard {move.text} was never true, so its command was never run."
            yield Gap((*affected, "defined"), message, move.line, command.at, untried=True)
    if branch.exit and branch.exit not in taken:
        message = "This loop was never left, so no run reached what follows it."
        yield Gap(("sufficient", "assertion"), message, branch.line, branch.node.at, untried=True)


def _never_called(body: Body) -> Gap:
    """A proof does not mend this: a contract that no call can meet is proved for nothing."""
    message = f"{body.entry.text} was never called, so it was never run."
    if _precondition_is_unmet(body):
        message += " No small arguments even meet its precondition."
    affected: list[Obligation] = ["assertion", "defined"]
    affected += ["initially", "preserved", "sufficient"] if body.loops else []
    affected += ["decreases", "bounded"] if body.loops or body.entry.size else []
    return Gap(tuple(affected), message, body.entry.line, body.node.at)


def _precondition_is_unmet(body: Body) -> bool:
    """Known only if it speaks of nothing but parameters that are numbers."""
    names = {name for claim in body.entry.claims for name in free(claim.compiled.node)}
    inner, store = body.scope.inner, Store({})
    if not all(name in inner and inner[name].kind.settled is NUMBER for name in names):
        return False
    calls = list(islice(product(_ARGUMENTS, repeat=len(names)), _MOST_CALLS))
    with suppress(OverLimit):
        for arguments in calls:
            store.locals = dict(zip(names, arguments, strict=True))
            if not false_among(body.entry.claims, store):
                return False
        return len(calls) < _MOST_CALLS
    return False
