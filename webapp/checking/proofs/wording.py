"""One way through a program in the book's terms: later values in terms of earlier ones."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from webapp.language.compiling.scope import Function
from webapp.language.reading import syntax as tree
from webapp.language.reading.syntax import Expression, Place
from webapp.language.showing.printer import show

LONGEST = 40  # characters that may be put in place of a variable
SUM, ATOM = 7, 11  # how tightly the printer takes these to bind


@dataclass(frozen=True)
class Wording:
    """It begins at the start of a body or at a loop's head."""

    title: str
    line: int
    place: Place
    since: int = 0  # how many of the state's facts were known before it began
    values: Mapping[str, Expression] = field(default_factory=dict)  # of what has changed
    notes: Mapping[str, str] = field(default_factory=dict)  # on each new name, such as a′

    def assigning(self, values: Mapping[str, Expression], statement: str) -> Self:
        new = {name: put(value, self.values) for name, value in values.items()}
        long = [name for name, value in new.items() if len(show(value)) > LONGEST]
        return replace(self, values={**self.values, **new}).renaming(long, statement)

    def renaming(self, names: Iterable[str], statement: str) -> Self:
        """For values that no short expression gives."""
        values, notes = dict(self.values), dict(self.notes)
        for name in names:
            new = name + "′"
            while new in notes:
                new += "′"
            values[name], notes[new] = tree.Name(new), f"⟦{new}⟧ is {name} after {statement}"
        return replace(self, values=values, notes=notes)

    def changes(
        self, names: Iterable[str], formulas: str, functions: Mapping[str, Function]
    ) -> list[str]:
        """What to say beside some formulas, which had those names before they were rewritten."""
        put_in = [(name, show(self.values[name])) for name in names if name in self.values]
        said = [
            f"⟦{text}⟧ in place of {name}"
            for name, text in put_in
            if text not in (name, *self.notes)
        ]
        for name, function in functions.items():
            formulas = formulas.replace(f"{name}′", f"{function.reads}′")
        return said + [note for name, note in self.notes.items() if name in formulas]


def put(
    node: Expression,
    values: Mapping[str, Expression],
    earlier: Mapping[str, Expression] | None = None,
) -> Expression:
    """With values in place of variables, and `earlier` ones, if given, in place of `old`."""
    return _Substitution(values, earlier, {}, lit=False).into(node, 0)


def lit(
    node: Expression, values: Mapping[str, Expression], functions: Mapping[str, Function]
) -> str:
    """Typeset, with each value that was put in marked."""
    return show(_Substitution(values, None, functions, lit=True).into(node, 0))


@dataclass(frozen=True)
class _Substitution:
    values: Mapping[str, Expression]
    earlier: Mapping[str, Expression] | None
    functions: Mapping[str, Function]
    lit: bool

    def into(self, node: Expression, level: int) -> Expression:
        match node:
            case tree.Name(name) if self.values.get(name, node) != node:
                value = self.values[name]
                return tree.Name(f"⟦{show(value, level)}⟧") if self.lit else value
            case tree.Apply("old", [inner]):
                return node if self.earlier is None else put(inner, self.earlier)
            case tree.Quantifier():
                return self._quantifier(node)
            case tree.Binary("+" | "−", left, right):
                return replace(node, left=self.into(left, SUM), right=self.into(right, SUM + 1))
            case tree.Apply():
                node = replace(node, name=self._array(node.name))
        tight = isinstance(node, tree.Binary | tree.Unary) or getattr(node, "style", "") == "."
        return self._parts(node, ATOM if tight else SUM)

    def _array(self, name: str) -> str:
        """`red` has a prime for each that its row has."""
        read = self.functions[name].reads if name in self.functions else name
        if self.values.get(read, tree.Name(read)) == tree.Name(read):
            return name
        new = show(self.values[read], ATOM)
        new = new if read == name else name + "′" * max(1, new.count("′"))
        return f"⟦{new}⟧" if self.lit else new

    def _quantifier(self, node: tree.Quantifier) -> Expression:
        values = {n: v for n, v in self.values.items() if n not in node.dummies}
        coming = {
            each for name in tree.free(node) if name in values for each in tree.free(values[name])
        }
        if clashing := {name: tree.Name(name + "₁") for name in node.dummies if name in coming}:
            dummies = tuple(show(clashing.get(name, tree.Name(name))) for name in node.dummies)
            node = replace(
                node,
                dummies=dummies,
                range=put(node.range, clashing),
                term=put(node.term, clashing),
            )
        return replace(self, values=values)._parts(node, SUM)

    def _parts(self, node: Expression, level: int) -> Expression:
        def part(value: Any) -> Any:
            if isinstance(value, Expression):
                return self.into(value, level)
            return tuple(map(part, value)) if type(value) is tuple else value

        return replace(node, **{name: part(value) for name, value in vars(node).items()})
