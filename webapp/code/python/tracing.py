"""Python as a language: reading, tracing and trying a program, whatever it does to the sandbox."""

from collections.abc import Iterator, Sequence

from webapp.code.annotations import ignored
from webapp.code.language import (
    Ending,
    Invocation,
    Language,
    Outcome,
    Outline,
    Problem,
    Trace,
    Wanted,
)
from webapp.code.python.machine_code import compiling
from webapp.code.python.passes import CHUNK, Cut, Pass, joined
from webapp.engine import limits
from webapp.engine.errors import BadInput

BATCH = 250  # inputs tried in one sandbox


def read(text: str) -> Outline:
    outline = Pass("read", [Invocation(text)], Wanted(0)).outline
    if outline is None:
        return Outline(Problem(1, 1, "This is nested too deeply to be read."))
    outline.warnings = [ignored(each.line, each.message) for each in outline.warnings]
    return outline


def trace(invocation: Invocation, wanted: Wanted, steps: int | None = None) -> Trace:
    steps = steps or invocation.steps
    heard = Pass("trace", [invocation], wanted, steps)
    if not heard.runs:
        cut = find_cut(invocation, wanted.until, steps, heard)
        heard = Pass("trace", [invocation], wanted, steps, cut, roomy=True)
    if not heard.runs:
        raise BadInput("program", "This program cannot be followed: it disturbs the tracer.")
    return joined(heard.runs[0], heard.snapshots.values())


def find_cut(invocation: Invocation, until: int, steps: int, heard: Pass) -> Cut | None:
    """Where a run traps if nothing is recorded, so that its end is the same whatever is asked."""
    chunk = -1
    while chunk < heard.steps // CHUNK and not heard.runs:
        chunk = heard.steps // CHUNK
        heard = Pass("trace", [invocation], Wanted(until), steps, slow_chunk=chunk)
    return None if heard.runs else Cut(max(heard.steps - 1, 0), ending_of(heard))


def ending_of(heard: Pass) -> Ending:
    if heard.full:
        most = f"{limits.CODE_MEMORY_BYTES // 10**6} MB"
        return Ending("limit", f"The run stops here, at the limit of {most} of memory.")
    if "fuel" in heard.trap:
        return Ending("limit", "The run stops here, at the limit on a program’s work.")
    if "stack exhausted" in heard.trap or "out of bounds" in heard.trap:
        return Ending("limit", "The run stops here, at the limit on how deeply Python can nest.")
    return Ending("stuck", "This line asks for a file or the system, and there is none here.")


def attempt(invocations: Sequence[Invocation], steps: int) -> Iterator[Outcome]:
    done = 0
    while done < len(invocations):
        heard = Pass("attempt", invocations[done : done + BATCH], Wanted(steps), steps)
        for run in heard.runs:
            traced, last = joined(run), run[-1].last
            assert last
            taken = len(traced.kinds) - 1
            yield Outcome(taken, traced.ending, traced.output, last.admitted, last.judged)
        if not heard.runs:
            traced = trace(invocations[done], Wanted(steps), steps)
            yield Outcome(len(traced.kinds) - 1, traced.ending, traced.output)
        done += len(heard.runs) or 1


LANGUAGE = Language("python", "Python", read, trace, attempt, compiling)
