"""A program, compiled with the calls that the tracer needs, and what is known of its lines."""

import ast
import textwrap
from collections.abc import Iterator
from functools import cached_property
from inspect import CO_GENERATOR, CO_OPTIMIZED
from types import CodeType
from typing import Any

from .formulas import Formula
from .instrument import Instrument

# A SyntaxError opens its file, which traps, unless the name cannot be encoded.
FILE = "\ud800"
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LOOPS = (ast.While, ast.For)


class Routine:
    """A function, a lambda or the top level."""

    def __init__(self, code: CodeType, line: int, clauses: list[Formula]) -> None:
        self.code, self.line, self.clauses = code, line, clauses
        self.name = code.co_qualname.rpartition("<locals>.")[2].strip("<>")
        starred = bool(code.co_flags & 4) + bool(code.co_flags & 8)  # *args and **kwargs
        self.parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + starred]
        self.is_call = bool(code.co_flags & CO_OPTIMIZED)
        self.yields = bool(code.co_flags & CO_GENERATOR)
        self.lines = [place[0] or line for place in code.co_positions()]  # by instruction


class Program:
    """Raises SyntaxError."""

    def __init__(
        self,
        text: str,
        clauses: list[dict[str, Any]],
        call: str | None,
        call_line: int,
        watched: bool,
    ) -> None:
        self.text, self.watched, self.call_line = textwrap.dedent(text), watched, call_line
        self.warnings: list[tuple[int, str]] = []
        self.clauses: dict[int, list[Formula]] = {}  # by the line of their function or loop
        if clauses:
            self._attach(clauses)
        instrument = Instrument(set(self.clauses), watched, stamps="__del__" not in text)
        tree = instrument.apply(ast.parse(self.text, FILE))
        self.top = compile(tree, FILE, "exec", dont_inherit=True)
        self.call = self._compile_call(call, instrument) if call else None
        self.routines: dict[int, Routine] = {}  # by the id of their code, which is slow to hash
        for code in (*codes_in(self.top), *(codes_in(self.call) if self.call else ())):
            line = instrument.def_lines.get(code.co_firstlineno, code.co_firstlineno)
            own = [] if code.co_name.startswith("<") else self.clauses.get(line, [])
            self.routines[id(code)] = Routine(code, line, own)

    @cached_property
    def tree(self) -> ast.Module:
        """As it was written."""
        return ast.parse(self.text, FILE)

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return list(ast.walk(self.tree))

    @cached_property
    def loops(self) -> dict[int, ast.While | ast.For]:
        """Those with clauses, outermost first."""
        loops = (node for node in self.nodes if isinstance(node, LOOPS)) if self.clauses else ()
        return {loop.lineno: loop for loop in loops if loop.lineno in self.clauses}

    @cached_property
    def tests(self) -> dict[int, ast.If | ast.While]:
        """By each line of the test."""
        return {
            line: node
            for node in self.nodes
            if isinstance(node, ast.If | ast.While) and not isinstance(node.test, ast.Constant)
            for line in range(node.lineno, last_line(node.test) + 1)
        }

    def written(self, node: ast.expr) -> str:
        return " ".join((ast.get_source_segment(self.text, node) or "").replace("\\\n", "").split())

    def _attach(self, clauses: list[dict[str, Any]]) -> None:
        owners: dict[int, ast.stmt] = {}
        for node in self.nodes:
            if isinstance(node, FUNCTIONS):
                owners |= {each.lineno: node for each in node.decorator_list}
            if isinstance(node, FUNCTIONS + LOOPS):
                owners[node.lineno] = node
        for clause in clauses:
            keyword, owner = clause["keyword"], owners.get(clause["above"])
            try:
                formula = Formula(clause["line"], keyword, clause["formula"])
            except SyntaxError as error:
                self.warnings.append((clause["line"], f"This is not Python: {error.msg}."))
                continue
            of_loop = keyword in ("invariant", "measure")
            if owner is None or isinstance(owner, LOOPS) != of_loop:
                place = "a loop" if of_loop else "a function"
                self.warnings.append((formula.line, f"“{keyword}:” belongs just above {place}."))
            elif not of_loop and keyword != "requires" and is_generator(owner):
                self.warnings.append((formula.line, f"A generator cannot have “{keyword}:”."))
            else:
                self.clauses.setdefault(owner.lineno, []).append(formula)

    def _compile_call(self, call: str, instrument: Instrument) -> CodeType | None:
        try:
            tree = ast.increment_lineno(ast.parse(call, FILE, "eval"), self.call_line - 1)
            code: CodeType = compile(instrument.apply(tree), FILE, "eval", dont_inherit=True)
        except SyntaxError as error:
            self.warnings.append((self.call_line, f"This is not Python: {error.msg}."))
            return None
        return code


def codes_in(code: CodeType) -> Iterator[CodeType]:
    """Those that take steps. A class's body and a generator expression are part of their line."""
    made_up = code.co_name.startswith(("<", "__annotate")) and code.co_name != "<lambda>"
    if code.co_name == "<module>" or (code.co_flags & CO_OPTIMIZED and not made_up):
        yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


def own_nodes(owner: ast.AST) -> Iterator[ast.AST]:
    """All that is in a function or the top level, and not in a function inside it."""
    waiting = list(ast.iter_child_nodes(owner))
    for node in waiting:
        yield node
        if not isinstance(node, (*FUNCTIONS, ast.Lambda)):
            waiting += ast.iter_child_nodes(node)


def is_generator(function: ast.AST) -> bool:
    return any(isinstance(node, ast.Yield | ast.YieldFrom) for node in own_nodes(function))


def last_line(node: ast.stmt | ast.expr) -> int:
    return node.end_lineno or node.lineno
