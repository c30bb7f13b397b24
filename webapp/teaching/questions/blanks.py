"""An argument that a student fills in: a formula for a number, or else one of the call's names."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from msgspec import Struct

from webapp.engine.errors import BadInput, quote
from webapp.engine.inputs import find_word, tidy
from webapp.engine.words import listed
from webapp.language.compiling.formula import GLANCE, Formula
from webapp.language.compiling.scope import BUILT_IN, Scope, Variable
from webapp.language.kinds import NUMBER, kind_of
from webapp.language.reading.parser import parse_expression
from webapp.language.reading.syntax import ProgramError
from webapp.language.running.store import OverLimit, Store, Undefined

LONGEST = 100

# From the caller's variables, as they are when the call is made, to the argument.
Filling: TypeAlias = Callable[[Mapping[str, Any]], Any]


class Blank(Struct):
    names: list[str] | None = None  # to pick from; with none, a formula is typed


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
            return formula.value(Store(known, GLANCE))
        except (Undefined, OverLimit) as error:
            raise BadInput(field, str(error)) from None

    return fill
