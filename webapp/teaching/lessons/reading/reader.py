"""Reading a lesson's source into slides. A bad line becomes a problem, and the rest is read."""

import re
from bisect import bisect
from collections.abc import Iterator
from contextlib import contextmanager
from textwrap import dedent

from markdown_it.token import Token

from webapp.engine.errors import BadInput, quote
from webapp.engine.running.pauses import paced, pause
from webapp.teaching.challenges import CHALLENGES
from webapp.teaching.lessons.blocks import (
    FORMAT,
    Asked,
    BadLine,
    Block,
    Challenge,
    Derived,
    Lesson,
    Note,
    Player,
    Problem,
    Prose,
    Slide,
)
from webapp.teaching.lessons.links import page_name
from webapp.teaching.lessons.reading.callouts import callout_at
from webapp.teaching.lessons.reading.cleaning import clean
from webapp.teaching.lessons.reading.dialect import DECK, LESSON, PROSE, SPEAKER_NOTES
from webapp.teaching.lessons.reading.fences import MARKS, Fence
from webapp.teaching.lessons.reading.labels import (
    IN_HEADING,
    IN_PROSE,
    OPTIONAL,
    TASK,
    Label,
    note_label,
)
from webapp.teaching.lessons.reading.questions import TypedQuestion, offer_select_all
from webapp.teaching.lessons.reading.writer import Writer

CONTAINERS = ("blockquote_open", "list_item_open", "bullet_list_open", "ordered_list_open")
PRIVATE = "This is read as a note for the teacher, so students do not see it."
NO_OPTIONS = (
    "This question has no options, so it is shown as a quotation. "
    "Add lines such as “> - [x] right”, or start it with “Open:” to collect answers."
)
STRAY_OPTION = "This ticked option belongs to no question, so students see its tick."
UNQUOTED = "This option belongs to no question. Start each line of the question with “>”."
INDENTED = "Start this line with “>” at the left margin, or students will see it as it stands."
LONGEST_NAME = 5  # words, beyond which a challenge is the teacher's own sentence


