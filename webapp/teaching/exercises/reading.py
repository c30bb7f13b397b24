"""Reading an exercise as its author writes it: the model, its marked gaps and the comments."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from textwrap import dedent
from typing import NamedTuple

from msgspec import Struct

from webapp.engine import limits
from webapp.engine.derivation import Hole, HoleKind, Skeleton
from webapp.engine.errors import BadInput, quote
from webapp.engine.inputs import items, read_word, tidy
from webapp.engine.words import listed
from webapp.exhibits import find_exhibit
from webapp.teaching.exercises.exercise import SOLE_GAP, Exercise, Query

EXHIBIT_OF = {"python": "python", "c": "c", "guarded": "program"}  # for a program of one's own
OPTIONS = ("points", "on", "compare", "title")
YES_OR_NO = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}

COMMENT = re.compile(r"\s*(?:(?:#+|//+|--+)(.*)|/\*+(.*?)\*+/\s*|\{-(.*)-\}\s*)")
BOUNDARY = re.compile(r"[\s#*/=-]*(begin|end)[ _]+solution\b[ :]*([\w-]*)[\s#*/=-]*", re.I)
OF_EXERCISE = re.compile(r"\s*(title|skill|brief|hint|moral|try)\s*:\s*(\S.*)", re.I)
OF_GAP = re.compile(r"\s*(start|changes|label)\s+([\w-]+)\s*: ?(.*)", re.I)
INLINE = re.compile(r"⟦(?:\s*(?!(?:else|try|finally|except|default):)([\w-]+): )?([^⟦⟧]*)⟧")
# A name and its value, which reaches to the next name.
GIVEN = re.compile(r"""(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(.*?))(?:[\s,;&]+(?=\w+\s*=)|[\s;]*$)""")
STATEMENT = re.compile(r":=|^(?:skip|do|choose|print|swap)\b|^if\b.*(?:→|->)", re.S)

UNMATCHED = "This line has a ⟦ or a ⟧ with no partner. For whole lines, use BEGIN SOLUTION."
NO_GAP = (
    "This exercise hides nothing. Put comments that say BEGIN SOLUTION and END SOLUTION "
    "around some lines, or ⟦ and ⟧ around part of one."
)


class BadExercise(BadInput):
    """`line` counts in the exercise's text from 1, and is 0 for the exercise as a whole."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__("exercise", message)
        self.line = line


class Source(Struct):
    """As its author wrote it, model and all."""

    language: str
    text: str
    options: dict[str, str] = {}

    def read(self) -> Exercise:
        return read_exercise(self.language, self.options, self.text)


class Gap(NamedTuple):
    name: str
    model: str
    is_inline: bool
    line: int
    before: str = ""  # the rest of its line, up to it


class Marked:
    """The text, with each gap as ⟦name⟧ and without the comments that are about the exercise."""

    def __init__(self, text: str) -> None:
        self.lines: list[str] = []
        self.gaps: dict[str, Gap] = {}
        self.said: dict[tuple[str, str], list[str]] = defaultdict(list)  # by keyword and gap
        self.numbers: list[int] = []  # for each line of the model, its line in the text
        typed = list(enumerate(text.rstrip().split("\n"), 1))
        # A comment such as "start here: …" is about a gap only if one has that name.
        self._names = {name.lower() for name, _ in INLINE.findall(text)}
        self._names |= {found[2].lower() for _, line in typed if (found := boundary_in(line))}
        lines = (each for each in typed if not self._note(*each))
        for number, line in lines:
            if found := boundary_in(line):
                self._block(number, line, found, lines)
            else:
                self._inline(number, line)
        names = {name.lower() for name in self.gaps}
        if stray := next((name for _, name in self.said if name and name not in names), None):
            raise BadExercise(0, f"A comment speaks of gap {stray}, and there is no such gap.")

    def _note(self, number: int, line: str) -> bool:
        comment = comment_in(line)
        if (found := OF_GAP.fullmatch(comment)) and (
            found[2].isdecimal() or found[2].lower() in self._names
        ):
            self.said[found[1].lower(), found[2].lower()].append(found[3].rstrip())
        elif found := OF_EXERCISE.fullmatch(comment):
            self.said[found[1].lower(), ""].append(found[2].strip())
        return found is not None

    def _block(
        self, number: int, line: str, begin: re.Match[str], rest: Iterator[tuple[int, str]]
    ) -> None:
        if begin[1].lower() == "end":
            raise BadExercise(number, "This END SOLUTION has no BEGIN SOLUTION before it.")
        body: list[tuple[int, str]] = []
        for inner, text in rest:
            if (found := boundary_in(text)) and found[1].lower() == "end":
                break
            if found or "⟦" in text or "⟧" in text:
                raise BadExercise(inner, f"A gap cannot begin inside the one from line {number}.")
            body.append((inner, text))
        else:
            raise BadExercise(number, "This BEGIN SOLUTION has no END SOLUTION after it.")
        filled = [inner for inner, text in body if text.strip()] or [0]
        body = [(inner, text) for inner, text in body if filled[0] <= inner <= filled[-1]]
        whole = "\n".join(text.rstrip() for _, text in body)
        model = dedent(whole)
        indent = whole.partition("\n")[0].removesuffix(model.partition("\n")[0])
        self.lines.append(indent + self._add(begin[2], model, False, number))
        self.numbers += [inner for inner, _ in body]

    def _inline(self, number: int, line: str) -> None:
        if re.search("[⟦⟧]", INLINE.sub("", line)):
            raise BadExercise(number, UNMATCHED)

        def add(found: re.Match[str]) -> str:
            return self._add(found[1], found[2].strip(), True, number, line[: found.start()])

        self.lines.append(INLINE.sub(add, line.rstrip()))
        self.numbers.append(number)

    def _add(self, name: str, model: str, is_inline: bool, line: int, before: str = "") -> str:
        name = name or str(len(self.gaps) + 1)
        if name.lower() in map(str.lower, self.gaps):
            raise BadExercise(line, f"Another gap is called {quote(name)}.")
        if not model:
            raise BadExercise(line, "This gap is empty. Write its model answer in it.")
        if len(self.gaps) == limits.GAPS_IN_EXERCISE:
            raise BadExercise(line, f"An exercise may have at most {len(self.gaps)} gaps.")
        self.gaps[name] = Gap(name, model, is_inline, line, before)
        return f"⟦{name}⟧"

    def words(self, keyword: str, gap: str = "") -> str:
        return " ".join(self.said.get((keyword, gap.lower()), ())).strip()


