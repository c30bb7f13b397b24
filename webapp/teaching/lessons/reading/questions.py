"""A question as it is typed: its words, its options or answers, and their reasons."""

import re
from dataclasses import dataclass, field
from string import ascii_lowercase
from textwrap import dedent

from msgspec.structs import replace

from webapp.engine import limits
from webapp.engine.errors import BadInput, quote
from webapp.teaching.lessons.blocks import Asked, BadLine, Comparison, Derived, Offer, Player
from webapp.teaching.lessons.links import ASK, pairs
from webapp.teaching.lessons.reading.dialect import fence_after
from webapp.teaching.lessons.reading.writer import Writer
from webapp.teaching.questions import Option, Question
from webapp.teaching.questions.numbers import read_range
from webapp.teaching.questions.question import Takes

TAKES: dict[str, Takes] = {
    "question": "one",
    "select": "all",
    "number": "number",
    "text": "text",
    "open": "open",
}
OPTION = re.compile(r"\s*(?:(?:[-*+•]|\d+[.)])\s+)?\\?\[ ?(?P<tick>[xX✓✔]?) ?\\?\](?!\()")
ANSWER = re.compile(r"\s*(?:[-*+•]\s+)?(?:\\?[=＝]|answer ?:)", re.IGNORECASE)
BULLET = re.compile(r"\s*[-*+•]\s+")
ITEM = re.compile(r"\s*(?:[-*+•]|\(?\w{1,3}[.)]) ")
HOW_TO_ASK = (
    "A question needs a link to a step, or its words and at least two options, each on a line "
    "such as “> - [ ] wrong” or “> - [x] right”."
)
HOW_TO_ANSWER = "Give the right answer on a line of its own, such as “> = 15”."


@dataclass
class Passage:
    line: int
    lines: list[str] = field(default_factory=list)

    def add(self, line: int, text: str) -> None:
        self.line = self.line if self.lines else line
        self.lines.append(text)

    @property
    def markdown(self) -> str:
        first, *rest = self.lines or [""]
        return "\n".join([first.strip(), dedent("\n".join(rest))]).rstrip()


@dataclass
class Answer:
    """An option, or a right answer to a question that has none."""

    right: bool
    words: Passage
    reason: Passage


