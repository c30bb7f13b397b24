"""Typesets expressions and simple statements in the book's notation."""

from __future__ import annotations

from collections.abc import Sequence

from webapp.language.reading import syntax as tree
from webapp.language.reading.syntax import Expression

_LEVELS = {"≡": 1, "≢": 1, "⇒": 2, "∨": 3, "∧": 4, "+": 7, "−": 7, "++": 7}
_LEVELS |= {"×": 8, "÷": 8, "mod": 8, "^": 10}
_NOT, _COMPARISON, _SUM, _SIGN, _ATOM = 5, 6, 7, 9, 11
CLAUSE = _NOT  # the loosest that may stand beside a ∧
_OPPOSITES = {"=": "≠", "≠": "=", "<": "≥", "≥": "<", ">": "≤", "≤": ">"}
_TIGHT = {"+", "−", "×", "÷", "^"}


def show(expression: Expression, within: int = 0) -> str:
    """The expression, in brackets if it binds more loosely than the level that it is `within`."""
    text, level = _shown(expression)
    return f"({text})" if level < within else text


def _shown(expression: Expression) -> tuple[str, int]:
    match expression:
        case tree.Number(value):
            return literal(value), _ATOM if value >= 0 else _SUM
        case tree.Truth(value):
            return literal(value), _ATOM
        case tree.Name(name):
            return name, _ATOM
        case tree.Array(items):
            return f"[{_listed(items)}]", _ATOM
        case tree.Tuple(items):
            return f"({_listed(items)})", _ATOM
        case tree.Unary("¬", operand):
            return "¬" + show(operand, _ATOM), _NOT
        case tree.Unary(operator, operand):
            return operator + show(operand, _SIGN + 1), _SUM if operator == "−" else _SIGN
        case tree.Binary(operator, left, right):
            level = _LEVELS[operator]
            first, second = (level + 1, level) if operator in ("⇒", "^") else (level, level + 1)
            between = operator if operator in _TIGHT else f" {operator} "
            return show(left, first) + between + show(right, second), level
        case tree.Chain((first_operand, *operands), operators):
            rest = (f" {op} {show(x, _SUM)}" for op, x in zip(operators, operands, strict=True))
            return show(first_operand, _SUM) + "".join(rest), _COMPARISON
        case tree.Apply():
            return _application(expression), _ATOM
        case tree.Conditional(condition, then, otherwise):
            return f"if {show(condition, 1)} then {show(then, 1)} else {_last(otherwise)}", 0
        case tree.Quantifier(operator, dummies, extent, term):
            body = show(term, 1 if operator in "∀∃" else _SUM)
            return f"{operator}{', '.join(dummies)} : {show(extent, 1)} : {body}", 0
    raise TypeError(expression)


def _last(otherwise: Expression) -> str:
    return show(otherwise, 0 if isinstance(otherwise, tree.Conditional) else 1)


def _application(call: tree.Apply) -> str:
    inside = _listed(call.arguments)
    match call:
        case tree.Apply(style="["):
            return f"{call.name}[{inside}]"
        case tree.Apply(style=".", arguments=[index]):
            simple = isinstance(index, tree.Name) or inside.isdigit()
            return f"{call.name}.{inside}" if simple else f"{call.name}.({inside})"
        case tree.Apply("abs", [operand]) if "|" not in inside:
            return f"|{show(operand, _SUM)}|"
    return f"{call.name}({inside})"


def _listed(items: Sequence[Expression | str]) -> str:
    return ", ".join(f'"{item}"' if isinstance(item, str) else show(item) for item in items)


def literal(value: int | bool | tuple[int, ...]) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(literal, value))}]"
    return str(value).lower().replace("-", "−")


def clipped(text: str, longest: int = 40) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def show_simple(statement: tree.Statement) -> str:
    """A statement that has no statements inside it."""
    match statement:
        case tree.Assign(targets, values):
            return f"{_listed(targets)} := {_listed(values)}"
        case tree.Invoke(call):
            return f"{call.name}({_listed(call.arguments)})"
        case tree.Choose(name, condition):
            return f"choose {name} such that {show(condition)}"
        case tree.Print(items):
            return f"print {_listed(items)}"
    return "skip"


def show_command(command: tree.Command) -> str:
    """A guard, and the start of what it guards."""
    acting = [each for each in command.body if not isinstance(each, tree.Assert)]
    if not acting or isinstance(acting[0], tree.If | tree.Do):
        return show(command.guard)
    more = " ; …" if len(acting) > 1 else ""
    return f"{show(command.guard)} → {show_simple(acting[0])}{more}"


def stopping_condition(loop: tree.Do) -> str:
    def negated(guard: tree.Expression) -> tree.Expression:
        match guard:
            case tree.Chain(operands, [operator]):
                return tree.Chain(operands, (_OPPOSITES[operator],))
            case tree.Unary("¬", operand):
                return operand
        return tree.Unary("¬", guard)

    return " ∧ ".join(show(negated(command.guard), CLAUSE) for command in loop.commands)
