"""A whole program, from its text to Python that is ready to run."""

import re
import sys
from dataclasses import dataclass
from types import CodeType

from pycparser import c_ast

from webapp.code.annotations import Annotations
from webapp.code.c import types
from webapp.code.c.compiling.access import evaluate
from webapp.code.c.compiling.call_comment import ENTRY, as_function
from webapp.code.c.compiling.context import Context
from webapp.code.c.compiling.declarations import declaration, routine
from webapp.code.c.compiling.declarators import type_from
from webapp.code.c.compiling.expressions import translate
from webapp.code.c.compiling.flow import Flow, Line
from webapp.code.c.compiling.statements import Body
from webapp.code.c.compiling.survey import Survey
from webapp.code.c.compiling.symbols import Routine, Site, Static, Variable
from webapp.code.c.reading.headers import forgotten
from webapp.code.c.reading.literals import BadLiteral
from webapp.code.c.reading.parser import Node, parse, place
from webapp.code.c.reading.preprocessor import Token, preprocess
from webapp.code.c.types import Function, Pointer, Type
from webapp.code.language import LINE
from webapp.engine import limits
from webapp.language.reading.syntax import Place, ProgramError


@dataclass
class Program:
    """Running `code` defines `setup`, each routine, and `entry` if there is a call."""

    text: str
    code: CodeType
    sites: list[Site]  # for each line of the code, from line 1
    constants: list[object]
    statics: list[Static]
    routines: list[Routine]
    library: list[Routine]
    globals: list[Variable]
    asserts: list[Node]
    survey: Survey
    macros: dict[str, str]
    result: Type | None  # of the call, if there is one

    @property
    def main(self) -> Routine | None:
        return next((each for each in self.routines if each.name == "main"), None)


def compile_program(
    text: str, notes: Annotations, call: str | None, inputs: dict[str, type], watched: bool
) -> Program:
    """Raises ProgramError. Pasted functions often lack their headers, so those are supplied."""
    # Each call of C is one of Python, and the passes over the tree are recursive too.
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 10 * limits.CALL_DEPTH))

    def attempt(headers: list[str]) -> Program:
        tokens, macros = preprocess(text + (as_function(call) if call else ""), headers, _holds)
        return _Translation(text, notes, inputs, watched).program(tokens, macros)

    if not (headers := forgotten(f"{text} {call}")):
        return attempt([])
    try:
        return attempt(headers)
    except ProgramError as first:
        try:
            return attempt([])  # The program may give those names meanings of its own.
        except ProgramError as second:
            raise max(first, second, key=lambda error: error.at.line) from None


def constant_value(text: str) -> int:
    """Of an expression with no names in it. Raises ProgramError."""
    words = re.findall(r"'(?:\\.|[^'])*'|[\w.]+|<<|>>|&&|\|\||[<>=!]=|\S", f"int x = ({text});")
    tree = parse([Token(word, Place(1, 1)) for word in words])
    cx = Context(translate)
    try:
        return cx.integer(tree.declarations[0].init, "This")
    except BadLiteral as mistake:
        raise cx.error(str(mistake)) from None


def _holds(condition: str) -> bool:
    return constant_value(condition) != 0


class _Translation:
    def __init__(
        self, text: str, notes: Annotations, inputs: dict[str, type], watched: bool
    ) -> None:
        self._text, self._notes, self._inputs = text, notes, inputs
        self._cx = Context(translate, watched)
        self._lines: list[Line] = []

    def program(self, tokens: list[Token], macros: dict[str, str]) -> Program:
        cx, tree = self._cx, parse(tokens)
        survey = Survey(tree.closers, {clause.above for clause in self._notes.clauses})
        routines, result, call = [], None, None
        try:
            for cx.node in tree.declarations:
                if not isinstance(cx.node, c_ast.FuncDef):
                    declaration(cx, cx.node)
                elif cx.node.decl.name == ENTRY:
                    call = cx.node
                else:
                    routines.append(self._defined(cx.node))
            for each in routines:
                self._add(each.code, Body(cx, survey, each).translate())
            if call:
                result = self._entry(call)
        except BadLiteral as mistake:
            raise cx.error(str(mistake)) from None
        globals = self._globals()
        cx.flow, cx.routine, cx.optional, cx.call_line = cx.setup, None, [], 0
        cx.emit("return")
        self._add("setup", [])
        return Program(
            self._text,
            compile("\n".join(code for code, _ in self._lines), "<C>", "exec"),
            [site for _, site in self._lines],
            cx.constants,
            cx.statics,
            routines,
            list(cx.library.values()),
            globals,
            cx.asserts,
            survey,
            macros,
            result,
        )

    def _defined(self, node: Node) -> Routine:
        cx = self._cx
        cx.node, name = node.decl, node.decl.name
        if node.param_decls:
            raise cx.error(
                "Parameters that are declared after the brackets are not supported here."
            )
        type = type_from(cx, node.decl)
        if not (isinstance(type, Function) and isinstance(node.decl.type, c_ast.FuncDecl)):
            raise cx.error(f"A function needs brackets after its name, as in {name}(void).")
        earlier = cx.linked.get(name)
        if isinstance(earlier, Routine) and earlier.definition:
            line = place(earlier.definition.decl).line
            raise cx.error(f"There is already a function called {name}, on line {line}.")
        found = routine(cx, name, Function(type.result, type.parameters or (), type.variadic))
        found.definition = node
        if name == "main" and found.type.parameters not in ((), (types.INT, Pointer(types.STRING))):
            raise cx.error("main takes either no parameters, or int argc and char *argv[].")
        return found

    def _entry(self, node: Node) -> Type:
        cx, line = self._cx, self._notes.call_line
        cx.flow, cx.routine, cx.optional, cx.node = Flow(), None, [], node
        cx.call_line, cx.inputs = line, self._inputs
        if line:
            cx.step(LINE, line)
        value = evaluate(cx, node.body.block_items[0])
        cx.emit(f"return {value.code}")
        self._add("entry", [])
        return value.type

    def _globals(self) -> list[Variable]:
        cx = self._cx
        for variable, node in cx.externs.items():
            if not variable.is_defined:
                raise cx.error(f"{variable.name} is declared extern, but defined nowhere.", node)
        defined = [it for it in cx.linked.values() if isinstance(it, Variable) and it.is_defined]
        for variable in defined:
            if types.size(variable.type) is None:
                problem = f"The size of {variable.name} is not known."
                raise ProgramError(Place(variable.line, 1), problem)
        return defined

    def _add(self, name: str, parameters: list[str]) -> None:
        cx = self._cx
        site = cx.site()
        opening = ["global left, depth, tested", *(f"{name} = None" for name in cx.optional)]
        self._lines.append((f"def {name}({', '.join(parameters)}):", site))
        body = [*((code, site) for code in opening), *cx.flow.lay_out(site)]
        self._lines += [(f" {code}", site) for code, site in body]
