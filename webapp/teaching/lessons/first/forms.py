"""The quotations that open with a keyword: questions, challenges and teacher's notes."""

import re
from dataclasses import dataclass, field
from string import ascii_lowercase
from typing import Any

from webapp.engine import limits
from webapp.engine.errors import BadInput, quote
from webapp.teaching.challenges import CHALLENGES
from webapp.teaching.lessons.blocks import (
    Asked,
    BadLine,
    Block,
    Challenge,
    Comparison,
    Derived,
    Note,
    Player,
)
from webapp.teaching.lessons.first.links import read_figure
from webapp.teaching.lessons.first.prose import to_html, to_text
from webapp.teaching.lessons.links import ASK, page_name, pairs
from webapp.teaching.questions import Option, Question
from webapp.teaching.typed import read_line

KEYWORD = re.compile(
    r"[*_]{0,2}(?P<word>question|challenge|teacher)(?:['’]?s note)?"
    r"(?: ?\((?P<minutes>\d{1,3}) ?min(?:ute)?s?\.?\))?[*_]{0,2} ?:(?:[*_]{1,2}(?!\S))?",
    re.IGNORECASE,
)
OPTION = re.compile(r"\s*(?:(?:[-*+•]|\d+[.)])\s+)?\\?\[ ?(?P<tick>[xX✓]?) ?\\?\](?!\()")
BULLET = re.compile(r"\s*[-*+•]\s+")
HOW_TO_ASK = (
    "A question needs a link to a step, or its words and at least two options, each on a line "
    "such as “> - [ ] wrong” or “> - [x] right”."
)


@dataclass
class Answer:
    """An option as it was typed, line by line."""

    right: bool
    words: list[str]
    reason: list[str] = field(default_factory=list)


def read_form(lines: list[str], line: int, picture: str, references: dict[str, Any]) -> Block:
    """`lines` have lost their `>`. `picture` is the link that the slide showed last, if any."""
    keyword = KEYWORD.match(lines[0].strip())
    assert keyword
    lines = [keyword.string[keyword.end() :].strip(), *lines[1:]]
    match keyword["word"].lower():
        case "question":
            return read_question(lines, line, picture)
        case "challenge":
            return read_challenge(" ".join(lines), line)
    return Note(line, to_html("\n".join(lines), line, references), int(keyword["minutes"] or 0))


def read_challenge(text: str, line: int) -> Challenge:
    """It is named by its link, its title or its name. Preparing the lesson refuses any other."""
    if isinstance(linked := read_figure(text, line), Challenge):
        return linked
    name = page_name(to_text(text).rstrip("."))
    titled = {challenge.title.lower(): challenge.name for challenge in CHALLENGES.values()}
    return Challenge(line, titled.get(name, name))


def read_question(lines: list[str], line: int, picture: str) -> Asked | Derived:
    link = ""
    words: list[str] = []
    why: list[str] = []
    answers: list[Answer] = []
    unfinished = words  # what a line without a marker continues
    for number, text in enumerate(lines, line):
        if step := read_step(text, number):
            if link:
                raise BadLine(number, "A question can be about only one link.")
            link = step
        elif option := OPTION.match(text):
            unfinished = [text[option.end() :]]
            answers.append(Answer(bool(option["tick"]), unfinished))
        elif answers and (bullet := BULLET.match(text)):
            unfinished = answers[-1].reason
            unfinished.append(text[bullet.end() :])
        elif answers and not text.strip():
            unfinished = why
        else:
            unfinished.append(text)
    if link and not answers and not joined(words):
        return Derived(line, link, dict(pairs(link)).get(ASK))
    return Asked(line, typed_question(words, answers, why, link or picture), bool(link))


def read_step(text: str, line: int) -> str | None:
    try:
        figure = read_figure(text, line)
    except BadInput as error:
        raise BadLine(line, error.message) from None
    if isinstance(figure, Comparison):
        raise BadLine(line, "A question is about one run. Put the comparison above the question.")
    return figure.link if isinstance(figure, Player) else None


def typed_question(words: list[str], answers: list[Answer], why: list[str], link: str) -> Question:
    if len(answers) > (most := limits.OPTIONS_IN_QUESTION):
        raise BadInput("question", f"A question may have at most {most} options.")
    text = read_line("A question", joined(words), limits.QUESTION_CHARACTERS)
    texts = [read_line("An option", joined(a.words), limits.QUESTION_CHARACTERS) for a in answers]
    if not text or len(texts) < 2 or not all(texts):
        raise BadInput("question", HOW_TO_ASK)
    if twice := [each for each in texts if texts.count(each) > 1]:
        raise BadInput("question", f"This question has the option {quote(twice[0])} twice.")
    named = dict(zip(ascii_lowercase, answers, strict=False))
    if not (right := [id for id, answer in named.items() if answer.right]):
        raise BadInput("question", "This question has no right answer. Mark one with [x].")
    options = [Option(id, each) for id, each in zip(named, texts, strict=True)]
    reasons = {id: joined(a.reason + why if a.right else a.reason) for id, a in named.items()}
    return Question("typed", text, options, right, reasons, link, step="", played=link)


def joined(lines: list[str]) -> str:
    return to_text(" ".join(lines))
