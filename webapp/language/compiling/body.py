"""Compiles the statements of one body: the main program's, or a procedure's."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from webapp.engine.steps import Role
from webapp.language.compiling import effects
from webapp.language.compiling.annotations import Annotator, contract
from webapp.language.compiling.closures import Compiler, check_arity
from webapp.language.compiling.flow import Flow
from webapp.language.compiling.formula import Formula
from webapp.language.compiling.quantifiers import Domain
from webapp.language.compiling.scope import Scope, Variable
from webapp.language.kinds import BOOLEAN, NUMBER, agree
from webapp.language.reading import syntax as tree
from webapp.language.reading.syntax import ProgramError
from webapp.language.running.instructions import (
    Act,
    Branch,
    Enter,
    Instruction,
    Leave,
    Pick,
    Procedure,
)
from webapp.language.running.machine import Loop, Move
from webapp.language.setting import Happening, Setting
from webapp.language.showing.page import Page
from webapp.language.showing.printer import show_command, show_simple, stopping_condition


@dataclass(frozen=True)
class Context:
    """What all the bodies of a program share."""

    setting: Setting
    page: Page
    flow: Flow
    annotator: Annotator
    procedures: Mapping[str, Procedure]


@dataclass(eq=False)
class Body:
    context: Context
    scope: Scope
    entry: Move
    node: tree.Program | tree.Procedure
    loops: list[Loop] = field(default_factory=list)
    calls: list[Enter] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    leave: Leave = field(init=False)

    def __post_init__(self) -> None:
        self._unlinked = [self.entry]  # the moves that lead to whatever comes next
        self._shown: Loop | None = None
        node, page, claims = self.node, self.context.page, self.context.annotator.claims
        before, statements, after = contract(node.body)
        roles: tuple[Role, Role] = ("precondition", "postcondition")
        if isinstance(node, tree.Procedure):
            roles, result = ("contract", "contract"), node.result
            last = Move("return", page.last_line(node), node.name)
        else:
            result = None
            last = Move("end", max(1, len(page.lines)), prints=bool(self.context.setting.result))
        self.entry.claims = claims(before, roles[0], self.scope)
        self._block(statements)
        self.postcondition = last.claims = claims(after, roles[1], self.scope)
        acting = [each for each in statements if not isinstance(each, tree.Print)]
        self.concluding = self._shown if acting and isinstance(acting[-1], tree.Do) else None
        if self.concluding:
            last.claims = self.concluding.invariant + last.claims
        last.loop = self._shown
        self.leave = last.to = Leave(node, last.line, last, result, self.loops)
        self._then(self.leave)
        self.moves += [self.entry, last]
        for move in self.moves:
            move.loop = move.head or move.loop or next(iter(self.loops), None)

    def _move(
        self, happening: Happening, line: int, text: str = "", at: tree.Place | None = None
    ) -> Move:
        prints = happening == "print"
        self.moves.append(Move(happening, line, text, self._shown, prints=prints, at=at))
        return self.moves[-1]

    def _then(self, instruction: Instruction, *onward: Move) -> None:
        for move in self._unlinked:
            move.to = instruction
        self._unlinked = list(onward)

    def _arriving(self) -> list[Move]:
        """The unlinked moves. A return is no step and can carry no checks, so one is added."""
        for index, move in enumerate(self._unlinked):
            if move.happening == "return":
                self._unlinked[index] = back = self._move("back", move.line, move.text)
                move.to = Act(self.node, move.line, effects.nothing, back)
        return self._unlinked

    def _block(self, block: tree.Block) -> None:
        for statement in block:
            match statement:
                case tree.Assert(clauses):
                    claims = self.context.annotator.claims(clauses, "assertion", self.scope)
                    for move in self._arriving():
                        move.claims += claims
                case tree.If():
                    self._unlinked = self._branch(statement, None)[1]
                case tree.Do():
                    self._loop(statement)
                case _:
                    self._simple(statement, self.context.page.line(statement))

    def _simple(self, node: tree.Statement, line: int) -> None:
        setting, text, scope = (
            self.context.setting,
            show_simple(node),
            self._make_calls_first(node, line),
        )
        happening: Happening = "assign"
        match node:
            case tree.Choose(name, condition):
                chosen = tree.Name(name, at=node.at)
                variable = effects.target(chosen, scope, setting)
                agree(chosen, variable.kind, NUMBER)
                domain = Domain(Compiler(), (name,), condition, scope)
                asking = self._move("choice", line, text, node.at)
                move = self._move("assign", line, text, node.at)
                asking.to = Pick(node, line, domain, effects.writer(variable), asking, move)
                return self._then(asking.to, move)
            case tree.Invoke(tree.Apply("swap") as call):
                happening, effect = "swap", effects.swap(call, scope, setting)
            case tree.Invoke(call):
                return self._call(call, scope, line, None)
            case tree.Assign():
                effect = effects.assignment(node, scope, setting)
            case tree.Print():
                happening, effect = "print", effects.printing(node, scope)
            case _:
                happening, effect = "skip", effects.nothing
        move = self._move(happening, line, text, node.at)
        return self._then(Act(node, line, effect, move), move)

    def _make_calls_first(self, node: tree.Statement, line: int) -> Scope:
        """Make a statement's calls first. In the scope that this returns, each is its result."""
        results: dict[int, Variable] = {}
        scope = replace(self.scope, results=results)
        if isinstance(node, tree.Choose):
            return scope
        for call in self._calls_in(node.call if isinstance(node, tree.Invoke) else node):
            procedure, key = self.context.procedures[call.name], f"#{len(results)}"
            if not procedure.result:
                raise ProgramError(
                    call.at, f"{call.name} has no result. Give it one, as in proc f(n) returns r."
                )
            self._call(call, scope, line, key)
            results[id(call)] = Variable(
                "locals", key, procedure.scope.inner[procedure.result].kind
            )
        return scope

    def _calls_in(self, node: tree.Node) -> Iterator[tree.Apply]:
        """The calls that it is sure to make, innermost first."""
        for child in tree.children(node):
            if not _is_conditional(child):
                yield from self._calls_in(child)
                if isinstance(child, tree.Apply) and child.name in self.context.procedures:
                    yield child

    def _call(self, call: tree.Apply, scope: Scope, line: int, result: str | None) -> None:
        procedure = self.context.procedures.get(call.name)
        if procedure is None:
            raise ProgramError(call.at, f"There is no procedure {call.name}.")
        parameters = procedure.node.parameters
        check_arity(call, len(parameters))
        arguments = [
            Formula(argument, scope, procedure.scope.inner[name].kind)
            for argument, name in zip(call.arguments, parameters, strict=True)
        ]
        recursive = getattr(self.node, "name", None) in self.context.flow.reach([call.name])
        onward = self._move("return", line, call.name)
        self.calls.append(Enter(call, line, procedure, arguments, recursive, result, onward))
        self._then(self.calls[-1], onward)

    def _loop(self, node: tree.Do) -> None:
        annotator, line = self.context.annotator, self.context.page.line(node)
        invariant = annotator.claims(node.invariant, "invariant", self.scope)
        measure = annotator.measure(node.measure, self.scope) if node.measure else None
        loop = Loop(node, line, stopping_condition(node), self.scope, invariant, measure)
        outer = self._shown
        self.loops.append(loop)
        for move in self._arriving():
            move.head = loop
        self._shown = loop
        branch, self._unlinked = self._branch(node, loop)
        for move in self._arriving():
            move.head, move.again = loop, True
        branch.exit = self._move("exit", line, loop.stop)
        branch.exit.tests = loop
        self._then(branch, branch.exit)
        if outer and any(inner is node for inner in tree.walk(outer.node)):
            self._shown = outer

    def _branch(self, node: tree.If | tree.Do, loop: Loop | None) -> tuple[Branch, list[Move]]:
        page, shown, ends = self.context.page, self._shown, []
        asking = self._move("choice", page.line(node))
        branch = asking.to = Branch(node, page.line(node), asking)
        asking.tests = loop
        self._then(branch)
        for command in node.commands:
            self._shown, guard = shown, Formula(command.guard, self.scope, BOOLEAN)
            move = self._move("guard", page.line(command), guard.text, command.at)
            move.tests, self._unlinked = loop, [move]
            branch.guards.append(guard)
            branch.moves.append(move)
            branch.labels.append(show_command(command))
            self._block(command.body)
            ends += self._unlinked
        self._shown = shown
        return branch, ends


def _is_conditional(node: tree.Node) -> bool:
    """Whether some part of it may go unevaluated."""
    if isinstance(node, tree.Chain):
        return len(node.operators) > 1
    if isinstance(node, tree.Binary):
        return node.operator in ("∧", "∨", "⇒")
    return isinstance(node, tree.Quantifier | tree.Conditional)