class Reader:
    """Until the lesson is done, lines are numbered as in the cleaned text."""

    def __init__(self, source: str) -> None:
        self.cleaned, self.writer = clean(source), Writer()
        self.deck, self.declared = self.cleaned.is_deck, self.cleaned.declares_deck
        self.writer.environment |= {
            DECK: self.deck,
            SPEAKER_NOTES: self.deck and not self.cleaned.marp,
        }
        self.slides = [Slide("", 1, [])]
        self.problems: list[Problem] = []
        self.picture = ""  # the player that a question without a link would be about
        self.asks = False  # whether the last words looked like a question that has lost its “>”
        self.private = ""  # the tag of the heading whose section is for the teacher

    def read(self) -> Lesson:
        tokens = self.writer.parse(self.cleaned.text + "\n", 1, LESSON)
        self.name_programs(tokens)
        for block in outermost(tokens):
            pause()
            with self.reporting(line_of(block[0])):
                self.block(block)
        self.add_footnotes()
        for label, note in self.writer.footnotes.items():
            if note and label not in self.writer.numbers:
                message = f"Nothing cites the footnote {quote(label)}, so it is not shown."
                self.writer.warn(line_of(note[0]), message)
        for line, text in self.cleaned.notes:
            self.add_hidden_note(line, text)
        return self.finished()

    def name_programs(self, tokens: list[Token]) -> None:
        """First, so that a link may come before the program that it names."""
        programs = self.writer.links.programs
        for fence in (Fence.of(token) for token in tokens if token.type == "fence"):
            if name := fence.options.get("run", "").lower().removeprefix("@"):
                with self.reporting(fence.line):
                    if programs.setdefault(name, fence.program) != fence.program:
                        raise BadInput("run", f"Another program is called {quote(name)}.")

    def block(self, tokens: list[Token]) -> None:
        first, line = tokens[0], line_of(tokens[0])
        heading = first.type == "heading_open"
        if first.type == "hr" or (heading and first.tag <= self.private):
            self.private = ""
        if heading and not self.private and self.is_private_heading(tokens):
            self.private = first.tag
            self.writer.warn(line, PRIVATE)
        elif self.private:
            self.add_note(line, tokens)
        elif first.type == "hr":
            self.start(line)
        elif heading and self.starts_slide():
            typed = re.sub(r"\s*\{ ?[#.][^{}]*\}$", "", tokens[1].content)
            self.start(line)
            # Behind a “#” again, a title such as “1. Loops” is not taken for a list.
            title = self.writer.words(f"# {' '.join(typed.split())}", line, PROSE)
            html = title.html.removeprefix("<h1>").removesuffix("</h1>")
            self.slides[-1].title = title.text
            self.slides[-1].optional = OPTIONAL.search(title.text) is not None
            self.slides[-1].html = html if re.search("<(?:math|code|su[bp]|img)", html) else ""
        else:
            self.passage(tokens)

    def is_private_heading(self, tokens: list[Token]) -> bool:
        """The lesson's own title is not, though it be “Teaching notes”."""
        titled = any(slide.title for slide in self.slides[:2]) or len(self.slides) > 1
        return titled and note_label(IN_HEADING, tokens[1].content) is not None

    def starts_slide(self) -> bool:
        """In a deck, a heading under the slide's title is part of the slide."""
        slide = self.slides[-1]
        return not (slide.title and (self.declared or (self.deck and not slide.blocks)))

    def start(self, line: int) -> None:
        """A slide that is still empty, as between a rule and a heading, serves as the next."""
        self.add_footnotes()
        self.picture = ""
        if self.slides[-1].title or self.slides[-1].blocks:
            self.slides.append(Slide("", line, []))
        elif len(self.slides) == 1:
            self.slides[0].line = line

    def passage(self, tokens: list[Token]) -> None:
        """A form or a figure within a list or a call-out comes out of it, and follows it."""
        shown, lifted = separated(tokens)
        with self.reporting(line := line_of(tokens[0])):
            refuse_indented_note(shown)
            self.notice_ticks(shown)
            if html := self.writer.html(shown):
                self.add(Prose(line, html))
        for first, *inside in lifted:
            pause()
            with self.reporting(line := line_of(first)):
                if first.type == "form":
                    self.form(first, line)
                elif first.type == "figure":
                    self.add(self.writer.links.figure(first.content, line))
                elif first.type == "fence":
                    fence = Fence.of(first)
                    self.add(MARKS[fence.mark or ""](fence))
                elif callout := callout_at(first):
                    body = (
                        inside[3:-1] if inside[0].type == "admonition_title_open" else inside[:-1]
                    )
                    self.add_note(line, body, callout.private.minutes if callout.private else 0)

    def notice_ticks(self, tokens: list[Token]) -> None:
        """A ticked item may be a checklist's. Under a question, it would give the answer away."""
        for token in paced(tokens):
            if token.type != "inline":
                continue
            if not re.match(r"\[[ xX]\] ", token.content):
                self.asks = TASK.match(token.content) is not None
            elif token.content[1] != " " and self.asks:
                raise BadLine(line_of(token), UNQUOTED)
            elif token.content[1] != " ":
                self.writer.warn(line_of(token), STRAY_OPTION)

    def form(self, token: Token, line: int) -> None:
        label: Label = token.meta["label"]
        text = token.content[label.end :].lstrip(" \t")
        if label.word == "teacher":
            if not token.meta["quoted"] and not self.declared:
                self.writer.warn(line, PRIVATE)
            self.add_note(line, self.writer.parse(text, line), label.minutes)
        elif label.word == "challenge":
            self.challenge(token, text, line)
        elif (typed := TypedQuestion(label.word, text.split("\n"), line, self.writer)).rhetorical:
            self.add_quotation(token, line, NO_OPTIONS)
        else:
            self.add(asked := typed.block(self.picture))
            if isinstance(asked, Asked | Derived):
                asked.optional = OPTIONAL.search(token.content[: label.end]) is not None
            if isinstance(asked, Asked):
                offer_select_all(asked, token.content[: label.end], self.writer)

    def challenge(self, token: Token, text: str, line: int) -> None:
        """It is named by its link, its title or its name. Preparing refuses any other."""
        if isinstance(linked := self.writer.links.figure(text, line), Challenge):
            return self.add(linked)
        name = page_name(" ".join(text.split()).strip("`*_“”\"'."))
        titled = {each.title.lower().rstrip("?"): each.name for each in CHALLENGES.values()}
        if name not in titled and len(text.split()) >= LONGEST_NAME:
            message = "This names none of our challenges, so it is shown as a quotation."
            return self.add_quotation(token, line, message)
        return self.add(Challenge(line, titled.get(name, name)))

    def add(self, block: Block | None) -> None:
        if block is None:
            return
        if not isinstance(block, Prose | Note):
            self.add_footnotes()
        self.slides[-1].blocks.append(block)
        wordy = isinstance(block, Prose | Note) or (isinstance(block, Asked) and not block.pictured)
        if not wordy:
            self.picture = block.link if isinstance(block, Player) else ""

    def add_quotation(self, token: Token, line: int, warning: str) -> None:
        self.writer.warn(line, warning)
        html = self.writer.html(self.writer.parse(token.content, line))
        self.add(Prose(line, f"<blockquote>\n{html}</blockquote>\n"))

    def add_note(self, line: int, tokens: list[Token], minutes: float = 0) -> None:
        self.add(self.note(line, tokens, minutes))

    def note(self, line: int, tokens: list[Token], minutes: float = 0) -> Note:
        """The footnotes that it cites are as private as it is."""
        public, self.writer.cited = self.writer.cited, []
        try:
            return Note(line, self.writer.html(tokens) + self.writer.footnotes_html(), minutes)
        finally:
            self.writer.cited = public

    def add_hidden_note(self, source_line: int, text: str) -> None:
        """One that was cut from the text goes to the slide from which it was cut."""
        line = max(1, bisect(self.cleaned.numbers, source_line))
        slide = self.slides[max(0, bisect(self.slides, line, key=lambda slide: slide.line) - 1)]
        with self.reporting(line):
            slide.blocks.append(self.note(line, self.writer.parse(dedent(text).strip(), line)))

    def add_footnotes(self) -> None:
        slide = self.slides[-1]
        with self.reporting(line := slide.blocks[-1].line if slide.blocks else slide.line):
            if html := self.writer.footnotes_html():
                slide.blocks.append(Prose(line, html))

    def finished(self) -> Lesson:
        slides = [slide for slide in self.slides if slide.title or slide.blocks]
        name = self.cleaned.fields.get("title", "")
        if slides and not slides[0].title:
            slides[0].title = name
        lesson = Lesson(slides, self.problems, self.writer.warnings, name, FORMAT)
        numbers = self.cleaned.numbers or [1]
        for each in paced((*slides, *lesson.blocks(), *lesson.problems, *lesson.warnings)):
            each.line = numbers[min(each.line, len(numbers)) - 1]
        lesson.problems = list({(each.line, each.message): each for each in self.problems}.values())
        lesson.warnings = sorted(
            lesson.warnings + self.cleaned.warnings, key=lambda each: each.line
        )
        return lesson

    @contextmanager
    def reporting(self, line: int) -> Iterator[None]:
        try:
            yield
        except BadLine as error:
            self.problems.append(error.problem)
        except BadInput as error:
            self.problems.append(Problem(line, error.message))


