"""Declarations of variables, functions and types, inside functions and outside them."""

from dataclasses import replace
from itertools import islice

from pycparser import c_ast

from webapp.code.c import types
from webapp.code.c.compiling import access
from webapp.code.c.compiling.context import Context
from webapp.code.c.compiling.declarators import declare, type_from
from webapp.code.c.compiling.initialisers import initialise, plan
from webapp.code.c.compiling.sequencing import clashes
from webapp.code.c.compiling.symbols import Routine, Variable
from webapp.code.c.reading.parser import Node, walk
from webapp.code.c.types import Array, Function, Layout, Record, Type
from webapp.engine import limits


def declaration(cx: Context, node: Node) -> None:
    if isinstance(node, c_ast.StaticAssert):
        if not cx.integer(node.cond, "A static assertion"):
            raise cx.error(f"The static assertion {cx.quoted(node.cond)} is false.")
        return
    if isinstance(node.type, c_ast.Struct | c_ast.Union) and node.type.decls is None:
        keyword = "struct" if isinstance(node.type, c_ast.Struct) else "union"
        cx.scope.tags.setdefault(node.type.name, Record(Layout(keyword, node.type.name)))
        return
    type = type_from(cx, node)
    if isinstance(node, c_ast.Typedef):
        if next(islice(types.parts(type), limits.C_TREE_DEPTH, None), None):
            raise cx.error(f"This type has more than the limit of {limits.C_TREE_DEPTH} parts.")
        declare(cx, node.name, replace(type, alias=node.name))
    elif isinstance(type, Function):
        routine(cx, node.name, type)
    elif node.name is None:
        return
    elif type == types.VOID:
        raise cx.error(f"{node.name} cannot be void. A variable needs a type such as int.")
    elif cx.scope.outer is None or "extern" in node.storage:
        _global(cx, node, type)
    elif "static" in node.storage:
        _name_local(cx, variable := access.static(cx, node.name, type))
        _initialise_static(cx, variable, node)
        if types.size(variable.type) is None:
            raise cx.error(f"{node.name} is static, so its size must be a constant.")
    else:
        _local(cx, node, type)


def routine(cx: Context, name: str, type: Function) -> Routine:
    found = cx.linked.setdefault(name, Routine(name, type, cx.name("f")))
    if not isinstance(found, Routine) or not types.compatible(found.type, type):
        raise _conflict(cx, found, type)
    if found.definition is None and type.parameters is not None:
        found.type = type
    declare(cx, name, found)
    return found


def _conflict(cx: Context, earlier: Variable | Routine, type: Type) -> Exception:
    before, now = types.spell(earlier.type), types.spell(type)
    return cx.error(f"{earlier.name} is declared both as {before} and as {now}.")


def _global(cx: Context, node: Node, type: Type) -> None:
    if node.name not in cx.linked:
        cx.linked[node.name] = created = access.static(cx, node.name, type)
        created.is_defined = False
    variable = cx.linked[node.name]
    if not isinstance(variable, Variable) or not types.compatible(variable.type, type):
        raise _conflict(cx, variable, type)
    if types.size(variable.type) is None:
        variable.type = type
    variable.is_defined |= "extern" not in node.storage or node.init is not None
    declare(cx, node.name, variable)
    _initialise_static(cx, variable, node)


def _initialise_static(cx: Context, variable: Variable, node: Node) -> None:
    if node.init is None:
        return
    if variable.is_initialised:
        raise cx.error(f"{variable.name} has already been given a value, on line {variable.line}.")
    variable.is_initialised = True
    variable.type, parts = plan(cx, variable.type, node.init)
    cx.size(variable.type)
    with cx.writing(cx.setup):
        initialise(cx, variable, parts, _name_of(node))


def _local(cx: Context, node: Node, type: Type) -> None:
    _name_local(cx, variable := access.local(cx, node.name, type))
    variable.may_be_unset = True
    if node.init is not None:
        cx.clashes = clashes(node.init)
        variable.type, parts = plan(cx, type, node.init)
    elif isinstance(type, Array) and not type.variable and type.length is None:
        raise cx.error(f"{node.name} needs a length, as in {node.name}[10].")
    if variable.in_memory:
        access.allocate(cx, variable)
    elif node.init is None or _mentions(node.init, node.name):
        cx.emit(f"{variable.code} = None")
    if node.init is not None:
        initialise(cx, variable, parts, _name_of(node))
        variable.may_be_unset = cx.has_labels  # A jump may pass over this declaration.


def _name_local(cx: Context, variable: Variable) -> None:
    declare(cx, variable.name, variable)
    cx.variables += (variable,)


def _name_of(node: Node) -> Node:
    return c_ast.ID(node.name, node.coord)


def _mentions(expression: Node, name: str) -> bool:
    return any(isinstance(part, c_ast.ID) and part.name == name for part in walk(expression))
