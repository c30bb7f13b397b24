"""The quotations that open with a keyword: questions, challenges and teacher's notes."""

import re
from typing import Any

from webapp.engine import limits
from webapp.engine.errors import BadInput, quote
from webapp.teaching.lessons.blocks import (
    Answer,
    BadLine,
    Block,
    Challenge,
    Derived,
    Note,
    Player,
    Typed,
)
from webapp.teaching.lessons.links import page_name, read_figure
from webapp.teaching.lessons.prose import to_html, to_text

KEYWORD = re.compile(
    r"[*_]{0,2}(?P<word>question|challenge|teacher)(?:['’]?s note)?"
    r"(?: ?\((?P<minutes>\d{1,3}) ?min(?:ute)?s?\.?\))?[*_]{0,2} ?:(?:[*_]{1,2}(?!\S))?",
    re.IGNORECASE,
)
OPTION = re.compile(r"\s*(?:(?:[-*+•]|\d+[.)])\s+)?\\?\[\s*(?P<tick>[xX✓]?)\s*\\?\](?!\()")
BULLET = re.compile(r"\s*[-*+•]\s+")
HOW_TO_ASK = (
    "A question needs a link to a step, or its words and at least two options, each on a line "
    "such as “> - [ ] wrong” or “> - [x] right”."
)


def read_form(lines: list[str], line: int, picture: str | None, references: dict[str, Any]) -> Block:
    """`lines` have lost their `>`. `picture` is the link that the slide showed last."""
    keyword = KEYWORD.match(lines[0].strip())
    assert keyword
    lines = [keyword.string[keyword.end() :].strip(), *lines[1:]]
    match keyword["word"].lower():
        case "question":
            return read_question(lines, line, picture)
        case "challenge":
            return Challenge(line, page_name(" ".join(lines).strip().strip("<>`")))
    return Note(line, to_html("\n".join(lines), line, references), int(keyword["minutes"] or 0))


def read_question(lines: list[str], line: int, picture: str | None) -> Typed | Derived:
    link: str | None = None
    words: list[str] = []
    why: list[str] = []
    options: list[tuple[bool, list[str], list[str]]] = []
    unfinished = words  # what a line without a marker continues
    for number, text in enumerate(lines, line):
        if step := read_step(text, number):
            if link:
                raise BadLine(number, "A question can be about only one link.")
            link = step
        elif option := OPTION.match(text):
            unfinished = [text[option.end() :]]
            options.append((bool(option["tick"]), unfinished, []))
        elif options and (bullet := BULLET.match(text)):
            unfinished = options[-1][2]
            unfinished.append(text[bullet.end() :])
        elif options and not text.strip():
            unfinished = why
        else:
            unfinished.append(text)
    if link and not options and not joined(words):
        return Derived(line, link)
    answers = tuple(Answer(joined(text), right, joined(reason)) for right, text, reason in options)
    question = Typed(line, joined(words), answers, joined(why), link or picture)
    check_question(question)
    return question


def read_step(text: str, line: int) -> str | None:
    try:
        figure = read_figure(text, line)
    except BadInput as error:
        raise BadLine(line, error.message) from None
    if figure and not isinstance(figure, Player):
        raise BadLine(line, "A question is about one run. Put the comparison above the question.")
    return figure.link if figure else None


def check_question(question: Typed) -> None:
    line, texts = question.line, [answer.text for answer in question.answers]
    if not question.text or len(texts) < 2 or not all(texts):
        raise BadLine(line, HOW_TO_ASK)
    if len(texts) > limits.OPTIONS_IN_QUESTION:
        raise BadLine(line, f"A question may have at most {limits.OPTIONS_IN_QUESTION} options.")
    if twice := [text for text in texts if texts.count(text) > 1]:
        raise BadLine(line, f"This question has the option {quote(twice[0])} twice.")
    if not any(answer.right for answer in question.answers):
        raise BadLine(line, "This question has no right answer. Mark one with [x].")


def joined(lines: list[str]) -> str:
    return to_text(" ".join(lines))
