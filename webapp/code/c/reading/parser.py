"""Reads tokens as a syntax tree, or says on which line they go wrong, and how."""

from collections.abc import Iterator
from typing import Any, NamedTuple, NoReturn

from pycparser import c_ast, c_generator, c_parser

from webapp.code.c.reading.mistakes import check_tokens, explain
from webapp.code.c.reading.preprocessor import Token
from webapp.engine import limits
from webapp.language.reading.syntax import Place, ProgramError

Node = Any  # one of pycparser's, which have no annotations

# What a sentence should name as it was typed, by how pycparser writes its expansion.
_MACROS = {
    "(void *) 0": "NULL",
    "(FILE *) 1": "stdin",
    "(FILE *) 2": "stdout",
    "(FILE *) 3": "stderr",
}


class Tree(NamedTuple):
    declarations: list[Node]
    closers: dict[Place, Place]  # where each opening bracket is closed


def parse(tokens: list[Token]) -> Tree:
    text, tokens = _laid_out(tokens)
    closers = check_tokens(tokens)
    parser = _Parser(len(tokens))
    try:
        root = parser.parse(text)
    except _Failure as failure:
        raise explain(text, tokens, *failure.args) from None
    except RecursionError:
        raise _too_deep(parser.reached) from None
    except (AssertionError, AttributeError, IndexError, TypeError, ValueError):
        # Some misplaced words get past pycparser's grammar, and upset it as it builds the tree.
        raise explain(text, tokens, parser.reached, "") from None
    level = [root]
    for _ in range(limits.C_TREE_DEPTH):
        level = [child for node in level for child in node]
    if level:
        raise _too_deep(place(level[0]))
    return Tree(root.ext, closers)


def place(node: Node) -> Place:
    found = next((part.coord for part in walk(node) if part.coord), None)
    return Place(found.line, found.column or 1) if found else Place(1, 1)


def walk(root: Node) -> Iterator[Node]:
    waiting = [root]
    while waiting:
        yield (node := waiting.pop())
        waiting.extend(reversed(list(node)))


def source(node: Node) -> str:
    """An expression, short enough for a sentence."""
    text: str = c_generator.CGenerator(reduce_parentheses=True).visit(node)
    for expansion, macro in _MACROS.items():
        text = text.replace(expansion, macro)
    if len(text) <= 40:
        return text
    return f"{source(node.name)}(…)" if isinstance(node, c_ast.FuncCall) else text[:39] + "…"


def _laid_out(tokens: list[Token]) -> tuple[str, list[Token]]:
    """Text with each token on its own line, and in its own column unless a macro is in the way."""
    pieces, placed = [], []
    line = column = 1
    previous = ""
    for text, at in tokens:
        if at.line > line:
            pieces.append("\n" * (at.line - line))
            line, column, previous = at.line, 1, ""
        touches = at.column == column and not (_is_word(previous) and _is_word(text))
        apart = previous[-1:] in _OPERATORS and text[0] in _OPERATORS
        gap = max(at.column - column, 0 if not previous or (touches and not apart) else 1)
        pieces += [" " * gap, text]
        placed.append(Token(text, Place(line, column + gap)))
        column, previous = column + gap + len(text), text
    return "".join(pieces), placed


_OPERATORS = frozenset("+-*/%<>=!&|^")


def _is_word(text: str) -> bool:
    return text[:1].isalnum() or text[:1] == "_"


def _too_deep(at: Place) -> ProgramError:
    return ProgramError(
        at, f"This is nested too deeply: the limit is {limits.C_TREE_DEPTH} levels."
    )


class _Failure(Exception):
    """Its arguments are a place and pycparser's message."""


class _Parser(c_parser.CParser):  # type: ignore[misc]
    """Knows where it failed, and stops going back over the same tokens."""

    def __init__(self, tokens: int) -> None:
        super().__init__()
        self.reached = Place(1, 1)
        self._reads = 20 * tokens

    def _advance(self) -> Any:
        token = super()._advance()
        self.reached = Place(token.lineno, token.column)
        self._reads -= 1
        if self._reads < 0:
            raise ProgramError(self.reached, "These casts are nested too deeply to be read.")
        return token

    def _parse_error(self, msg: str, coord: Any) -> NoReturn:
        if isinstance(coord, c_parser.Coord):
            raise _Failure(Place(coord.line, coord.column or 1), msg)
        token = self._peek()
        raise _Failure(Place(token.lineno, token.column) if token else self.reached, msg)
