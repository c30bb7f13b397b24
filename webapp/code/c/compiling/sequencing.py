"""Finds expressions such as `i = i++`, which change a variable and use it in no fixed order."""

from typing import NamedTuple

from pycparser import c_ast

from webapp.code.c.reading.parser import Node

STEPPING = ("++", "--", "p++", "p--")


class _Effects(NamedTuple):
    used: set[str]
    changed: set[str]
    pending: set[str]  # changes that may not have happened when the value is ready


def clashes(expression: Node) -> dict[int, str]:
    """For the id of each node whose operands clash, the variable that they clash over."""
    found: dict[int, str] = {}
    _effects(expression, found)
    return found


def _effects(node: Node, found: dict[int, str]) -> _Effects:
    if isinstance(node, c_ast.ID):
        return _Effects({node.name}, set(), set())
    children, target = list(node), None
    if isinstance(node, c_ast.FuncCall):
        children = [node.name, *(node.args or ())]
    elif isinstance(node, c_ast.StructRef):
        children = [node.name]
    elif isinstance(node, c_ast.Assignment) and isinstance(node.lvalue, c_ast.ID):
        target, children = node.lvalue.name, [node.rvalue]
    elif isinstance(node, c_ast.UnaryOp):
        if node.op == "sizeof" or (node.op == "&" and isinstance(node.expr, c_ast.ID)):
            children = []
        elif node.op in STEPPING and isinstance(node.expr, c_ast.ID):
            target = node.expr.name
    in_order = getattr(node, "op", "") in ("&&", "||") or not isinstance(
        node, c_ast.BinaryOp | c_ast.Assignment | c_ast.ArrayRef | c_ast.FuncCall
    )
    whole = _Effects(set(), set(), set())
    for child in children:
        part = _effects(child, found)
        if not in_order and (both := whole.changed & part.used | whole.used & part.changed):
            found[id(node)] = min(both)
        if in_order:
            whole.pending.clear()
        for total, more in zip(whole, part, strict=True):
            total |= more
    if isinstance(node, c_ast.FuncCall):
        whole.pending.clear()
    if target:
        if target in whole.pending:
            found[id(node)] = target
        for total in whole:
            total.add(target)
    return whole
