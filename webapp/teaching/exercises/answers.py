"""Putting answers in Python or C into their gaps, and refusing any that cannot stand there."""

import ast
import re
from collections.abc import Mapping
from textwrap import dedent, indent

from webapp.code import languages
from webapp.code.annotations import Annotations, read_annotations
from webapp.engine import limits
from webapp.engine.derivation import Hole, Skeleton
from webapp.engine.errors import BadInput
from webapp.language.reading.holes import MARK, fill, hole_at
from webapp.language.reading.syntax import Place
from webapp.language.reading.tokens import plain_lines
from webapp.teaching.exercises.exercise import Exercise

SPACES = str.maketrans({"\xa0": " ", "\u202f": " ", "\u200b": "", "\ufeff": "", "−": "-"})
CURLY_QUOTES = str.maketrans("“”‘’", "\"\"''")
STATES = re.compile(r"(?:#|//|/\*)\s*(?:invariant|ensures)\s*:\s*$", re.I)
NO_VARIABLE = re.compile(r"(?:[\W\d]|\b(?:true|false|not|and|or)\b)*", re.I)


def read_code(hole: Hole, text: str, language: str) -> str:
    """The answer with no indentation of its own, and with what a phone or a PDF did undone."""
    text = plain_lines(text).translate(SPACES)
    if not re.search("[\"']", text):
        text = text.translate(CURLY_QUOTES)
    lines = [line.rstrip() for line in text.split("\n")]
    if not any(lines):
        raise BadInput(hole.name, "This is still empty.")
    if hole.kind != "lines":
        return " ".join(line.strip() for line in lines if line)
    spaced = re.sub(r"(?m)^[ \t]+", lambda start: start[0].expandtabs(4), "\n".join(lines))
    whole = dedent(spaced).strip("\n")
    # A selection that is copied often begins part of the way into its first line.
    first, _, rest = whole.partition("\n")
    realigned = f"{first.lstrip()}\n{dedent(rest)}".rstrip()
    is_python = language == "python"
    return realigned if is_python and not parses(whole) and parses(realigned) else whole


def parses(code: str) -> bool:
    try:
        ast.parse("if 1:\n" + indent(code, " ") + "\n pass")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return not code.startswith(" ")


def gap_lines(skeleton: Skeleton, answers: Mapping[str, str]) -> dict[int, str]:
    """The gap on each line of the filled program that has one."""
    texts = {hole.name: hole.model for hole in skeleton.holes} | dict(answers)
    lines, added = dict[int, str](), 0
    for mark in MARK.finditer(skeleton.text):
        first = skeleton.text.count("\n", 0, mark.start()) + 1 + added
        added += (more := texts[mark[1]].count("\n"))
        lines |= dict.fromkeys(range(first, first + more + 1), mark[1])
    return lines


def vet(exercise: Exercise, answers: Mapping[str, str]) -> None:
    """Raises BadInput, for the gap at fault. An answer may not change how it is to be checked."""
    language, skeleton = exercise.language, exercise.skeleton
    program, gaps = fill(skeleton, answers), gap_lines(skeleton, answers)

    def blamed(line: int) -> str:
        return gaps[max((each for each in gaps if each <= line), default=min(gaps))]

    def refusal(gap: str, line: int, message: str) -> BadInput:
        own = [each for each, name in gaps.items() if name == gap]
        where = f"Line {line - own[0] + 1} of your answer: " if line in own and own[1:] else ""
        return BadInput(gap, where + message)

    if len(program.encode()) > limits.PROGRAM_BYTES:
        most = f"{limits.PROGRAM_BYTES:,} bytes"
        raise BadInput(blamed(0), f"With this answer, the program has more than {most}.")
    outline = languages.read(language, program)
    if error := outline.error:
        gap = hole_at(skeleton, answers, Place(error.line, error.column)) or blamed(error.line)
        raise refusal(gap, error.line, error.message)
    usual = {warning.message for warning in languages.read(language, exercise.model).warnings}
    theirs, ours = (read_annotations(text, language) for text in (program, exercise.model))
    clauses = {clause.line for clause in theirs.clauses}
    for warning in outline.warnings:
        if warning.line in clauses and (warning.line in gaps or warning.message not in usual):
            message = warning.message.removesuffix(" This comment is ignored.")
            raise refusal(blamed(warning.line), warning.line, message)
    if how_run(theirs) != how_run(ours):
        message = "An answer cannot have an input, call: or stdin: comment of its own."
        raise BadInput(blamed(0), message)
    for mark in MARK.finditer(skeleton.text):
        if STATES.search(skeleton.text, 0, mark.start()) and NO_VARIABLE.fullmatch(
            answers[mark[1]]
        ):
            raise BadInput(mark[1], "This says nothing about the program’s variables.")


def how_run(notes: Annotations) -> object:
    inputs = [(each.name, each.default, each.values, each.lengths) for each in notes.inputs]
    return inputs, notes.call, notes.stdin
