"""Lays out a whole program. What it writes parses back to the same tree."""

from collections import deque
from collections.abc import Sequence

from webapp.engine.running.pauses import pause
from webapp.language.reading import syntax as tree
from webapp.language.reading.syntax import Clause
from webapp.language.showing.printer import CLAUSE, literal, show, show_simple

WIDTH = 40


class Page:
    """A typeset program. Without `words`, it leaves out the English, as a listing does."""

    def __init__(self, program: tree.Program, *, words: bool = True) -> None:
        self.lines: list[str] = []
        self._words = words
        self._starts: dict[int, int] = {}
        self._ends: dict[int, int] = {}
        self._comments = deque(program.comments)
        for variables in program.variables:
            self._comments_before(variables, "")
            self._write(_declared(variables), variables)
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
        pause()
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
        is_empty = not (node.body or node.size)
        self._block((tree.Skip(),) if is_empty else node.body, "  ")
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
            level = CLAUSE if len(clauses) > 1 else 0
            texts = [
                show(clause.formula, CLAUSE if _is_conjunction(clause) else level)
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


def _declared(node: tree.Declaration) -> str:
    kind = " → ".join(node.type)
    if ends := node.indices:
        kind += f" {ends.brackets[0]}{show(ends.low)}..{show(ends.high)}{ends.brackets[1]}"
    elements = " of Int" if node.type == ("array",) else ""
    return f"{'con' if node.constant else 'var'} {', '.join(node.names)} : {kind}{elements}"


def _is_conjunction(clause: Clause) -> bool:
    return isinstance(clause.formula, tree.Binary) and clause.formula.operator == "∧"
