"""What each name means at one place in a program."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Literal

from webapp.language.kinds import ARRAY, BOOLEAN, NUMBER, Kind
from webapp.language.reading.syntax import Apply, Name, ProgramError
from webapp.language.running import arithmetic
from webapp.language.running.store import Value


@dataclass(frozen=True)
class Function:
    """`apply` takes the store and then the arguments. `reads` names the array that it looks at."""

    parameters: tuple[Kind, ...]
    result: Kind
    apply: Callable[..., Value]
    reads: str = ""


BUILT_IN = {
    "even": Function((NUMBER,), BOOLEAN, lambda _, n: n & 1 == 0),
    "odd": Function((NUMBER,), BOOLEAN, lambda _, n: n & 1 == 1),
    "abs": Function((NUMBER,), NUMBER, lambda _, n: abs(n)),
    "min": Function((NUMBER, NUMBER), NUMBER, lambda _, *numbers: min(numbers)),
    "max": Function((NUMBER, NUMBER), NUMBER, lambda _, *numbers: max(numbers)),
    "gcd": Function((NUMBER, NUMBER), NUMBER, arithmetic.gcd),
    "length": Function((ARRAY,), NUMBER, lambda _, array: len(array)),
}


@dataclass(frozen=True)
class Variable:
    """`home` is the store's dictionary in which it is kept, under `key`."""

    home: Literal["variables", "locals", "bound"]
    key: str
    kind: Kind = field(default_factory=Kind)
    constant: bool = False  # declared with `con`


@dataclass(frozen=True)
class Scope:
    """In an `open` scope, a name that means nothing becomes a new global variable."""

    globals: dict[str, Variable]
    functions: Mapping[str, Function]
    open: bool = False
    inner: Mapping[str, Variable] = field(default_factory=dict)
    procedures: frozenset[str] = frozenset()
    operations: Mapping[str, Callable[..., Value]] = field(default_factory=arithmetic.COSTLY.copy)
    # Where a statement keeps the result of each call that it makes first, by the call's id.
    results: Mapping[int, Variable] = field(default_factory=dict)

    def variable(self, node: Name | Apply) -> Variable:
        name = node.name
        if found := self.inner.get(name) or self.globals.get(name):
            return found
        if name in self.functions or name in self.procedures:
            raise ProgramError(node.at, f"{name} needs an argument, as in {name}(x).")
        if not self.open:
            known = [*self.inner, *self.globals, *self.functions, *self.procedures]
            alike = [other for other in known if other.lower() == name.lower()]
            alike = alike or get_close_matches(name, known, 1)
            hint = f" Did you mean {alike[0]}?" if alike else ""
            if product := as_product(name, {*self.inner, *self.globals}):
                hint = f" To multiply, write {product}."
            raise ProgramError(node.at, f"Nothing gives {name} a value.{hint}")
        return self.globals.setdefault(name, Variable("variables", name))

    def binding(self, names: tuple[str, ...]) -> Scope:
        """With dummies added. A dummy that hides another gets a key of its own."""
        dummies = {
            name: Variable(
                "bound", f"{self.inner[name].key}*" if name in self.inner else name, NUMBER
            )
            for name in names
        }
        return replace(self, inner={**self.inner, **dummies})


def means_array(node: Apply, is_global: bool, is_inner: bool) -> bool:
    """An array and a function may share a name, and then the brackets tell them apart."""
    return (is_global or is_inner) if node.style == "[" else (is_global and is_inner)


def as_product(name: str, variables: Collection[str]) -> str | None:
    """`qb` as `q×b`, if each of its letters is a variable."""
    is_product = 1 < len(name) <= 3 and all(letter in variables for letter in name)
    return "×".join(name) if is_product else None
