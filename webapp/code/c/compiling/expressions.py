"""Translates an expression: its effects and checks are written out, and its value is returned."""

from difflib import get_close_matches

from pycparser import c_ast

from webapp.code.c import types
from webapp.code.c.compiling import access, operators
from webapp.code.c.compiling.access import evaluate, read, write
from webapp.code.c.compiling.call_comment import input_value
from webapp.code.c.compiling.calls import call, lookup
from webapp.code.c.compiling.conditions import conditional, logical
from webapp.code.c.compiling.context import Context, Location, Value, known
from webapp.code.c.compiling.conversions import assigned, cast
from webapp.code.c.compiling.declarators import type_from
from webapp.code.c.compiling.initialisers import initialise, plan
from webapp.code.c.compiling.sequencing import STEPPING
from webapp.code.c.compiling.symbols import Enumerator, Routine, Static, Variable
from webapp.code.c.reading import literals
from webapp.code.c.reading.parser import Node, walk
from webapp.code.c.running.arithmetic import rounded
from webapp.code.c.types import Array, Function, Integer, Pointer, Record, described


def translate(cx: Context, node: Node) -> Value | Location:
    if name := cx.clashes.get(id(node)):
        cx.emit(f"unsequenced({cx.constant(name)})")
    match node:
        case c_ast.ID():
            return _name(cx, node)
        case c_ast.Constant():
            return _constant(cx, node)
        case c_ast.BinaryOp(op="&&" | "||"):
            return logical(cx, node)
        case c_ast.BinaryOp():
            return _binary(cx, node)
        case c_ast.UnaryOp():
            return _unary(cx, node)
        case c_ast.Assignment():
            return _assignment(cx, node)
        case c_ast.ArrayRef():
            return _element(cx, node)
        case c_ast.StructRef():
            return _member(cx, node)
        case c_ast.FuncCall():
            return call(cx, node)
        case c_ast.TernaryOp():
            return conditional(cx, node)
        case c_ast.Cast():
            type = type_from(cx, node.to_type)
            if type == types.VOID:
                cx.unused = node.expr
            return cast(cx, evaluate(cx, node.expr), type)
        case c_ast.ExprList():
            is_unused = cx.unused is node
            for cx.unused in node.exprs[:-1]:
                evaluate(cx, cx.unused)
            cx.unused = node.exprs[-1] if is_unused else None
            return evaluate(cx, node.exprs[-1])
        case c_ast.CompoundLiteral():
            return _compound_literal(cx, node)
        case c_ast.GenericSelection():
            return _selection(cx, node)
        case c_ast.Compound():
            raise cx.error(
                "Statements inside an expression, as in ({ … }), are not supported here."
            )
    raise cx.error("An expression is needed here.")


def _name(cx: Context, node: Node) -> Value | Location:
    if value := input_value(cx, node.name):
        return value
    if node.name == "__func__" and cx.routine:
        return access.literal(cx, cx.routine.name.encode())
    match symbol := lookup(cx, node.name):
        case Variable():
            if not symbol.is_defined:
                cx.externs.setdefault(symbol, node)
            return access.located(symbol, node)
        case Enumerator(number):
            return known(number)
        case Routine():
            symbol.pointer = symbol.pointer or cx.static(Static("function", symbol))
            return Location(str(symbol.pointer), symbol.type, node)
    raise cx.error(f"{node.name} is a type, and a value is needed here.")


def _constant(cx: Context, node: Node) -> Value | Location:
    if node.type == "string":
        data = literals.string(node.value)
        return Location(access.literal(cx, data).code, Array(types.CHAR, len(data) + 1), node)
    if node.value.endswith("'"):
        return known(literals.character(node.value))
    if node.type.endswith("int"):
        return known(*literals.integer(node.value))
    number, type = literals.floating(node.value)
    return Value(cx.constant(rounded(number, type)), type)


def _binary(cx: Context, node: Node) -> Value:
    value = operators.binary(cx, node.op, evaluate(cx, node.left), evaluate(cx, node.right))
    is_comparison = cx.watched and node.op in operators.COMPARISONS
    if is_comparison and any(isinstance(part, c_ast.ArrayRef) for part in walk(node)):
        cx.emit("compared()")
    return value


def _unary(cx: Context, node: Node) -> Value | Location:
    symbol, inner = node.op, node.expr
    if symbol in ("sizeof", "_Alignof"):
        type = type_from(cx, inner) if isinstance(inner, c_ast.Typename) else cx.type_of(inner)
        return cx.size(type) if symbol == "sizeof" else known(types.alignment(type), types.SIZE)
    if symbol == "&":
        # The address just past an array's end may be taken, though not followed.
        if isinstance(inner, c_ast.ArrayRef) and cx.followed is not node:
            with cx.at(inner):
                target: Value | Location = _element(cx, inner, may_be_end=True)
        else:
            target = cx.operand(inner)
        if not isinstance(target, Location):
            raise cx.error(f"{cx.quoted(inner)} is not kept anywhere, so it has no address.")
        return Value(target.code, Pointer(target.type))
    if symbol in STEPPING:
        target = _assignable(cx, inner)
        old = read(cx, target)
        if symbol[0] == "p" and cx.unused is not node:
            old = old._replace(code=cx.kept(old.code))
        new = operators.binary(cx, symbol[-1], old, known(1))
        new = write(cx, target, cast(cx, new, target.type))
        return old if symbol[0] == "p" else new
    value = evaluate(cx, inner)
    if symbol != "*":
        return operators.unary(cx, symbol, value)
    if not isinstance(value.type, Pointer):
        raise cx.error(f"* follows a pointer, but {cx.quoted(inner)} is {described(value.type)}.")
    return Location(value.code, value.type.target, node)


