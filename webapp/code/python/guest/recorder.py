"""Making the snapshot of one step, from the frames that are running."""

import ast
from collections import ChainMap
from collections.abc import Iterator, Mapping
from dis import opname
from itertools import islice
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from .calls import Active
from .heap import Data, Heap, Key, key_of
from .identities import Identities
from .program import FUNCTIONS, Program, Routine, last_line, own_nodes
from .reports import CALL, LINE, RETURN
from .values import OWN_MODULES, SEQUENCES, UNKNOWN, peek, plain, short

VARIABLES_SHOWN = 60


class Indexing(NamedTuple):
    """A subscript in the text, with the variables to mark on what it indexes."""

    node: ast.Subscript
    markers: list[str]


class Recorder:
    def __init__(self, program: Program, identities: Identities, limits: Data) -> None:
        self.program, self.identities, self.limits = program, identities, limits
        self.ids: dict[Key, int] = {}  # of the blocks in the last snapshot
        self._indexings: dict[int, list[Indexing]] = {}

    def block_of(self, value: object) -> int | None:
        return self.ids.get(key_of(value))

    def snapshot(
        self, kind: int, line: int, globals_: Data, active: list[Active], result: Any, faulty: bool
    ) -> Data:
        """All of it that the frames alone can tell."""
        calls = active[1:]
        if active:  # A comprehension at the top level keeps its variable in the frame.
            globals_, line = globals_ | dict(active[0].frame.f_locals), active[0].line
        memory = self.memory(globals_, line, calls, result, kind == LINE, faulty)
        snapshot: Data = {"memory": memory, "stack": self.stack(calls), "judgements": []}
        if result is not UNKNOWN and result is not None:
            snapshot["result"] = short(result)
        if calls and calls[-1].routine.yields and kind in (CALL, RETURN):
            snapshot["yielded"] = is_at_yield(calls[-1].frame)
        return snapshot

    def memory(
        self,
        globals_: Data,
        top_line: int,
        calls: list[Active],
        result: Any,
        ahead: bool,
        faulty: bool,
    ) -> Data:
        """`ahead` says that the newest line is about to run, and `faulty` that an index failed."""
        shown = self.drawn(calls)
        views: list[tuple[int, Mapping[str, Any], int]] = [(0, globals_, top_line)]
        views += [(c.routine.line, ChainMap(own(c.frame), globals_), c.line) for c in shown]
        wholes = (peek(i.node.value, names) for at, names, _ in views for i in self.indexings(at))
        strings = {whole for whole in wholes if type(whole) is str and len(whole) > 1}
        markers, accesses = self._subscripts(*views[-1])
        marked: dict[Key, set[int]] = {}
        for _, whole, index in (*markers, *accesses):
            marked.setdefault(key_of(whole), set()).add(index)

        heap = Heap(self.limits, strings, marked)
        scopes = [scope(heap, c.routine.name, c.step, c.line, own(c.frame)) for c in shown[::-1]]
        if result is not UNKNOWN:
            scopes[0]["result"] = heap.cell(result)
        if len(shown) < len(calls):
            scopes[-3]["skipped"] = len(calls) - len(shown)
        variables = {name: v for name, v in globals_.items() if is_variable(name, v)}
        if variables or not calls:
            scopes.append(scope(heap, "globals", -1, top_line, variables))
        scopes.reverse()
        heap.fill()
        roots = [(f"{s['step']} {cell['name']}", cell) for s in scopes for cell in s["cells"]]
        roots += [(f"{s['step']}", s["result"]) for s in scopes if "result" in s]
        self.ids = heap.number(self.identities, roots)

        memory: Data = {"scopes": scopes, "left_out": len(heap.left_out), "reads": []}
        memory["blocks"] = sorted(heap.blocks.values(), key=lambda block: block["id"])
        memory["markers"] = [
            {"name": name, "block": block, "index": index}
            for name, whole, index in markers
            if (block := self.block_of(whole))
        ]
        for node, whole, index in accesses:
            if block := self.block_of(whole):
                if not -len(whole) <= index < len(whole):
                    if faulty and "fault" not in memory:
                        memory["fault"] = {
                            "place": {"block": block, "index": index},
                            "code": f"{ast.unparse(node.value)}[{index}]",
                            "words": f"is outside the {type(whole).__name__}",
                        }
                elif ahead and isinstance(node.ctx, ast.Load):
                    memory["reads"].append({"block": block, "index": index % len(whole)})
        return memory

    def drawn(self, calls: list[Active]) -> list[Active]:
        most = self.limits["calls"]
        return calls if len(calls) <= most else [*calls[:2], *calls[2 - most :]]

    def stack(self, calls: list[Active]) -> list[Data]:
        drawn = {call.step for call in self.drawn(calls)}
        entries = []
        for routine, frame, step, line in calls:
            entry: Data = {"name": routine.name, "step": step, "line": line}
            if step in drawn:
                texts = {name: short(value) for name, value in own(frame).items()}
                entry["args"] = {n: texts.pop(n) for n in routine.parameters if n in texts}
                entry["locals"] = texts
            entries.append(entry)
        return entries

    def tested(self, before: int, frame: FrameType, line: int, returns: bool) -> Data | None:
        """How the test on the line `before` went, to judge by where control is now."""
        node = self.program.tests.get(before)
        if node is None:
            return None
        body, end = node.body[0], last_line(node.test)
        if body.lineno > end:
            if node.lineno <= line <= end and not returns:
                return None
            holds = body.lineno <= line <= last_line(node.body[-1])
        elif isinstance(body, ast.Return):
            column = next(islice(frame.f_code.co_positions(), frame.f_lasti // 2, None))[2]
            holds = returns and (column or 0) >= body.col_offset
        else:
            return None
        return {"line": node.lineno, "text": self.program.written(node.test), "holds": holds}

    def indexings(self, line: int) -> list[Indexing]:
        """In the function that begins on a line, or for 0 at the top level."""
        if line not in self._indexings:
            functions = (n for n in self.program.nodes if isinstance(n, (*FUNCTIONS, ast.Lambda)))
            owner = next((n for n in functions if n.lineno == line), None)
            nodes = list(own_nodes(owner or self.program.tree)) if owner or not line else []
            ends = dict(midpoints(nodes))
            self._indexings[line] = [
                Indexing(node, [m for i in indices(node.slice) for m in (i, *ends.get(i, ()))])
                for node in nodes
                if isinstance(node, ast.Subscript)
            ]
        return self._indexings[line]

    def _subscripts(
        self, function: int, names: Mapping[str, Any], line: int
    ) -> tuple[list[tuple[str, Any, int]], list[tuple[ast.Subscript, Any, int]]]:
        """The markers of the newest call, and the accesses on its line."""
        markers, accesses = {}, []
        for node, variables in self.indexings(function):
            whole = peek(node.value, names)
            if type(whole) not in (str, *SEQUENCES):
                continue
            for name in variables:
                if type(index := names.get(name)) is int and -1 <= index <= len(whole):
                    markers[name, key_of(whole)] = name, whole, index
            index = peek(node.slice, names) if node.lineno == line else None
            if type(index) is int and abs(index) < 2**31:
                accesses.append((node, whole, index))
        return list(markers.values()), accesses


def scope(heap: Heap, name: str, step: int, line: int, variables: Data) -> Data:
    cells = [heap.cell(v, name=n) for n, v in islice(variables.items(), VARIABLES_SHOWN)]
    return {"name": name, "step": step, "line": line, "cells": cells}


def own(frame: FrameType) -> Data:
    return {name: value for name, value in frame.f_locals.items() if is_variable(name, value)}


def is_variable(name: object, value: Any) -> bool:
    """Modules, and functions and classes under their own names, would only crowd the picture."""
    if type(name) is not str or name.startswith("__") or not name.isidentifier():
        return False
    kind = type(value)
    if issubclass(kind, ModuleType) or kind.__module__ in ("typing", "__future__"):
        return False
    named = issubclass(kind, type) or (callable(value) and kind.__module__ not in OWN_MODULES)
    return not (named and getattr(value, "__name__", None) in (name, "wrapper"))


def indices(index: ast.expr | None) -> list[str]:
    """The variables that stand for places: i in a[i], a[i + 1] and a[:i]."""
    match index:
        case ast.Name(name) | ast.BinOp(ast.Name(name), ast.Add() | ast.Sub(), ast.Constant()):
            return [name]
        case ast.Slice(lower, upper):
            return indices(lower) + indices(upper)
    return []


def midpoints(nodes: list[ast.AST]) -> Iterator[tuple[str, list[str]]]:
    """Each variable that halves a range, with the range's ends, which are worth marking too."""
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(name)], value) if "// 2" in ast.unparse(value):
                yield name, [part.id for part in ast.walk(value) if isinstance(part, ast.Name)]


def is_at_yield(frame: FrameType) -> bool:
    """Whether a generator is yielding or resuming, and not starting or finishing."""
    operation, argument = frame.f_code.co_code[frame.f_lasti : frame.f_lasti + 2]
    return opname[operation] == "YIELD_VALUE" or (opname[operation] == "RESUME" and argument > 0)


def label(routine: Routine, frame: FrameType) -> str:
    given = [frame.f_locals.get(name) for name in routine.parameters if name != "self"]
    return f"{routine.name}({', '.join(short(value, 20) for value in given)})"


def sighting(routine: Routine, frame: FrameType, step: int) -> Data:
    values = {name: plain(v) for name, v in frame.f_globals.items() if type(v) is list}
    values |= {name: plain(frame.f_locals.get(name)) for name in routine.parameters}
    return {"step": step, "function": routine.name, "values": values}
