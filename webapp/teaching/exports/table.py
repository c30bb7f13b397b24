"""The trace as a table: a row for each step at a stride, and a column for each thing it changes."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple, get_args

from webapp.engine import limits
from webapp.engine.address import Address
from webapp.engine.errors import BadInput
from webapp.engine.frames import Frame
from webapp.engine.jobs import Job
from webapp.engine.link import Link
from webapp.engine.run import Run
from webapp.engine.running.tally import Goal
from webapp.teaching.exports.recording import Allowance
from webapp.teaching.exports.spans import Span

Group = Literal["place", "call", "variable", "measure", "counter", "result", "sentence"]
STREAMS = ("stdin_read", "stdout")  # parts of the state that are no variables
GROUPS = get_args(Group)  # in the order of the columns


class Column(NamedTuple):
    id: str
    title: str
    group: Group


class Table(NamedTuple):
    columns: list[Column]
    rows: list[dict[Column, str]]
    more: bool  # whether the span has rows that were left out
    measures: dict[str, str]  # the formula and the words of each that a row has

    def longest(self, column: Column) -> int:
        return max(len(row.get(column, "")) for row in self.rows)

    def lines(self) -> Iterator[list[str]]:
        yield [column.title for column in self.columns]
        for row in self.rows:
            yield [row.get(column, "") for column in self.columns]


def trace_table(run: Run, link: Link, span: Span, most: int) -> Job[Table]:
    """The span's first step, each later one at the link's stride, and the run's end."""
    listing, stride, room = run.listing(link.lang), link.stride or "step", Allowance()
    cursor = yield from run.seek(Goal("step", span.first))
    rows: list[dict[Column, str]] = []
    columns: dict[Column, None] = {}
    measures: dict[str, str] = {}
    more = True
    while more and len(rows) < most:
        frame = yield from run.frame_of(cursor, listing)
        rows.append(row := dict(cells(frame, run.address)))
        room.spend(sum(map(len, row.values())))
        columns |= dict.fromkeys(row)
        if frame.measure:
            measures.setdefault(frame.measure.formula, frame.measure.words)
        more = not cursor.ended and cursor.count() < span.last
        if more:
            yield from cursor.advance(cursor.next_rise(stride))
            more = cursor.count() <= span.last
    ordered = sorted(columns, key=lambda column: GROUPS.index(column.group))
    return Table(ordered, rows, more, measures)


def require_fit(run: Run, link: Link, span: Span) -> Job[None]:
    """Refuse more rows than a file may hold, by counting them before any is made."""
    most, stride = limits.FRAMES_IN_EXPORT, link.stride or "step"
    cursor = yield from run.seek(Goal("step", span.first))
    rows = 1
    if stride == "step":
        first = cursor.count()
        yield from cursor.advance(Goal("step", min(span.last, first + most)))
        rows += cursor.count() - first
    while rows <= most and not cursor.ended and cursor.count() < span.last:
        yield from cursor.advance(cursor.next_rise(stride))
        rows += cursor.count() <= span.last
    if rows > most:
        advice = "Give a shorter range, or a longer stride."
        raise BadInput("to", f"A file holds at most {most:,} rows. {advice}")


def cells(frame: Frame, address: Address) -> Iterator[tuple[Column, str]]:
    yield Column("step", "Step", "place"), str(frame.step)
    yield Column("line", "Line", "place"), str(frame.line)
    if frame.stack:
        top = frame.stack[-1]
        arguments = ", ".join(map(written, top.args.values()))
        yield Column("call", "Call", "call"), f"{top.name}({arguments})"
    local = frame.stack[-1].locals if frame.stack else {}
    for name, value in (local | variables(frame, address)).items():
        parts = value.items() if isinstance(value, dict) else [("", value)]
        for part, held in parts:
            title = f"{name} {part}".strip()
            yield Column("$" + title.replace(" ", "."), title, "variable"), written(held)
    if frame.measure:
        amounts = frame.measure.value, *frame.measure.later
        yield Column("measure", "Measure", "measure"), ", ".join(map(str, amounts))
    for name, title in address.exhibit.counters.items():
        yield Column(name, title, "counter"), str(frame.counters[name])
    if frame.output is not None:
        yield Column("output", "Output", "result"), frame.output
    if failed := [check.formula for check in frame.checks if check.holds is False]:
        yield Column("failed", "False checks", "result"), "; ".join(failed)
    yield Column("say", "What happens", "sentence"), frame.say


def variables(frame: Frame, address: Address) -> dict[str, Any]:
    """An edited program has variables of its own, so it gets every part of the state."""
    names = address.exhibit.variables if address.program is None else None
    names = names or tuple(
        name for name in frame.state if name.isidentifier() and name not in STREAMS
    )
    return {name: frame.state[name] for name in names if name in frame.state}


def written(value: object) -> str:
    match value:
        case None:
            return "–"
        case bool():
            return str(value).lower()
        case list() if all(isinstance(item, str) and item.isalpha() for item in value):
            return "".join(value) or "[]"
        case list():
            return f"[{', '.join(map(written, value))}]"
    return str(value)
