"""The words that open a form, in the many ways that people spell them."""

import re
from difflib import get_close_matches
from typing import NamedTuple

TASK = re.compile(
    r"[*_]{0,3}(?P<word>question|challenge|select[ -]?all(?: that apply)?|number|text|open)"
    r"(?: \d{1,3})?(?: ?\([^()]{1,20}\))?[*_]{0,3} ?[:：](?:[*_]{1,3}(?!\S))?",
    re.IGNORECASE,
)
WHO = (
    r"(?:teacher|instructor|lecturer|tutor|presenter|speaker|facilitator|professor|staff|ta)"
    r"(?:['’`´]?s['’]?)?"
)
# These say that they are private. A bare "Instructor:" may only introduce a name.
NOTED = (
    rf"(?:notes?|tips?) (?:to|for) (?:the )?(?:{WHO}|self)|for (?:the )?{WHO}(?: only)?"
    rf"|(?:{WHO}|teaching|private)[ _-]?(?:notes?|only|tips?|guide|comments?|remarks?)"
    rf"|notes? ?\({WHO}(?: only)?\)"
)
TIME = r"[(\[][^()\[\]]{1,40}[)\]](?!\()|[,–—-]? ?~?\d[\d.,:–-]{0,8} ?(?:min|sec)\w{0,5}\.?"
OPTIONAL = re.compile(r"[(\[] ?optional ?[)\]]", re.IGNORECASE)  # in a title or a question's label


def labelled(words: str) -> re.Pattern[str]:
    """Punctuation, emphasis, a time or the line's end sets a label off from what follows it."""
    return re.compile(
        rf"(?:[^\w`\"“'$]|_){{0,8}}(?:{words})(?![^\W_])(?P<closed>[*_\])]{{1,3}}(?!\())?"
        rf"(?: ?(?P<time>{TIME}))?[*_\]]{{0,3}}"
        r"(?: {0,3}(?:[:：]|[–—]|--? |\.(?!\S))(?:[*_\]]{1,3}(?!\S))?"
        r"|\s*$|(?(time)|(?(closed)|(?!))))",
        re.IGNORECASE,
    )


IN_QUOTATION = labelled(rf"{NOTED}|{WHO}|teacher[\w'’]{{0,3}}(?: [a-z]+){{1,2}}(?= ?[:(])")
IN_PROSE = labelled(rf"{NOTED}|teacher(?=[*_ ]{{0,3}}[:：(])")
IN_HEADING = labelled(NOTED)
MISSPELT = labelled(r"(?P<word>[a-z]{5,9})(?:['’]s)?(?: notes?)?(?=[*_ ]{0,3}[:(])")
# reveal.js takes the rest of a slide as its notes.
IN_DECK = re.compile(r"(?P<time>)notes?:", re.IGNORECASE)


class Label(NamedTuple):
    word: str  # "teacher", "question", "challenge", "select", "number", "text" or "open"
    end: int  # in its line
    minutes: float = 0


def quoted_label(line: str) -> Label | None:
    """What a line of a quotation opens."""
    if task := TASK.match(line):
        word = task["word"].lower()
        return Label("select" if word.startswith("select") else word, task.end())
    if note := note_label(IN_QUOTATION, line):
        return note
    near = MISSPELT.match(line)
    if near and get_close_matches(near["word"].lower(), ["teacher"], cutoff=0.8):
        return note_label(MISSPELT, line)
    return None


def note_label(pattern: re.Pattern[str], line: str) -> Label | None:
    found = pattern.match(line)
    return Label("teacher", found.end(), minutes_in(found["time"] or "")) if found else None


def minutes_in(time: str) -> float:
    """To the nearest quarter. Of a range it takes the end, so that a lecture does not overrun."""
    if clock := re.search(r"(\d{1,3}):(\d\d)", time):
        minutes = int(clock[1]) + int(clock[2]) / 60
    else:
        amounts = re.findall(r"(\d{1,3}(?:[.,]\d+)?) ?([ms'′])", time.lower())
        minutes = sum(
            float(amount.replace(",", ".")) / (60 if unit == "s" else 1) for amount, unit in amounts
        )
    quarters = round(minutes * 4)
    return quarters / 4 if quarters % 4 else quarters // 4
