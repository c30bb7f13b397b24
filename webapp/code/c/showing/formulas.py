"""A clause of an annotation: a formula of the notation, over the variables of C."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from webapp.code.annotations import Clause
from webapp.code.c import types
from webapp.code.c.compiling.program import Program, constant_value
from webapp.code.c.compiling.symbols import Annotated, Enumerator, Variable
from webapp.code.c.reading import literals
from webapp.code.c.running.blocks import kind_of
from webapp.code.c.running.storage import Storage
from webapp.code.c.showing.inspector import Held, Inspector, length_of, living, member
from webapp.code.c.types import Array, Integer, Pointer, Type
from webapp.code.language import Value
from webapp.language.compiling import scope
from webapp.language.compiling.formula import Formula
from webapp.language.kinds import ARRAY, BOOLEAN, MEASURES, NUMBER, Kind
from webapp.language.reading import syntax as tree
from webapp.language.reading.parser import parse_expression
from webapp.language.reading.syntax import ProgramError
from webapp.language.running import arithmetic
from webapp.language.running.store import Store, Undefined

# The notation reads `p->x` and `s.x` in ways of its own, but lets a name have primes in it.
_MEMBER = re.compile(r"(?<=\w)\s*(->|\.)\s*(?=[A-Za-z_])")
_PRIMES = {"->": "′′", ".": "′"}
_CHARACTER = re.compile(r"'(?:\\[^']+|\\'|[^'\\])'")


def _strlen(_: Store, text: tuple[int, ...]) -> int:
    return text.index(0) if 0 in text else len(text)


def _sorted(_: Store, items: tuple[int, ...]) -> tuple[int, ...]:
    if None in items:
        raise Undefined(f"The cell at index {items.index(None)} has never been set.")
    return tuple(sorted(items))


def _quotient(store: Store, left: int, right: int) -> int:
    """Towards zero, as in the code beside it. The notation's own rounds down."""
    down = arithmetic.quotient(store, left, right)
    return down + 1 if down < 0 and down * right != left else down


def _remainder(store: Store, left: int, right: int) -> int:
    rest = arithmetic.remainder(store, left, right)
    return rest - right if rest and (left < 0) != (right < 0) else rest


_OPERATIONS = {**arithmetic.COSTLY, "÷": _quotient, "mod": _remainder}
_FUNCTIONS = {
    **scope.BUILT_IN,
    "strlen": scope.Function((ARRAY,), NUMBER, _strlen),
    "sorted": scope.Function((ARRAY,), ARRAY, _sorted),
}

Getter = Callable[[Inspector, dict[str, Value]], Held | Value | None]


class _PartlySet(tuple[Any, ...]):
    def __getitem__(self, index: Any) -> Any:
        if (value := super().__getitem__(index)) is None:
            raise Undefined(f"The cell at index {index} has never been set.")
        return value


class Bound:
    """Raises ProgramError if the clause cannot be used."""

    def __init__(
        self, clause: Clause, owner: Annotated, program: Program, inputs: dict[str, type]
    ) -> None:
        self.clause, self._owner, self._program, self._inputs = clause, owner, program, inputs
        self.is_measure = clause.keyword in ("measure", "size")
        node = _parsed(clause.formula)
        names = dict.fromkeys(tree.free(node))
        if "old" in names and clause.keyword != "ensures":
            raise ProgramError(node.at, "Only ensures can use old.")
        self._kinds = {name: Kind() for name in names if self._is_known(name)}
        variables = {name: scope.Variable("variables", name, k) for name, k in self._kinds.items()}
        functions = {name: it for name, it in _FUNCTIONS.items() if name not in variables}
        wanted = (
            BOOLEAN if not self.is_measure else MEASURES if isinstance(node, tree.Tuple) else NUMBER
        )
        self.formula = Formula(
            node, scope.Scope(variables, functions, operations=_OPERATIONS), wanted
        )
        self._getters = {name: self._getter(name, node.at) for name in self._kinds}

    def store(self, call: Inspector, inputs: dict[str, Value]) -> Store:
        """A variable that has no value is left out."""
        values = {}
        for name, get in self._getters.items():
            value, kind = get(call, inputs), self._kinds[name].settled
            if isinstance(value, Held):
                value = _plain(call.storage, value, kind is ARRAY)
            if value is not None:
                values[name] = bool(value) if kind is BOOLEAN else value
        return Store(values)

    def held(self, name: str, call: Inspector) -> Held | None:
        found = self._getters[name](call, self._no_inputs()) if name in self._getters else None
        return found if isinstance(found, Held) else None

    def _no_inputs(self) -> dict[str, Value]:
        return dict.fromkeys(self._inputs, 0)

    def _is_known(self, name: str) -> bool:
        first = re.split(r"->|\.", name)[0]
        return (
            isinstance(self._owner.names.get(first), Variable | Enumerator)
            or first in (*self._inputs, *self._program.macros, "NULL")
            or (first == "result" and self.clause.keyword == "ensures")
        )

    def _getter(self, name: str, at: tree.Place) -> Getter:
        first, *path = re.split(r"->|\.", name)
        symbol, is_array = self._owner.names.get(first), self._kinds[name].settled is ARRAY
        is_result = first == "result" and self.clause.keyword == "ensures"
        if is_result or isinstance(symbol, Variable):
            variable = symbol if isinstance(symbol, Variable) and not is_result else None
            type = variable.type if variable else self._owner.routine.type.result
            _check(name, _member_type(type, path, at), is_array, at)
            if is_result and isinstance(type, types.Record):
                raise ProgramError(at, "A formula cannot look inside a struct that is returned.")
            return lambda call, _: _followed(call, variable, type, path)
        if path or is_array != (self._inputs.get(first) in (str, tuple)):
            raise ProgramError(at, f"{first} cannot be used in this way.")
        if first in self._inputs:
            return lambda _, inputs: _given(inputs[first])
        number = symbol.value if isinstance(symbol, Enumerator) else self._macro(first, at)
        return lambda *_: number

    def _macro(self, name: str, at: tree.Place) -> int:
        macros, text = {**self._program.macros, "NULL": "0"}, name
        for _ in range(5):
            text = re.sub(r"\w+", lambda word: macros.get(word[0], word[0]), text[:1_000])
        try:
            return constant_value(text)
        except ProgramError:
            raise ProgramError(at, f"{name} is not a whole number.") from None


