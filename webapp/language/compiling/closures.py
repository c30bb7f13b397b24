"""Compiles expressions to closures over a store, checking their kinds on the way."""

import operator
from collections.abc import Callable
from dataclasses import replace

from webapp.engine.words import counted
from webapp.language.compiling.quantifiers import Domain, cost, quantified
from webapp.language.compiling.scope import Scope, Variable, means_array
from webapp.language.kinds import ARRAY, BOOLEAN, MEASURES, NUMBER, Kind, agree
from webapp.language.reading import syntax as tree
from webapp.language.reading.syntax import Expression, ProgramError
from webapp.language.running.arithmetic import checked_size, joined, outside
from webapp.language.running.store import Closure, Store, Undefined, Value
from webapp.language.showing.printer import show

_COMPARISONS: dict[str, Callable[[Value, Value], bool]] = {
    "=": operator.eq,
    "≠": operator.ne,
    "<": operator.lt,
    "≤": operator.le,
    ">": operator.gt,
    "≥": operator.ge,
}
_LOGICAL = {"∧", "∨", "⇒", "≡", "≢"}


class Compiler:
    """Remembers what it made of every part of an expression, so that a value can be explained."""

    def __init__(self) -> None:
        self.made: dict[int, Closure] = {}
        self.domains: dict[int, Domain] = {}
        self.reads: dict[int, str] = {}  # the array that an application looks at

    def expect(self, node: Expression, scope: Scope, wanted: Kind) -> Closure:
        if isinstance(node, tree.Tuple) and wanted is not MEASURES:
            raise ProgramError(
                node.at, "Only a measure lists values in round brackets. Leave the brackets out."
            )
        closure, kind = self._compiled(node, scope)
        agree(node, kind, wanted)
        self.made[id(node)] = closure
        return closure

    def _compiled(self, node: Expression, scope: Scope) -> tuple[Closure, Kind]:
        match node:
            case tree.Number(value) | tree.Truth(value):
                return (lambda _: value), BOOLEAN if isinstance(node, tree.Truth) else NUMBER
            case tree.Name(name):
                variable = scope.variable(node)
                return reader(variable, name), variable.kind
            case tree.Array(items):
                parts = [self.expect(item, scope, NUMBER) for item in items]
                return (lambda s: joined(s, (), tuple(checked_size(s, p(s)) for p in parts))), ARRAY
            case tree.Tuple(items):
                parts = [self.expect(item, scope, NUMBER) for item in items]
                return (lambda s: tuple([part(s) for part in parts])), MEASURES
            case tree.Unary("¬", operand):
                negated = self.expect(operand, scope, BOOLEAN)
                return (lambda s: not negated(s)), BOOLEAN
            case tree.Unary("#", operand):
                array = self.expect(operand, scope, ARRAY)
                return (lambda s: len(array(s))), NUMBER
            case tree.Unary(_, operand):
                number = self.expect(operand, scope, NUMBER)
                return (lambda s: -number(s)), NUMBER
            case tree.Binary(symbol, left, right):
                self._refuse_short_argument(node, scope)
                kind = BOOLEAN if symbol in _LOGICAL else ARRAY if symbol == "++" else NUMBER
                first, second = self.expect(left, scope, kind), self.expect(right, scope, kind)
                return _binary(symbol, first, second, scope), kind
            case tree.Chain():
                chain = self._chain(node, scope)
                # Inside a quantifier it would only slow the checks down.
                plain = all(each.home != "bound" for each in scope.inner.values())
                reads = any(id(operand) in self.reads for operand in node.operands)
                return _noted(chain) if plain and reads else chain, BOOLEAN
            case tree.Apply():
                return self._application(node, scope)
            case tree.Conditional(condition, then, otherwise):
                kind, test = Kind(), self.expect(condition, scope, BOOLEAN)
                yes, no = self.expect(then, scope, kind), self.expect(otherwise, scope, kind)
                return (lambda s: yes(s) if test(s) else no(s)), kind
        assert isinstance(node, tree.Quantifier)
        domain = self.domains[id(node)] = Domain(self, node.dummies, node.range, scope)
        kind = BOOLEAN if node.operator in "∀∃" else NUMBER
        term = self.expect(node.term, domain.scope, kind)
        return quantified(node.operator, domain, term, cost(node.term)), kind

    def _refuse_short_argument(self, node: tree.Binary, scope: Scope) -> None:
        """`blue.b−1` takes 1 from `blue.b`, which is no number."""
        match node:
            case tree.Binary("+" | "−" | "×" | "÷", tree.Apply(name, [argument], "."), right):
                if name in scope.functions and scope.functions[name].result.settled is BOOLEAN:
                    meant = show(tree.Binary(node.operator, argument, right))
                    raise ProgramError(
                        node.at,
                        f"This must be a number, but {show(node.left)} is true or false. "
                        f"Put brackets round a longer argument, as in {name}.({meant}).",
                    )

    def _chain(self, node: tree.Chain, scope: Scope) -> Closure:
        kind = Kind() if set(node.operators) <= {"=", "≠"} else NUMBER
        first, *rest = (self.expect(operand, scope, kind) for operand in node.operands)
        links = [(_COMPARISONS[op], x) for op, x in zip(node.operators, rest, strict=True)]
        if len(links) == 1 and kind.settled is NUMBER:
            compare, second = links[0]
            return lambda s: compare(first(s), second(s))
        if len(links) == 2 and kind.settled is NUMBER:  # as in 0 ≤ k ≤ n, which every invariant has
            (compare, second), (then, third) = links
            return lambda s: compare(first(s), middle := second(s)) and then(middle, third(s))

        def chain(store: Store) -> bool:
            left = first(store)
            for compare, operand in links:
                right = operand(store)
                if type(right) is tuple:
                    store.spend(len(right) // 8)
                if not compare(left, right):
                    return False
                left = right
            return True

        return chain

    def _application(self, node: tree.Apply, scope: Scope) -> tuple[Closure, Kind]:
        name, arguments = node.name, node.arguments
        if result := scope.results.get(id(node)):
            return reader(result, name), result.kind
        if name in scope.procedures:
            raise ProgramError(
                node.at,
                f"{name} is a procedure, so it cannot be called in a guard, an annotation or a "
                "condition. Assign its result to a variable first, or use define.",
            )
        hidden = means_array(node, name in scope.globals, name in scope.inner)
        function = None if hidden else scope.functions.get(name)
        if name == "old" and not function:
            check_arity(node, 1)
            kind = Kind()
            return _earlier(self.expect(arguments[0], replace(scope, results={}), kind)), kind
        if function is None:
            return self._element(node, scope), NUMBER
        kinds = function.parameters
        if name in ("min", "max") and len(arguments) > 2:
            kinds = (NUMBER,) * len(arguments)
        check_arity(node, len(kinds))
        parts = [self.expect(x, scope, kind) for x, kind in zip(arguments, kinds, strict=True)]
        if function.reads:
            self.reads[id(node)] = function.reads
        apply = function.apply
        if len(parts) == 1:
            only = parts[0]
            return (lambda s: apply(s, only(s))), function.result
        if len(parts) == 2:
            left, right = parts
            return (lambda s: apply(s, left(s), right(s))), function.result
        return (lambda s: apply(s, *[part(s) for part in parts])), function.result

    def _element(self, node: tree.Apply, scope: Scope) -> Closure:
        name, variable = node.name, scope.variable(node)
        agree(tree.Name(name, at=node.at), variable.kind, ARRAY)
        check_arity(node, 1)
        whole, position = reader(variable, name), self.expect(node.arguments[0], scope, NUMBER)
        self.reads[id(node)] = name

        def element(store: Store) -> Value:
            array, index = whole(store), position(store)
            if 0 <= index < len(array):
                return array[index]
            raise outside(name, array, index)

        return element


def check_arity(call: tree.Apply, wanted: int) -> None:
    if len(call.arguments) != wanted:
        takes = counted(wanted, "argument")
        raise ProgramError(call.at, f"{call.name} takes {takes}, not {len(call.arguments)}.")


def reader(variable: Variable, name: str) -> Closure:
    key, missing = variable.key, f"{name} has no value yet."
    if variable.home == "bound":
        return lambda s: s.bound[key]
    is_local = variable.home == "locals"

    def read(store: Store) -> Value:
        try:
            return store.locals[key] if is_local else store.variables[key]
        except KeyError:
            raise Undefined(missing) from None

    return read


def _binary(symbol: str, left: Closure, right: Closure, scope: Scope) -> Closure:
    match symbol:
        case "+":
            return lambda s: left(s) + right(s)
        case "−":
            return lambda s: left(s) - right(s)
        case "∧":
            return lambda s: left(s) and right(s)
        case "∨":
            return lambda s: left(s) or right(s)
        case "⇒":
            return lambda s: not left(s) or right(s)
        case "≡":
            return lambda s: left(s) == right(s)
        case "≢":
            return lambda s: left(s) != right(s)
    operation = scope.operations[symbol]
    return lambda s: operation(s, left(s), right(s))


def _noted(comparison: Closure) -> Closure:
    def noted(store: Store) -> Value:
        store.compared = True
        return comparison(store)

    return noted


def _earlier(closure: Closure) -> Closure:
    def earlier(store: Store) -> Value:
        now = store.variables, store.locals
        store.variables, store.locals = store.old
        try:
            return closure(store)
        finally:
            store.variables, store.locals = now

    return earlier