def refuse_indented_note(tokens: list[Token]) -> None:
    """Markdown takes it for code, or for more of the paragraph above."""
    for token in paced(tokens):
        lines = token.content.split("\n") if token.type in ("inline", "code_block") else ()
        for number, text in enumerate(lines, line_of(token)):
            if text.lstrip().startswith(">") and note_label(IN_PROSE, text.lstrip("> \t")):
                raise BadLine(number, INDENTED)


def line_of(token: Token) -> int:
    return token.map[0] + 1 if token.map else 1


def outermost(tokens: list[Token]) -> Iterator[list[Token]]:
    start = depth = 0
    for end, token in enumerate(paced(tokens), 1):
        if not (depth := depth + token.nesting):
            yield tokens[start:end]
            start = end


def separated(tokens: list[Token]) -> tuple[list[Token], list[list[Token]]]:
    """A block's prose, and the blocks within it that are something else."""
    shown: list[Token] = []
    lifted: list[list[Token]] = []
    depth = 0  # within a private call-out
    for token in paced(tokens):
        if depth:
            lifted[-1].append(token)
            depth += token.nesting
        elif is_lifted(token):
            lifted.append([token])
            depth = token.nesting
        elif token.nesting < 0 and shown[-1].type in CONTAINERS:
            shown.pop()
        else:
            shown.append(token)
    return shown, lifted


def is_lifted(token: Token) -> bool:
    if token.type == "fence":
        return Fence.of(token).mark is not None
    callout = callout_at(token)
    return token.type in ("form", "figure") or bool(callout and callout.private)
