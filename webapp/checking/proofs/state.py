"""What is known on one way through a program, and what must be shown there."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from webapp.checking.proofs import terms as t
from webapp.checking.proofs.contexts import Context, Frame, Key, Meant
from webapp.checking.proofs.symbols import Symbols
from webapp.checking.proofs.terms import Array, Term, Value
from webapp.checking.proofs.wording import Wording
from webapp.checking.rows import Assumed, Obligation
from webapp.engine.words import Tone
from webapp.language.compiling.body import Body
from webapp.language.reading.syntax import Expression, Place
from webapp.language.running.machine import Loop

LONGEST_VALUE = 2_000  # characters, past which a value gets a name


@dataclass(frozen=True, eq=False)
class Fact:
    term: Term
    shown: Assumed | None = None  # Facts that nobody wrote, such as 0 ≤ #a, are not shown.
    earned: Goal | None = None  # An assertion may be used only once it has been proved.
    guard: Expression | None = None


@dataclass(frozen=True, eq=False)
class Visit:
    """A loop's head, at any of the states that its invariant allows."""

    loop: Loop
    now: Frame
    measures: tuple[Sequence[Term], ...]  # of the loops around it, outermost first


@dataclass(frozen=True)
class State:
    body: Body
    now: Frame
    old: Frame
    wording: Wording
    facts: tuple[Fact, ...] = ()
    size: Sequence[Term] = ()  # as this call began
    measures: tuple[Sequence[Term], ...] = ()  # of the loops that it is in, at their heads
    visits: tuple[Visit, ...] = ()  # the main program's loop heads, up to its first call
    trusted: tuple[str, ...] = ()  # the procedures that it knows only by their contracts
    chosen: tuple[Term, ...] = ()
    has_stopped: bool = False  # whether the last step left a loop

    @property
    def context(self) -> Context:
        return Context(self.now, self.old)

    def knowing(self, *facts: Fact | Term) -> State:
        new = [Fact(each) if isinstance(each, Term) else each for each in facts if each != t.TRUE]
        return replace(self, facts=(*self.facts, *new))

    def setting(self, values: Mapping[Key, Value], symbols: Symbols) -> State:
        """A long value is named, or else `x := x+x` a few times over would have no end."""
        now, names = dict(self.now), []
        for key, value in values.items():
            parts = t.terms_of(value)
            for n, part in enumerate(parts):
                if len(part.text) > LONGEST_VALUE:
                    parts[n] = symbols.constant(part.sort)
                    names.append(t.equal(parts[n], part))
            now[key] = Meant(Array(*parts) if len(parts) > 1 else parts[0])
        return replace(self, now=now).knowing(*names)

    def worded(self, wording: Wording) -> State:
        return replace(self, wording=wording)


@dataclass(frozen=True, eq=False)
class Goal:
    term: Term
    formula: str = ""  # as it is shown
    tone: Tone = "ink"
    source: Expression | None = None  # as it was written
    place: Place | None = None  # of its clause


@dataclass(frozen=True, eq=False)
class Case:
    """The goals of one obligation in one state. They are one row of the proof."""

    obligation: Obligation
    state: State
    goals: Sequence[Goal]
    wording: Wording
    head: Visit | None = None  # where the iteration that it ends began


def merged(states: Sequence[State], symbols: Symbols, wording: Wording) -> State:
    """One state for several, where the ways through a row of `if`s would be too many."""
    first = states[0]
    columns = zip(*(state.facts for state in states), strict=False)
    shared = len(list(takewhile(lambda facts: len(set(facts)) == 1, columns)))
    ways = [[fact.term for fact in state.facts[shared:] if not fact.earned] for state in states]

    def joined(terms: Sequence[Term]) -> Term:
        if len(set(terms)) == 1:
            return terms[0]
        name = symbols.constant(terms[0].sort)
        for way, term in zip(ways, terms, strict=True):
            way.append(t.equal(name, term))
        return name

    now = {}
    for key in first.now:
        rows = (t.terms_of(*state.now[key]) for state in states)
        *parts, assigned = map(joined, zip(*rows, strict=True))
        now[key] = Meant(Array(*parts) if len(parts) > 1 else parts[0], assigned)
    any_way = t.either(*(t.both(*way) for way in ways))
    return replace(
        first,
        now=now,
        wording=replace(wording, since=shared),
        facts=(*first.facts[:shared], Fact(any_way, Assumed("what the commands did", "", "ink"))),
        visits=tuple(v for v in first.visits if all(v in state.visits for state in states)),
        trusted=tuple(dict.fromkeys(name for state in states for name in state.trusted)),
        chosen=tuple(dict.fromkeys(term for state in states for term in state.chosen)),
        has_stopped=False,
    )
