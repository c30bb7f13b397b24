"""The heavy work that a server sends to its workers.

Each function takes names and links, since an exhibit cannot be pickled, and returns a job.
"""

from collections.abc import Mapping

from webapp import checking
from webapp.checking.report import Report
from webapp.engine import limits
from webapp.engine.jobs import Job
from webapp.engine.run import Run
from webapp.exhibits import find_exhibit, read_link
from webapp.teaching.challenges.deriving import grade_so_far
from webapp.teaching.exercises import Grade
from webapp.teaching.exports.recording import Allowance, Recording, record
from webapp.teaching.exports.spans import Span
from webapp.teaching.exports.table import trace_table
from webapp.teaching.spreadsheet import csv_text


def try_link(link: str) -> Job[Report]:
    return checking.try_out(read_link(link).address)


def prove_link(link: str, tried: Report) -> Job[Report]:
    return checking.prove(read_link(link).address, tried)


def grade_derivation(exhibit: str, answers: Mapping[str, str]) -> Job[Grade]:
    return grade_so_far(find_exhibit(exhibit), answers)


def record_span(text: str, span: Span) -> Job[Recording]:
    link = read_link(text)
    return record(Run(link.address), link.lang, [span], Allowance())


def trace_csv(text: str, span: Span) -> Job[str]:
    link = read_link(text)
    table = yield from trace_table(Run(link.address), link, span, limits.FRAMES_IN_EXPORT)
    return (yield from csv_text(table.lines()))
