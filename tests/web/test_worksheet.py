"""A worksheet can be filled in from the sheet alone."""

import json
import re
from html import unescape

import pytest

from webapp.exhibits import EXHIBITS


def words(html):
    return unescape(re.sub("<.*?>", " ", html)).strip()


def cells_of(table):
    rows = re.findall("<tr>(.*?)</tr>", table, re.DOTALL)
    return [list(map(words, re.findall(r"<t[hd]\b.*?</t[hd]>", row, re.DOTALL))) for row in rows]


def printed(site, link):
    """What the sheet says before its table, its rows, and the key's rows."""
    _, sheet, key = site.get(f"/export{link}").text.split('<section class="paper"')
    before, _, table = sheet.partition('<div class="trace"')
    tables = [cells_of(table), cells_of(key)]
    return before, *([dict(zip(top, row, strict=True)) for row in rows] for top, *rows in tables)


@pytest.mark.parametrize("name", EXHIBITS)
def test_the_sheet_names_every_column_that_it_leaves_blank(site, name):
    before, sheet, key = printed(site, f"/{name}/worksheet")
    blank = {
        title
        for row, full in zip(sheet, key, strict=True)
        for title in row
        if row[title] != full[title]
    }
    assert blank
    assert {title.split()[0] for title in blank} <= set(re.findall(r"\w+", words(before)))


def test_hanois_measure_is_defined(site):
    assert "Measure is moves left. The fewest moves" in printed(site, "/hanoi/worksheet")[0]


@pytest.mark.parametrize(
    ("name", "pieces", "chases"),
    [
        ("chase", {"hunter": "F", "prey": "H"}, {"hunter": "prey"}),
        (
            "farm",
            {"farmer": "F", "wife": "W", "rooster": "R", "hen": "H"},
            {"farmer": "rooster", "wife": "hen"},
        ),
    ],
)
def test_the_hunters_moves_follow_from_the_board_and_the_birds_moves(site, name, pieces, chases):
    before, sheet, key = printed(site, f"/{name}/worksheet")
    *ranks, _ = cells_of(before)
    board = {letter: [x, int(y)] for y, *rank in ranks for x, letter in enumerate(rank) if letter}
    at = {piece: board[letter] for piece, letter in pieces.items()}
    turns = [*chases, *chases.values()]
    for turn, (row, full) in enumerate(zip(sheet[1:], key[1:], strict=True)):
        piece = turns[turn % len(turns)]
        if piece in chases:
            assert not row[piece]
            gaps = [to - here for here, to in zip(at[piece], at[chases[piece]], strict=True)]
            axis = 0 if abs(gaps[0]) > abs(gaps[1]) else 1
            at[piece][axis] += 1 if gaps[axis] > 0 else -1
        else:
            at[piece] = json.loads(row[piece])
        assert at == {piece: json.loads(full[piece]) for piece in pieces}