def _parsed(text: str) -> tree.Expression:
    def spelled(part: Any) -> Any:
        if type(part) is tuple:
            return tuple(map(spelled, part))
        if isinstance(part, tree.Expression):
            return replace(part, **{name: spelled(it) for name, it in vars(part).items()})
        return part.replace("′′", "->").replace("′", ".") if isinstance(part, str) else part

    try:
        text = _CHARACTER.sub(lambda found: str(literals.character(found[0])), text)
    except literals.BadLiteral as mistake:
        raise ProgramError(tree.Place(1, 1), str(mistake)) from None
    node: tree.Expression = spelled(parse_expression(_MEMBER.sub(lambda m: _PRIMES[m[1]], text)))
    return node


def _member_type(type: Type, path: list[str], at: tree.Place) -> Type:
    for name in path:
        if (found := member(Storage(), Held(None, type), name)) is None:
            raise ProgramError(at, f"{types.spell(type)} has no member {name}.")
        type = found.type
    return type


def _check(name: str, type: Type, is_array: bool, at: tree.Place) -> None:
    pointer = types.decayed(type)
    if is_array and not isinstance(pointer, Pointer):
        raise ProgramError(at, f"{name} is {types.described(type)}, not an array.")
    item = (
        pointer.target if isinstance(pointer, Pointer) and (is_array or pointer != type) else type
    )
    if not isinstance(item, Integer | Pointer):
        only = "Formulas are about whole numbers, pointers and arrays of them"
        raise ProgramError(at, f"{only}, and {name} is {types.described(type)}.")


def _followed(
    call: Inspector, variable: Variable | None, type: Type, path: list[str]
) -> Held | None:
    held: Held | None = call.held(variable) if variable else Held(call.locals.get("result"), type)
    for name in path:
        held = held and member(call.storage, held, name)
    return held


def _given(value: Value) -> Value:
    return (
        tuple(map(types.CHAR.wrap, value.encode(errors="replace")))
        if isinstance(value, str)
        else value
    )


def _plain(storage: Storage, held: Held, is_array: bool) -> Any:
    value, type = held
    if value is None:
        return None
    if not (is_array or isinstance(type, Array)):
        return storage.address_of(value) if isinstance(type, Pointer) else int(value)
    pointer, block = types.decayed(type), living(storage, value)
    assert isinstance(pointer, Pointer)
    if block is None:
        return None
    kind, size = kind_of(pointer.target), types.size(pointer.target) or 1
    start, length = value - block.pointer, length_of(storage, held)
    items = [storage.peek(kind, block, start + index * size) for index in range(length)]
    if isinstance(pointer.target, Pointer):
        items = [item and storage.address_of(item) for item in items]
    if (
        pointer.target == types.CHAR
        and block.home == "static"
        and not block.line
        and items[-1:] == [0]
    ):
        items.pop()  # A string from the call has the length there that `#s` has.
    return _PartlySet(items) if None in items else tuple(items)
