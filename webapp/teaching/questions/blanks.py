"""The arguments that a student fills in, each a formula or a name, and the text around them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from itertools import takewhile
from typing import Any, TypeAlias

from msgspec import Struct

from webapp.engine.errors import BadInput, quote
from webapp.engine.inputs import find_word, tidy
from webapp.engine.listing import Listing
from webapp.engine.words import listed
from webapp.language.compiling.formula import QUICK_WORK, Formula
from webapp.language.compiling.scope import BUILT_IN, Scope, Variable
from webapp.language.kinds import NUMBER, kind_of
from webapp.language.reading import syntax as tree
from webapp.language.reading.parser import parse, parse_expression
from webapp.language.reading.syntax import ProgramError
from webapp.language.running.store import OverLimit, Store, Undefined
from webapp.language.showing.page import Page
from webapp.language.showing.printer import show

LONGEST = 100

# From the caller's variables, as they are when the call is made, to the argument.
Filling: TypeAlias = Callable[[Mapping[str, Any]], Any]


class Blank(Struct):
    names: list[str] | None = None  # to pick from; with none, a formula is typed


def blanked_routine(listing: Listing, source: str | None, line: int) -> list[str]:
    """The routine that starts at a line, with "…" for the arguments of the calls that it makes."""
    if source is None:
        head, *rest = listing.blanked[line - 1 :]
        return [head, *takewhile(lambda text: text.startswith((" ", "}")), rest)]
    program = parse(source)
    names = {node.name for node in program.declarations if isinstance(node, tree.Procedure)}
    program = without_arguments(program, names)
    page = Page(program, words=False)
    [routine] = (node for node in program.declarations if page.line(node) == line)
    return [re.sub("…+", "…", text) for text in page.lines[line - 1 : page.last_line(routine)]]


def without_arguments(node: Any, procedures: set[str]) -> Any:
    """The dots are as wide as what they hide, so that the program is laid out on the same lines."""
    if type(node) is tuple:
        return tuple(without_arguments(item, procedures) for item in node)
    if not isinstance(node, tree.Node):
        return node
    if isinstance(node, tree.Apply) and node.name in procedures and node.arguments:
        width = len(", ".join(map(show, node.arguments)))
        return replace(node, arguments=(tree.Name("…" * width),))
    parts = {f.name: without_arguments(getattr(node, f.name), procedures) for f in fields(node)}
    return replace(node, **parts)


def blank_for(value: object, variables: Mapping[str, Any]) -> Blank | None:
    if type(value) is int:
        return Blank()
    if isinstance(value, str) and value in variables.values():
        return Blank([name for name, known in variables.items() if isinstance(known, str)])
    return None


def read_filling(field: str, text: str, blank: Blank, variables: Mapping[str, Any]) -> Filling:
    if not tidy(text):
        raise BadInput(field, "Fill in this argument.")
    if blank.names is None:
        return read_formula(field, text, variables)
    name = find_word(text, blank.names)
    if name is None:
        raise BadInput(field, f"This must be {listed(blank.names)}, not {quote(text)}.")
    return lambda known: known[name]


def read_formula(field: str, text: str, variables: Mapping[str, Any]) -> Filling:
    if len(text) > LONGEST:
        raise BadInput(field, f"An argument may have at most {LONGEST} characters.")
    names = {
        name: Variable("variables", name, kind_of(value))
        for name, value in variables.items()
        if not isinstance(value, str)
    }
    try:
        formula = Formula(parse_expression(text), Scope(names, BUILT_IN), NUMBER)
    except ProgramError as error:
        raise BadInput(field, error.problem) from None

    def fill(known: Mapping[str, Any]) -> Any:
        try:
            return formula.value(Store(known, QUICK_WORK))
        except (Undefined, OverLimit) as error:
            raise BadInput(field, str(error)) from None

    return fill
