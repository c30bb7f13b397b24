"""Programs that differ from a proved one by one slip."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from tests.checking.proofs.programs import code_of
from tests.runs import false_checks, frame_of
from webapp.engine.errors import BadInput
from webapp.engine.link import Link
from webapp.exhibits import EXHIBITS, read_link
from webapp.language.reading import syntax as tree
from webapp.language.showing.page import Page

OTHERS = {
    "+": ["−"], "−": ["+"], "×": ["+"], "÷": ["×", "mod"], "mod": ["÷"], "^": ["×"],
    "∧": ["∨"], "∨": ["∧"], "∀": ["∃"], "∃": ["∀"], "Σ": ["Π"], "⇑": ["⇓"],
    "<": ["≤", ">", "≠"], "≤": ["<", "≥", "="], ">": ["≥", "<"], "≥": [">", "≤"],
    "=": ["≠", "≤"], "≠": ["=", "<"],
    "even": ["odd"], "odd": ["even"], "max": ["min"], "red": ["blue"], "blue": ["red"],
}  # fmt: skip
ONE, FAR = tree.Number(1), tree.Number(1000)


def slips(node):
    """What might stand in place of the node itself."""
    match node:
        case tree.Number(value):
            yield from (tree.Number(value + 1), tree.Number(value - 1))
        case tree.Truth(value):
            yield tree.Truth(not value)
        case tree.Name():
            yield from (tree.Binary(operator, node, ONE) for operator in "+−")
            yield tree.Apply("min", (node, FAR))  # which no small input can tell from the original
        case tree.Binary(operator) | tree.Quantifier(operator):
            yield from (replace(node, operator=other) for other in OTHERS.get(operator, ()))
        case tree.Apply(name):
            yield from (replace(node, name=other) for other in OTHERS.get(name, ()))
        case tree.Chain(_, operators):
            for n, operator in enumerate(operators):
                for other in OTHERS[operator]:
                    yield replace(node, operators=(*operators[:n], other, *operators[n + 1 :]))
        case tree.Assign() | tree.Invoke():
            yield tree.Skip()


def variants(node):
    """With a slip anywhere in it, or with one of several clauses or commands dropped."""
    yield from slips(node)
    for field, value in vars(node).items():
        if isinstance(value, tree.Node):
            yield from (replace(node, **{field: new}) for new in variants(value))
        elif type(value) is tuple and field != "targets":
            for n, item in enumerate(value):
                news = [(new,) for new in variants(item)] if isinstance(item, tree.Node) else []
                is_spare = isinstance(item, tree.Clause | tree.Command) and len(value) > 1
                for new in news + [()] * (is_spare or isinstance(item, tree.Assert)):
                    yield replace(node, **{field: (*value[:n], *new, *value[n + 1 :])})


def mutants(link, seed=0):
    """Those that are programs, as addresses, in a seeded order."""
    address = read_link(link).address
    programs = list(variants(replace(code_of(address).program, comments=())))
    Random(seed).shuffle(programs)
    for program in programs:
        with suppress(BadInput):
            mutant = Link.read(EXHIBITS[address.exhibit.name], [], str(Page(program))).address
            code_of(mutant)
            yield mutant


def replays(failure):
    """A real run shows the failure at its link. An invented state meets the invariant."""
    if failure.link:
        frame = frame_of(failure.link)
        return frame == failure.frame and bool(false_checks(frame))
    return all(check.holds for check in failure.frame.checks if check.role == "invariant")
