"""Reads a program once, and says what is known of it without a run."""

import re
from typing import NamedTuple

from pycparser import c_ast, c_generator

from webapp.code.annotations import Annotations, read_annotations
from webapp.code.c import types
from webapp.code.c.compiling.context import Undeclared
from webapp.code.c.compiling.program import Program, compile_program
from webapp.code.c.compiling.symbols import Routine
from webapp.code.c.reading.parser import Node, place, walk
from webapp.code.c.showing.judging import Clauses, bind
from webapp.code.c.types import Array, Floating, Pointer, Type
from webapp.code.language import Function, Invocation, Outline, Problem
from webapp.engine import limits
from webapp.engine.running.caches import cached
from webapp.language.reading.syntax import ProgramError

_BYTES_FOR_LINE = 700  # of the translation, with its share of the tree
_PIECE = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|//.*|/\*(?s:.*?)\*/|(?s:.)""")


class Prepared(NamedTuple):
    program: Program
    clauses: Clauses
    warnings: list[Problem]
    call_line: int


def prepare(invocation: Invocation) -> Prepared:
    """Raises ProgramError."""
    kinds = {
        name: tuple if isinstance(v, list) else type(v) for name, v in invocation.inputs.items()
    }
    return _prepared(
        invocation.text, invocation.call, tuple(sorted(kinds.items())), invocation.watched
    )


@cached(limits.LARGE_CACHE_BYTES, lambda it, *_: _BYTES_FOR_LINE * len(it.program.sites))
def _prepared(
    text: str, call: str | None, kinds: tuple[tuple[str, type], ...], watched: bool
) -> Prepared:
    notes = read_annotations(text, "c")
    call = notes.call if call is None else call
    program = compile_program(text, notes, call, dict(kinds), watched)
    return Prepared(program, *bind(program, notes.clauses, dict(kinds)), notes.call_line)


def read(text: str) -> Outline:
    notes = read_annotations(text, "c")
    invocation = Invocation(text, inputs={each.name: each.default for each in notes.inputs})
    try:
        return _outline(prepare(invocation))
    except ProgramError as mistake:
        if notes.call is None:
            return Outline(Problem(*mistake.at, mistake.problem))
        return _without_call(invocation, notes, mistake)


def _without_call(invocation: Invocation, notes: Annotations, in_call: ProgramError) -> Outline:
    try:
        outline = _outline(prepare(Invocation(invocation.text, call="", inputs=invocation.inputs)))
    except ProgramError as mistake:
        return Outline(Problem(*mistake.at, mistake.problem))
    outline.stops = sorted({*outline.stops, notes.call_line})
    if not isinstance(in_call, Undeclared):  # It may name an input that an exhibit gives.
        outline.error = Problem(notes.call_line, 1, in_call.problem)
    return outline


def _outline(prepared: Prepared) -> Outline:
    program, survey = prepared.program, prepared.program.survey
    calls = {prepared.call_line} if program.result and prepared.call_line else set()
    return Outline(
        warnings=prepared.warnings,
        functions=[_function(program, routine) for routine in _helpers_first(program)],
        loops=survey.loops,
        stops=sorted(survey.stops | calls),
        actions=sorted(survey.actions),
        asserts={
            place(it).line: as_typed(program, it, "assert", it.args.exprs[0])
            for it in program.asserts
        },
        idle=program.main is None,
    )


def as_typed(program: Program, node: Node, keyword: str, part: Node) -> str:
    """What stands in the brackets after a keyword, or if that is unclear, the `part`."""
    lines = program.text.split("\n")[place(node).line - 1 :]
    openings = list(re.finditer(rf"\b{keyword}\s*\(", lines[0] if lines else ""))
    if len(openings) == 1:
        text, depth = "", 1
        for piece in _PIECE.finditer("\n".join(lines), openings[0].end()):
            depth += (piece[0] == "(") - (piece[0] == ")")
            if not depth:
                parts = text.split(";") if keyword == "for" else ["", text, ""]
                if len(parts) == 3:
                    return re.sub(r"\s*\n\s*", " ", parts[1].strip())
                break
            text += "" if piece[0].startswith(("//", "/*")) else piece[0]
    return str(c_generator.CGenerator(reduce_parentheses=True).visit(part))


def _helpers_first(program: Program) -> list[Routine]:
    """The last function is the one that is offered for a call, so no other should use it."""
    used = {
        part.name
        for routine in program.routines
        for part in walk(routine.definition)
        if isinstance(part, c_ast.ID) and part.name != routine.name
    }
    return sorted(program.routines, key=lambda routine: routine.name not in used)


def _function(program: Program, routine: Routine) -> Function:
    node: Node = routine.definition
    parameters = [types.spell(each.type, each.name) for each in routine.parameters]
    arguments = _examples(routine)
    example = "" if None in arguments else f"{routine.name}({', '.join(map(str, arguments))})"
    return Function(
        routine.name, place(node.decl).line, program.survey.last_line(node), parameters, example
    )


def _examples(routine: Routine) -> list[str | None]:
    """After an array come its length and then indices, as they usually do."""
    examples: list[str | None] = []
    letters, has_array = iter("ACB" * len(routine.parameters)), False
    for parameter in routine.parameters:
        type, name = parameter.type, parameter.name.lower()
        if isinstance(type, Pointer):
            examples.append(_array_example(type.target))
            has_array = True
        elif type == types.CHAR:
            examples.append(f"'{next(letters)}'")
        elif type == types.BOOL or isinstance(type, Floating):
            examples.append("true" if type == types.BOOL else "2.5")
        elif not types.is_number(type):
            examples.append(None)
        elif not has_array:
            examples.append(
                "4" if any(isinstance(p.type, Pointer) for p in routine.parameters) else "3"
            )
        elif re.search(r"^[nm]$|len|size|count|num", name):
            examples.append("4")
        else:
            examples.append("3" if re.search(r"^[jr]$|hi|last|end|right", name) else "0")
    return examples


def _array_example(element: Type) -> str | None:
    if element == types.CHAR:
        return '"abcd"'
    if types.is_number(element):
        return "[3, 1, 4, 2]"
    return None if isinstance(element, Array) else "NULL"
