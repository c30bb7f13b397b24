"""Reading and marking an answer to a question of any kind.

A file has no server, so static/js/features/questions/answers.js marks by the same rules.
"""

import re
import unicodedata
from collections.abc import Sequence

from webapp.engine import limits
from webapp.engine.errors import BadInput, quote
from webapp.engine.words import listed
from webapp.teaching.questions.numbers import read_range, readings, spelled
from webapp.teaching.questions.question import Question
from webapp.teaching.typed import read_line

Given = str | int | float | list[str]

# What a phone's keyboard or a word processor puts in place of what was typed.
STRAIGHTENED = str.maketrans("‘’“”−–—", "''\"\"---")


def read_answer(question: Question, given: Given, name: str = "answer") -> str:
    """One spelling for all the ways of giving an answer. Raises BadInput if it is none."""
    ids = [option.id for option in question.options]
    text = ",".join(given) if isinstance(given, list) else str(given)
    if question.takes == "one":
        return chosen([text], ids, name)
    if question.takes == "all":
        letters = re.findall(r"[^\s,;]", re.sub(r"\band\b", "", text.lower()))
        return chosen(letters or [""], ids, name)
    if not (line := read_line(name, text, longest(question))):
        raise BadInput(name, "Type an answer.")
    if question.takes == "number":
        spellings = [spelled(value) for value in readings(without_unit(line, question))]
        return next((each for each in spellings if is_right(question, each)), spellings[0])
    if question.takes == "text":
        bare = re.sub(r"""^(["'`])(.*)\1$""", r"\2", line.translate(STRAIGHTENED).removesuffix("."))
        keys = folded(line, question), folded(bare, question)
        matches = (each for key in keys for each in question.right if folded(each, question) == key)
        return next(matches, line)
    lines = (read_line(name, each, longest(question)) for each in text.splitlines())
    return "\n".join(filter(None, lines))


def longest(question: Question) -> int:
    return limits.OPEN_ANSWER_CHARACTERS if question.takes == "open" else limits.QUESTION_CHARACTERS


def chosen(picked: Sequence[str], ids: list[str], name: str) -> str:
    if strangers := [id for id in picked if id not in ids]:
        raise BadInput(name, f"{name} must be {listed(ids)}, not {quote(strangers[0])}.")
    return ",".join(id for id in ids if id in picked)


def without_unit(line: str, question: Question) -> str:
    """“15 moves” is 15 if the question speaks of moves, but “2 n” and “3 million” are refused."""
    unit = re.search(r"(?<=\d) ?([^\W\d_]{3,})\.?$", line)
    spoken = unit and unit[1].lower().removesuffix("s") in question.text.lower()
    return line[: unit.start()] if unit and spoken else line


def folded(text: str, question: Question) -> str:
    """A space counts only between two words, so [1,2] is [1, 2], but 12 is not 1 2."""
    text = " ".join(unicodedata.normalize("NFKC", text).translate(STRAIGHTENED).split())
    return re.sub(r" (?!\w)|(?<!\w) ", "", text if question.cased else text.lower())


def is_right(question: Question, answer: str) -> bool:
    """Of an answer that `read_answer` gave."""
    if question.takes == "all":
        return answer == ",".join(question.right)
    if question.takes == "number":
        value = readings(answer)[0]
        return any(low <= value <= high for low, high in map(read_range, question.right))
    return answer in question.right


def in_words(question: Question, answer: str) -> str:
    texts = {option.id: option.text for option in question.options}
    if question.takes == "all":
        return " · ".join(texts[id] for id in answer.split(","))
    return texts.get(answer, answer)


def right_in_words(question: Question) -> list[str]:
    """Each answer that would be right."""
    rights = [",".join(question.right)] if question.takes == "all" else question.right
    return [in_words(question, answer) for answer in rights]
