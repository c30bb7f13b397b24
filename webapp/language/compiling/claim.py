"""Checks that are formulas: the clauses of a program's annotations, or of a Python stepper's.

PARITY = claim("parity", "invariant", "even(h+v)", "The distance is even.")
yield Step(MOVE, (), false_among([PARITY], Store({"h": h, "v": v})))
PARITY.verdict(Store({"h": h, "v": v}), holds)  # in the world's `verdicts`
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property

from webapp.engine.frames import Verdict, portable
from webapp.engine.steps import Check, Role
from webapp.engine.words import Tone
from webapp.language.compiling.formula import Formula
from webapp.language.compiling.scope import BUILT_IN, Scope
from webapp.language.kinds import BOOLEAN, Kind
from webapp.language.reading.parser import parse_expression
from webapp.language.reading.syntax import Place
from webapp.language.running.store import Store, Undefined


@dataclass(frozen=True, eq=False)
class Located(Check):
    line: int = field(default=0, kw_only=True)  # in the listing
    at: Place = field(default=Place(1, 1), kw_only=True)  # in the text as it was typed


@dataclass(frozen=True, eq=False)
class Claim(Located):
    # Put off until it is needed, so that importing an exhibit does not build the parser.
    compile: Callable[[], Formula] = field(kw_only=True)

    @cached_property
    def compiled(self) -> Formula:
        return self.compile()

    def holds(self, store: Store) -> bool:
        """A formula that has no value does not hold."""
        try:
            return bool(self.compiled.value(store))
        except Undefined:
            return False

    def verdict(self, store: Store, holds: bool | None) -> Verdict:
        """How it stands in this store. `holds` is None where it is not due."""
        compiled, witness = self.compiled, None
        values, region = compiled.filled(store), compiled.region(store)
        if holds:
            witness = compiled.emptiness(store)
        elif holds is not None:
            witness, index = compiled.refutation(store)
            if region and "from" in region and index is not None:
                region["witness"] = index
        return Verdict(
            self.name,
            self.role,
            self.formula,
            self.words,
            holds,
            self.tone,
            values if values != compiled.text else None,
            witness,
            portable(region),
        )


@cache
def formula(text: str) -> Formula:
    """One of our own formulas, such as a measure, over whatever variables it names."""
    return Formula(parse_expression(text), Scope({}, BUILT_IN, open=True), Kind())


def claim(name: str, role: Role, text: str, words: str, tone: Tone = "teal") -> Claim:
    def compile() -> Formula:
        return Formula(parse_expression(text), Scope({}, BUILT_IN, open=True), BOOLEAN)

    return Claim(name, role, text, words, tone, compile=compile)


def false_among(claims: Iterable[Claim], store: Store) -> tuple[Check, ...]:
    """A step's `broken`."""
    return tuple([each for each in claims if not each.holds(store)])
