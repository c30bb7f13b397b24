"""A question that a teacher has typed."""

from collections.abc import Mapping, Sequence
from string import ascii_lowercase

from webapp.engine import limits
from webapp.engine.errors import BadInput, quote
from webapp.engine.words import listed
from webapp.teaching.questions import Option, Question
from webapp.teaching.typed import read_line

LONGEST = limits.QUESTION_CHARACTERS


def typed_question(
    text: str, options: Sequence[str | Option], right: Sequence[str], reasons: Mapping[str, str]
) -> Question:
    """Options given as text get the ids a, b, c… With no `right`, it only asks for opinions."""
    if not (text := read_line("text", text, LONGEST)):
        raise BadInput("text", "Type the question.")
    if not 2 <= len(options) <= limits.OPTIONS_IN_QUESTION:
        most = limits.OPTIONS_IN_QUESTION
        raise BadInput("options", f"Give from 2 to {most} options, not {len(options):,}.")
    offered = [read_option(*pair) for pair in zip(ascii_lowercase, options, strict=False)]
    ids = [option.id for option in offered]
    if len(set(ids)) < len(ids) or len({option.text for option in offered}) < len(ids):
        raise BadInput("options", "Two options are the same. Change one of them.")
    for name, named in (("right", right), ("reasons", reasons)):
        if strangers := [id for id in named if id not in ids]:
            raise BadInput(name, f"{name} must name {listed(ids)}, not {quote(strangers[0])}.")
    why = {id: read_line("reasons", reasons.get(id, ""), LONGEST) for id in ids}
    return Question("typed", text, offered, [id for id in ids if id in right], why, "", "", "")


def read_option(letter: str, given: str | Option) -> Option:
    id, text = (letter, given) if isinstance(given, str) else (given.id, given.text)
    option = Option(read_line("options", id, LONGEST), read_line("options", text, LONGEST))
    if not (option.id and option.text):
        raise BadInput("options", f"Option {letter.upper()} is empty. Fill it in or remove it.")
    return option
