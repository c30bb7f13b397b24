"""What a worksheet shows of a trace, and what it leaves for the student."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec import Struct, toml

from webapp.engine.address import Address
from webapp.engine.exhibit import Exhibit
from webapp.engine.inputs import Input, read_word
from webapp.engine.jobs import Job
from webapp.engine.link import Link
from webapp.engine.listing import Listing
from webapp.engine.run import Run
from webapp.engine.running.tally import Goal
from webapp.teaching.exports.spans import Span
from webapp.teaching.exports.table import Column, Table, trace_table

MODES = {"given": "Given", "blank": "Blank", "key": "Key only", "off": "Left out"}

# The sentence and the output would give the variables away.
USUAL = {
    "place": "given",
    "call": "given",
    "variable": "blank",
    "measure": "blank",
    "counter": "off",
    "result": "key",
    "sentence": "key",
}


class Legend(Struct, forbid_unknown_fields=True):
    """What an exhibit's picture tells a viewer, and a sheet of paper must say instead."""

    notes: list[str] = []
    given: list[str] = []  # the variables that the listing does not decide
    pieces: dict[str, str] = {}  # the letter of each variable that is a square of its board


class Worksheet(NamedTuple):
    listing: Listing
    board: list[list[str]]  # the letters on each square in the first row, from the bottom left
    notes: list[str]
    table: Table
    modes: dict[Column, str]


def make_worksheet(
    run: Run, link: Link, span: Span, rows: int, chosen: Mapping[str, str]
) -> Job[Worksheet]:
    legend, listing = legend_of(link.address.exhibit), run.listing(link.lang)
    table = yield from trace_table(run, link, span, rows)
    if link.address.exhibit.run_class:
        # Each argument has a column to fill in, which the call would give away.
        for row in table.rows:
            row |= {c: text.partition("(")[0] for c, text in row.items() if c.group == "call"}
    modes = modes_of(table.columns, legend, chosen)
    notes = legend.notes
    if any(column.group == "measure" and mode != "off" for column, mode in modes.items()):
        notes = [*notes, *measure_notes(table.measures)]
    board = []
    if legend.pieces:
        first = yield from run.frame_of((yield from run.seek(Goal("step", span.first))), listing)
        width, height = run.plan.constants["board"]
        board = [[""] * width for _ in range(height)]
        for name, letter in legend.pieces.items():
            if square := first.state[name]:
                board[square[1]][square[0]] += letter
    return Worksheet(listing, board, notes, table, modes)


def legend_of(exhibit: Exhibit) -> Legend:
    file = exhibit.explanation.with_name("worksheet.toml")
    return toml.decode(file.read_bytes(), type=Legend) if file.exists() else Legend()


def measure_notes(measures: Mapping[str, str]) -> Iterator[str]:
    leads = ["Measure is"]
    if len(measures) > 1:
        yield "Measure is that of the innermost loop around the step."
        leads = ["In the first loop it is", *["In another it is"] * (len(measures) - 1)]
    for lead, (formula, words) in zip(leads, measures.items(), strict=False):
        yield f"{lead} {formula}. {words}".strip()


def modes_of(columns: list[Column], legend: Legend, chosen: Mapping[str, str]) -> dict[Column, str]:
    """A column is chosen as `column.ID=MODE`."""
    return {
        column: read_word(name, chosen.get(name) or usual, MODES)
        for column in columns
        for name in [f"column.{column.id}"]
        for usual in ["given" if column.title in legend.given else USUAL[column.group]]
    }


def caption(address: Address) -> str:
    """Which run it is, in words."""
    exhibit = address.exhibit
    facts = [described(i, text) for i in exhibit.inputs if (text := address.spelled[i.name])]
    facts += [f"Flaw: {flaw.title}" for flaw in exhibit.flaws if flaw.name == address.flaw]
    if address.choices:
        facts.append(f"Choices: {', '.join(address.choices)}")
    return " · ".join(facts)


def described(field: Input, text: str) -> str:
    words = {option["id"]: option["text"].lower() for option in field.control.get("options", ())}
    return f"{field.label}: {words.get(text, text)}"
