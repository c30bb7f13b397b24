"""What a name can stand for, and where in the program a line of the translation comes from."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from webapp.code.c.reading.parser import Node
from webapp.code.c.running.blocks import Home
from webapp.code.c.types import Function, Type


@dataclass(eq=False)
class Variable:
    """`code` is Python for its value, or for its address if it is `in_memory`."""

    name: str
    type: Type
    code: str
    line: int
    in_memory: bool
    is_static: bool = False
    may_be_unset: bool = False
    is_defined: bool = True  # False while it has only been declared extern
    is_initialised: bool = False


@dataclass(eq=False)
class Routine:
    """A function, of the program or of the library."""

    name: str
    type: Function
    code: str
    definition: Node | None = None
    parameters: list[Variable] = field(default_factory=list)
    pointer: int = 0  # once its address has been taken
    # Each subscript that is a plain variable, and what it is a subscript of.
    subscripts: list[tuple[Node, str]] = field(default_factory=list)


class Enumerator(NamedTuple):
    value: int


Symbol = Variable | Routine | Enumerator | Type  # The last is a typedef.


@dataclass(eq=False)
class Scope:
    outer: Scope | None
    names: dict[str, Symbol] = field(default_factory=dict)
    tags: dict[str, Type] = field(default_factory=dict)
    blocks: list[Variable] = field(default_factory=list)  # to release when control leaves it

    def chain(self) -> list[Scope]:
        """Innermost first."""
        return [self, *self.outer.chain()] if self.outer else [self]

    def find(self, name: str) -> Symbol | None:
        return next((scope.names[name] for scope in self.chain() if name in scope.names), None)

    def flattened(self) -> dict[str, Symbol]:
        return {name: it for scope in self.chain()[::-1] for name, it in scope.names.items()}


class Static(NamedTuple):
    """A block that exists from the start. The first has id 1, so its address is a constant."""

    home: Home
    subject: Variable | Routine | bytes


class Site(NamedTuple):
    line: int
    node: Node | None
    routine: Routine | None
    variables: tuple[Variable, ...]  # of the function, that are in scope
    subscript: str = ""  # in Python, if the node has one
    needs_result: bool = False  # at a call


class Annotated(NamedTuple):
    """A function or a loop that has clauses above it."""

    first: int
    last: int
    routine: Routine
    names: dict[str, Symbol]
    is_loop: bool