def _assignable(cx: Context, node: Node) -> Location:
    target = cx.operand(node)
    if not isinstance(target, Location) or isinstance(target.type, Function):
        advice = " To compare, write ==." if getattr(cx.node, "op", "") == "=" else ""
        raise cx.error(f"{cx.quoted(node)} is not a variable, so it cannot be changed.{advice}")
    if isinstance(target.type, Array):
        advice = "Use strcpy" if types.is_character(target.type.element) else "Set each cell"
        raise cx.error(f"{cx.quoted(node)} is an array, which cannot be assigned to. {advice}.")
    if target.type.const:
        raise cx.error(f"{cx.quoted(node)} is const, so it cannot be changed.")
    cx.size(target.type)
    return target


def _assignment(cx: Context, node: Node) -> Value:
    target, value = _assignable(cx, node.lvalue), evaluate(cx, node.rvalue)
    if node.op != "=":
        value = operators.binary(cx, node.op[:-1], read(cx, target), value)
    return write(cx, target, assigned(cx, value, target.type, f"{cx.quoted(node.lvalue)} is"))


def _element(cx: Context, node: Node, may_be_end: bool = False) -> Location:
    array = cx.operand(node.name)
    base, index = read(cx, array), evaluate(cx, node.subscript)
    if isinstance(index.type, Pointer):
        base, index = index, base
    if not isinstance(base.type, Pointer):
        raise cx.error(f"{cx.quoted(node.name)} is {described(base.type)}, not an array.")
    if not isinstance(index.type, Integer):
        raise cx.error(f"An index must be a whole number, not {described(index.type)}.")
    index = index._replace(code=cx.atom(index.code))
    is_stepped = getattr(node.subscript, "op", "") in ("p++", "p--", "++", "--")
    variable = node.subscript.expr if is_stepped else node.subscript
    if cx.routine and isinstance(variable, c_ast.ID):
        cx.routine.subscripts.append((node.name, variable.name))
    # Storage knows where a block ends, but not where a row or a member does.
    if isinstance(array, Location) and isinstance(array.type, Array):
        length = array.type.variable or array.type.length
        if length and not (array.variable and types.is_scalar(array.type.element)):
            size = cx.size(array.type.element).code
            report = f"bad_index({array.code}, {index.code}, {length}, {size})"
            cx.emit(f"if not 0 <= {index.code} {'<=' if may_be_end else '<'} {length}: {report}")
    return Location(
        operators.moved(cx, base, "+", index).code, base.type.target, node, None, index.code
    )


def _member(cx: Context, node: Node) -> Location:
    whole, name = cx.operand(node.name), node.field.name
    type, owner = types.decayed(whole.type), cx.quoted(node.name)
    record = type.target if isinstance(type, Pointer) else type
    if not isinstance(record, Record):
        raise cx.error(f"{owner} is {described(whole.type)}, which has no members.")
    if (node.type == "->") != isinstance(type, Pointer):
        right = "." if node.type == "->" else "->"
        raise cx.error(f"{owner} is {described(type)}, so write {owner}{right}{name}.")
    cx.size(record)
    if node.type == "->":
        address = read(cx, whole).code
    elif isinstance(whole, Location):
        address = whole.code
    else:
        address = (holder := access.local(cx, "", record)).code
        access.allocate(cx, holder)
        write(cx, access.located(holder, node), whole)
    members = {member.name: member for member in record.layout.named()}
    if name not in members:
        hint = "".join(f" Did you mean {other}?" for other in get_close_matches(name, members, 1))
        raise cx.error(f"{types.spell(record)} has no member {name}.{hint}")
    _, type, offset = members[name]
    address = cx.value(f"({address} + {offset})", types.ADDRESS).code if offset else address
    return Location(address, types.constant(type) if record.const else type, node)


def _compound_literal(cx: Context, node: Node) -> Location:
    type, parts = plan(cx, type_from(cx, node.type), node.init)
    if cx.flow is cx.setup or cx.routine is None:
        variable = access.static(cx, "", type)
    else:
        cx.addressed.add("")
        access.allocate(cx, variable := access.local(cx, "", type))
    initialise(cx, variable, parts, node)
    return access.located(variable, node)


def _selection(cx: Context, node: Node) -> Value | Location:
    type, otherwise = types.decayed(cx.type_of(node.expr)), None
    for association in node.associations:
        if association.type is None:
            otherwise = association.expr
        elif _same(offered := type_from(cx, association.type), type) and not offered.const:
            return cx.operand(association.expr)
    if otherwise is None:
        raise cx.error(f"This _Generic has no choice for {described(type)}.")
    return cx.operand(otherwise)


def _same(left: types.Type, right: types.Type) -> bool:
    if isinstance(left, Pointer) and isinstance(right, Pointer):
        return left.target.const == right.target.const and _same(left.target, right.target)
    return types.compatible(left, right)
