"""The languages by name, and the work that a worker does with them."""

from collections.abc import Sequence
from importlib import import_module

from webapp.code.annotations import read_annotations
from webapp.code.language import Invocation, Language, Outcome, Outline, Trace, Wanted
from webapp.code.seeking.index import Index, index_of
from webapp.engine import limits
from webapp.engine.jobs import Job
from webapp.engine.running.caches import cached
from webapp.language.reading.syntax import Place, ProgramError
from webapp.workers import in_worker

# Each is slow to import, and the server itself needs neither.
MODULES = {"python": "webapp.code.python.tracing", "c": "webapp.code.c"}
SUFFIXES = {".py": "python", ".c": "c"}


def language_named(name: str) -> Language:
    language: Language = import_module(MODULES[name]).LANGUAGE
    return language


def prepare(name: str) -> Job[None]:
    if job := language_named(name).prepare:
        yield from job()


@cached(limits.SMALL_CACHE_BYTES, lambda _, name, text: 20 * len(text))
def read(name: str, text: str) -> Outline:
    """With the warnings of its annotations too."""
    outline = language_named(name).read(text)
    warnings = [*read_annotations(text, name).warnings, *outline.warnings]
    by_line = {warning.line: warning for warning in warnings}
    outline.warnings = [by_line[line] for line in sorted(by_line)]
    return outline


def checked(outline: Outline) -> Outline:
    """Raises ProgramError, if the program cannot run."""
    if error := outline.error:
        raise ProgramError(Place(error.line, error.column), error.message)
    return outline


def outline_of(name: str, text: str) -> Job[Outline]:
    """Has a worker read a program. Raises ProgramError."""
    yield from in_worker(prepare, name, subject=text)
    return checked((yield from in_worker(read, name, text, subject=text)))


def count(
    name: str, invocation: Invocation, until: int
) -> tuple[Outline, tuple[Trace, Index] | None]:
    """One counting pass, unless the program has an error."""
    outline = read(name, invocation.text)
    if outline.error:
        return outline, None
    trace = language_named(name).trace(invocation, Wanted(until))
    return outline, (trace, index_of(trace, outline))


def record(name: str, invocation: Invocation, wanted: Wanted) -> Trace:
    """Only the snapshots and the labels, since the caller has the rest."""
    trace = language_named(name).trace(invocation, wanted)
    return Trace(b"", b"", None, snapshots=trace.snapshots, labels=trace.labels)


def attempt(name: str, invocations: Sequence[Invocation], steps: int) -> list[Outcome]:
    return list(language_named(name).attempt(invocations, steps))
