"""Typesets a syntax tree in the book's notation. What it writes parses back to the same tree."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence

from webapp.language import syntax as tree
from webapp.language.syntax import Clause, Expression

WIDTH = 40

_LEVELS = {"≡": 1, "≢": 1, "⇒": 2, "∨": 3, "∧": 4, "+": 7, "−": 7, "++": 7}
_LEVELS |= {"×": 8, "÷": 8, "mod": 8, "^": 10}
_AND, _NOT, _COMPARISON, _SUM, _SIGN, _ATOM = 4, 5, 6, 7, 9, 11
_TIGHT = {"+", "−", "×", "÷", "^"}


def show(expression: Expression, within: int = 0) -> str:
    """The expression, in brackets if it binds more loosely than the level that it is `within`."""
    text, level = _shown(expression)
    return f"({text})" if level < within else text


def _shown(expression: Expression) -> tuple[str, int]:
    match expression:
        case tree.Number(value):
            return literal(value), _ATOM if value >= 0 else _SUM
        case tree.Truth(value):
            return literal(value), _ATOM
        case tree.Name(name):
            return name, _ATOM
        case tree.Array(items):
            return f"[{_listed(items)}]", _ATOM
        case tree.Unary("¬", operand):
            return "¬" + show(operand, _ATOM), _NOT
        case tree.Unary(operator, operand):
            return operator + show(operand, _SIGN + 1), _SUM if operator == "−" else _SIGN
        case tree.Binary(operator, left, right):
            level = _LEVELS[operator]
            first, second = (level + 1, level) if operator in ("⇒", "^") else (level, level + 1)
            between = operator if operator in _TIGHT else f" {operator} "
            return show(left, first) + between + show(right, second), level
        case tree.Chain((first_operand, *operands), operators):
            rest = (f" {op} {show(x, _SUM)}" for op, x in zip(operators, operands, strict=True))
            return show(first_operand, _SUM) + "".join(rest), _COMPARISON
        case tree.Apply():
            return _application(expression), _ATOM
        case tree.Conditional(condition, then, otherwise):
            return f"if {show(condition, 1)} then {show(then, 1)} else {_last(otherwise)}", 0
        case tree.Quantifier(operator, dummies, extent, term):
            body = show(term, 1 if operator in "∀∃" else _SUM)
            return f"{operator}{', '.join(dummies)} : {show(extent, 1)} : {body}", 0
    raise TypeError(expression)


def _last(otherwise: Expression) -> str:
    return show(otherwise, 0 if isinstance(otherwise, tree.Conditional) else 1)


def _application(call: tree.Apply) -> str:
    inside = _listed(call.arguments)
    match call:
        case tree.Apply(style="["):
            return f"{call.name}[{inside}]"
        case tree.Apply(style=".", arguments=[index]):
            simple = isinstance(index, tree.Name) or inside.isdigit()
            return f"{call.name}.{inside}" if simple else f"{call.name}.({inside})"
        case tree.Apply("abs", [operand]) if "|" not in inside:
            return f"|{show(operand, _SUM)}|"
    return f"{call.name}({inside})"


def _listed(items: Sequence[Expression | str]) -> str:
    return ", ".join(f'"{item}"' if isinstance(item, str) else show(item) for item in items)


def literal(value: int | bool | tuple[int, ...]) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(literal, value))}]"
    return str(value).lower().replace("-", "−")


def show_simple(statement: tree.Statement) -> str:
    """A statement that has no statements inside it."""
    match statement:
        case tree.Assign(targets, values):
            return f"{_listed(targets)} := {_listed(values)}"
        case tree.Invoke(call):
            return f"{call.name}({_listed(call.arguments)})"
        case tree.Choose(name, condition):
            return f"choose {name} such that {show(condition)}"
        case tree.Print(items):
            return f"print {_listed(items)}"
    return "skip"


class Page:
    """A typeset program. Without `words`, it leaves out the English, as a listing does."""

    def __init__(self, program: tree.Program, *, words: bool = True) -> None:
        self.lines: list[str] = []
        self._words = words
        self._starts: dict[int, int] = {}
        self._ends: dict[int, int] = {}
        self._comments = deque(program.comments)
        for declaration in program.declarations:
            self._declaration(declaration)
        self._block(program.body, "")
        self.lines += [f"/* {comment} */" for _, comment in self._comments]

    def __str__(self) -> str:
        return "\n".join(self.lines) + "\n"

    def line(self, node: tree.Node) -> int:
        """Where a declaration, statement, guarded command or clause begins."""
        return self._starts[id(node)]

    def last_line(self, node: tree.If | tree.Do | tree.Procedure) -> int:
        return self._ends[id(node)]

    def _write(self, text: str, *nodes: tree.Node) -> None:
        self.lines.append(text)
        self._starts |= {id(node): len(self.lines) for node in nodes}

    def _close(self, text: str, node: tree.Node) -> None:
        self._write(text)
        self._ends[id(node)] = len(self.lines)

    def _commented(self, node: tree.Node) -> bool:
        return bool(self._comments) and self._comments[0][0] < node.at

    def _comments_before(self, node: tree.Node, indent: str) -> None:
        while self._commented(node):
            self._write(f"{indent}/* {self._comments.popleft()[1]} */")

    def _quoted(self, words: str) -> str:
        return f' "{words}"' if words and self._words else ""

    def _declaration(self, node: tree.Input | tree.Definition | tree.Procedure) -> None:
        self._comments_before(node, "")
        if isinstance(node, tree.Input):
            text = f"input {node.name} = {literal(node.default)}"
            for keyword, ends in (("in", node.values), ("of length", node.lengths)):
                text += f" {keyword} {'..'.join(map(literal, ends))}" if ends else ""
            self._write(text + self._quoted(node.words), node)
            return
        head = f"{node.name}({', '.join(node.parameters)})"
        if isinstance(node, tree.Definition):
            head, body = f"define {head} =", show(node.body)
            if len(head) + len(body) < WIDTH:
                self._write(f"{head} {body}", node)
            else:
                self._write(head, node)
                self._write(f"  {body}")
            return
        result = f" returns {node.result}" if node.result else ""
        self._write(f"proc {head}{result}{self._quoted(node.words)}", node)
        if node.shared:
            self._write(f"  global {', '.join(node.shared)}")
        if node.size:
            self._annotation([("Size", [node.size])], "  ")
        self._block(node.body or (tree.Skip(),) * (not node.size), "  ")
        self._close("end", node)

    def _block(self, block: tree.Block, indent: str) -> None:
        acting = [statement for statement in block if not isinstance(statement, tree.Assert)]
        for statement in block:
            self._statement(statement, indent)
            if not isinstance(statement, tree.Assert) and statement is not acting[-1]:
                self.lines[-1] += " ;"

    def _statement(self, node: tree.Statement, indent: str) -> None:
        self._comments_before(node, indent)
        match node:
            case tree.Assert(clauses, label):
                self._starts[id(node)] = len(self.lines) + 1
                self._annotation([(label, clauses)], indent)
            case tree.If():
                self._commands(node, "if", "fi", indent)
            case tree.Do(_, invariant, measure):
                parts: list[tuple[str, Sequence[Clause]]] = []
                parts += [("Invariant", invariant)] if invariant else []
                parts += [("Measure of progress", [measure])] if measure else []
                if parts:
                    self._annotation(parts, indent)
                self._commands(node, "do", "od", indent)
            case _:
                self._write(indent + show_simple(node), node)

    def _commands(self, node: tree.If | tree.Do, opening: str, closing: str, indent: str) -> None:
        self._starts[id(node)] = len(self.lines) + 1
        for index, command in enumerate(node.commands):
            head = f"{indent}{'□ ' if index else opening} {show(command.guard)} →"
            match command.body:
                case [only] if self._fits(head, only):
                    self._write(f"{head} {show_simple(only)}", command, only)
                case body:
                    self._write(head, command)
                    self._block(body, indent + ("   " if len(node.commands) == 1 else "     "))
        self._close(indent + closing, node)

    def _fits(self, head: str, statement: tree.Statement) -> bool:
        if isinstance(statement, tree.Assert | tree.If | tree.Do) or self._commented(statement):
            return False
        return len(head) + len(show_simple(statement)) < WIDTH

    def _annotation(self, parts: Sequence[tuple[str, Sequence[Clause]]], indent: str) -> None:
        for index, (label, clauses) in enumerate(parts):
            head = indent + ("  " if index else "{ ") + (f"{label}: " if label else "")
            level = _AND + 1 if len(clauses) > 1 else 0
            texts = [
                show(clause.formula, _AND + 1 if _is_conjunction(clause) else level)
                + self._quoted(clause.words)
                for clause in clauses
            ]
            if len(whole := head + " ∧ ".join(texts)) <= WIDTH - 2:
                self._write(whole, *clauses)
                continue
            if label:
                self._write(head.rstrip())
                head = indent + "    "
            for clause, text in zip(clauses, texts, strict=True):
                self._write(head + text, clause)
                head = indent + "  ∧ "
        self.lines[-1] += " }"


def _is_conjunction(clause: Clause) -> bool:
    return isinstance(clause.formula, tree.Binary) and clause.formula.operator == "∧"
