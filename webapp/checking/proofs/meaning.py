"""What an expression means to the solver: its value, and when the interpreter gives it one."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from webapp.checking.proofs import terms as t
from webapp.checking.proofs.contexts import Context, Frame, Functions, Key, Meant, Range
from webapp.checking.proofs.operations import Operations, compared
from webapp.checking.proofs.symbols import Symbol, Symbols, formals, sort_of
from webapp.checking.proofs.terms import Array, Beyond, Term, Value
from webapp.checking.proofs.totals import Totals, X, Y
from webapp.language.compiling.compiler import Code
from webapp.language.compiling.ranges import bounds
from webapp.language.compiling.scope import means_array
from webapp.language.reading import syntax as tree
from webapp.language.reading.parser import parse_expression


class Recursive(NamedTuple):
    """A recursive `define`. Its arguments are followed by the global variables that it reads."""

    value: Symbol
    defined: Symbol
    reads: list[Key]
    parameters: list[Value]  # its own formals
    needs: list[Term]  # one term: what is enough for its body to have a value


class Meanings:
    def __init__(self, code: Code, symbols: Symbols, hidden: Mapping[str, Value]) -> None:
        self._code, self._symbols, self._hidden = code, symbols, hidden
        self._operations = Operations(symbols, self._stated)
        self._totals = Totals(symbols, self._stated)
        declarations = code.program.declarations
        self._definitions = {n.name: n for n in declarations if isinstance(n, tree.Definition)}
        self.recursive: dict[str, Recursive] = {}

    def holds(self, node: tree.Expression, context: Context) -> Term:
        value, defined = self.of(node, context)
        return t.both(defined, value)

    def own(self, formula: str, context: Context, **bound: Value) -> Term:
        """The value of a formula of the exhibit's theory."""
        inside = replace(
            context, now=_globals(context.now), bound={**self._hidden, **bound}, supplied={}
        )
        value: Term = self.of(_parsed(formula), inside).value
        return value

    def of(self, node: tree.Expression, context: Context) -> Meant:
        match node:
            case tree.Number(value):
                return Meant(t.number(value))
            case tree.Truth(truth):
                return Meant(t.TRUE if truth else t.FALSE)
            case tree.Name(name):
                return self._variable(name, context)
            case tree.Array(items):
                values, defined = self.all(items, context)
                array = Array(t.BLANK, t.number(len(items)))
                for index, item in enumerate(values):
                    array = t.stored(array, t.number(index), item)
                return Meant(array, defined)
            case tree.Unary("¬" | "#" | "−" as symbol, operand):
                inner, defined = self.of(operand, context)
                if symbol == "#":
                    return Meant(inner.length, defined)
                return Meant(t.negated(inner) if symbol == "¬" else t.minus(t.ZERO, inner), defined)
            case tree.Binary(symbol, left, right):
                return self._operations.binary(
                    symbol, self.of(left, context), self.of(right, context)
                )
            case tree.Chain():
                return self._chain(node, context)
            case tree.Apply():
                return self._application(node, context)
            case tree.Conditional(condition, then, otherwise):
                test, yes, no = (self.of(part, context) for part in (condition, then, otherwise))
                pairs = zip(t.terms_of(yes.value), t.terms_of(no.value), strict=True)
                parts = [t.choice(test.value, *pair) for pair in pairs]
                defined = t.both(
                    test.defined,
                    t.implies(test.value, yes.defined),
                    t.implies(t.negated(test.value), no.defined),
                )
                return Meant(Array(*parts) if len(parts) > 1 else parts[0], defined)
            case tree.Quantifier():
                return self._quantifier(node, context)
        raise Beyond

    def all(self, nodes: Sequence[tree.Expression], context: Context) -> tuple[list[Any], Term]:
        parts = [self.of(node, context) for node in nodes]
        return [part.value for part in parts], t.both(*(part.defined for part in parts))

    def range(self, names: Sequence[str], condition: tree.Expression, context: Context) -> Range:
        """As the interpreter goes through it: over each dummy's span, and then by the condition."""
        dummies = [t.variable(f"i{context.depth + n}") for n in range(len(names))]
        bound = {**context.bound, **dict(zip(names, dummies, strict=True))}
        inside = replace(context, bound=bound, depth=context.depth + len(names))
        spans: list[tuple[Term, Term]] = []
        spanned, defined, said = t.TRUE, t.TRUE, set()
        for n, (name, dummy) in enumerate(zip(names, dummies, strict=True)):
            lower, upper = bounds(condition, name, {*names[n:]})
            (low, high), ends = self.all((lower.end, upper.end), inside)
            defined = t.both(defined, t.every(dummies[:n], t.implies(spanned, ends)) if n else ends)
            said |= {(t.below if lower.gap else t.at_most)(low, dummy)}
            said |= {(t.below if upper.gap else t.at_most)(dummy, high)}
            spans.append((t.plus(low, t.number(lower.gap)), t.plus(high, t.number(1 - upper.gap))))
            spanned = t.both(spanned, t.within(spans[-1][0], dummy, spans[-1][1]))
        test = self.of(condition, inside)
        parts = test.value.parts if test.value.operator == "and" else [test.value]
        rest = t.both(*(part for part in parts if part not in said))
        if not context.assuming:
            defined = t.both(defined, t.every(dummies, t.implies(spanned, test.defined)))
        return Range(dummies, spans, rest, defined, inside)

    def _quantifier(self, node: tree.Quantifier, context: Context) -> Meant:
        among = self.range(node.dummies, node.range, context)
        dummies, extent = among.dummies, among.extent
        value, each = self.of(node.term, among.inside)
        terms = t.every(dummies, t.implies(extent, each))
        defined = t.both(among.defined, terms)
        if node.operator in ("∀", "∃"):
            is_all = node.operator == "∀"
            order = _in_order(among, value) if is_all and context.assuming else t.TRUE
            value = (
                t.every(dummies, t.implies(extent, value))
                if is_all
                else t.some(dummies, t.both(extent, value))
            )
            if context.assuming:
                return Meant(
                    t.both(value, order), t.implies(value if is_all else t.negated(value), defined)
                )
        elif node.operator in ("⇑", "⇓"):
            value = self._totals.extreme(node.operator, among.firsts, extent, value)
            defined = t.both(defined, among.inhabited)
        elif node.operator in ("Σ", "Π"):
            is_sum = node.operator == "Σ"
            value = t.choice(among.rest, value, t.ZERO if is_sum else t.ONE)
            for dummy, span in reversed(list(zip(dummies, among.spans, strict=True))):
                value = (self._totals.sum if is_sum else self._totals.product)(dummy, *span, value)
        else:
            raise Beyond
        return Meant(value, defined)

    def _variable(self, name: str, context: Context) -> Meant:
        if name in context.bound:
            return Meant(context.bound[name])
        if context.key(name) not in context.now:
            raise Beyond
        return context.now[context.key(name)]

    def _chain(self, node: tree.Chain, context: Context) -> Meant:
        """It stops at the first comparison that is false."""
        left, defined = self.of(node.operands[0], context)
        value = t.TRUE
        for operator, operand in zip(node.operators, node.operands[1:], strict=True):
            right, known = self.of(operand, context)
            defined = t.both(defined, t.implies(value, known))
            value, left = t.both(value, compared(operator, left, right, context.depth)), right
        return Meant(value, defined)

    def _application(self, node: tree.Apply, context: Context) -> Meant:
        name, scope = node.name, self._code.main.scope
        if id(node) in context.results:
            return Meant(context.results[id(node)])
        is_inner = name in context.bound or context.key(name).is_local
        is_array = means_array(node, name in scope.globals, is_inner)
        if name == "old":
            return self.of(node.arguments[0], replace(context, now=context.old))
        arguments, defined = self.all(node.arguments, context)
        built_in = self._operations.built_in
        if context.supplied is not None and node.style != "[":
            supplied = context.supplied.get(name)
            return Meant(supplied(*arguments) if supplied else built_in(name, arguments), defined)
        if is_array or name not in scope.functions or context.supplied is not None:
            (array, assigned), [index] = self._variable(name, context), arguments
            inside = t.within(t.ZERO, index, array.length)
            return Meant(t.cell(array.cells, index), t.both(assigned, defined, inside))
        if name in self._definitions:
            value, known = self._defined(self._definitions[name], arguments, context)
            return Meant(value, t.both(defined, known))
        if name in self._code.setting.functions:
            if (meaning := self._code.setting.theory.meanings.get(name)) is None:
                raise Beyond
            value, known = (self.own(formula, context, x=arguments[0]) for formula in meaning)
            return Meant(value, t.both(defined, known))
        return Meant(built_in(name, arguments), defined)

    def _defined(self, node: tree.Definition, arguments: list[Value], context: Context) -> Meant:
        if len(arguments) != len(node.parameters):
            raise Beyond
        if node.name not in self._code.flow.reads(node.body):
            bound = dict(zip(node.parameters, arguments, strict=True))
            now, old = _globals(context.now), _globals(context.old)
            return self.of(node.body, Context(now, old, bound, context.depth, {}, context.assuming))
        made = self.recursive.get(node.name) or self._declare(node, arguments, context.now)
        terms = _flattened(arguments, made.reads, context.now)
        return Meant(made.value(*terms), made.defined(*terms))

    def _declare(self, node: tree.Definition, arguments: list[Value], now: Frame) -> Recursive:
        """Its equation holds only where it has a value, so one that never ends proves nothing."""
        scope = self._code.main.scope
        sort = sort_of(scope.functions[node.name].result)
        if sort == t.CELLS:
            raise Beyond
        reads = [
            Key(name) for name in sorted(self._code.flow.reach([node.name]) & {*scope.globals})
        ]
        own = formals(term.sort for term in _flattened(arguments, reads, now))
        unused = iter(own)

        def formal(like: Value) -> Value:
            return Array(next(unused), next(unused)) if isinstance(like, Array) else next(unused)

        parameters = [formal(argument) for argument in arguments]
        frame = {key: Meant(formal(now[key].value), next(unused)) for key in reads}
        value, defined = (self._symbols.function(own, each) for each in (sort, t.BOOL))
        made = self.recursive[node.name] = Recursive(value, defined, reads, parameters, [])
        context = Context(frame, {}, dict(zip(node.parameters, parameters, strict=True)))
        body, enough = self.of(node.body, context)
        sure = self.of(node.body, replace(context, assuming=True)).defined
        value.laws = [t.implies(defined(*own), t.equal(value(*own), body))]
        defined.laws = [t.implies(enough, defined(*own)), t.implies(defined(*own), sure)]
        made.needs.append(enough)
        return made

    def _stated(self, formulas: Collection[str], functions: Functions) -> list[Term]:
        context = Context({}, {}, {"x": X, "y": Y}, supplied=functions)
        return [self.of(_parsed(formula), context).value for formula in formulas]