class TypedQuestion:
    """`lines` have lost their “>”, and the first its label."""

    def __init__(self, word: str, lines: list[str], line: int, writer: Writer) -> None:
        self.takes, self.line, self.writer = TAKES[word], line, writer
        self.link = ""
        self.words, self.why = Passage(line), Passage(line)
        self.answers: list[Answer] = []
        self.typeset: dict[str, str] = {}
        unfinished, fence, spaced, in_maths = self.words, "", False, False
        for number, text in enumerate(lines, line):
            if fence or in_maths or not text.strip():
                unfinished.add(number, text)
            else:
                unfinished = self._sort(text, number, unfinished, spaced)
            opens = not fence and text.count("$$") == 1 and text.lstrip().startswith("$$")
            in_maths = bool(text.strip()) and ("$$" not in text if in_maths else opens)
            fence, spaced = fence_after(fence, text), not text.strip()

    def _sort(self, text: str, line: int, unfinished: Passage, spaced: bool) -> Passage:
        """Give a line to the passage that it starts or continues, which is returned."""
        chosen = self.takes in ("one", "all")
        if step := self._step(text, line):
            if self.link:
                raise BadLine(line, "A question can be about only one link.")
            self.link = step
            return unfinished
        if line > self.line and not chosen and OPTION.match(text):
            raise BadLine(line, "This kind of question has no options. Start it with “Question:”.")
        if line > self.line and (marker := (OPTION if chosen else ANSWER).match(text)):
            words = Passage(line, [text[marker.end() :]])
            self.answers.append(Answer(not chosen or bool(marker["tick"]), words, Passage(line)))
            return words
        bullet = BULLET.match(text)
        if self.answers and bullet and unfinished is not self.why:
            unfinished, text = self.answers[-1].reason, text[bullet.end() :]
        elif self.answers and spaced and not text.startswith(("  ", "\t")):
            unfinished = self.why
        elif self.answers and not chosen and unfinished is self.answers[-1].words:
            # A written answer is one line, or else a fenced block.
            unfinished = self.why if unfinished.markdown else unfinished
        unfinished.add(line, text)
        return unfinished

    def _step(self, text: str, line: int) -> str | None:
        try:
            figure = self.writer.links.figure(text, line)
        except BadInput as error:
            raise BadLine(line, error.message) from None
        if isinstance(figure, Comparison):
            advice = "Put the comparison above the question."
            raise BadLine(line, f"A question is about one run. {advice}")
        return figure.link if isinstance(figure, Player) else None

    @property
    def rhetorical(self) -> bool:
        return self.takes == "one" and not (self.link or self.answers)

    def block(self, picture: str) -> Asked | Derived:
        """`picture` is the link that the slide showed last, if any."""
        if self.takes == "one" and self.link and not (self.answers or self.words.markdown):
            return Derived(self.line, self.link, dict(pairs(self.link)).get(ASK))
        if len(self.answers) > (most := limits.OPTIONS_IN_QUESTION):
            raise BadInput("question", f"A question may have at most {most} options.")
        text, link = self._set(self.words), self.link or picture
        options, named = self._options() if self.takes in ("one", "all") else ([], self._written())
        if not text:
            raise BadInput("question", HOW_TO_ASK if options else "Type the question’s words.")
        right = [id for id, answer in named.items() if answer.right]
        reasons = {
            id: self._set(answer.reason, *[self.why] * answer.right) for id, answer in named.items()
        }
        cased = self.takes == "text" and all("`" in each.words.markdown for each in self.answers)
        question = Question("typed", text, options, right, reasons, link, "", link)
        question = replace(question, takes=self.takes, cased=cased, typeset=self.typeset)
        return Asked(self.line, question, bool(self.link))

    def _options(self) -> tuple[list[Option], dict[str, Answer]]:
        texts = [self._set(answer.words) for answer in self.answers]
        if len(texts) < 2 or not all(texts):
            raise BadInput("question", HOW_TO_ASK)
        if twice := [each for each in texts if texts.count(each) > 1]:
            raise BadInput("question", f"This question has the option {quote(twice[0])} twice.")
        if not any(answer.right for answer in self.answers):
            raise BadInput("question", "This question has no right answer. Mark one with [x].")
        named = dict(zip(ascii_lowercase, self.answers, strict=False))
        return [Option(*pair) for pair in zip(named, texts, strict=True)], named

    def _written(self) -> dict[str, Answer]:
        if self.takes == "open" and self.answers:
            advice = "Start it with “Text:” to have it marked."
            raise BadLine(self.answers[0].words.line, f"An open question has no answer. {advice}")
        if self.takes != "open" and not self.answers:
            raise BadInput("question", f"This question has no right answer. {HOW_TO_ANSWER}")
        return {self._literal(answer.words): answer for answer in self.answers}

    def _literal(self, passage: Passage) -> str:
        """An answer is no Markdown, though it may stand in backticks, or a number in dollars."""
        text = passage.markdown.strip()
        if fenced := re.fullmatch(r"(```+|~~~+).*\n((?s:.*))\n\s*\1", text):
            text = fenced[2]
        elif spanned := re.fullmatch(r"(`+)(.*)\1", text):
            text = spanned[2].strip()
        try:
            if not text.strip():
                raise BadInput("answer", HOW_TO_ANSWER)
            if len(text) > (most := limits.QUESTION_CHARACTERS):
                raise BadInput("answer", f"An answer may have at most {most:,} characters.")
            if self.takes == "number":
                read_range(text := text.strip("$*"))
        except BadInput as error:
            raise BadLine(passage.line, error.message) from None
        return text

    def _set(self, *passages: Passage) -> str:
        """The plain text. Its HTML, if it needs any, is kept under that."""
        markdown = "\n".join(filter(None, (passage.markdown for passage in passages)))
        if len(markdown) > (most := limits.LESSON_QUESTION_CHARACTERS):
            raise BadInput(
                "question", f"A question or option may have at most {most:,} characters."
            )
        # Lists are off, but their items still start lines.
        lines, fence = list[str](), ""
        for line in markdown.split("\n"):
            lines.append(f"\n{line}" if not fence and lines and ITEM.match(line) else line)
            fence = fence_after(fence, line)
        text, html = self.writer.words("\n".join(lines), passages[0].line)
        if html:
            self.typeset[text] = html
        return text


def offer_select_all(asked: Asked, label: str, writer: Writer) -> None:
    if asked.question.takes == "one" and len(asked.question.right) > 1:
        message = "Any one of the marked options counts as right. Should students pick them all?"
        writer.warn(asked.line, message, Offer("Make it “Select all”", label, "Select all:"))
