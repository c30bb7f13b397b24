"""Trying a program in Python or C on small inputs, smallest first, and then on larger ones."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any, cast

from webapp.checking.report import (
    UNMET,
    Failure,
    Gap,
    Obligation,
    Report,
    failure,
    on_inputs,
    report,
)
from webapp.code import languages
from webapp.code.annotations import COMMENT_MARKS, Clause
from webapp.code.language import Ending, Outcome
from webapp.code.plan import CodePlan
from webapp.code.seeking.run import CodeRun
from webapp.code.showing.verdicts import FALLS
from webapp.engine import limits
from webapp.engine.address import Address
from webapp.engine.frames import Verdict
from webapp.engine.jobs import Job, T
from webapp.engine.views.extent import FIRST_FAILURE
from webapp.engine.words import counted
from webapp.language.reading.syntax import Place
from webapp.workers import in_worker

Case = Mapping[str, Any]

TRIAL_STEPS = 20_000  # after which a small input is run again in full, and a larger one dropped
LARGER_STEPS = 400_000  # for all the larger inputs together
FIRST_BATCH, LARGEST_BATCH = 4, 250
TINY = 3  # No sound program takes long on numbers and lengths up to this.

NEVER = "No input reached this clause."
NEVER_AGAIN = "No input made this loop go round, so this clause was checked only as it began."


def check_traced(address: Address) -> Job[Report]:
    return Trials(CodeRun(address)).report()


class Trials:
    def __init__(self, run: CodeRun) -> None:
        self.run, self.address, self.language = run, run.address, run.plan.language
        self.clauses = {clause.line: clause for clause in run.annotations.clauses}
        self.varies = run.address.exhibit.bounds is not None
        self.steps = self.tried = self.admitted = self.dropped = self.percent = 0
        self.judged: set[tuple[int, bool]] = set()
        self.failures: list[Failure] = []
        self.gaps: list[Gap] = []

    def report(self) -> Job[Report]:
        invocation, bounds = self.run.plan.invocation, self.address.exhibit.bounds
        outline = yield from languages.outline_of(self.language, invocation.text)
        if outline.idle and not (invocation.call or self.run.annotations.call):
            self.gaps.append(Gap((), "Nothing is run. Say what to call, in a call: comment."))
        small = list(bounds.cases()) if bounds else []
        shown = {name: self.address.inputs[name] for name in (small[0] if small else ())}
        yield from self._try(small if shown in small else [*small, shown], 0, 80, larger=False)
        bound, before = bounds.words if bounds else "one run, on the input given", self.tried
        if bounds:
            constants = [
                int(digits) for digits in re.findall(r"\b\d{1,9}\b", code_of(invocation.text))
            ]
            yield from self._try(list(bounds.larger(constants)), 80, 100, larger=True)
        if self.varies and (self.failures or self.gaps):
            bound = f"{counted(self.tried, 'input')}, smallest first"
        elif self.tried > before:
            bound += f", and {counted(self.tried - before, 'larger input')}"
        if not (self.admitted or self.failures or self.gaps):
            self.gaps.append(UNMET)

        finished = not (self.failures or self.gaps)
        stated = {name for clause in self.clauses.values() for name in obligations(clause)}
        found = report(bound, self.failures, self.gaps, {"defined", *stated}, finished, self.tried)
        untried = {name for clause in self.clauses.values() for name in self._untried(clause)}
        for finding in found.obligations:
            if finding.standing == "holds" and finding.name in untried:
                finding.standing = "unchecked"
        if finished:
            found.message = f"Tried {bound}, and found no counterexample. That is not a proof."
        found.hints += [
            Gap((), w.message, w.line, Place(w.line, w.column)) for w in outline.warnings
        ]
        found.hints += self._hints({warning.line for warning in outline.warnings})
        return found

    def _untried(self, clause: Clause) -> set[Obligation]:
        """Those of its obligations that no run put to the test."""
        due = {obligation(clause, first) for line, first in self.judged if line == clause.line}
        return obligations(clause) - due - ({"bounded"} if "decreases" in due else set())

    def _quietly(self, job: Job[T]) -> Job[T]:
        """Do a job whose own progress is no percentage."""
        with closing(job):
            while True:
                try:
                    next(job)
                except StopIteration as done:
                    return cast(T, done.value)
                yield self.percent

    def _try(self, cases: Sequence[Case], start: int, end: int, larger: bool) -> Job[None]:
        """Its progress goes from `start` to `end`. It stops at the first failure."""
        most = self.steps + (LARGER_STEPS if larger else limits.CHECK_WORK)
        done, size = 0, FIRST_BATCH
        while done < len(cases) and not (self.failures or self.gaps):
            if self.steps > most:
                if not larger:
                    spent = f"The check stopped unfinished, at its limit of {most:,} steps."
                    self.gaps.append(Gap((), f"{spent} Give the inputs smaller ranges."))
                return
            batch, before = cases[done : done + size], self.steps
            addresses = [replace(self.address, inputs={**self.address.inputs, **c}) for c in batch]
            outcomes = yield from self._outcomes(addresses)
            for case, address, outcome in zip(batch, addresses, outcomes, strict=True):
                if not (self.failures or self.gaps):
                    yield from self._take_outcome(case, address, outcome, larger)
            done += len(batch)
            # A batch cannot be stopped, so batches grow only while they are quick.
            size = min(4 * size, LARGEST_BATCH) if self.steps - before < 100_000 else FIRST_BATCH
            self.percent = start + (end - start) * done // len(cases)
            yield self.percent

    def _outcomes(self, addresses: list[Address]) -> Job[list[Outcome]]:
        if self.run.plan.watch:  # Only a traced run can be watched.
            outcomes = []
            for address in addresses:
                position = yield from self._quietly(CodeRun(address).seek(FIRST_FAILURE))
                reason = None if position.count("failures") else position.reason
                outcomes.append(Outcome(position.count(), Ending(reason) if reason else None))
            return outcomes
        plans = [address.exhibit.plan(address) for address in addresses]
        invocations = [plan.invocation for plan in plans if isinstance(plan, CodePlan)]
        job = in_worker(
            languages.attempt, self.language, invocations, TRIAL_STEPS, subject=invocations[0].text
        )
        return (yield from self._quietly(job))

    def _take_outcome(
        self, case: Case, address: Address, outcome: Outcome, larger: bool
    ) -> Job[None]:
        reason = outcome.ending and outcome.ending.reason
        self.steps += outcome.steps
        if reason == "limit" and larger and not all(map(is_tiny, case.values())):
            self.dropped += 1
            return
        self.tried += 1
        if not outcome.admitted and self.varies:
            return
        self.admitted += 1
        self.judged |= {each for each in outcome.judged if each[0] in self.clauses}
        if reason != "done":
            yield from self._quietly(self._replay(case, address))

    def _replay(self, case: Case, address: Address) -> Job[None]:
        """Only what the player will show counts as a failure."""
        run = CodeRun(address)
        position = yield from run.seek(FIRST_FAILURE)
        self.steps += position.count()
        if position.reason == "done" and not position.count("failures"):
            return
        frame = yield from run.frame_of(position, run.listing())
        where = on_inputs(address, case, frame.step)
        failed = [check for check in frame.checks if check.holds is False]
        if position.reason == "waiting" and not failed:
            advice = "Type it, or build it from the inputs with a comment such as stdin: {n}."
            self.gaps.append(Gap((), f"{where} the program waits for input. {advice}", frame.line))
            return
        snapshot = (yield from run.record.snapshots([frame.step]))[frame.step]
        firsts = {judgement.line for judgement in snapshot.judgements if judgement.first}
        broken = {self._broken_by(check, firsts, frame.line) for check in failed}
        lines = dict(sorted(broken, reverse=True)) or {"defined": frame.line}
        for name, line in lines.items():
            message = f"{where} {frame.say}"
            self.failures.append(failure(name, run, frame, message, line, Place(line, 1)))

    def _broken_by(self, check: Verdict, firsts: set[int], line: int) -> tuple[Obligation, int]:
        """The obligation that a false check breaks, and its line."""
        numbered = re.search(r"-(\d+)", check.name)
        if not (numbered and (clause := self.clauses.get(int(numbered[1])))):
            return "defined" if check.role == "defined" else "assertion", line
        if check.role == "measure":
            return "decreases" if check.name.endswith(FALLS) else "bounded", clause.line
        return obligation(clause, clause.line in firsts), clause.line

    def _hints(self, ignored: set[int]) -> Iterator[Gap]:
        if not self.varies:
            mark = COMMENT_MARKS[self.language]
            example = f"{mark} input a = [3, 1, 4] in 0..2 of length 0..4"
            use = "Use it in a call: comment, or in one such as stdin: {#a} {a}."
            yield Gap((), f"To try many inputs, declare one, as in: {example}. {use}")
        if self.dropped:
            inputs = counted(self.dropped, "larger input")
            yield Gap((), f"Left out {inputs} that had not ended within a trial’s limits.")
        if not (self.failures or self.gaps or self.run.plan.watch):
            for line in sorted(self.clauses.keys() - ignored):
                if untried := self._untried(self.clauses[line]):
                    is_reached = untried != obligations(self.clauses[line])
                    yield Gap((), NEVER_AGAIN if is_reached else NEVER, line, Place(line, 1))


def obligation(clause: Clause, first: bool) -> Obligation:
    if clause.keyword == "invariant":
        return "initially" if first else "preserved"
    if clause.keyword in ("measure", "size"):
        return "bounded" if first else "decreases"
    return "assertion"


def obligations(clause: Clause) -> set[Obligation]:
    return {obligation(clause, True), obligation(clause, False)}


def is_tiny(value: Any) -> bool:
    if isinstance(value, int):
        return abs(value) <= TINY
    return len(value) <= TINY and (isinstance(value, str) or all(map(is_tiny, value)))


def code_of(text: str) -> str:
    return re.sub(r"(?m)^\s*(#(?!define)|//).*", "", text)