@cache
def _parsed(formula: str) -> tree.Expression:
    """Only laws and theories come here, so there are few."""
    return parse_expression(formula)


def _in_order(among: Range, term: Term) -> Term:
    """If a ∀ puts neighbouring cells in order, what follows for any two. That takes induction."""
    if term.operator not in ("<", "<=") or len(among.dummies) > 1 or among.rest != t.TRUE:
        return t.TRUE
    [dummy], [(low, stop)] = among.dummies, among.spans
    cells = next(iter(term.parts[0].parts), dummy)
    if cells.sort != t.CELLS or dummy.text in cells.free:
        return t.TRUE
    later = t.variable(f"i{among.inside.depth}")
    pair = t.cell(cells, dummy), t.cell(cells, later)
    for left, right, first, last in (
        (t.minus(dummy, t.ONE), dummy, t.minus(low, t.ONE), t.minus(stop, t.ONE)),
        (dummy, t.plus(dummy, t.ONE), low, stop),
    ):
        for way in (1, -1):
            if term.parts == (t.cell(cells, left), t.cell(cells, right))[::way]:
                inside = t.both(t.within(first, dummy, later), t.at_most(later, last))
                ordered = t.apply(term.operator, t.BOOL, *pair[::way])
                return t.every([dummy, later], t.implies(inside, ordered))
    return t.TRUE


def _globals(frame: Frame) -> Frame:
    return {key: meant for key, meant in frame.items() if not key.is_local}


def _flattened(arguments: Sequence[Value], reads: Sequence[Key], now: Frame) -> list[Term]:
    if not all(key in now for key in reads):
        raise Beyond
    return t.terms_of(*arguments, *(part for key in reads for part in now[key]))
