"""The syntax tree of a guarded-command program. Two trees are equal wherever they were written."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from webapp.engine.errors import BadInput, Caution
from webapp.engine.running.pauses import pause


class Place(NamedTuple):
    """A position in a program's text. Both numbers count from 1."""

    line: int
    column: int


class ProgramError(BadInput):
    """A mistake in a program's text, with where it is."""

    def __init__(self, at: Place, problem: str) -> None:
        super().__init__("program", f"Line {at.line}, column {at.column}: {problem}")
        self.at = at
        self.problem = problem


@dataclass(frozen=True)
class Node:
    at: Place = field(default=Place(1, 1), compare=False, repr=False, kw_only=True)


@dataclass(frozen=True)
class Expression(Node):
    # Brackets keep a conjunction together as one clause.
    bracketed: bool = field(default=False, compare=False, repr=False, kw_only=True)


@dataclass(frozen=True)
class Number(Expression):
    value: int


@dataclass(frozen=True)
class Truth(Expression):
    value: bool


@dataclass(frozen=True)
class Name(Expression):
    name: str


@dataclass(frozen=True)
class Array(Expression):
    items: tuple[Expression, ...]


@dataclass(frozen=True)
class Tuple(Expression):
    """A lexicographic measure or size, as in `(p, q)`. It can be nothing else."""

    items: tuple[Expression, ...]


@dataclass(frozen=True)
class Unary(Expression):
    operator: str
    operand: Expression


@dataclass(frozen=True)
class Binary(Expression):
    operator: str
    left: Expression
    right: Expression


@dataclass(frozen=True)
class Chain(Expression):
    """Comparisons in a row, as in `0 ≤ r ≤ b`."""

    operands: tuple[Expression, ...]
    operators: tuple[str, ...]


@dataclass(frozen=True)
class Apply(Expression):
    """`f(k)`, `red.i` or `a[i]`: three spellings of one thing."""

    name: str
    arguments: tuple[Expression, ...]
    style: Literal["(", ".", "["] = "("


@dataclass(frozen=True)
class Conditional(Expression):
    condition: Expression
    then: Expression
    otherwise: Expression


@dataclass(frozen=True)
class Quantifier(Expression):
    operator: str
    dummies: tuple[str, ...]
    range: Expression
    term: Expression


@dataclass(frozen=True)
class Clause(Node):
    """One conjunct of an annotation, or a measure, with its English if it was given any."""

    formula: Expression
    words: str = ""


@dataclass(frozen=True)
class Skip(Node):
    pass


@dataclass(frozen=True)
class Assign(Node):
    targets: tuple[Name | Apply, ...]
    values: tuple[Expression, ...]


@dataclass(frozen=True)
class Invoke(Node):
    """A call that stands alone: of `swap`, or of a procedure."""

    call: Apply


@dataclass(frozen=True)
class Choose(Node):
    name: str
    condition: Expression


@dataclass(frozen=True)
class Print(Node):
    items: tuple[Expression | str, ...]


@dataclass(frozen=True)
class Assert(Node):
    clauses: tuple[Clause, ...]
    label: str = ""


@dataclass(frozen=True)
class Command(Node):
    guard: Expression
    body: Block


@dataclass(frozen=True)
class If(Node):
    commands: tuple[Command, ...]


@dataclass(frozen=True)
class Do(Node):
    commands: tuple[Command, ...]
    invariant: tuple[Clause, ...] = ()
    measure: Clause | None = None


Statement = Skip | Assign | Invoke | Choose | Print | Assert | If | Do
Block = tuple[Statement, ...]


@dataclass(frozen=True)
class Input(Node):
    """A declared input. The ranges, both ends included, are the ones to try when checking."""

    name: str
    default: int | bool | tuple[int, ...]
    values: tuple[int, int] | None = None
    lengths: tuple[int, int] | None = None
    words: str = ""


@dataclass(frozen=True)
class Definition(Node):
    """A function for use in formulas. It takes no steps."""

    name: str
    parameters: tuple[str, ...]
    body: Expression


@dataclass(frozen=True)
class Procedure(Node):
    name: str
    parameters: tuple[str, ...]
    result: str | None
    body: Block
    size: Clause | None = None
    shared: tuple[str, ...] = ()
    words: str = ""


@dataclass(frozen=True)
class Interval(Node):
    """An array's indices, as in `[0..N)`."""

    low: Expression
    high: Expression
    brackets: str


@dataclass(frozen=True)
class Declaration(Node):
    """`con` or `var`. The type is one name, those between a function's arrows, or "array"."""

    names: tuple[str, ...]
    constant: bool
    type: tuple[str, ...]
    indices: Interval | None = None


@dataclass(frozen=True)
class Program(Node):
    declarations: tuple[Input | Definition | Procedure, ...]
    body: Block
    comments: tuple[tuple[Place, str], ...] = field(default=(), compare=False)
    variables: tuple[Declaration, ...] = ()
    warnings: tuple[Caution, ...] = field(default=(), compare=False)


def children(node: Node) -> list[Node]:
    pause()  # Most passes over a tree come through here.
    found = []
    for value in vars(node).values():
        if type(value) is tuple:
            found += [item for item in value if isinstance(item, Node)]
        elif isinstance(value, Node):
            found.append(value)
    return found


def walk(*roots: Node) -> Iterator[Node]:
    """Every node under the roots, parents first and in the order of the text."""
    waiting = list(reversed(roots))
    while waiting:
        node = waiting.pop()
        yield node
        waiting.extend(reversed(children(node)))


def conjuncts(formula: Expression) -> list[Expression]:
    later = []
    while isinstance(formula, Binary) and formula.operator == "∧" and not formula.bracketed:
        later.append(formula.right)
        formula = formula.left
    return [formula, *reversed(later)]


def components(measure: Expression) -> tuple[Expression, ...]:
    """Each must be at least 0, and the first that changes must fall."""
    return measure.items if isinstance(measure, Tuple) else (measure,)


def free(node: Node) -> Iterator[str]:
    """The names in it, in the order of the text, apart from its quantifiers' dummies."""
    if isinstance(node, Name | Apply):
        yield node.name
    hidden = node.dummies if isinstance(node, Quantifier) else ()
    for child in children(node):
        yield from (name for name in free(child) if name not in hidden)


def mentions(formula: Expression, names: set[str]) -> bool:
    return not names.isdisjoint(free(formula))
