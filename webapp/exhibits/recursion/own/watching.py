"""What the three pictures read from a traced run, and how they add their checks to its frames."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from webapp.code import languages
from webapp.code.language import CALL, Invocation, Snapshot, Trace, Wanted
from webapp.code.memory import Block, Cell
from webapp.code.seeking.index import printed_lines
from webapp.engine.frames import Frame, Verdict, portable
from webapp.engine.jobs import Job
from webapp.engine.steps import Check
from webapp.engine.words import phrases, plain, toned
from webapp.workers import in_worker

BETWEEN_PAUSES = 200  # calls or lines


@dataclass(eq=False, slots=True)
class Activation:
    """One call of the recursive function, with its parameters and the global arrays."""

    name: str
    step: int
    caller: "Activation | None"
    depth: int
    before: dict[str, Any]
    after: dict[str, Any] | None = None
    end: int | None = None


@dataclass
class Watched:
    language: str
    invocation: Invocation
    trace: Trace
    parameters: list[str] = field(default_factory=list)  # of the recursive function
    calls: list[Activation] = field(default_factory=list)

    @property
    def finish(self) -> int | None:
        """The last step, if the program has run, and has come to its end."""
        ending, last = self.trace.ending, len(self.trace.kinds) - 1
        has_run = CALL in self.trace.kinds or self.trace.output
        return last if ending and ending.reason == "done" and has_run else None

    def lines(self) -> Iterator[tuple[int, str]]:
        """Each printed line, with its step. What comes before the recursion is a heading."""
        start, first = 0, self.calls[0].step if self.calls else 0
        for step, end in zip(*printed_lines(self.trace), strict=True):
            if step >= first:
                yield step, self.trace.output[start:end].strip()
            start = end

    def stack(self, step: int) -> list[Activation]:
        """Outermost first, a returning call included."""
        known = bisect_right(self.calls, step, key=lambda call: call.step)
        call, stack = self.calls[known - 1] if known else None, []
        while call:
            if call.end is None or call.end >= step:
                stack.append(call)
            call = call.caller
        return stack[::-1]

    def level(self, first: int = 0) -> str | None:
        """The parameter that counts the levels from `first`, if there is one."""
        for name in self.parameters:
            if all(repr(call.before[name]) == str(first + call.depth) for call in self.calls[:2]):
                return name
        return None

    def results(self, steps: Sequence[int]) -> Job[dict[int, str]]:
        """What is returned at some steps, which are in rising order, in lower case."""
        if not steps:
            return {}
        wanted = Wanted(steps[-1], labels=steps)
        again = yield from in_worker(
            languages.record, self.language, self.invocation, wanted, subject=self.invocation.text
        )
        return {step: again.labels.get(step, "").lower() for step in steps}


def watched(language: str, invocation: Invocation, trace: Trace) -> Job[Watched]:
    """The recursion is the first function to be called that also calls itself."""
    outline = yield from in_worker(
        languages.read, language, invocation.text, subject=invocation.text
    )
    code = re.sub(r"(?m)(//|#).*", "", invocation.text).split("\n")
    recursive = {}
    for function in outline.functions:
        name, body = (
            function.name.rpartition(".")[2],
            "\n".join(code[function.line - 1 : function.last]),
        )
        if len(re.findall(rf"\b{re.escape(name)}\s*\(", body)) > 1:
            recursive[name] = function
    run, running, chosen = Watched(language, invocation, trace), None, None
    for count, seen in enumerate(trace.sightings):
        name = seen.function.rpartition(".")[2]
        if chosen is None and name in recursive:
            chosen = name
            words = re.findall(r"\w+", " ".join(recursive[name].parameters))
            run.parameters = [word for word in dict.fromkeys(words) if word in seen.values]
        if name != chosen:
            continue
        if trace.kinds[seen.step] == CALL:
            depth = running.depth + 1 if running else 0
            run.calls.append(running := Activation(name, seen.step, running, depth, seen.values))
        elif running:
            running.after, running.end, running = seen.values, seen.step, running.caller
        if count % BETWEEN_PAUSES == 0:
            yield 0
    return run


def array_in(snapshot: Snapshot | None, call: Activation, name: str) -> list[Any] | None:
    """A parameter or a global as it is at this very step, in the form that a sighting has."""
    if snapshot is None:
        return None
    blocks = {block.id: block for block in snapshot.memory.blocks}

    def value(cell: Cell, depth: int) -> Any:
        if cell.target in blocks and depth:
            return items(blocks[cell.target], depth - 1)
        text = cell.text or ""
        return int(text) if re.fullmatch(r"-?\d{1,9}", text) else text[1:-1] or None

    def items(block: Block, depth: int) -> list[Any]:
        found = [value(cell, depth) for cell in block.cells]
        return found[: found.index("\\0")] if "\\0" in found else found

    scopes = [scope for scope in snapshot.memory.scopes if scope.step in (call.step, -1)]
    cell = next((c for scope in scopes[::-1] for c in scope.cells if c.name == name), None)
    return items(blocks[cell.target], 1) if cell and cell.target in blocks else None


def exchanged(before: Sequence[object], after: Sequence[object]) -> list[int] | None:
    """The two places that have changed with each other, if that is the whole difference."""
    places = [i for i, (a, b) in enumerate(zip(before, after, strict=False)) if a != b]
    is_swap = len(places) == 2 and [before[i] for i in places] == [after[i] for i in places[::-1]]
    return places if is_swap else None


class Picture:
    """The watcher of a run. Each picture judges its checks, and gives its scene's state."""

    def __init__(self, run: Watched) -> None:
        self.run = run
        self.checks: list[Check] = []
        self.rises: dict[str, list[int]] = {"failures": []}
        if run.calls:  # As on our own listing, a helper's calls are not counted.
            self.rises["calls"] = [call.step for call in run.calls]
        self.remarks: dict[int, str] = {}  # that take the place of a step's own sentence
        # For each check, its witness at each step where it is due, or "" if it holds there.
        self._due: dict[str, dict[int, str]] = {}

    def judge(self, step: int, check: Check, witness: str | None) -> None:
        """With no witness, it holds."""
        due = self._due.setdefault(check.name, {})
        due[step] = due.get(step) or witness or ""
        if witness:
            self.rises["failures"].append(step)

    def watch(self) -> Job[None]:
        raise NotImplementedError

    def state(self, frame: Frame, snapshot: Snapshot | None) -> dict[str, Any]:
        raise NotImplementedError

    def amend(self, frame: Frame, snapshot: Snapshot | None) -> None:
        # A scene draws the calls of the recursion, and not those of main or of a helper.
        stack = self.run.stack(frame.step)
        turn = frame.kind if stack and frame.step in (stack[-1].step, stack[-1].end) else None
        frame.state = frame.state | portable(self.state(frame, snapshot)) | {"$turn": turn}
        if not frame.say:
            return
        due = {name: at[frame.step] for name, at in self._due.items() if frame.step in at}
        ours = [
            Verdict(
                check.name,
                check.role,
                check.formula,
                check.words,
                not due[check.name] if check.name in due else None,
                check.tone,
                witness=due.get(check.name) or None,
            )
            for check in self.checks
        ]
        frame.checks = ours + frame.checks
        own_failure = any(check.holds is False for check in frame.checks[len(ours) :])
        if (remark := self.remarks.get(frame.step)) and not (own_failure or frame.end):
            frame.say, frame.phrases = plain(remark), phrases(remark)
        if complaint := " ".join(check.witness for check in ours if check.witness):
            frame.say += f" {complaint}"
            frame.phrases += phrases(" " + toned("berry", complaint))
        if frame.end:
            frame.end.message = frame.say
