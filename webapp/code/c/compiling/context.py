"""All that is known at one point of the translation, and the means of adding to it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from webapp.code.c import types
from webapp.code.c.compiling.flow import Flow, Line
from webapp.code.c.compiling.symbols import Routine, Scope, Site, Static, Variable
from webapp.code.c.reading.parser import Node, place, source
from webapp.code.c.running.blocks import STRIDE
from webapp.code.c.types import Array, Integer, Type
from webapp.engine import limits
from webapp.language.reading.syntax import ProgramError

_LONGEST_CODE = 200  # of an expression, which keeps its brackets within what Python parses
_LINES_IN_STEP = 40  # Beyond these, a step's lines are counted as work.


class Value(NamedTuple):
    """Python that has no effect and cannot fail. An integer is known to be within `bounds`."""

    code: str
    type: Type
    bounds: tuple[int, int] | None = None

    @property
    def range(self) -> tuple[int, int]:
        assert isinstance(self.type, Integer)
        return self.bounds or (self.type.low, self.type.high)

    @property
    def constant(self) -> int | None:
        return self.bounds[0] if self.bounds and self.bounds[0] == self.bounds[1] else None


class Location(NamedTuple):
    """What can be assigned to: a variable kept in Python's own, or else an address."""

    code: str
    type: Type
    node: Node
    variable: Variable | None = None
    subscript: str = ""


NOTHING = Value("None", types.VOID)


def known(number: int, type: Type = types.INT) -> Value:
    return Value(str(int(number)) if number >= 0 else f"({int(number)})", type, (number, number))


class Undeclared(ProgramError):
    """A name that means nothing."""


@dataclass
class Context:
    # Expressions, types and initialisers contain each other, so the first are handed in.
    translate: Callable[[Context, Node], Value | Location]
    watched: bool = False
    # The whole program.
    scope: Scope = field(default_factory=lambda: Scope(None))
    setup: Flow = field(default_factory=Flow)  # gives static variables their first values
    statics: list[Static] = field(default_factory=list)
    literals: dict[bytes, int] = field(default_factory=dict)
    constants: list[object] = field(default_factory=list)
    linked: dict[str, Variable | Routine] = field(default_factory=dict)  # seen by every function
    library: dict[str, Routine] = field(default_factory=dict)
    externs: dict[Variable, Node] = field(default_factory=dict)  # each one's first use
    asserts: list[Node] = field(default_factory=list)
    defined: dict[int, Type] = field(default_factory=dict)  # by the id of a struct's or enum's node
    # The function, and the expression.
    flow: Flow = field(default_factory=Flow)
    routine: Routine | None = None
    variables: tuple[Variable, ...] = ()
    addressed: set[str] = field(default_factory=set)  # names that follow & somewhere in it
    has_labels: bool = False
    optional: list[str] = field(default_factory=list)  # Python variables that start as None
    node: Node | None = None
    unused: Node | None = None  # an expression whose value is thrown away
    followed: Node | None = None  # an address that the library is sure to write through
    clashes: dict[int, str] = field(default_factory=dict)
    temporaries: int = 0
    # In the `call:` comment only.
    call_line: int | None = None
    inputs: dict[str, type] = field(default_factory=dict)
    input_elements: dict[str, Type] = field(default_factory=dict)
    _names: int = 0
    _work: int = 0
    _unstepped: int = 0

    def error(self, problem: str, node: Node | None = None) -> ProgramError:
        return ProgramError(place(node or self.node), problem)

    def quoted(self, node: Node | None = None) -> str:
        return source(node or self.node)

    def site(self, index: str = "", needs_result: bool = False) -> Site:
        line = place(self.node).line if self.call_line is None else self.call_line
        return Site(line, self.node, self.routine, self.variables, index, needs_result)

    def line(self, code: str) -> Line:
        return code, self.site()

    def emit(self, *codes: str, site: Site | None = None) -> None:
        site = site or self.site()
        self.flow.current.lines += [(code, site) for code in codes]
        self._unstepped += len(codes)
        if self._unstepped > _LINES_IN_STEP:
            self.flow.current.lines.append((f"spend({self._unstepped})", site))
            self._unstepped = 0

    def step(self, kind: int, line: int, *hooks: str) -> None:
        """The hooks see the step before anything can stop the run at it."""
        self._unstepped = 0
        counting = f"log({kind << 16 | line})", *hooks, "if (left := left - 1) < 0: due()"
        self.emit(*counting, site=self.site()._replace(line=line))

    def name(self, letter: str) -> str:
        self._names += 1
        return f"{letter}{self._names}"

    def temporary(self) -> str:
        self.temporaries += 1
        return f"t{self.temporaries}"

    def kept(self, code: str) -> str:
        """A variable that has the value which the code has now."""
        name = self.temporary()
        self.emit(f"{name} = {code}")
        return name

    def atom(self, code: str) -> str:
        """Code that is cheap to repeat."""
        return code if code.strip("(-)").isalnum() else self.kept(code)

    def value(self, code: str, type: Type, bounds: tuple[int, int] | None = None) -> Value:
        if bounds and bounds[0] == bounds[1]:
            return known(bounds[0], type)
        return Value(code if len(code) < _LONGEST_CODE else self.kept(code), type, bounds)

    def constant(self, value: object) -> str:
        self.constants.append(value)
        return f"k[{len(self.constants) - 1}]"

    def static(self, static: Static) -> int:
        self.statics.append(static)
        return len(self.statics) * STRIDE

    def size(self, type: Type) -> Value:
        if (size := types.size(type)) is not None:
            if size > types.LONG.high:
                raise self.error("This type is too large to exist.")
            return known(size, types.SIZE)
        if isinstance(type, Array) and (type.variable or type.length is not None):
            each = self.size(type.element).code
            return Value(f"({type.variable or type.length} * {each})", types.SIZE)
        raise self.error(f"The size of {types.spell(type)} is not known here.")

    def concrete(self, type: Type) -> str:
        """Python for a type with all its lengths."""
        if isinstance(type, Array) and types.size(type) is None:
            return f"array({self.concrete(type.element)}, {type.variable or type.length})"
        return self.constant(type)

    def operand(self, node: Node) -> Value | Location:
        self._work += 1
        if self._work > 2 * limits.C_TOKENS:
            raise self.error("This expression is nested too deeply to be read.", node)
        with self.at(node):
            return self.translate(self, node)

    def type_of(self, node: Node) -> Type:
        with self.writing(Flow()):
            return self.operand(node).type

    def integer(self, node: Node, what: str) -> int:
        with self.writing(Flow()):
            value = self.operand(node)
        if isinstance(value, Value) and isinstance(value.type, Integer):  # noqa: SIM102
            if value.constant is not None:
                return value.constant
        raise self.error(
            f"{what} must be a constant whole number, and {source(node)} is not.", node
        )

    @contextmanager
    def at(self, node: Node) -> Iterator[None]:
        outer, self.node = self.node, node
        yield
        self.node = outer

    @contextmanager
    def writing(self, flow: Flow) -> Iterator[None]:
        outer, self.flow = self.flow, flow
        yield
        self.flow = outer

    @contextmanager
    def scoped(self) -> Iterator[Scope]:
        outer = self.scope, self.variables
        self.scope = Scope(self.scope)
        yield self.scope
        self.release(self.scope.blocks)
        self.scope, self.variables = outer

    def release(self, variables: list[Variable]) -> None:
        for variable in variables:
            self.emit(f"{variable.code} = release({variable.code})")
