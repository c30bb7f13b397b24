"""Translates one function: its call, its statements, the steps between them, and its returns."""

from typing import NamedTuple

from pycparser import c_ast

from webapp.code.c import types
from webapp.code.c.compiling import access
from webapp.code.c.compiling.access import evaluate
from webapp.code.c.compiling.conditions import branch
from webapp.code.c.compiling.context import Context, Value
from webapp.code.c.compiling.conversions import assigned, cast
from webapp.code.c.compiling.declarations import declaration
from webapp.code.c.compiling.declarators import declare, parameter_type, parameters_of
from webapp.code.c.compiling.flow import Flow, Segment
from webapp.code.c.compiling.sequencing import clashes
from webapp.code.c.compiling.survey import Survey
from webapp.code.c.compiling.symbols import Annotated, Routine, Variable
from webapp.code.c.reading.parser import Node, place, walk
from webapp.code.c.types import Integer
from webapp.code.language import CALL, LINE, RETURN, Loop
from webapp.engine import limits


class _Target(NamedTuple):
    """Where a jump goes, and the variables in memory that exist there."""

    segment: Segment
    blocks: list[Variable]


class _Switch(NamedTuple):
    type: Integer
    cases: dict[int | None, Segment]  # None is the default


class Body:
    def __init__(self, cx: Context, survey: Survey, routine: Routine) -> None:
        self._cx, self._survey, self._routine = cx, survey, routine
        self._line = 0  # of the last step, if control can only have come from there
        self._breaks: list[_Target] = []
        self._continues: list[_Target] = []
        self._switches: list[_Switch] = []
        self._labels: dict[str, _Target] = {}
        self._gotos: list[tuple[Node, _Target]] = []
        self._hooks: list[str] = []
        self._contract: int | None = None

    def translate(self) -> list[str]:
        """Fills a new `cx.flow`, and returns the Python function's parameters."""
        cx, routine, node = self._cx, self._routine, self._routine.definition
        assert node is not None
        parts = list(walk(node))
        cx.flow, cx.routine, cx.optional, cx.node = Flow(), routine, [], node.decl
        cx.has_labels = any(isinstance(part, c_ast.Label | c_ast.Switch) for part in parts)
        taken = (part.expr for part in parts if isinstance(part, c_ast.UnaryOp) and part.op == "&")
        cx.addressed = {part.name for part in taken if isinstance(part, c_ast.ID)}
        if cx.watched and any(isinstance(it, c_ast.ID) and it.name == routine.name for it in parts):
            self._hooks = ["sight()"]
        first, last = place(node.decl).line, self._survey.last_line(node)
        cx.emit(f"if (depth := depth + 1) > {limits.CALL_DEPTH}: too_deep()")
        with cx.scoped():
            names = [self._parameter(each) for each in parameters_of(cx, node.decl.type)]
            self._contract = self._annotated(node, first, last, is_loop=False)
            cx.emit("called = len(steps)")
            self._step(CALL, first, *self._function_hooks("judge_call"))
            self._line = 0
            for item in node.body.block_items or ():
                self._statement(item)
            is_void = routine.type.result == types.VOID
            if not is_void and routine.name != "main":
                cx.emit("no_result()", site=cx.site()._replace(line=last))
            self._return("0" if routine.name == "main" and not is_void else "None", last)
        self._join_gotos()
        return [*names, "extras"] if routine.type.variadic else names

    def _parameter(self, node: Node) -> str:
        cx, name = self._cx, self._cx.name("a")
        with cx.at(node):
            if not node.name:
                raise cx.error("Each parameter of a function needs a type and a name.")
            variable = access.local(cx, node.name, parameter_type(cx, node))
            declare(cx, node.name, variable)
            cx.variables += (variable,)
            self._routine.parameters.append(variable)
            if not variable.in_memory:
                return cx.optional.pop()
            access.allocate(cx, variable)
            access.write(cx, access.located(variable, node), Value(name, variable.type))
        return name

    def _annotated(self, node: Node, first: int, last: int, is_loop: bool) -> int | None:
        """A function's clauses stand above its type, which may have a line to itself."""
        survey = self._survey
        if not is_loop:
            first = min(place(part).line for part in walk(node.decl) if part.coord)
        if first not in survey.commented:
            return None
        survey.commented.remove(first)
        names = self._cx.scope.flattened()
        survey.annotated.append(Annotated(first, last, self._routine, names, is_loop))
        return len(survey.annotated) - 1

    def _function_hooks(self, judge: str) -> list[str]:
        return self._hooks + ([] if self._contract is None else [f"{judge}({self._contract})"])

    def _step(self, kind: int, line: int, *hooks: str) -> None:
        self._survey.stops.add(line)
        self._cx.step(kind, line, *hooks)
        self._line = line

    def _begin(self, node: Node, acts: bool = False) -> None:
        if (line := place(node).line) != self._line:
            self._step(LINE, line)
        if acts:
            self._survey.actions.add(line)

    def _statement(self, node: Node) -> None:
        cx = self._cx
        with cx.at(node):
            cx.temporaries = 0
            match node:
                case c_ast.Compound():
                    with cx.scoped():
                        for item in node.block_items or ():
                            self._statement(item)
                case c_ast.Decl() | c_ast.Typedef() | c_ast.StaticAssert():
                    is_variable = isinstance(node, c_ast.Decl) and node.name
                    runs = is_variable and not {"static", "extern"} & {*node.storage}
                    if runs and not isinstance(node.type, c_ast.FuncDecl):
                        self._begin(node, acts=node.init is not None)
                    declaration(cx, node)
                case c_ast.If():
                    self._if(node)
                case c_ast.While() | c_ast.DoWhile() | c_ast.For():
                    with cx.scoped():
                        self._loop(node)
                case c_ast.Switch():
                    self._switch(node)
                case c_ast.Case() | c_ast.Default():
                    self._case(node)
                case c_ast.Label():
                    if node.name in self._labels:
                        raise cx.error(f"There are two labels called {node.name}.")
                    self._labels[node.name] = _Target(self._landing(), self._blocks())
                    self._statement(node.stmt)
                case c_ast.Goto() | c_ast.Break() | c_ast.Continue():
                    self._begin(node)
                    self._jump(node)
                case c_ast.Return():
                    self._begin(node)
                    self._return(self._result(node.expr), place(node).line)
                case c_ast.EmptyStatement():
                    pass
                case _:
                    self._begin(node, acts=True)
                    self._effect(node)

    def _effect(self, node: Node) -> None:
        self._cx.clashes, self._cx.unused = clashes(node), node
        evaluate(self._cx, node)

    def _test(self, node: Node) -> tuple[Segment, Segment]:
        """The segments for true and for false, each of which begins by noting the outcome."""
        cx, yes, no = self._cx, Segment(), Segment()
        cx.clashes = clashes(node.cond)
        branch(cx, node.cond, yes, no)
        for segment, truth in ((yes, True), (no, False)):
            segment.lines.append(cx.line(f"tested = {len(self._survey.tests)}, {truth}"))
        self._survey.tests.append(node)
        return yes, no

    def _if(self, node: Node) -> None:
        cx, after = self._cx, Segment()
        with cx.at(node.cond):
            self._begin(node)
        line = self._line
        for cx.flow.current, arm in zip(self._test(node), (node.iftrue, node.iffalse), strict=True):
            self._line = line
            if arm is not None:
                self._statement(arm)
            cx.flow.jump(after)
        cx.flow.current = after

    def _loop(self, node: Node) -> None:
        """A `for` does its first or third part just before its step, where its invariant is due."""
        cx, is_for, is_do = self._cx, isinstance(node, c_ast.For), isinstance(node, c_ast.DoWhile)
        head, body, next, after = Segment(), Segment(), Segment(), Segment()
        first, last = place(node).line, self._survey.last_line(node)
        line = place(node.cond).line if is_do else first
        self._survey.loops.append(Loop(line, first, last))
        if is_for and isinstance(node.init, c_ast.DeclList):
            for each in node.init.decls:
                with cx.at(each):
                    declaration(cx, each)
        elif is_for and node.init:
            self._effect(node.init)
        if (number := self._annotated(node, first, last, is_loop=True)) is not None:
            cx.emit(f"reach_loop({number})")
        cx.flow.jump(body if is_do else head)
        cx.flow.current = head
        with cx.at(node.cond or c_ast.EmptyStatement(node.coord)):
            self._step(LINE, line, *([] if number is None else [f"judge_loop({number})"]))
        if node.cond:
            yes, no = self._test(node)
            yes.targets, no.targets = (body,), (after,)
        else:
            cx.flow.jump(body)
        cx.flow.current, self._line = body, 0 if is_do else line
        self._breaks.append(_Target(after, self._blocks()))
        self._continues.append(_Target(next, self._blocks()))
        self._statement(node.stmt)
        self._breaks.pop()
        self._continues.pop()
        cx.flow.enter(next)
        if is_for and node.next:
            self._effect(node.next)
        cx.flow.jump(head)
        cx.flow.current, self._line = after, line

    def _switch(self, node: Node) -> None:
        cx, after = self._cx, Segment()
        with cx.at(node.cond):
            self._begin(node)
        cx.clashes = clashes(node.cond)
        value = evaluate(cx, node.cond)
        if not isinstance(type := types.promoted(value.type), Integer):
            raise cx.error(f"A switch needs a whole number or a char, not {types.described(type)}.")
        code, choosing = cx.atom(cast(cx, value, type).code), cx.flow.current
        cx.flow.current = Segment()
        self._switches.append(switch := _Switch(type, {}))
        self._breaks.append(_Target(after, self._blocks()))
        self._statement(node.stmt)
        self._switches.pop()
        self._breaks.pop()
        cx.flow.jump(after)
        cx.flow.current = choosing
        cx.emit(f"spend({len(switch.cases)})")
        for number, segment in switch.cases.items():
            if number is not None:
                cx.flow.branch(cx.line(f"{code} == {number}"), segment, otherwise := Segment())
                cx.flow.current = otherwise
        cx.flow.jump(switch.cases.get(None, after))
        cx.flow.current = after

    def _case(self, node: Node) -> None:
        cx = self._cx
        if not self._switches:
            raise cx.error("This case is not inside a switch.")
        type, cases = self._switches[-1]
        is_default = isinstance(node, c_ast.Default)
        number = None if is_default else type.wrap(cx.integer(node.expr, "A case"))
        if number in cases:
            raise cx.error("The switch already has this case.")
        cases[number] = self._landing()
        for item in node.stmts:
            self._statement(item)

    def _landing(self) -> Segment:
        """Where jumps arrive. Any variables that they pass over get their memory there."""
        cx, landing, after = self._cx, Segment(), Segment()
        cx.flow.jump(after)
        cx.flow.current, self._line = landing, 0
        for variable in cx.variables:
            if variable.in_memory and not variable.is_static:
                type = None if types.size(variable.type) is None else variable.type
                arguments = f"{cx.constant(variable)}, {cx.constant(type)}, None"
                cx.emit(f"if {variable.code} is None: {variable.code} = allocate({arguments})")
        cx.flow.enter(after)
        return landing

    def _blocks(self) -> list[Variable]:
        return [variable for scope in self._cx.scope.chain() for variable in scope.blocks]

    def _jump(self, node: Node) -> None:
        cx = self._cx
        if isinstance(node, c_ast.Goto):
            self._gotos.append((node, _Target(cx.flow.current, self._blocks())))
            cx.flow.current = Segment()
            return
        is_break = isinstance(node, c_ast.Break)
        if not (targets := self._breaks if is_break else self._continues):
            raise cx.error(f"This {'break' if is_break else 'continue'} is not inside a loop.")
        self._leave(self._blocks(), targets[-1])

    def _leave(self, blocks: list[Variable], target: _Target) -> None:
        self._cx.release([variable for variable in blocks if variable not in target.blocks])
        self._cx.flow.jump(target.segment)

    def _join_gotos(self) -> None:
        cx = self._cx
        for cx.node, (cx.flow.current, blocks) in self._gotos:
            if cx.node.name not in self._labels:
                raise cx.error(f"This function has no label {cx.node.name}.")
            self._leave(blocks, self._labels[cx.node.name])

    def _result(self, node: Node | None) -> str:
        cx, name, type = self._cx, self._routine.name, self._routine.type.result
        if node is None:
            if type != types.VOID:
                cx.emit("no_result()")
            return "None"
        cx.clashes = clashes(node)
        value = evaluate(cx, node)
        if type == types.VOID and value.type != type:
            raise cx.error(f"{name} is void, so it cannot return a value.")
        return assigned(cx, value, type, f"{name} must return").code

    def _return(self, code: str, line: int) -> None:
        cx = self._cx
        cx.emit(f"result = {code}")
        self._step(RETURN, line, *self._function_hooks("judge_return"))
        cx.release(self._blocks())
        cx.emit("depth -= 1", "return result")
        cx.flow.current = Segment()
