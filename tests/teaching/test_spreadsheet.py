import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.teaching.spreadsheet import csv_lines


def read_back(rows, delimiter=","):
    data = "".join(csv_lines(rows)).encode()
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=delimiter))


def test_accents_commas_quotes_and_numbers_come_back_as_they_were():
    row = ["Zoë Müller", "李, 明", 'say "hi"', "two\nlines", "-3", "n - 1"]
    assert read_back([[*row, -4, None]]) == [[*row, "-4", ""]]


@pytest.mark.parametrize("delimiter", ",;\t")
@given(st.text('=+-@ ;,"\t\r\nA(', max_size=8))
def test_no_cell_starts_a_formula_whatever_the_list_separator(delimiter, text):
    for row in read_back([["x", text + "A"]], delimiter):
        assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in row)
