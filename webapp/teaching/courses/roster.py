"""Reading a roster: as Canvas or Moodle exports it, as a spreadsheet saves it, or as it is pasted.

A *field* is what a column says of a student. Columns that identify nobody are not kept.
"""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from webapp.engine import limits
from webapp.engine.errors import BadInput, quote
from webapp.engine.running.pauses import pause, pausing
from webapp.teaching.homework.results import folded
from webapp.teaching.typed import read_line

# The headings of each field, in lower case with only their letters. The first is the surest.
HEADINGS = {
    "number": "sisuserid idnumber studentnumber studentid studentno matriculationnumber "
    "matricnumber matricno matrikelnummer idnummer numerodidentification numerodeid sid id number",
    "email": "emailaddress email studentemail mail emailadresse adressedecourriel "
    "direcciondecorreo",
    "login": "sisloginid username loginid login netid",
    "name": "fullname studentname student name",
    "first": "firstname givenname forename first vorname prenom nombre",
    "last": "lastname surname familyname last nachname nomdefamille nom apellidos",
    "section": "section",
    "integration": "integrationid",
    "root": "rootaccount",
}
USUAL_HEADINGS = {"name": "Name", "number": "ID number", "email": "Email address"}
IDENTIFYING = ("number", "email", "login", "canvas")  # A student's id is the first that they have.
EMAIL = re.compile(r"[^\s<>@,;]{1,64}@[^\s<>@,;]{1,200}")
SHORTENED = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)
TITLE_LINES = 10  # that may stand above the headings

Line = tuple[int, list[str]]  # its number, and its cells


class Listed(Struct):
    id: str
    name: str
    fields: dict[str, str]


class Roster(Struct):
    students: list[Listed]
    headings: dict[str, str]  # by field, in the file's order
    notes: list[str]  # on whatever was left out or guessed


@pausing()
def read_roster(raw: bytes) -> Roster:
    roster = Roster([], {}, [])
    lines = list(lines_of(text_of(raw, roster.notes)))
    found = (n for n, (_, cells) in enumerate(lines[:TITLE_LINES]) if is_headings(cells))
    if (top := next(found, None)) is None:
        rows = [(number, guessed_fields(cells)) for number, cells in lines]
        used = {field for _, fields in rows for field, text in fields.items() if text}
        roster.headings = {field: name for field, name in USUAL_HEADINGS.items() if field in used}
        roster.notes.append("No headings were found, so each cell was known by its form.")
    else:
        roster.notes += [
            f"Line {n} is above the headings, and is left out." for n, _ in lines[:top]
        ]
        rows = list(headed_rows(lines[top][1], lines[top + 1 :], roster))
    seen: dict[str, tuple[int, Listed]] = {}
    for number, fields in rows:
        pause()
        student = listed(number, fields)
        first, same = seen.setdefault(student.id.casefold(), (number, student))
        if same is student:
            roster.students.append(student)
        elif folded(same.name) == folded(student.name):
            roster.notes.append(f"Line {number} repeats line {first}, and is left out.")
        else:
            raise refusal(f"Lines {first} and {number} give {quote(same.id)} to two students.")
    if not roster.students:
        raise refusal("There are no students in this. Give a line for each.")
    if len(roster.students) > (most := limits.STUDENTS_IN_COURSE):
        raise refusal(f"A course may have at most {most:,} students.")
    return roster


def refusal(message: str) -> BadInput:
    return BadInput("roster", message)


def text_of(raw: bytes, notes: list[str]) -> str:
    from bs4 import UnicodeDammit  # Most servers never read a roster.

    if not raw.strip(b"\xef\xbb\xbf\xff\xfe"):
        return ""
    if raw.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise refusal("This is a workbook. Save it as CSV, or copy its cells and paste them.")
    read = UnicodeDammit(raw, user_encodings=["utf-8", "windows-1252"])
    if "\0" in (text := read.unicode_markup or "") or read.contains_replacement_characters:
        raise refusal("This is not a text file. Save it as “CSV UTF-8”.")
    if not str(read.original_encoding or "utf").startswith("utf"):
        notes.append("This is not UTF-8. If a name looks wrong, save it as “CSV UTF-8”.")
    return text


