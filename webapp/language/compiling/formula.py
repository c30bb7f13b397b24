"""A compiled expression, which can also explain its value."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

from webapp.engine.words import listed
from webapp.language.compiling.closures import Compiler
from webapp.language.compiling.quantifiers import cost
from webapp.language.compiling.regions import band
from webapp.language.compiling.scope import Scope
from webapp.language.kinds import Kind
from webapp.language.reading import syntax as tree
from webapp.language.reading.syntax import Expression
from webapp.language.running.store import OverLimit, Store, Undefined, Value, out_of_work, spell
from webapp.language.showing.printer import show

# Showing is done on a copy of the store with a budget of its own, so it never changes a run.
QUICK_WORK = 1_000
SEARCH_WORK = 20_000
TOTALS = {"Σ": "sum", "Π": "product", "⇑": "greatest", "⇓": "least"}


class Formula:
    def __init__(self, node: Expression, scope: Scope, kind: Kind) -> None:
        self.node = node
        self._compiler = Compiler()
        self.closure = self._compiler.expect(node, scope, kind)
        self.cost = cost(node)

    @cached_property
    def text(self) -> str:
        return show(self.node)

    def value(self, store: Store) -> Value:
        """Raises Undefined or OverLimit."""
        store.work -= self.cost
        if store.work < 0:
            raise out_of_work()
        return self.closure(store)

    def quick_value(self, store: Store) -> Value | None:
        """The value, if it has one that is quickly had."""
        return self._part(self.node, store.copy(QUICK_WORK + self.cost))

    def filled(self, store: Store) -> str:
        """The text with the values put in."""
        return show(self._filled(self.node, store.copy(QUICK_WORK), set()))

    def region(self, store: Store) -> dict[str, Any] | None:
        """Its part of the picture: its first quantifier's band, or else the cells it reads."""
        for node in _unquantified(self.node):
            if isinstance(node, tree.Quantifier):
                with suppress(Undefined, OverLimit):
                    return band(self._compiler, node, store.copy(SEARCH_WORK))
                return None
        if not (read := list(self.reads(store))):
            return None
        array = read[0][0]
        return {"array": array, "cells": sorted({index for name, index in read if name == array})}

    def reads(self, store: Store) -> Iterator[tuple[str, int]]:
        """Each array and index that it names outside its quantifiers."""
        store = store.copy(QUICK_WORK)
        for node in _unquantified(self.node):
            array = self._compiler.reads.get(id(node))
            if array and isinstance(node, tree.Apply):
                index = self._part(node.arguments[0], store)
                if index is not None:
                    yield array, index

    def emptiness(self, store: Store) -> str | None:
        """Why a ∀ over nothing is true."""
        if not (isinstance(self.node, tree.Quantifier) and self.node.operator == "∀"):
            return None
        try:
            for _ in self._compiler.domains[id(self.node)].each(store.copy(SEARCH_WORK), 0):
                return None
        except (Undefined, OverLimit):
            return None
        extent = show(self._filled(self.node.range, store.copy(QUICK_WORK), {*self.node.dummies}))
        return f"No {self.node.dummies[0]} has {extent}, so there is nothing to make it false."

    def refutation(self, store: Store) -> tuple[str, int | None]:
        """What makes it false, and the index at which it is false if it is a ∀."""
        store = store.copy(SEARCH_WORK)
        try:
            return self._refuted(self.node, store)
        except Undefined as undefined:
            return str(undefined), None
        except OverLimit:
            return f"{self.text} is false.", None

    def _refuted(self, node: Expression, store: Store) -> tuple[str, int | None]:
        made = self._compiler.made
        match node:
            case tree.Binary("∧", left, right):
                return self._refuted(right if made[id(left)](store) else left, store)
            case tree.Quantifier("∀", dummies, _, term):
                domain = self._compiler.domains[id(node)]
                for _ in domain.each(store, cost(term)):
                    if not made[id(term)](store):
                        values = [store.bound[key] for key in domain.keys]
                        at = [f"{d} = {spell(v)}" for d, v in zip(dummies, values, strict=True)]
                        reason = f"At {listed(at, 'and')}, {self._refuted(term, store)[0]}"
                        return reason + _misplaced_clause(term, {*dummies}), values[0]
            case tree.Quantifier("∃", dummies, extent, term):
                among, what = (show(self._filled(x, store, {*dummies})) for x in (extent, term))
                return f"No {', '.join(dummies)} with {among} has {what}.", None
        made[id(node)](store)  # If it is undefined, that is the reason.
        facts = listed(dict.fromkeys(self._facts(node, store)) or [""], "and")
        filled = show(self._filled(node, store, set()))
        reason = f"{facts}, so {filled} is false." if facts else f"{filled} is false."
        return reason + self._total(node, store), None

    def _total(self, node: Expression, store: Store) -> str:
        """What its one sum, or the like, comes to, which putting the values in does not show."""
        match [part for part in _unquantified(node) if isinstance(part, tree.Quantifier)]:
            case [only] if only.operator in TOTALS:
                if (value := self._part(only, store)) is not None:
                    return f" The {TOTALS[only.operator]} is {spell(value)}."
        return ""

    def _facts(self, node: Expression, store: Store) -> Iterator[str]:
        """The values of the elements that it reads, or failing those of its variables."""
        parts = list(_unquantified(node))
        numeric = [
            part
            for part in parts
            if id(part) in self._compiler.reads and type(self._part(part, store)) is int
        ]
        if not numeric and any(id(part) in self._compiler.reads for part in parts):
            return
        for part in (numeric or [part for part in parts if isinstance(part, tree.Name)])[:4]:
            if (value := self._part(part, store)) is not None:
                named = self._inside(part, store, set()) if numeric else part
                yield f"{show(named)} = {spell(value)}"

    def _part(self, node: Expression, store: Store) -> Value | None:
        try:
            store.spend(1)
            return self._compiler.made[id(node)](store)
        except (Undefined, OverLimit, KeyError):  # The arguments of a procedure are not its parts.
            return None

    def _filled(self, node: Expression, store: Store, dummies: set[str]) -> Expression:
        is_call = isinstance(node, tree.Apply)
        if (is_call or isinstance(node, tree.Name)) and not tree.mentions(node, dummies):
            value = self._part(node, store)
            if type(value) is int:
                text = spell(value)
                return tree.Name(text) if "…" in text else tree.Number(value)
            if type(value) is bool and not is_call:
                return tree.Truth(value)
        if isinstance(node, tree.Apply) and node.name == "old":
            return node
        if isinstance(node, tree.Quantifier):
            dummies = dummies | {*node.dummies}
        return self._inside(node, store, dummies)

    def _inside(self, node: Expression, store: Store, dummies: set[str]) -> Expression:
        def filled(part: Any) -> Any:
            if isinstance(part, Expression):
                return self._filled(part, store, dummies)
            return tuple(map(filled, part)) if type(part) is tuple else part

        return replace(node, **{name: filled(part) for name, part in vars(node).items()})


def _misplaced_clause(term: Expression, dummies: set[str]) -> str:
    """A last conjunct that ignores the dummies was probably meant as a clause of its own."""
    match term:
        case tree.Binary("∧", _, last) if not tree.mentions(last, dummies):
            return f" Note that {show(last)} is inside the ∀. Brackets round the ∀ keep it out."
    return ""


def _unquantified(node: tree.Node) -> Iterator[Expression]:
    """The parts that have a value now: all but those inside a quantifier or `old`."""
    if isinstance(node, Expression):
        yield node
        is_old = isinstance(node, tree.Apply) and node.name == "old"
        if not (is_old or isinstance(node, tree.Quantifier)):
            for child in tree.children(node):
                yield from _unquantified(child)
