"""The expressions that choose what to evaluate: `&&`, `||` and `?:`, and a statement's test."""

from pycparser import c_ast

from webapp.code.c import types
from webapp.code.c.compiling.access import evaluate
from webapp.code.c.compiling.context import NOTHING, Context, Value, known
from webapp.code.c.compiling.conversions import cast, is_null
from webapp.code.c.compiling.flow import Segment
from webapp.code.c.reading.parser import Node
from webapp.code.c.types import Pointer, Type, described


def branch(cx: Context, node: Node, yes: Segment, no: Segment) -> bool | None:
    """Jumps by a condition. Returns its truth if that is a constant."""
    if isinstance(node, c_ast.UnaryOp) and node.op == "!":
        inner = branch(cx, node.expr, no, yes)
        return None if inner is None else not inner
    if isinstance(node, c_ast.BinaryOp) and node.op in ("&&", "||"):
        second, settles = Segment(), node.op == "||"
        first = branch(cx, node.left, *((yes, second) if settles else (second, no)))
        cx.flow.current = second
        last = branch(cx, node.right, yes, no)
        return first if first in (None, settles) else last
    value = evaluate(cx, node)
    if not types.is_scalar(value.type):
        what = f"{cx.quoted(node)} is {described(value.type)}"
        raise cx.error(f"A condition must be a number or a pointer, but {what}.", node)
    if value.constant is None:
        cx.flow.branch(cx.line(value.code), yes, no)
        return None
    cx.flow.jump(yes if value.constant else no)
    return bool(value.constant)


def logical(cx: Context, node: Node) -> Value:
    yes, no, after, name = Segment(), Segment(), Segment(), cx.temporary()
    truth = branch(cx, node, yes, no)
    for cx.flow.current, number in ((yes, 1), (no, 0)):
        cx.emit(f"{name} = {number}")
        cx.flow.jump(after)
    cx.flow.current = after
    return Value(name, types.INT, (0, 1)) if truth is None else known(truth)


def conditional(cx: Context, node: Node) -> Value:
    yes, no, after, name = Segment(), Segment(), Segment(), cx.temporary()
    is_unused = cx.unused is node
    truth = branch(cx, node.cond, yes, no)
    arms = []
    for cx.flow.current, expression in ((yes, node.iftrue), (no, node.iffalse)):
        cx.unused = expression if is_unused else None
        arms.append((evaluate(cx, expression), cx.flow.current))
    # The type is known only now, so each arm is returned to for its conversion.
    type, values = _shared_type(cx, arms[0][0], arms[1][0]), []
    for value, cx.flow.current in arms:
        values.append(NOTHING if is_unused else cast(cx, value, type))
        cx.emit(f"{name} = {values[-1].code}")
        cx.flow.jump(after)
    cx.flow.current = after
    if truth is not None and values[not truth].constant is not None:
        return values[not truth]
    return Value(name, values[0].type)


def _shared_type(cx: Context, first: Value, second: Value) -> Type:
    left, right = first.type, second.type
    if types.is_number(left) and types.is_number(right):
        return types.common(left, right)
    if types.VOID in (left, right):
        return types.VOID
    if types.compatible(left, right) or (isinstance(left, Pointer) and is_null(second)):
        return left
    if isinstance(right, Pointer) and is_null(first):
        return right
    if isinstance(left, Pointer) and isinstance(right, Pointer):
        return types.ADDRESS
    raise cx.error(f"One side of this : is {described(left)}, and the other {described(right)}.")
