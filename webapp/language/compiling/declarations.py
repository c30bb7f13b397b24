"""The names that a program and its setting introduce: variables, functions and procedures."""

from collections.abc import Iterable
from dataclasses import replace

from webapp.engine import limits
from webapp.language.compiling.flow import assigned, local_names
from webapp.language.compiling.formula import Formula
from webapp.language.compiling.scope import BUILT_IN, Function, Scope, Variable
from webapp.language.kinds import ARRAY, BOOLEAN, NUMBER, Kind, agree
from webapp.language.reading import syntax as tree
from webapp.language.reading.syntax import Place, ProgramError
from webapp.language.running.arithmetic import storable
from webapp.language.running.store import OverLimit, Store, Value
from webapp.language.setting import Setting

_DECLARED_KINDS = {("Int",): NUMBER, ("Bool",): BOOLEAN, ("array",): ARRAY, ("Int", "Int"): ARRAY}


class Defined:
    """A `define`. Its body is compiled once every name is known, since it may be recursive."""

    body: Formula

    def __init__(self, node: tree.Definition) -> None:
        self.node = node
        self.depth = _depth(node.body)
        self.function = Function(tuple(Kind() for _ in node.parameters), Kind(), self.apply)

    def compile(self, scope: Scope) -> None:
        kinds = zip(self.node.parameters, self.function.parameters, strict=True)
        inner = {name: Variable("bound", name, kind) for name, kind in kinds}
        self.body = Formula(self.node.body, replace(scope, inner=inner), self.function.result)

    def apply(self, store: Store, *arguments: Value) -> Value:
        store.spend(4 + sum(len(each) // 8 for each in arguments if type(each) is tuple))
        key = self, id(store.variables), arguments  # Inside `old`, the variables are others.
        if key in store.known:
            return store.known[key]
        if store.nesting + self.depth > limits.DEFINITION_DEPTH:
            raise OverLimit(
                f"{self.node.name} is nested past the limit of {limits.DEFINITION_DEPTH} levels."
            )
        outer = store.bound
        values = (storable(store, argument) for argument in arguments)
        store.bound = dict(zip(self.node.parameters, values, strict=True))
        store.nesting += self.depth
        try:
            value = store.known[key] = storable(store, self.body.value(store))
        finally:
            store.bound = outer
            store.nesting -= self.depth
            if not store.nesting:
                store.known.clear()
        return value


def _depth(node: tree.Node) -> int:
    return 1 + max(map(_depth, tree.children(node)), default=0)


def global_scope(program: tree.Program, setting: Setting) -> Scope:
    functions = {**BUILT_IN, **setting.functions}
    variables = {name: Variable("variables", name, kind) for name, kind in setting.given.items()}
    places = assigned(*program.body)
    taken, procedures, definitions = {"swap", "old", *setting.functions}, set(), []
    for node in program.declarations:
        if isinstance(node, tree.Input) and node.name not in setting.given:
            raise ProgramError(node.at, "This exhibit has inputs of its own, and takes no others.")
        if node.name in taken or (node.name in variables and not isinstance(node, tree.Input)):
            raise ProgramError(node.at, f"The name {node.name} is already in use.")
        taken.add(node.name)
        if isinstance(node, tree.Definition):
            definitions.append(Defined(node))
            functions[node.name] = definitions[-1].function
        elif isinstance(node, tree.Procedure):
            procedures.add(node.name)
            places |= {name: node.at for name in node.shared if name not in places}
    for declaration in program.variables:
        _declare(declaration, variables, {*functions, *procedures})
    for name, at in places.items():
        if name in taken and name not in variables:
            raise ProgramError(at, f"{name} is not a variable, so it cannot be assigned.")
        variables.setdefault(name, Variable("variables", name))
    scope = Scope(variables, functions, setting.open, procedures=frozenset(procedures))
    check_count(variables, Place(1, 1))
    for definition in definitions:
        definition.compile(scope)
    return scope


def _declare(node: tree.Declaration, variables: dict[str, Variable], functions: set[str]) -> None:
    """A function that nothing defines can only be a table of numbers, which is an array."""
    for name in node.names:
        is_function = len(node.type) > 1 or name not in BUILT_IN
        if name in functions and is_function:
            continue
        kind = _DECLARED_KINDS.get(tuple("Int" if each == "Nat" else each for each in node.type))
        if kind is None:
            raise ProgramError(node.at, f"{name} needs a definition, as in define {name}(x) = …")
        if name in variables:
            agree(tree.Name(name, at=node.at), variables[name].kind, kind)
        variables[name] = Variable("variables", name, kind, node.constant)


def procedure_scope(node: tree.Procedure, scope: Scope) -> Scope:
    inner = {name: Variable("locals", name) for name in local_names(node)}
    check_count(inner, node.at)
    return replace(scope, inner=inner)


def check_count(variables: Iterable[str], at: Place) -> None:
    if len(list(variables)) > limits.PROGRAM_VARIABLES:
        raise ProgramError(at, f"This is past the limit of {limits.PROGRAM_VARIABLES} variables.")
