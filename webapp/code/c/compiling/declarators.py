"""The type that a declaration or a cast describes."""

from dataclasses import replace

from pycparser import c_ast

from webapp.code.c import types
from webapp.code.c.compiling.access import evaluate
from webapp.code.c.compiling.context import Context
from webapp.code.c.compiling.flow import Flow
from webapp.code.c.compiling.symbols import Enumerator, Symbol, Variable
from webapp.code.c.reading.parser import Node
from webapp.code.c.types import Array, Function, Integer, Layout, Pointer, Record, Type

_BASIC: dict[str, Type] = {
    "void": types.VOID,
    "_Bool": types.BOOL,
    "char": types.CHAR,
    "char signed": types.SCHAR,
    "char unsigned": types.UCHAR,
    "float": types.FLOAT,
    "double": types.DOUBLE,
    "double long": types.LDOUBLE,
}
_INTEGERS = {
    "": (types.INT, types.UINT),
    "short": (types.SHORT, types.USHORT),
    "long": (types.LONG, types.ULONG),
    "long long": (types.LLONG, types.ULLONG),
}


def type_from(cx: Context, node: Node) -> Type:
    type: Type
    match node:
        case c_ast.Typename() | c_ast.Decl() | c_ast.Typedef():
            return type_from(cx, node.type)
        case c_ast.TypeDecl():
            type = type_from(cx, node.type)
        case c_ast.PtrDecl():
            type = Pointer(type_from(cx, node.type))
        case c_ast.ArrayDecl():
            return _array(cx, node)
        case c_ast.FuncDecl():
            return _function(cx, node)
        case c_ast.IdentifierType():
            return _named(cx, node.names)
        case c_ast.Struct() | c_ast.Union():
            return _record(cx, node)
        case c_ast.Enum():
            return _enumeration(cx, node)
        case _:
            raise cx.error("This kind of type is not supported here.", node)
    return types.constant(type) if "const" in (node.quals or ()) else type


def declare(cx: Context, name: str, symbol: Symbol) -> None:
    earlier = cx.scope.names.get(name)
    if earlier is not None and earlier != symbol:
        where = f", on line {earlier.line}" if isinstance(earlier, Variable) else ""
        raise cx.error(f"{name} has already been declared{where}.")
    cx.scope.names[name] = symbol


def parameters_of(cx: Context, node: Node) -> list[Node]:
    """Of a function's declarator, without `void` or `...`."""
    found = [p for p in (node.args or ()) if not isinstance(p, c_ast.EllipsisParam)]
    for parameter in found:
        if isinstance(parameter, c_ast.ID):
            name = parameter.name
            raise cx.error(f"The parameter {name} needs a type, as in int {name}.", parameter)
    only = found[0].type if len(found) == 1 else None
    is_void = isinstance(only, c_ast.TypeDecl) and getattr(only.type, "names", ()) == ["void"]
    return [] if is_void else found


def parameter_type(cx: Context, node: Node) -> Type:
    if isinstance(node.type, c_ast.ArrayDecl):  # Its first length means nothing.
        return Pointer(type_from(cx, node.type.type))
    return types.decayed(type_from(cx, node))


def _named(cx: Context, names: list[str]) -> Type:
    if basic := _BASIC.get(" ".join(sorted(names))):
        return basic
    length = " ".join(name for name in names if name not in ("int", "signed", "unsigned"))
    if length in _INTEGERS:
        return _INTEGERS[length]["unsigned" in names]
    if isinstance(found := cx.scope.find(names[0]), Type) and len(names) == 1:
        return found
    raise cx.error(f"{' '.join(names)} is not a type.")


def _array(cx: Context, node: Node) -> Array:
    element = type_from(cx, node.type)
    cx.size(element)
    if node.dim is None:
        return Array(element, None)
    if isinstance(node.dim, c_ast.ID) and node.dim.name == "*":
        return Array(element, None, cx.name("n"))
    length = evaluate(cx, node.dim)
    if not isinstance(length.type, Integer):
        raise cx.error("An array's length must be a whole number.", node.dim)
    if length.constant is not None:
        if length.constant < 0:
            raise cx.error("An array's length cannot be negative.", node.dim)
        return Array(element, length.constant)
    if cx.scope.outer is None:
        advice = "Outside a function, an array's length must be a constant, as from #define."
        raise cx.error(advice, node.dim)
    name = cx.name("n")
    with cx.at(node.dim):
        cx.emit(f"if ({name} := {length.code}) < 0: bad_length({name})")
    return Array(element, None, name)