def lines_of(text: str) -> Iterator[Line]:
    """Those that are not empty. The separator is the one that parts the most lines alike."""
    text = re.sub(r"(?i)\A\"?sep=.\"?", "", text)
    sample = [line for line in text[:20_000].splitlines() if line.strip()][:50]

    def agreement(separator: str) -> tuple[int, int]:
        widths = Counter(len(row) for row in csv.reader(sample, delimiter=separator))
        return max(((n, width) for width, n in widths.items() if width > 1), default=(0, 0))

    separator = max("\t;,", key=agreement)
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        for count, cells in enumerate(reader):
            pause()
            if count > 5 * (most := limits.STUDENTS_IN_COURSE):
                raise refusal(f"A course may have at most {most:,} students.")
            if sum(cell.count("\n") for cell in cells) > 1 and separator in max(cells, key=len):
                line = reader.line_num - sum(cell.count("\n") for cell in cells)
                raise refusal(f"A quotation mark near line {max(line, 1)} is not closed.")
            if any(tidied := [tidy(cell) for cell in cells]):
                yield reader.line_num, tidied
    except csv.Error:
        raise refusal(f"A quotation mark before line {reader.line_num} is not closed.") from None


def tidy(cell: str) -> str:
    """Without the ="…" by which Canvas, and people, keep a cell as text."""
    return re.sub(r'^="(.*)"$', r"\1", read_line("roster", cell, len(cell) * 3))


def columns_of(headings: list[str]) -> dict[str, int]:
    """The place of each field that these headings have, in their order."""
    bare = [re.sub("[^a-z]", "", folded(heading[:50])) for heading in headings]
    places = {
        field: found[0]
        for field, names in HEADINGS.items()
        if (found := [bare.index(name) for name in names.split() if name in bare])
    }
    # In Canvas, ID is its own number for a user, and only SIS User ID is the student number.
    if "id" in bare and ("sisuserid" in bare or "sisloginid" in bare):
        places["canvas"] = bare.index("id")
        if places["number"] == places["canvas"]:
            del places["number"]
    elif bare[:3] == ["student", "id", "section"]:
        places["canvas"] = places.pop("number")
    if "name" in places and "first" in places and "last" not in places:
        places["last"] = places.pop("name")
    return dict(sorted(places.items(), key=lambda entry: entry[1]))


def is_headings(cells: list[str]) -> bool:
    places = columns_of(cells)
    enough = len(places) > 1 or (places and not any(re.search(r"[\d@]", cell) for cell in cells))
    return bool(enough) and not any(EMAIL.search(cells[place]) for place in places.values())


def headed_rows(
    headings: list[str], lines: list[Line], roster: Roster
) -> Iterator[tuple[int, dict[str, str]]]:
    places = columns_of(headings)
    if places.keys().isdisjoint(IDENTIFYING):
        raise refusal("No column tells students apart. Head one “Student number” or “Email”.")
    roster.headings = {field: headings[place] for field, place in places.items()}
    if others := [text for place, text in enumerate(headings) if place not in places.values()]:
        named = ", ".join(quote(text) for text in others[:5] if text) or "those with no heading"
        more = f" and {len(others) - 5} more" if len(others) > 5 else ""
        roster.notes.append(f"These columns are not kept: {named}{more}.")
    for number, cells in lines:
        if any(cells[len(headings) :]):
            advice = "If a name has a comma, put it in quotation marks."
            raise refusal(f"Line {number} has more cells than there are headings. {advice}")
        fields = {field: "".join(cells[place : place + 1]) for field, place in places.items()}
        if (
            cells == headings
            or name_in(fields).lower() == "points possible"
            or not any(fields.values())
        ):
            roster.notes.append(f"Line {number} names no student, and is left out.")
        elif "canvas" in places and is_test_student(fields):
            roster.notes.append(f"Line {number} is Canvas’s test student, and is left out.")
        else:
            yield number, fields


def is_test_student(fields: dict[str, str]) -> bool:
    return name_in(fields) in ("Student, Test", "Test Student") and not fields.get("number")


def guessed_fields(cells: list[str]) -> dict[str, str]:
    """An address has an @, a student number has a digit, and the rest is the name."""
    text = " ".join(cells)
    email = found[0] if (found := EMAIL.search(text)) else ""
    words = re.sub(r"^\d{1,4}[.)] |[<>]", " ", text.replace(email, "", 1)).split()
    number = max((word for word in words if re.search(r"\d", word)), key=len, default="")
    name = " ".join(word for word in words if word != number)
    return {"name": name, "number": number, "email": email}


def name_in(fields: dict[str, str]) -> str:
    return fields.get("name") or f"{fields.get('first', '')} {fields.get('last', '')}".strip()


def listed(line: int, fields: dict[str, str]) -> Listed:
    if max(map(len, fields.values())) > (most := limits.ROSTER_CELL_CHARACTERS):
        raise refusal(f"Line {line} has a cell of more than {most} characters.")
    name = name_in(fields)
    if not (id := next(filter(None, map(fields.get, IDENTIFYING)), "")):
        raise refusal(f"Line {line}, {quote(name)}, has no student number or e-mail address.")
    if SHORTENED.fullmatch(id):
        advice = "Format that column as text, and fill it again."
        raise refusal(f"On line {line} a spreadsheet has shortened a number to {id}. {advice}")
    return Listed(id, name or id, fields)
