"""CSV that a spreadsheet opens with its accents right, and in which text never runs."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator

from webapp.engine.jobs import Job

BOM = "\ufeff"  # Without it, Excel reads UTF-8 as Windows-1252.
NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")
# Where the list separator is a semicolon, a spreadsheet starts a new cell after one.
FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[-=+@＝＋－＠])""")


def csv_lines(rows: Iterable[Iterable[object]]) -> Iterator[str]:
    yield BOM
    for row in rows:
        line = io.StringIO()
        csv.writer(line).writerow(map(cell, row))
        yield line.getvalue()


def csv_text(rows: Iterable[Iterable[object]]) -> Job[str]:
    lines = []
    for line in csv_lines(rows):
        lines.append(line)
        yield len(lines)
    return "".join(lines)


def cell(value: object) -> str:
    text = "" if value is None else unicodedata.normalize("NFC", str(value))
    return text if NUMBER.fullmatch(text) else FORMULA.sub(r"\1'", text)