def comment_in(line: str) -> str:
    """What a line says, if it is a comment and nothing else."""
    found = COMMENT.fullmatch(line)
    return "".join(filter(None, found.groups())) if found else ""


def boundary_in(line: str) -> re.Match[str] | None:
    return BOUNDARY.fullmatch(" ".join(comment_in(line).split())[:200])


def read_exercise(language: str, options: Mapping[str, str], text: str) -> Exercise:
    """`options` are those on its fence. Nothing is run, so the model may yet be wrong."""
    language = read_word("language", language, EXHIBIT_OF)
    if len(text.encode()) > limits.PROGRAM_BYTES:
        raise BadExercise(0, f"A program may have at most {limits.PROGRAM_BYTES:,} bytes.")
    if unknown := [name for name in options if name not in ("exercise", *OPTIONS)]:
        takes = f"It takes {listed(OPTIONS, 'and')}."
        raise BadExercise(0, f"An exercise has no {quote(unknown[0])}. {takes}")
    marked = Marked(text)
    if not marked.gaps:
        raise BadExercise(0, NO_GAP)
    program = "\n".join(marked.lines) + "\n"
    holes = tuple(hole_of(gap, marked, language, program) for gap in marked.gaps.values())
    return Exercise(
        language,
        find_exhibit(options.get("on") or EXHIBIT_OF[language]).name,
        Skeleton(program, holes),
        options.get("title") or marked.words("title"),
        marked.words("skill"),
        marked.words("brief"),
        marked.words("hint"),
        marked.words("moral"),
        tuple(map(read_trial, marked.said.get(("try", ""), ()))),
        YES_OR_NO[read_word("compare", options.get("compare", "yes"), YES_OR_NO)],
        read_points(options.get("points", "1")),
    )


def hole_of(gap: Gap, marked: Marked, language: str, program: str) -> Hole:
    if language == "guarded":
        kind = kind_in_notation(gap, program)
    else:
        is_alone = f"⟦{gap.name}⟧" in map(str.strip, marked.lines)
        kind = "lines" if is_alone else "expression"
    return Hole(
        gap.name,
        marked.words("label", gap.name) or label_of(gap, len(marked.gaps)),
        kind,
        gap.model,
        dedent("\n".join(marked.said.get(("start", gap.name.lower()), ()))).strip("\n"),
        tuple(items(marked.words("changes", gap.name))),
    )


def kind_in_notation(gap: Gap, program: str) -> HoleKind:
    called = re.match(r"(\w+)\(", gap.model)
    is_call = called and re.search(rf"\bproc\s+{called[1]}\b", program)
    is_command = re.match(r"(?!(?:if|do)\b)[^:{;]*?(?:→|->)", gap.model) and gap.is_inline
    if is_command and STATEMENT.search(re.split("→|->", gap.model, maxsplit=1)[1].strip()):
        return "command"
    if STATEMENT.search(gap.model) or (is_call and f"⟦{gap.name}⟧" in program.split()):
        return "statements" if gap.is_inline else "lines"
    return "expression" if gap.is_inline or "{" not in gap.model else "lines"


def label_of(gap: Gap, count: int) -> str:
    if not gap.name.isdecimal():
        return gap.name.replace("-", " ").replace("_", " ").capitalize()
    if after := re.search(
        r"(invariant|measure|size|requires|ensures)[\w ]*:\s*$", gap.before, re.I
    ):
        return after[1].capitalize()
    return SOLE_GAP if count == 1 else f"Gap {gap.name}"


def read_trial(text: str) -> Query:
    """As in `a = [3, 1], key = 4`. Any other text is what the program reads."""
    text = text.translate(str.maketrans("“”‘’", "\"\"''"))
    given = [(name, "".join(value)) for name, *value in GIVEN.findall(text)]
    pairs = given if GIVEN.match(text) else [("stdin", text)]
    return tuple((n, value.replace("\\n", "\n") if n == "stdin" else value) for n, value in pairs)


def read_points(text: str) -> float:
    try:
        points = float(tidy(text))
    except ValueError:
        points = math.nan
    if not 0 <= points <= limits.POINTS_FOR_TASK:
        allowed = f"a number from 0 to {limits.POINTS_FOR_TASK:,}"
        raise BadExercise(0, f"points must be {allowed}, not {quote(text)}.")
    return int(points) if points.is_integer() else points
