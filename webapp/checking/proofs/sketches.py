"""Draws a command of a loop over one array: an array that it could meet, before and after."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from webapp.checking.proofs import terms as t
from webapp.checking.proofs.contexts import Frame
from webapp.checking.proofs.solver import Solver
from webapp.checking.proofs.state import Case
from webapp.checking.proofs.statements import Walk
from webapp.checking.proofs.terms import Array, Term
from webapp.checking.rows import RowSketch, SketchBand, SketchMarker, SketchSide
from webapp.language.compiling.formula import Formula
from webapp.language.kinds import BOOLEAN
from webapp.language.reading import syntax as tree
from webapp.language.running.machine import Loop
from webapp.language.running.store import Store
from webapp.language.showing.picture import outline
from webapp.language.showing.printer import show

MOST_CELLS = 12
LONGEST_MARKER = 5  # characters


def sketch(walk: Walk, solver: Solver, case: Case) -> RowSketch | None:
    state, head = case.state, case.head
    if head is None or (array := _only_array(walk, head.loop)) is None:
        return None
    whole = head.now.get(state.context.key(array))
    ranges = (
        n.range for n in tree.walk(*head.loop.node.invariant) if isinstance(n, tree.Quantifier)
    )
    ends = {name for each in ranges for name in tree.free(each)}
    names = [n for n in outline(walk.code)["markers"].get(array, []) if n in ends]
    names = [
        n for n in names if n not in walk.code.setting.fixed and state.context.key(n) in head.now
    ]
    if not (whole and isinstance(whole.value, Array) and names):
        return None
    length, markers = whole.value.length, [head.now[state.context.key(n)].value for n in names]
    # The contents do not matter to the picture, and the solver is quick without quantifiers.
    facts = [part for fact in state.facts for part in _unquantified(fact.term)]
    facts += [t.within(t.ZERO, length, t.number(MOST_CELLS + 1))]
    frames = head.now, state.now
    found = solver.example(walk.symbols, facts, _roomy(length, markers), _shown(frames))
    if found is None:
        return None
    values = iter(found)
    before, after = (_store(frame, values) for frame in frames)
    was = {**before.variables, **before.locals}
    now = {**after.variables, **after.locals}
    moved = [SketchMarker(_label(case, name), now[name], was[name]) for name in names]
    sides = (
        SketchSide(
            _bands(head.loop, before),
            [SketchMarker(name, was[name], was[name]) for name in names],
            list(_seen(walk, case, array, before)),
        ),
        SketchSide(_bands(head.loop, after), moved, []),
    )
    fits = all(-1 <= each.at <= len(was[array]) for side in sides for each in side.markers)
    return RowSketch(len(was[array]), *sides) if fits and was[array] else None


def _only_array(walk: Walk, loop: Loop) -> str | None:
    functions, read = walk.code.setting.functions, set()
    for node in tree.walk(*loop.node.invariant):
        for part in tree.walk(node) if isinstance(node, tree.Quantifier) else ():
            if isinstance(part, tree.Apply) and part.name in functions:
                read.add(functions[part.name].reads)
            elif isinstance(part, tree.Apply) and part.name not in (*loop.scope.functions, "old"):
                read.add(part.name)
    return read.pop() if len(read) == 1 else None


def _unquantified(term: Term) -> list[Term]:
    parts = term.parts if term.operator == "and" else [term]
    return [part for part in parts if not any(f"({name} " in part.text for name in t.BINDERS)]


def _roomy(length: Term, markers: Sequence[Term]) -> Iterator[Term]:
    """Wishes, most wanted first, for a picture in which every band can be seen."""
    yield t.equal(length, t.number(min(MOST_CELLS, 3 * len(markers) + 1 + 2 * (len(markers) == 1))))
    for room in map(t.number, (1, 2, 3)):
        for pair in combinations(markers, 2):
            yield t.at_most(room, t.apply("abs", t.INT, t.minus(*pair)))
        yield from (t.both(t.at_most(room, m), t.at_most(t.plus(m, room), length)) for m in markers)


def _shown(frames: Sequence[Frame]) -> list[t.Value]:
    return [meant.value for frame in frames for meant in frame.values()]


def _store(frame: Frame, values: Iterator[Any]) -> Store:
    store = Store({})
    for key in frame:
        (store.locals if key.is_local else store.variables)[key.name] = next(values)
    store.old = store.variables, store.locals
    return store


def _label(case: Case, name: str) -> str:
    text = show(case.state.wording.values.get(name, tree.Name(name)))
    return text if len(text) <= LONGEST_MARKER else name


def _bands(loop: Loop, store: Store) -> list[SketchBand]:
    regions = ((claim.compiled.region(store), claim.tone) for claim in loop.invariant)
    return [
        SketchBand(region["from"], region["to"], tone)
        for region, tone in regions
        if region and "from" in region and region["array"] and region["from"] < region["to"]
    ]


def _seen(walk: Walk, case: Case, array: str, store: Store) -> Iterator[SketchBand]:
    """Only a guard that comes before any change looks at the picture from before."""
    tones = walk.code.setting.tones
    for fact in case.state.facts[case.state.wording.since :]:
        if fact.guard and fact.shown and "⟦" not in fact.shown.formula:
            for part in tree.conjuncts(fact.guard):
                tone = tones.get(part.name, "ink") if isinstance(part, tree.Apply) else "ink"
                cells = Formula(part, case.state.body.scope, BOOLEAN).reads(store)
                yield from (SketchBand(i, i + 1, tone) for name, i in cells if name == array)
