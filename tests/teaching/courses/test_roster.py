import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.engine.errors import BadInput
from webapp.teaching.courses.roster import read_roster

PEOPLE = [("0017", "Ada O’Brien"), ("0042", "Zoë Ng")]
ROSTERS = {
    "Canvas": "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (81),Current Score\n"
    ",,,,,Manual Posting,\n    Points Possible,,,,,10.00,(read only)\n"
    "Ada O’Brien,311,0017,ada,Lab A,9.00,90\nZoë Ng,312,0042,zoe,Lab A,,\n"
    '"Student, Test",399,,8f0c2b,Lab A,,\n',
    "Canvas with two names": "LastName,FirstName,ID,SIS User ID,SIS Login ID,Section\n"
    "O’Brien,Ada,311,0017,ada,A\nNg,Zoë,312,0042,zoe,A\n",
    "Moodle's grades": '"First name",Surname,"ID number",Institution,Department,"Email address",'
    '"Course total (Real)"\nAda,O’Brien,0017,,,a@x.edu,-\nZoë,Ng,0042,,,z@x.edu,-\n',
    "Moodle in German": "Vorname;Nachname;ID-Nummer\nAda;O’Brien;0017\nZoë;Ng;0042\n",
    "a title and a repeat": "Proof 101\n\nSTUDENT NO.,name\n0017,Ada O’Brien\n"
    '"=""0042""",Zoë Ng\n0017,Ada O’Brien\n',
    "pasted cells": "0017\tAda\tO’Brien\n0042\tZoë\tNg",
    "a typed list": "1. Ada O’Brien 0017\n2. Zoë\xa0Ng 0042 <z@x.edu>\n",
}


def people(raw):
    return [(each.id, each.name) for each in read_roster(raw).students]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("kind", ROSTERS)
def test_each_kind_of_roster_gives_the_same_students(kind, encoding):
    assert people(ROSTERS[kind].replace("\n", "\r\n").encode(encoding)) == PEOPLE


def test_with_no_student_number_the_address_is_the_id():
    moodle = '"First name","Last name","Email address",Groups\nAda,King,Ada@x.edu,"A, B"\n'
    assert people(moodle.encode()) == [("Ada@x.edu", "Ada King")]


def test_whatever_is_left_out_is_told():
    notes = " ".join(read_roster(ROSTERS["Canvas"].encode()).notes)
    assert all(words in notes for words in ("Quiz (81)", "Line 2", "Line 3", "test student"))


@given(
    st.lists(st.text("abé李 ,;\"'-", max_size=9), min_size=1, max_size=6),
    st.sampled_from(",;\t"),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_any_names_survive_any_spreadsheets_way_of_saving(texts, separator, end, quoting):
    students = [(f"0{n}", " ".join(f"N{text}".split())) for n, text in enumerate(texts)]
    writer = csv.writer(
        file := io.StringIO(), delimiter=separator, lineterminator=end, quoting=quoting
    )
    writer.writerows([("Student number", "Name"), *students])
    assert people(file.getvalue().encode()) == students


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "no students"),
        (b"Name,Email\n", "no students"),
        (b"PK\3\4", "workbook"),
        (b"Name\nAda\n", "tells students apart"),
        (b"Name,ID\nAda,1\nBo,\n", "Line 3"),
        (b"Name,ID\nAda,1\nBo,1\n", "Lines 2 and 3"),
        (b"Name,ID\nAda,2.02E+11\n", "shortened"),
        (b"Name,ID\nAda,1\nKing, Bo,2\n", "more cells"),
        (b'ID,Name\n1,"Ada\n2,Bo\n3,Cy\n', "quotation mark"),
        (b"ID\n" + b"".join(b"%d\n" % n for n in range(2001)), "at most 2,000"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_a_roster_that_cannot_be_read_says_why(raw, cause):
    with pytest.raises(BadInput, match=cause):
        read_roster(raw)
