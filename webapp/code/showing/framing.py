"""Making the frame for one step of a traced run."""

import re
from collections.abc import Iterator, Sequence

from webapp.code.annotations import COMMENT_MARKS, Annotations
from webapp.code.language import CALL, END, LINE, RETURN, START, Call, Judgement, Snapshot
from webapp.code.language import Ending as Reported
from webapp.code.seeking.record import Record
from webapp.code.showing import sentences
from webapp.code.showing.changes import mark_changes
from webapp.code.showing.naming import Names
from webapp.code.showing.verdicts import complaint, measure, verdicts
from webapp.engine.frames import Count, Ending, Frame, StackEntry, Verdict, portable
from webapp.engine.running.snapshot import after_failures
from webapp.engine.steps import Kind
from webapp.engine.words import phrases, plain, toned

KINDS: dict[int, Kind] = {
    START: "start",
    LINE: "action",
    CALL: "call",
    RETURN: "return",
    END: "end",
}
STDOUT_SHOWN = 4_000  # characters
QUOTED_LINE = 50  # characters
DEFINES = re.compile(r"\s*(?:async\s+)?(?:def|class)\s+(\w+)")
NOTHING_TO_RUN = "Nothing calls these functions. Add a comment that says what to run: "


class Framer:
    def __init__(self, record: Record, annotations: Annotations, counters: Sequence[str]) -> None:
        self.record, self.annotations, self.counters = record, annotations, counters
        self.invocation, self.language = record.plan.invocation, record.plan.language
        self.call = self.invocation.call or annotations.call
        self.clauses = {clause.line: clause for clause in annotations.clauses}
        self.texts = dict(enumerate(self.invocation.text.split("\n"), 1))

    def brief(self, step: int) -> Frame:
        """With no picture, stack, checks, measure or sentence."""
        frame = self._bare(step)
        if self.record.watcher:
            self.record.watcher.amend(frame, None)
        return frame

    def frame(self, snapshot: Snapshot, before: Snapshot | None) -> Frame:
        record, step = self.record, snapshot.step
        ran = self.texts.get(record.index.previous[step], "")
        frame, names = self._bare(step), Names(snapshot.memory, self.language, ran)
        if before:
            mark_changes(before.memory, snapshot.memory, ran)
        printed = record.printed_by(step)
        frame.state = portable(names.variables()) | {
            "$": snapshot.memory,
            "stdin_read": snapshot.read,
            "stdout": record.trace.output[max(0, printed - STDOUT_SHOWN) : printed],
        }
        frame.stack = [self._entry(call) for call in snapshot.stack]
        if frame.kind == "return" and frame.stack:
            frame.stack[-1].result = snapshot.result
        if snapshot.tested:
            frame.guards = [snapshot.tested]
            frame.kind = "test" if frame.kind == "action" else frame.kind
        clauses = list(verdicts(self._judgements(snapshot, frame.line), self.clauses))
        frame.measure = measure(snapshot.judgements, self.clauses)
        frame.checks = [*clauses, *self._other_checks(snapshot)]
        said = [*self._news(snapshot, before, names), self._happening(snapshot)]
        said += [toned("berry", complaint(each)) for each in clauses if each.holds is False][:1]
        sentence = " ".join(filter(None, said)) or self._quiet(snapshot)
        if frame.end and (failures := frame.counters["failures"]):
            fine = all(check.holds is not False for check in frame.checks)
            sentence = after_failures(sentence, failures, fine and frame.end.reason == "done")
        frame.say, frame.phrases = plain(sentence), phrases(sentence)
        if frame.end:
            frame.end.message = frame.say
        if record.watcher:
            record.watcher.amend(frame, snapshot)
        return frame

    def _bare(self, step: int) -> Frame:
        record, ending = self.record, self._ending(step)
        first, last = (record.value("printed", each) for each in (step - 1, step))
        return Frame(
            step=Count(step),
            kind=KINDS[record.trace.kinds[step]],
            line=min(max(record.index.lines[step], 1), len(self.texts)),
            say="",
            phrases=[],
            state={},
            stack=[],
            checks=[],
            measure=None,
            guards=[],
            counters={name: Count(record.value(name, step)) for name in self.counters},
            output=record.printed_lines(first, last) if last > first else None,
            choice=None,
            end=Ending(ending.reason, ending.message) if ending else None,
        )

    def _judgements(self, snapshot: Snapshot, line: int) -> list[Judgement]:
        """The nearest loop's clauses are always there, so that their panel holds still."""
        of_loops = [
            each for each in self.clauses.values() if each.keyword in ("invariant", "measure")
        ]
        ignored = {warning.line for warning in self.record.outline.warnings}
        judged = {judgement.line for judgement in snapshot.judgements}
        if not of_loops or any(clause.line in judged for clause in of_loops):
            return snapshot.judgements
        nearest = min((clause.above for clause in of_loops), key=lambda above: abs(above - line))
        lines = {clause.line for clause in of_loops if clause.above == nearest} - ignored
        return [*snapshot.judgements, *(Judgement(each, None) for each in lines)]

    def _ending(self, step: int) -> Reported | None:
        return self.record.trace.ending if step == self.record.last else None

    def _entry(self, call: Call) -> StackEntry:
        promises = []
        if self.clauses:
            own = (f for f in self.record.outline.functions if f.line <= call.line <= f.last)
            line = max((function.line for function in own), default=0)
            ensures = (
                c for c in self.clauses.values() if (c.keyword, c.above) == ("ensures", line)
            )
            promises = [clause.words or clause.formula for clause in ensures]
        step = Count(call.step)
        return StackEntry(call.name, call.args, call.locals, call.line, step, " ".join(promises))

    def _other_checks(self, snapshot: Snapshot) -> Iterator[Verdict]:
        """An `assert` that has just run, and whatever the run is stuck at."""
        step, index, asserts = snapshot.step, self.record.index, self.record.outline.asserts
        ending, line, ran = self._ending(step), index.lines[step], index.previous[step]
        if ending and ending.reason == "stuck":
            if ending.assertion:
                formula = asserts.get(line, "assert")
                yield Verdict(f"assert-{line}", "assertion", formula, "", False, "teal")
            else:
                formula, words = "the line can run", "Nothing is undefined, and nothing crashes."
                yield Verdict(
                    "defined", "defined", formula, words, False, "teal", None, ending.message
                )
        elif ran in asserts and not snapshot.raised and is_whole_assert(self.texts[ran]):
            yield Verdict(f"assert-{ran}", "assertion", asserts[ran], "", True, "teal")

    def _news(self, snapshot: Snapshot, before: Snapshot | None, names: Names) -> Iterator[str]:
        """What has happened since the step before."""
        if before is None:
            return
        earlier = Names(before.memory, self.language)
        if test := snapshot.tested:
            truth = toned("teal", "true") if test.holds else toned("amber", "false")
            # A line may assign as well as test, as a `for` does, and then neither state is its own.
            then, now = (sentences.filled(test.text, each.variables()) for each in (earlier, names))
            yield f"{test.text} is {truth}{f': {now}' if now and now == then else ''}."
        if (read := self.invocation.stdin[before.read : snapshot.read]).strip():
            yield f"It reads {toned('amber', sentences.quoted(read.strip()))}."
        if before.step:
            yield sentences.changes(earlier, names)
        first, last = (self.record.printed_by(each.step) for each in (before, snapshot))
        if (printed := self.record.trace.output[first:last]).strip("\n"):
            yield f"It prints {toned('teal', sentences.quoted(printed))}."
        elif printed:
            yield "It ends the line of output."

    def _happening(self, snapshot: Snapshot) -> str:
        step = snapshot.step
        kind = self.record.trace.kinds[step]
        if kind == START:
            return self._advice() or "The program is about to start."
        if ending := self._ending(step):
            return self._last_words(ending)
        if kind == CALL and snapshot.stack:
            return sentences.called(snapshot)
        if kind == RETURN and snapshot.stack:
            return sentences.returned(snapshot)
        return f"{toned('berry', snapshot.raised)} is raised." if snapshot.raised else ""

    def _last_words(self, ending: Reported) -> str:
        if ending.reason == "waiting":
            return toned("amber", "The program is waiting for input.")
        if ending.reason != "done":
            return toned("berry", ending.message)
        said = f"The program ends{f' with status {ending.status}' if ending.status else ''}."
        if self.call and ending.result is not None:
            result = ending.result if len(ending.result) <= 200 else f"{ending.result[:200]}…"
            said = f"{self.call} gives {sentences.bold(result)}."
        said = self._advice() or said
        return f"{said} {toned('berry', ending.message)}" if ending.message else said

    def _advice(self) -> str:
        outline = self.record.outline
        examples = [function.example for function in outline.functions if function.example]
        if self.call or not (outline.idle and examples):
            return ""
        return f"{NOTHING_TO_RUN}{COMMENT_MARKS[self.language]} call: {examples[-1]}"

    def _quiet(self, snapshot: Snapshot) -> str:
        """For a step at which nothing has changed."""
        step, index = snapshot.step, self.record.index
        line, ran = index.lines[step], index.previous[step]
        if defined := DEFINES.match(self.texts.get(ran, "")):
            return f"{toned('violet', defined[1])} is defined."
        if ran in self.record.outline.asserts and is_whole_assert(self.texts[ran]):
            return f"The assertion {self.record.outline.asserts[ran]} holds."
        if self.record.trace.kinds[step - 1] == RETURN and snapshot.stack:
            return f"Back in {toned('violet', snapshot.stack[-1].name)}, line {line} is next."
        for loop in self.record.outline.loops:
            if ran == loop.line and not loop.first <= line <= loop.last:
                return "The loop is over."
        called = self.call if line == self.annotations.call_line else None
        code = called or self.texts.get(line, "").strip()
        if 0 < len(code) <= QUOTED_LINE:
            return f"Next is {toned('ink', code)}"
        return f"Line {line} is next."


def is_whole_assert(line: str) -> bool:
    """Whether an `assert` is sure to have passed once its line has run."""
    closed = line.count("(") == line.count(")") and not line.endswith("\\")
    return closed and line.lstrip().startswith("assert")
