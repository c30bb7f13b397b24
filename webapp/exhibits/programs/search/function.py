"""The function f, as a list of values or an expression in x: reading it, and finding its value."""

import re
from typing import TypeAlias

from webapp.engine.errors import BadInput, quote
from webapp.engine.inputs import items, tidy, whole_number
from webapp.engine.limits import SMALL_CACHE_BYTES
from webapp.engine.run import CODE_BYTES
from webapp.engine.running.caches import cached
from webapp.engine.running.pauses import pausing
from webapp.exhibits import limits
from webapp.language.compiling.formula import Formula
from webapp.language.compiling.scope import BUILT_IN, Scope, Variable
from webapp.language.kinds import NUMBER
from webapp.language.reading.parser import parse_expression
from webapp.language.reading.syntax import ProgramError
from webapp.language.running.store import OverLimit, Store, Undefined, spell

F: TypeAlias = tuple[int, ...] | str

X = re.compile("(?<![A-Za-z])[xX](?![A-Za-z])")
HEAD = re.compile(r"^(f ?\(x\)|y) ?=", re.IGNORECASE)
# Three zeros might be thousands, written the continental way.
ZERO_FRACTION = re.compile(r"(?<=\d)\.00?(?![\d.])")
# These keep a link short, and can be typed.
PLAIN = str.maketrans("−×÷", "-*/")


def read_f(text: str) -> F:
    typed = HEAD.sub("", tidy(text)).strip()
    if not X.search(typed):
        return read_values(typed)
    try:
        return compiled(X.sub("x", typed)).text.translate(PLAIN)
    except ProgramError as error:
        raise BadInput(
            "f", f"In {quote(typed)}, at column {error.at.column}: {error.problem}"
        ) from None


def spell_f(f: F) -> str:
    return f if isinstance(f, str) else ",".join(map(str, f))


def read_values(text: str) -> tuple[int, ...]:
    cells = cells_of(text)
    if not cells:
        raise BadInput("f", "f needs some values, such as −2, 1, 3, or an expression in x.")
    if len(cells) > limits.VALUES_OF_F:
        raise BadInput(
            "f", f"f may have at most {limits.VALUES_OF_F:,} values, not {len(cells):,}."
        )
    return tuple(read_value(x, cell) for x, cell in enumerate(cells))


def cells_of(text: str) -> list[str]:
    bare = ZERO_FRACTION.sub("", text.strip("[](){}").replace('"', ""))
    lines = [line for line in bare.splitlines() if line.strip()]
    # In a spreadsheet's column, a comma or a space marks the thousands.
    for column in (lines, bare.split()):
        if len(column) > 1 and all(whole_number(cell) is not None for cell in column):
            return column
    refuse_decimal_commas(re.findall(r"[^\s;]+", bare))
    return items(bare)


def refuse_decimal_commas(cells: list[str]) -> None:
    """In `-1,5; 2; 2,5` the commas may well be decimal points."""
    doubtful = [cell for cell in cells if "," in cell]
    if doubtful and len(cells) > 1 and all(re.fullmatch(r"[+-]?\d+(,\d+)?", c) for c in cells):
        advice = "f takes whole numbers, all separated in the same way."
        raise BadInput("f", f"{quote(doubtful[0])} could be a fraction or two values. {advice}")


def read_value(x: int, cell: str) -> int:
    value = whole_number(cell)
    place = f"Value {x + 1}, for f({x}), is {quote(cell)}"
    if value is None:
        raise BadInput("f", f"{place}, but f must be whole numbers or an expression in x.")
    if len(str(abs(value))) > limits.DIGITS_OF_F:
        raise BadInput("f", f"{place}, but it may have at most {limits.DIGITS_OF_F} digits.")
    return value


@cached(SMALL_CACHE_BYTES, lambda _, expression: CODE_BYTES * len(expression))
@pausing()
def compiled(expression: str) -> Formula:
    scope = Scope({"x": Variable("variables", "x", NUMBER)}, BUILT_IN)
    return Formula(parse_expression(expression), scope, NUMBER)


def value_at(f: F, x: int) -> tuple[int, int]:
    """f(x), and the work that it takes. Raises Undefined."""
    if isinstance(f, str):
        return evaluated(f, x)
    if not 0 <= x < len(f):
        raise Undefined(f"There is no f({spell(x)}): the values run from 0 to {len(f) - 1:,}.")
    return f[x], 0


def evaluated(expression: str, x: int) -> tuple[int, int]:
    store = Store({"x": x}, limits.WORK_OF_F)
    try:
        return compiled(expression).value(store), limits.WORK_OF_F - store.work
    except Undefined as undefined:
        reason = str(undefined)
    except OverLimit as over:
        limit = f"It takes more than the limit of {limits.WORK_OF_F} units of work."
        reason = limit if store.work < 0 else str(over)
    raise Undefined(f"f has no value at x = {spell(x)}. {reason}")