def _function(cx: Context, node: Node) -> Function:
    result = type_from(cx, node.type)
    if isinstance(result, Array | Function):
        raise cx.error("A function cannot return an array or a function. Return a pointer.")
    if node.args is None:
        return Function(result, None)
    parameters = []
    # A later parameter's lengths may name an earlier one, but nothing is run for them here.
    with cx.writing(Flow()), cx.scoped():
        for parameter in parameters_of(cx, node):
            parameters.append(type := parameter_type(cx, parameter))
            if parameter.name:
                declare(cx, parameter.name, Variable(parameter.name, type, "0", 0, False))
    is_variadic = isinstance(node.args.params[-1], c_ast.EllipsisParam)
    return Function(result, tuple(parameters), is_variadic)


def _tagged(cx: Context, node: Node, defines: bool) -> Type | None:
    scopes = [cx.scope] if defines else cx.scope.chain()
    return next((scope.tags[node.name] for scope in scopes if node.name in scope.tags), None)


def _record(cx: Context, node: Node) -> Type:
    keyword = "struct" if isinstance(node, c_ast.Struct) else "union"
    # In `struct {…} a, b;` both declarations have the same node.
    if defined := cx.defined.get(id(node)):
        return defined
    type = _tagged(cx, node, node.decls is not None) or Record(Layout(keyword, node.name or ""))
    if not (isinstance(type, Record) and type.layout.keyword == keyword):
        raise cx.error(f"{node.name} is not a {keyword}.", node)
    if node.name and _tagged(cx, node, False) != type:
        cx.scope.tags[node.name] = type
    if node.decls is not None:
        if type.layout.members is not None:
            raise cx.error(f"{keyword} {node.name} has already been defined.", node)
        type.layout.define(_members(cx, node.decls))
        cx.defined[id(node)] = type
    return type


def _members(cx: Context, declarations: list[Node]) -> list[tuple[str, Type]]:
    members: list[tuple[str, Type]] = []
    for node in declarations:
        with cx.at(node):
            if not isinstance(node, c_ast.Decl):
                raise cx.error("Only members are supported inside a struct.")
            if node.bitsize:
                raise cx.error("Bit-fields are not supported here.")
            type = type_from(cx, node)
            is_flexible = isinstance(type, Array) and not type.variable and node is declarations[-1]
            if types.size(type) is None and not is_flexible:
                size = f"The size of {types.spell(type)} is not known here"
                raise cx.error(f"{size}, so a member can only point to one.")
            if node.name and any(node.name == name for name, _ in members):
                raise cx.error(f"There are two members called {node.name}.")
            if node.name or (isinstance(type, Record) and not type.layout.tag):
                members.append((node.name or "", type))
    return members


def _enumeration(cx: Context, node: Node) -> Type:
    """As in gcc, it is unsigned unless a member is negative."""
    alias = f"enum {node.name or ''}".strip()
    if defined := cx.defined.get(id(node)):
        return defined
    if node.values is None:
        return _tagged(cx, node, False) or replace(types.UINT, alias=alias)
    members, value = [], 0
    for member in node.values.enumerators:
        with cx.at(member):
            value = cx.integer(member.value, "An enum's value") if member.value else value
            if not types.INT.low <= value <= types.INT.high:
                raise cx.error("An enum's value must fit in an int.")
            declare(cx, member.name, Enumerator(value))
        members.append((value, member.name))
        value += 1
    base = types.INT if min(members)[0] < 0 else types.UINT
    type = cx.defined[id(node)] = replace(base, alias=alias, members=tuple(members))
    if node.name:
        cx.scope.tags[node.name] = type
    return type
