"""Makes the syntax tree as the parser goes: one method for each rule of grammar.lark."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Literal

import lark

from webapp.language.reading import syntax as tree
from webapp.language.reading.blocks import Part, block_of, take_size
from webapp.language.reading.syntax import Clause, Expression, ProgramError
from webapp.language.reading.tokens import Token, number
from webapp.language.reading.variables import type_named, with_variables


def _unwrapped(method: Callable[..., Any], _: str, items: Sequence[Any], __: object) -> Any:
    """The parser carries each of our tokens as the value of one of lark's."""
    return method(*(item.value if isinstance(item, lark.Token) else item for item in items))


@lark.v_args(wrapper=_unwrapped)
class Builder(lark.Transformer[Any, Any]):
    """With `asserting`, the labels `bnd` and `decreases` mark assertions, and never measures."""

    def __init__(self, asserting: bool) -> None:
        super().__init__()
        self._asserting = asserting

    def program(self, *items: Any) -> tree.Program:
        declared = (tree.Input, tree.Definition, tree.Procedure)
        body = block_of([x for x in items if not isinstance(x, (*declared, tree.Declaration))])
        program = tree.Program(tuple(item for item in items if isinstance(item, declared)), body)
        return with_variables(program, [x for x in items if isinstance(x, tree.Declaration)])

    def variables(self, keyword: Token, names: Any, _: Token, kind: Any) -> tree.Declaration:
        return tree.Declaration(_distinct(names), keyword.kind == "con", *kind, at=names[0].at)

    def type(self, *items: Token) -> tuple[Any, ...]:
        return (tuple(map(type_named, items[::2])),)

    def array_type(self, _: Token, indices: Any, __: Token, element: Token) -> tuple[Any, ...]:
        if type_named(element) != "Int":
            raise ProgramError(element.at, "An array here holds whole numbers: write of Int.")
        return ("array",), indices

    def interval(self, opening: Token, low: Any, _: Token, high: Any, closing: Token) -> Any:
        return tree.Interval(low, high, opening.kind + closing.kind, at=opening.at)

    def input(self, _: Token, name: Token, __: Token, default: Any, *rest: Any) -> tree.Input:
        values, lengths, words = rest
        return tree.Input(name.text, default, values, lengths, _words(words), at=name.at)

    def values(self, keyword: Token, low: int, _: Token, high: int) -> tuple[int, int]:
        if low > high:
            raise ProgramError(keyword.at, "This range is empty. Put its smaller end first.")
        return low, high

    def lengths(self, keyword: Token, low: int, dots: Token, high: int) -> tuple[int, int]:
        if low < 0:
            raise ProgramError(keyword.at, "An array's length cannot be below 0.")
        return self.values(keyword, low, dots, high)

    def boolean(self, token: Token) -> bool:
        return token.kind == "true"

    def integers(self, _: Token, items: tuple[int, ...] | None = None, *__: Token) -> Any:
        return items or ()

    def integer(self, minus: Token | None, digits: Token) -> int:
        return -number(digits) if minus else number(digits)

    def definition(self, *items: Any) -> tree.Definition:
        _, name, parameters, _, body = items
        return tree.Definition(name.text, parameters, body, at=name.at)

    def procedure(self, *items: Any) -> tree.Procedure:
        _, name, parameters, result, words, shared, body, _ = items
        size, body = take_size(body)
        return tree.Procedure(
            name.text, parameters, result, block_of(body), size, shared or (), _words(words),
            at=name.at,
        )  # fmt: skip

    def parameters(self, _: Token, names: Sequence[Token] | None, __: Token) -> tuple[str, ...]:
        return _distinct(names or ())

    def result(self, _: Token, name: Token) -> str:
        return name.text

    def shared(self, _: Token, names: Sequence[Token]) -> tuple[str, ...]:
        return _distinct(names)

    def block(self, *items: Any) -> Sequence[Any]:
        return items

    def skip(self, token: Token) -> tree.Skip:
        return tree.Skip(at=token.at)

    def assign(self, targets: Any, becomes: Token, values: Any) -> tree.Assign:
        if len(targets) != len(values):
            raise ProgramError(
                becomes.at,
                f"Each variable needs one value, but := has {len(targets)} on its left "
                f"and {len(values)} on its right.",
            )
        return tree.Assign(targets, values, at=targets[0].at)

    def invoke(self, call: tree.Apply) -> tree.Invoke:
        return tree.Invoke(call, at=call.at)

    def choose(self, keyword: Token, name: Token, _: Token, condition: Expression) -> tree.Choose:
        return tree.Choose(name.text, condition, at=keyword.at)

    def print(self, keyword: Token, items: tuple[Expression | str, ...]) -> tree.Print:
        return tree.Print(items, at=keyword.at)

    def text(self, token: Token) -> str:
        return token.text[1:-1]

    def selection(self, keyword: Token, commands: Any, _: Token) -> tree.If:
        return tree.If(commands, at=keyword.at)

    def loop(self, keyword: Token, commands: Any, _: Token) -> tree.Do:
        return tree.Do(commands, at=keyword.at)

    def command(self, guard: Expression, _: Token, body: Sequence[Any]) -> tree.Command:
        return tree.Command(guard, block_of(body), at=guard.at)

    def annotation(self, *items: Any) -> Sequence[Part]:
        return [item for item in items if isinstance(item, Part)]

    def part(self, clauses: tuple[Clause, ...]) -> Part:
        return Part("", clauses, clauses[0].at)

    def labelled(self, label: Token, _: Token, clauses: tuple[Clause, ...]) -> Part:
        words = label.text if label.kind == "NAME" else label.kind
        return Part(words, clauses, label.at, self._asserting)

    def last_clauses(self, formula: Expression, words: Token | None) -> tuple[Clause, ...]:
        *bare, last = tree.conjuncts(formula)
        return *(Clause(each, at=each.at) for each in bare), Clause(last, _words(words), at=last.at)

    def clauses(self, formula: Expression, words: Token, _: Token, rest: Any) -> Any:
        return self.last_clauses(formula, words) + rest

    def binary(self, left: Expression, operator: Token, right: Expression) -> Expression:
        return tree.Binary(operator.kind, left, right, at=left.at)

    def greater_or_less(self, left: Expression, arrow: Token, right: Expression) -> Expression:
        return tree.Apply("max" if arrow.kind == "↑" else "min", (left, right), at=left.at)

    def unary(self, operator: Token, operand: Expression) -> Expression:
        return tree.Unary(operator.kind, operand, at=operator.at)

    def chain(self, *items: Any) -> Expression:
        return tree.Chain(items[::2], tuple(token.kind for token in items[1::2]), at=items[0].at)

    def multiple(self, digits: Token, factor: Expression) -> Expression:
        return tree.Binary("×", self.number(digits), factor, at=digits.at)

    def raised(self, base: Expression, digits: Token) -> Expression:
        return tree.Binary("^", base, self.number(digits), at=base.at)

    def truth(self, token: Token) -> Expression:
        return tree.Truth(token.kind == "true", at=token.at)

    def array(self, bracket: Token, items: Any = None, *_: Token) -> Expression:
        return tree.Array(items or (), at=bracket.at)

    def lexicographic(self, bracket: Token, first: Expression, *rest: Any) -> Expression:
        return tree.Tuple((first, *rest[1]), at=bracket.at)

    def absolute(self, bar: Token, operand: Expression, _: Token) -> Expression:
        return tree.Apply("abs", (operand,), at=bar.at)

    def conditional(self, keyword: Token, *items: Any) -> Expression:
        return tree.Conditional(*items[::2], at=keyword.at)

    def quantifier(self, operator: Token, dummies: Sequence[Token], *items: Any) -> Expression:
        _, extent, _, term = items
        return tree.Quantifier(operator.kind, _distinct(dummies), extent, term, at=operator.at)

    def count(self, operator: Token, dummies: Sequence[Token], *items: Any) -> Expression:
        _, extent, _, term = items
        counted = tree.Binary("∧", extent, term, at=extent.at)
        one = tree.Number(1, at=operator.at)
        return tree.Quantifier("Σ", _distinct(dummies), counted, one, at=operator.at)

    def number(self, digits: Token) -> Expression:
        return tree.Number(number(digits), at=digits.at)

    def bracketed(self, _: Token, inner: Expression, __: Token) -> Expression:
        return replace(inner, bracketed=True)

    def name(self, token: Token) -> Expression:
        return tree.Name(token.text, at=token.at)

    def call(self, name: Token, _: Token, arguments: Any, __: Token) -> Expression:
        return tree.Apply(name.text, arguments or (), at=name.at)

    def element(self, name: Token, opening: Token, index: Expression, *_: Token) -> Expression:
        style: Literal[".", "["] = "." if opening.kind == "." else "["
        return tree.Apply(name.text, (index,), style, at=name.at)

    def commands(self, *items: Any) -> tuple[Any, ...]:
        return items[::2]

    list = commands


def _words(token: Token | None) -> str:
    return token.text[1:-1].strip() if token else ""


def _distinct(names: Sequence[Token]) -> tuple[str, ...]:
    seen: dict[str, None] = {}
    for name in names:
        if name.text in seen:
            raise ProgramError(name.at, f"The name {name.text} appears twice in this list.")
        seen[name.text] = None
    return tuple(seen)
