"""Fills the holes of a skeleton. Each answer is read alone, so it can be nothing but its hole."""

import re
from collections.abc import Mapping

from webapp.engine.derivation import Hole, Skeleton
from webapp.engine.errors import BadInput
from webapp.engine.words import listed
from webapp.language.reading import syntax as tree
from webapp.language.reading.parser import parse, parse_expression
from webapp.language.reading.syntax import Place, ProgramError
from webapp.language.showing.page import Page
from webapp.language.showing.printer import show

MARK = re.compile(r"⟦([\w-]+)⟧")


def read_answer(hole: Hole, text: str) -> str:
    """The answer, typeset on one line. Raises BadInput for the hole."""
    if not text.strip():
        raise BadInput(hole.name, "This is still empty.")
    try:
        if hole.kind == "expression":
            return show(parse_expression(text))
        return _statements(hole, parse(text)) if hole.kind == "statements" else _command(hole, text)
    except ProgramError as error:
        raise BadInput(hole.name, error.problem) from None


def _command(hole: Hole, text: str) -> str:
    wanted = BadInput(hole.name, "Write one guarded command: a guard, then →, then what to do.")
    if "→" not in text and ">" not in text and "⟶" not in text:
        raise wanted
    match program := parse(f"if {text}\nfi"):
        case tree.Program((), (tree.If((_,)),)):
            return _statements(hole, program).removeprefix("if ").removesuffix(" fi")
    raise wanted


def _statements(hole: Hole, program: tree.Program) -> str:
    nodes = list(tree.walk(*program.body))
    if program.declarations or any(
        isinstance(n, tree.Do | tree.Assert | tree.Print) for n in nodes
    ):
        raise BadInput(hole.name, "A loop, an assertion, a print or a declaration cannot go here.")
    changed = [target.name for n in nodes if isinstance(n, tree.Assign) for target in n.targets]
    changed += [n.name for n in nodes if isinstance(n, tree.Choose)]
    changed += [n.call.name for n in nodes if isinstance(n, tree.Invoke)]
    if other := next((name for name in changed if name not in hole.changes), None):
        variables = listed([name for name in hole.changes if name != "swap"], "and")
        may = f"assign to {variables}" + (", and swap" if "swap" in hole.changes else "")
        raise BadInput(hole.name, f"Here you may only {may}. That leaves out {other}.")
    return " ".join(str(Page(tree.Program((), program.body or (tree.Skip(),)))).split())


def fill(skeleton: Skeleton, answers: Mapping[str, str]) -> str:
    """The program with these answers, already read, and the model's in the other holes."""
    texts = {hole.name: hole.model for hole in skeleton.holes} | dict(answers)
    return MARK.sub(lambda mark: texts[mark[1]], skeleton.text)


def hole_at(skeleton: Skeleton, answers: Mapping[str, str], at: Place) -> str | None:
    """The hole in which a place in the filled program lies, or after which it comes on its line."""
    found = None
    for mark in MARK.finditer(skeleton.text):
        before = fill(Skeleton(skeleton.text[: mark.start()], skeleton.holes), answers).split("\n")
        if len(before) == at.line and (found is None or len(before[-1]) < at.column):
            found = mark[1]
    return found


def pose(skeleton: Skeleton) -> dict[str, object]:
    """For a page, with no answer in it. The odd parts of each line are the names of holes."""
    return {
        "lines": [MARK.split(line) for line in skeleton.text.splitlines()],
        "holes": [{"name": h.name, "label": h.label, "start": h.start} for h in skeleton.holes],
    }
