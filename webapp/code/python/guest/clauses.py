"""Checking a run's contracts, invariants and measures as they fall due."""

import ast
import copy
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from types import FrameType
from typing import TYPE_CHECKING, Any

from .formulas import Formula, Names, names_in, refutation
from .program import Routine, last_line
from .values import peek, short

if TYPE_CHECKING:
    from .tracer import Tracer

Measures = dict[int, tuple[int, ...]]  # by the line of the clause


class Clauses:
    def __init__(self, tracer: "Tracer") -> None:
        self.tracer, self.program = tracer, tracer.program
        # For each call that has a contract: its routine, its arguments and olds, and its sizes.
        self.calls: list[tuple[Routine, Names, Measures]] = []
        # By frame and loop: the measures at its last test, or None before its first.
        self.measures: dict[tuple[int, int], Measures | None] = {}
        # By frame and clause: a measure's values at the latest tests of its loop.
        self.tested: dict[tuple[int, int], list[int]] = {}
        self.judged: set[tuple[int, bool]] = set()

    def call(self, routine: Routine, frame: FrameType) -> None:
        # In `ensures`, a parameter is what was passed, even if the function has assigned to it.
        entry = {name: frame.f_locals[name] for name in routine.parameters}
        earlier = next((sizes for r, _, sizes in reversed(self.calls) if r is routine), {})
        sizes: Measures = {}
        for clause in routine.clauses:
            if clause.keyword != "ensures":
                self.judge(clause, names_for(clause, frame), earlier, sizes)
            self.tracer.judging = True
            for name, code in clause.olds.items():
                with suppress(Exception):  # Then `ensures` finds that it has no value.
                    entry[name] = copy.deepcopy(eval(code, names_for(clause, frame)))
            self.tracer.judging = False
        if not routine.yields:
            self.calls.append((routine, entry, sizes))

    def leave(self, routine: Routine, frame: FrameType, result: object, normal: bool) -> None:
        if routine.yields:
            return
        entry = self.calls.pop()[1]
        for clause in routine.clauses:
            if normal and clause.keyword == "ensures":
                self.judge(clause, names_for(clause, frame) | entry | {"result": result}, {}, {})

    def enter(self, loop: int) -> None:
        self.measures[id(sys._getframe(1)), loop] = None

    def test(self, loop: int) -> bool:
        frame = sys._getframe(1)
        earlier, now = self.measures.get((id(frame), loop)), Measures()
        self.at_head(self.program.clauses[loop], frame, {}, earlier, now)
        self.measures[id(frame), loop] = now
        return True

    def each(self, loop: int, source: Iterable[Any]) -> Iterator[Any]:
        """A `for` loop's variable has, in its clauses, the value that it is about to take."""
        node, clauses = self.program.loops[loop], self.program.clauses[loop]
        assert isinstance(node, ast.For)
        targets = set(names_in(node.target))
        needy = [clause for clause in clauses if targets & (clause.names - clause.bound)]
        others = [clause for clause in clauses if clause not in needy]
        items, earlier, count, over = iter(source), None, 0, object()
        while True:
            now: Measures = {}
            self.at_head(others, sys._getframe(1), {}, earlier, now)
            item = next(items, over)
            # A range has a value after its last, which is what the invariant is left with.
            coming = source.start + count * source.step if type(source) is range else item
            if needy and coming is not over:
                self.at_head(needy, sys._getframe(1), unpacked(node.target, coming), earlier, now)
            if item is over:
                return
            earlier, count = now, count + 1
            yield item

    def at_head(
        self,
        clauses: list[Formula],
        frame: FrameType,
        coming: Names,
        earlier: Measures | None,
        now: Measures,
    ) -> None:
        if self.tracer.tracing and not self.tracer.judging:
            self.tracer.listen(False)
            for clause in clauses:
                names = names_for(clause, frame) | coming
                if earlier is None:
                    self.tested[id(frame), clause.line] = []
                tested = self.tested.get((id(frame), clause.line))
                self.judge(clause, names, earlier or {}, now, earlier is None, tested)
            self.tracer.listen(True)

    def judge(
        self,
        clause: Formula,
        names: Names,
        earlier: Measures,
        now: Measures,
        first: bool = False,
        tested: list[int] | None = None,
    ) -> None:
        judgement: dict[str, Any] = {"line": clause.line, "first": first}
        self.judged.add((clause.line, first))
        self.tracer.judging = True
        try:
            value = eval(clause.code, names)
            if not clause.is_number:
                holds = bool(value)
            elif holds := bool(parts := whole_numbers(value)):
                now[clause.line] = parts
                value, previous = deciding(parts, earlier.get(clause.line))
                holds = value >= 0 and (previous is None or value < previous)
                if max(abs(value), abs(previous or 0)) < 10**1000:
                    judgement |= {"value": value, "previous": previous}
                    if tested is not None and len(parts) == 1:
                        tested.append(value)
                        del tested[: -self.tracer.recorder.limits["tests"]]
                        judgement["tested"] = tested[:]
            else:
                judgement["witness"] = f"{clause.text} is {short(value)}, not a whole number."
        except Exception as error:
            holds = False
            judgement["witness"] = f"{clause.text} has no value: {short(error, 80)}."
        if self.tracer.reports.snapshot:
            self.show(clause, names, judgement | {"holds": holds})
        self.tracer.judging = False
        if not holds:
            self.tracer.fail(clause)

    def show_loop(self, frame: FrameType, routine: Routine, line: int) -> None:
        """The clauses of the loop around a line, which are not due."""
        around = [
            head
            for head, loop in self.program.loops.items()
            if head <= line <= last_line(loop.body[-1]) and head in routine.lines
        ]
        for clause in self.program.clauses[around[-1]] if around else ():
            tested = self.tested.get((id(frame), clause.line), [])[:]
            judgement = {"line": clause.line, "holds": None, "tested": tested}
            self.show(clause, names_for(clause, frame), judgement)

    def show(self, clause: Formula, names: Names, judgement: dict[str, Any]) -> None:
        snapshot, at = self.tracer.reports.snapshot, Names()
        assert snapshot
        if clause.is_number:
            if judgement["holds"] is None and type(value := peek(clause.node, names)) is int:
                judgement["value"] = value if abs(value) < 2**63 else None
        else:
            judgement["values"] = clause.filled(names)
            if judgement["holds"] is False and "witness" not in judgement:
                # Only a recording pass looks for a witness, so what that makes must not be counted.
                made = self.tracer.identities.count
                with suppress(Exception):
                    judgement["witness"], at = refutation(clause.node, names)
                self.tracer.identities.count = made
            array, region = clause.region(names) or (None, {})
            if block := self.tracer.recorder.block_of(array):
                index = next(iter(at.values()), None)
                if type(index) is int and "range" in clause.names and "from" in region:
                    region["witness"] = index
                judgement["region"] = {"array": block, **region}
        others = [each for each in snapshot["judgements"] if each["line"] != clause.line]
        snapshot["judgements"] = [*others, judgement]


