"""Fenced blocks. The words after the opening fence say what a block is."""

import re
from collections.abc import Callable
from typing import NamedTuple, Self

from markdown_it.token import Token

from webapp.engine import limits
from webapp.engine.address import query
from webapp.engine.errors import BadInput
from webapp.engine.inputs import read_integer
from webapp.teaching.exercises.reading import EXHIBIT_OF, BadExercise, Source
from webapp.teaching.lessons.blocks import BadLine, Block, Challenge, Player
from webapp.teaching.lessons.reading.links import Program, with_program

WORD = re.compile(r"""([\w+#-]+)(?:\s?=\s?(?:["“](.*?)["”]|'(.*?)'|([^\s{}]*)))?""")
ALIASES = {"py": "python", "python3": "python", "gcl": "guarded", "notation": "guarded"}


class Fence(NamedTuple):
    line: int  # of the opening fence
    language: str  # in lower case, and empty if none is given
    options: dict[str, str]  # `run=sum n=3` is {"run": "sum", "n": "3"}, and a bare word has ""
    text: str

    @classmethod
    def of(cls, token: Token) -> Self:
        words = [(name, "".join(value)) for name, *value in WORD.findall(token.info)]
        language = words.pop(0)[0].lower() if words and words[0][0].lower() not in MARKS else ""
        # An input keeps its case, since a program may have both n and N.
        options = {name.lower() if len(name) > 1 else name: value for name, value in words}
        line = token.map[0] + 1 if token.map else 1
        return cls(line, ALIASES.get(language, language), options, token.content)

    @property
    def mark(self) -> str | None:
        """The word that makes it more than a listing."""
        return next((word for word in MARKS if word in self.options), None)

    @property
    def program(self) -> Program:
        if self.language not in EXHIBIT_OF:
            advice = f"Write python, c or guarded before it, as in “python {self.mark}”."
            raise BadInput("language", f"“{self.mark}” needs a language that can be run. {advice}")
        if not self.text.strip():
            raise BadInput("program", "This block has no program in it.")
        return Program(self.language, self.text)


def read_run(fence: Fence) -> Player:
    """Any other option is a parameter of the player's link, such as an input or the step."""
    program, given = fence.program, dict(fence.options)
    del given["run"]
    exhibit, caption = given.pop("on", EXHIBIT_OF[program.language]), given.pop("title", "")
    clicks = read_integer("clicks", given.pop("clicks", "0"), 0, limits.CLICKS_IN_PLAYER)
    link = with_program(f"/{exhibit}?program={{}}&{query(given)}", program)
    return Player(fence.line, link, caption, clicks)


def read_marked(fence: Fence) -> Challenge:
    source = Source(fence.program.language, fence.text, fence.options)
    try:
        return Challenge(fence.line, "", copy=source.read(), source=source)
    except BadExercise as error:
        raise BadLine(fence.line + error.line, error.message) from None


# Each may raise BadInput, for the fence's own line, or BadLine.
MARKS: dict[str, Callable[[Fence], Block]] = {"exercise": read_marked, "run": read_run}
