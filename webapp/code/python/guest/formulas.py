"""A clause's formula: its value, and how to show its working."""

import ast
import copy
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from .values import SCALARS, UNKNOWN, peek, short

FILE = "\ud800"
Names = dict[str, Any]


class Formula:
    """Raises SyntaxError."""

    def __init__(self, line: int, keyword: str, text: str) -> None:
        self.line, self.keyword, self.text = line, keyword, text
        self.is_number = keyword in ("measure", "size")
        olds = Olds()
        self.node: ast.expr = olds.visit(ast.parse(text, FILE, "eval").body)
        if olds.found and keyword != "ensures":
            raise SyntaxError("only “ensures:” can use old")
        self.olds = {name: compiled(node) for name, node in olds.found.items()}
        self.code = compiled(self.node)
        self.names = set().union(*map(names_in, (self.node, *olds.found.values())))

    @cached_property
    def bound(self) -> set[str]:
        """The names that its comprehensions bind."""
        loops = (node for node in ast.walk(self.node) if isinstance(node, ast.comprehension))
        return {name for loop in loops for name in names_in(loop.target)}

    def filled(self, names: Names) -> str | None:
        """The text with the values put in, if there are any."""
        text = filled(self.node, {n: v for n, v in names.items() if n not in self.bound})
        return None if text == ast.unparse(self.node) else text

    def region(self, names: Names) -> tuple[Any, dict[str, Any]] | None:
        """A sequence, and the range of it that the formula is about, or else the cells it reads."""
        free = {name: value for name, value in names.items() if name not in self.bound}
        parts = list(ast.walk(self.node))
        for node in parts:
            match node:
                case ast.comprehension(ast.Name(index), ast.Call(ast.Name("range"), ends)):
                    low, high = (peek(end, free) for end in (ast.Constant(0), *ends)[-2:])
                    array = next(indexed_by(index, parts, free), None)
                    if len(ends) < 3 and type(low) is type(high) is int and array is not None:
                        return array, {"from": low, "to": max(low, high)}
                case ast.Subscript(owner, ast.Slice(lower, upper, None)):
                    array = peek(owner, free)
                    bounds: list[Any] = [end and peek(end, free) for end in (lower, upper)]
                    if is_sequence(array) and all(b is None or type(b) is int for b in bounds):
                        low, high, _ = slice(*bounds).indices(len(array))
                        return array, {"from": low, "to": max(low, high)}
        subscripts = (node for node in parts if isinstance(node, ast.Subscript))
        read = [(peek(node.value, free), peek(node.slice, free)) for node in subscripts]
        read = [(array, at) for array, at in read if is_sequence(array) and type(at) is int]
        if not read:
            return None
        first = read[0][0]
        cells = {at + len(first) * (at < 0) for array, at in read if array is first}
        return first, {"cells": sorted(cells)}


def refutation(node: ast.expr, names: Names) -> tuple[str, Names]:
    """What makes a formula false, and the values of its own variables at which it is."""
    match node:
        case ast.BoolOp(ast.And(), parts):
            return refutation(next((p for p in parts if not value_of(p, names)), parts[0]), names)
        case ast.Call(ast.Name("all"), [ast.GeneratorExp(term, loops) | ast.ListComp(term, loops)]):
            own = list(dict.fromkeys(name for loop in loops for name in names_in(loop.target)))
            values = ast.Tuple([ast.Name(name, ast.Load()) for name in own], ast.Load())
            each = ast.GeneratorExp(ast.Tuple([term, values], ast.Load()), loops)
            for holds, found in value_of(each, names):
                if not holds:
                    at = dict(zip(own, found, strict=True))
                    where = " and ".join(f"{name} = {short(at[name])}" for name in own)
                    return f"At {where}, {refutation(term, names | at)[0]}", at
        case ast.Compare(left, _, rights):
            sides = [side for side in (left, *rights) if names_in(side)]
            facts = [f"{ast.unparse(side)} is {short(value_of(side, names))}" for side in sides]
            return f"{' and '.join(facts)}, so {ast.unparse(node)} is false.", {}
    return f"{filled(node, names)} is false.", {}


class Olds(ast.NodeTransformer):
    """Turns each `old(E)` into a name that is spelled just so."""

    def __init__(self) -> None:
        self.found: dict[str, ast.expr] = {}

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match node:
            case ast.Call(ast.Name("old"), [inner]):
                self.found[ast.unparse(node)] = inner
                return ast.Name(ast.unparse(node), ast.Load())
        return self.generic_visit(node)


def filled(node: ast.expr, names: Names) -> str:
    class Fill(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            if isinstance(node, ast.Name | ast.Subscript | ast.Attribute | ast.Call):
                value = peek(node, names)
                if value is not UNKNOWN and type(value) in SCALARS:
                    return ast.Name(short(value), ast.Load())
            return self.generic_visit(node)

    return ast.unparse(Fill().visit(copy.deepcopy(node)))


def indexed_by(index: str, parts: list[ast.AST], names: Names) -> Iterator[Any]:
    for node in parts:
        if isinstance(node, ast.Subscript) and index in names_in(node.slice):
            array = peek(node.value, names)
            if is_sequence(array):
                yield array


def is_sequence(value: object) -> bool:
    return type(value) in (list, tuple, str)


def names_in(node: ast.AST) -> list[str]:
    return [part.id for part in ast.walk(node) if isinstance(part, ast.Name)]


def compiled(node: ast.expr) -> Any:
    return compile(ast.fix_missing_locations(ast.Expression(node)), FILE, "eval")


def value_of(node: ast.expr, names: Names) -> Any:
    return eval(compiled(node), names)