def whole_numbers(value: Any) -> tuple[int, ...]:
    """A measure is one, or a tuple of them that falls as words do in a dictionary."""
    parts = value if type(value) is tuple else (value,)
    return parts if all(type(part) is int for part in parts) else ()


def deciding(parts: tuple[int, ...], previous: tuple[int, ...] | None) -> tuple[int, int | None]:
    """The part of a measure that decides whether it holds, and what that part was."""
    pairs = list(zip(parts, previous or [None] * len(parts), strict=True))
    return min(pairs, key=lambda pair: (pair[0] >= 0, pair[0] == pair[1]))


def names_for(clause: Formula, frame: FrameType) -> Names:
    """One namespace, since a comprehension in `eval` cannot see separate locals."""
    names = {"__builtins__": frame.f_builtins}
    for scope in (frame.f_globals, frame.f_locals):
        names |= {name: scope[name] for name in clause.names if name in scope}
    return names


def unpacked(target: ast.expr, value: Any) -> Names:
    match target:
        case ast.Name(name):
            return {name: value}
        case ast.Tuple(parts) | ast.List(parts) if type(value) in (tuple, list, str):
            pairs = zip(parts, value, strict=False)
            return {name: v for part, item in pairs for name, v in unpacked(part, item).items()}
    return {}
