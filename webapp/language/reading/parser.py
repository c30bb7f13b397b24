"""Reads text as a syntax tree, or says where it goes wrong and what was expected there."""

from functools import cache
from itertools import pairwise
from typing import Any

import lark

from webapp.engine import limits
from webapp.engine.running.caches import cached
from webapp.engine.running.pauses import pause, pausing
from webapp.engine.words import listed
from webapp.language.reading.builder import Builder
from webapp.language.reading.syntax import Expression, Node, Place, Program, ProgramError, children
from webapp.language.reading.tokens import Token, tokens

TREE_BYTES = 300  # for each character of the densest text

_CLOSERS = {"(": ")", "[": "]", "{": "}", "do": "od", "if": "fi", "proc": "end"}
_WORTH_NAMING = ("→", "such that", ":", "..", "then", "else", ")", "]", "}", "□", "fi", "od", "end")
_FOREIGN = {
    "while": "A loop is written do guard → body od.",
    "for": "A loop is written do guard → body od.",
    "return": "A procedure names its result, as in proc f(n) returns r, and assigns to it.",
    "def": "A procedure is written proc f(n) … end.",
}


@cache
def _grammar() -> tuple[lark.Lark, dict[str, str]]:
    """The parser, and lark's name for each symbol. Built on first use, to keep start-up fast."""
    parser = lark.Lark.open(
        "grammar.lark",
        rel_to=__file__,
        parser="lalr",
        start=["program", "expression"],
        keep_all_tokens=True,
        transformer=Builder(),
    )
    return parser, {terminal.pattern.value: terminal.name for terminal in parser.terminals}


@cached(limits.SMALL_CACHE_BYTES, lambda _, text: TREE_BYTES * len(text))
def parse(text: str) -> Program:
    program, comments = _read(text, "program")
    return Program(program.declarations, program.body, comments)


def parse_expression(text: str) -> Expression:
    expression: Expression = _read(text, "expression")[0]
    return expression


@pausing()
def _read(text: str, start: str) -> tuple[Any, tuple[tuple[Place, str], ...]]:
    if len(text.encode(errors="replace")) > limits.PROGRAM_BYTES:
        raise ProgramError(Place(1, 1), f"A program may be at most {limits.PROGRAM_BYTES:,} bytes.")
    everything = list(tokens(text))
    code = [token for token in everything if token.kind != "COMMENT"]
    grammar, names = _grammar()
    parser = grammar.parse_interactive(start=start)
    opened: list[Token] = []
    for index, (token, following) in enumerate(pairwise([*code, code[-1]])):
        pause()
        name = names.get(token.kind, token.kind)
        if token.kind == "∧" and following.kind in ("∀", "∃"):
            name = "AND_QUANTIFIER"
        try:
            root = parser.feed_token(lark.Token(name, token))
        except lark.UnexpectedToken:
            accepted = parser.accepts()  # type: ignore[no-untyped-call]
            expected = accepted | {symbol for symbol, name in names.items() if name in accepted}
            raise _unexpected(token, code[:index], expected, opened, start) from None
        _track(token, opened)
    _check_depth(root)
    comments = (token for token in everything if token.kind == "COMMENT")
    return root, tuple((token.at, " ".join(token.text[2:-2].split())) for token in comments)


def _track(token: Token, opened: list[Token]) -> None:
    if token.kind in _CLOSERS:
        opened.append(token)
        if len(opened) > limits.PROGRAM_NESTING:
            raise _too_deep(token.at)
    elif token.kind in _CLOSERS.values() or token.kind == "else":
        opened.pop()


def _check_depth(root: Node) -> None:
    """Operators nest without brackets too, and later passes over the tree are recursive."""
    level = [root]
    for _ in range(2 * limits.PROGRAM_NESTING + 10):
        level = [child for node in level for child in children(node)]
    if level:
        raise _too_deep(level[0].at)


def _too_deep(at: Place) -> ProgramError:
    return ProgramError(
        at,
        f"This is nested too deeply: the limit is {limits.PROGRAM_NESTING} levels.",
    )


def _unexpected(
    token: Token, read: list[Token], expected: set[str], opened: list[Token], start: str
) -> ProgramError:
    if read and (before := read[-1]).text in _FOREIGN and ":=" in expected:
        return ProgramError(before.at, f"There is no “{before.text}”. {_FOREIGN[before.text]}")
    found = f"“{token.text[:20]}”" if token.text else f"the end of the {start}"
    message = f"Expected {_described(expected)}, but found {found}."
    inside = opened[-1].kind if opened else start
    if advice := _advice([each.kind for each in (*read, token)], expected, inside):
        message += f" {advice}"
    elif opened and _CLOSERS[inside] in expected:
        message += f" The “{opened[-1].text}” on line {opened[-1].at.line} is still open."
    return ProgramError(token.at, message)


def _advice(kinds: list[str], expected: set[str], inside: str) -> str | None:
    """How to write what was probably meant, for the slips that beginners make most."""
    match kinds:
        case [*_, "="] if ":=" in expected:
            return "An assignment is written x := 1."
        case [*_, "++" | "+" | "−"] if ":=" in expected:
            return "To change a variable, write x := x+1."
        case [*_, "<" | "≤" | ">" | "≥" | "≠"] if ":=" in expected and inside in ("do", "if"):
            return "Put □, typed [], between two guarded commands."
        case [*_, ",", "NAME", ":="]:
            return "Two assignments are written x, y := 1, 2 or x := 1 ; y := 2."
        case [*_, ":="] if "=" in expected:
            return "To compare two values, write =."
        case [*_, before, last] if before == last == ":" or (":" in expected and before != "NAME"):
            return "A quantifier needs a range, as in ∀i : 0 ≤ i < N : …"
        case [*_, "then" | "else"]:
            return "A choice is written if guard → … □ guard → … fi."
        case [*_, ")", "("] | [*_, "NUMBER", "NAME"] if inside in ("{", "(", "expression"):
            return "To multiply, write ×, typed *."
        case [*_, ","] if inside in ("{", "expression"):
            return "To join two claims, write ∧, typed and."
        case [*_, "print", "(", "TEXT"]:
            return 'Leave out the brackets, as in print "sum", s.'
        case [*_, "#"] if "skip" in expected:
            return "A comment is written /* like this */."
    return None


def _described(expected: set[str]) -> str:
    if "COEFFICIENT" in expected:
        return "an expression"
    if ":=" in expected and "skip" not in expected:
        return "“:=”"
    options = ["a statement"] if "skip" in expected else []
    options += [f"“{symbol}”" for symbol in _WORTH_NAMING if symbol in expected]
    if not options:
        if "+" in expected or "∧" in expected:
            return "an operator such as + or ∧"
        classes = {"NAME": "a name", "NUMBER": "a number"}
        options = [words for kind, words in classes.items() if kind in expected]
        options += [f"“{symbol}”" for symbol in ("=", "(", "[", "|", ",") if symbol in expected]
    return listed(options or ["nothing more"])
