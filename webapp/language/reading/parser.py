"""Reads text as a syntax tree: as the book writes it, or failing that as other courses do."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

import lark

from webapp.engine import limits
from webapp.engine.errors import Caution
from webapp.engine.running.caches import cached
from webapp.engine.running.pauses import pause, pausing
from webapp.language.reading.builder import Builder
from webapp.language.reading.comments import comments_read_as_code, without_comments
from webapp.language.reading.groups import too_deep
from webapp.language.reading.mistakes import CLOSERS, unexpected
from webapp.language.reading.respelling import respelled, respelled_expression
from webapp.language.reading.syntax import Expression, Node, Place, Program, ProgramError, children
from webapp.language.reading.tokens import OTHER_MEASURE_LABELS, Token, plain_lines, tokens

TREE_BYTES = 300  # for each character of the densest text
_DOUBTFUL_LABEL = re.compile("|".join(OTHER_MEASURE_LABELS), re.IGNORECASE)


class _Parsed(NamedTuple):
    root: Any
    comments: list[tuple[Place, str]]
    warnings: list[Caution]


@cache
def _grammar(asserting: bool) -> tuple[lark.Lark, dict[str, str]]:
    """The parser, and lark's name for each symbol. Built on first use, to keep start-up fast."""
    parser = lark.Lark.open(
        "grammar.lark",
        rel_to=__file__,
        parser="lalr",
        start=["program", "expression"],
        keep_all_tokens=True,
        transformer=Builder(asserting),
    )
    return parser, {terminal.pattern.value: terminal.name for terminal in parser.terminals}


@cached(limits.SMALL_CACHE_BYTES, lambda _, text: TREE_BYTES * len(text))
def parse(text: str) -> Program:
    try:
        return _program(_read(text, "program"))
    except ProgramError:
        if program := parse_asserting(text):
            return program
        raise


@pausing()
def parse_asserting(text: str) -> Program | None:
    """The reading, if there is one, in which each `bnd:` and `decreases:` labels an assertion.

    Only the kind of `b` says what `{ bnd: b }` is, so the compiler tries this reading first.
    """
    if not _DOUBTFUL_LABEL.search(text):
        return None
    try:
        return _program(_parsed(_plain(text), "program", respell=False, asserting=True))
    except ProgramError:
        return None


def parse_expression(text: str) -> Expression:
    expression: Expression = _read(text, "expression").root
    return expression


def _program(parsed: _Parsed) -> Program:
    program: Program = parsed.root
    warnings = (*parsed.warnings, *program.warnings)
    return replace(program, comments=tuple(parsed.comments), warnings=warnings)


def _plain(text: str) -> str:
    if len(text.encode(errors="replace")) > limits.PROGRAM_BYTES:
        raise ProgramError(Place(1, 1), f"A program may be at most {limits.PROGRAM_BYTES:,} bytes.")
    return plain_lines(text)


@pausing()
def _read(text: str, start: str) -> _Parsed:
    """If both readings fail, the one that got further is likelier to be the writer's."""
    text = _plain(text)
    try:
        return _parsed(text, start, respell=False)
    except ProgramError as error:
        first = error
    bare, comments, warnings = without_comments(text)
    try:
        root, own, more = _parsed(bare, start, respell=True)
    except ProgramError as second:
        raise (second if comments or second.at > first.at else first) from None
    return _Parsed(root, sorted(own + comments), warnings + more)


def _parsed(text: str, start: str, respell: bool, asserting: bool = False) -> _Parsed:
    everything = list(tokens(text))
    code = [token for token in everything if token.kind != "COMMENT"]
    warnings = list(comments_read_as_code(code))
    if respell:
        code = respelled(code) if start == "program" else respelled_expression(code)
    comments = [
        (token.at, " ".join(token.text[2:-2].split()))
        for token in everything
        if token.kind == "COMMENT"
    ]
    return _Parsed(_tree(code, start, asserting), comments, warnings)


def _tree(code: Sequence[Token], start: str, asserting: bool) -> Node:
    grammar, names = _grammar(asserting)
    parser = grammar.parse_interactive(start=start)
    opened: list[Token] = []
    for index, (token, following) in enumerate(pairwise([*code, code[-1]])):
        pause()
        name = names.get(token.kind, token.kind)
        if token.kind == "∧" and following.kind in ("∀", "∃"):
            name = "AND_QUANTIFIER"
        try:
            root: Node = parser.feed_token(lark.Token(name, token))
        except lark.UnexpectedToken:
            accepted = parser.accepts()  # type: ignore[no-untyped-call]
            expected = accepted | {symbol for symbol, name in names.items() if name in accepted}
            raise unexpected(token, list(code[:index]), expected, opened, start) from None
        _track(token, opened)
    _check_depth(root)
    return root


def _track(token: Token, opened: list[Token]) -> None:
    """Keep `opened` as the brackets and keywords that are still to be closed."""
    if token.kind in CLOSERS:
        opened.append(token)
        if len(opened) > limits.PROGRAM_NESTING:
            raise too_deep(token.at)
    elif token.kind in CLOSERS.values() or token.kind == "else":
        opened.pop()


def _check_depth(root: Node) -> None:
    """Operators nest without brackets too, and later passes over the tree are recursive."""
    level = [root]
    for _ in range(2 * limits.PROGRAM_NESTING + 10):
        level = [child for node in level for child in children(node)]
    if level:
        raise too_deep(level[0].at)
