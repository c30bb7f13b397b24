"""Fills the holes of a skeleton. Each answer is read alone, so it can be nothing but its hole."""

import re
from collections.abc import Collection, Mapping

from webapp.engine.derivation import Hole, Skeleton
from webapp.engine.errors import BadInput
from webapp.engine.words import listed
from webapp.language.reading import syntax as tree
from webapp.language.reading.parser import parse, parse_expression
from webapp.language.reading.syntax import Place, ProgramError
from webapp.language.showing.page import Page
from webapp.language.showing.printer import show

MARK = re.compile(r"⟦([\w-]+)⟧")


def read_answer(hole: Hole, text: str, keeps: Collection[str] | None = None) -> str:
    """The answer, typeset. Raises BadInput for the hole.

    It may assign to the hole's `changes`, or if `keeps` is given, to anything but those.
    """
    if not text.strip():
        raise BadInput(hole.name, "This is still empty.")
    try:
        if hole.kind == "expression":
            return show(parse_expression(text))
        if hole.kind == "command":
            return _command(hole, text, keeps)
        return _statements(hole, parse(text), keeps)
    except ProgramError as error:
        raise BadInput(hole.name, error.problem) from None


def _command(hole: Hole, text: str, keeps: Collection[str] | None) -> str:
    wanted = BadInput(hole.name, "Write one guarded command: a guard, then →, then what to do.")
    if "→" not in text and ">" not in text and "⟶" not in text:
        raise wanted
    match program := parse(f"if {text}\nfi"):
        case tree.Program((), (tree.If((_,)),)):
            return _statements(hole, program, keeps).removeprefix("if ").removesuffix(" fi")
    raise wanted


def _statements(hole: Hole, program: tree.Program, keeps: Collection[str] | None) -> str:
    nodes, is_long = list(tree.walk(*program.body)), hole.kind == "lines"
    if is_long and (program.declarations or program.variables):
        raise BadInput(hole.name, "A declaration cannot go here.")
    # At the start of a program or a procedure, it would be assumed and not checked.
    if is_long and program.body and isinstance(program.body[0], tree.Assert):
        raise BadInput(hole.name, "An answer cannot begin with an assertion.")
    if not is_long and (
        program.declarations
        or any(isinstance(n, tree.Do | tree.Assert | tree.Print) for n in nodes)
    ):
        raise BadInput(hole.name, "A loop, an assertion, a print or a declaration cannot go here.")
    for name in changed_by(program):
        if keeps is not None and name in keeps:
            what = "swap" if name == "swap" else f"change {name}"
            raise BadInput(hole.name, f"Here you may not {what}.")
        if keeps is None and name not in hole.changes:
            variables = listed([each for each in hole.changes if each != "swap"], "and")
            may = f"assign to {variables}" + (", and swap" if "swap" in hole.changes else "")
            raise BadInput(hole.name, f"Here you may only {may}. That leaves out {name}.")
    typeset = str(Page(tree.Program((), program.body or (tree.Skip(),))))
    return typeset.rstrip() if is_long else " ".join(typeset.split())


def changed_by(program: tree.Program) -> list[str]:
    """The variables that it assigns, and the procedures that it calls as statements."""
    nodes = list(tree.walk(program))
    changed = [target.name for n in nodes if isinstance(n, tree.Assign) for target in n.targets]
    changed += [n.name for n in nodes if isinstance(n, tree.Choose)]
    return changed + [n.call.name for n in nodes if isinstance(n, tree.Invoke)]


def fill(skeleton: Skeleton, answers: Mapping[str, str]) -> str:
    """The program with these answers, already read, and the model's in the other holes.

    An answer's later lines are indented as far as its first.
    """
    texts = {hole.name: hole.model for hole in skeleton.holes} | dict(answers)

    def indented(mark: re.Match[str]) -> str:
        before = skeleton.text[skeleton.text.rfind("\n", 0, mark.start()) + 1 : mark.start()]
        return re.sub(r"\n(?=.)", "\n" + re.sub(r"\S", " ", before), texts[mark[1]])

    return MARK.sub(indented, skeleton.text)


def hole_at(skeleton: Skeleton, answers: Mapping[str, str], at: Place) -> str | None:
    """The hole in which a place in the filled program lies, or after which it comes on its line."""

    def lines_to(end: int) -> list[str]:
        return fill(Skeleton(skeleton.text[:end], skeleton.holes), answers).split("\n")

    found = None
    for mark in MARK.finditer(skeleton.text):
        before, last = lines_to(mark.start()), len(lines_to(mark.end()))
        is_after = len(before) < at.line or len(before[-1]) < at.column
        if len(before) <= at.line <= last and (found is None or is_after):
            found = mark[1]
    return found


def pose(skeleton: Skeleton) -> dict[str, object]:
    """For a page, with no answer in it. The odd parts of each line are the names of holes."""
    return {
        "lines": [MARK.split(line) for line in skeleton.text.splitlines()],
        "holes": [
            {"name": h.name, "label": h.label, "start": h.start, "long": h.kind == "lines"}
            for h in skeleton.holes
        ],
    }
