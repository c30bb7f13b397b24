"""Telling links to our own players from links to other sites, and filling in named programs."""

import re
from difflib import get_close_matches
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it.common.utils import unescapeAll

from webapp.engine import limits
from webapp.engine.address import pack_program, query
from webapp.engine.errors import BadInput, quote
from webapp.engine.inputs import find_word, read_integer
from webapp.engine.link import PARAMETERS
from webapp.exhibits import EXHIBITS
from webapp.teaching.challenges import ALL_CHALLENGES
from webapp.teaching.exercises.reading import EXHIBIT_OF
from webapp.teaching.lessons.blocks import Challenge, Comparison, Player
from webapp.teaching.lessons.links import ALONE, ASK, HOST, page_name, pairs, respell

PAGES = (
    *("", "join", "lessons", "challenges", "derive", "homework"),
    *("r", "export", "courses", "pictures"),
)
OWN_MACHINE = re.compile(r"(?:https?://)?(?:localhost|127\.0\.0\.1|[\w.-]+:\d+)[:/]", re.IGNORECASE)
TRACKING = re.compile(r"utm_.*|fbclid|gclid|lang")
NAMED = re.compile(r"(?<=[?&]program=)(?:@|%40)([^&#]*)", re.IGNORECASE)


class Program(NamedTuple):
    language: str
    text: str


class Links:
    def __init__(self) -> None:
        self.programs: dict[str, Program] = {}  # by name, in lower case

    def figure(self, text: str, line: int) -> Player | Comparison | Challenge | None:
        """What a line shows, if it is one of our links and nothing else."""
        if not (match := ALONE.fullmatch(text.strip())) or not is_figure(text):
            return None
        link, caption = unescapeAll(match["target"] or match["bare"]), match["caption"] or ""
        if leads_to_challenge(link):
            return Challenge(line, page_name(link))
        clicks = read_integer("clicks", match["clicks"] or "0", 0, limits.CLICKS_IN_PLAYER)
        caption = "" if ALONE.fullmatch(caption) else caption
        if page_name(link) == "compare":
            return Comparison(line, *self._compared(link), caption, clicks)
        return Player(line, self._respell(link), caption, clicks)

    def local(self, link: str) -> str:
        """A link to one of our runs as a path on this server. Any other is left as it is."""
        if not (re.match(f"{HOST}?/(?!/)", link, re.IGNORECASE) and leads_to_run(link)):
            return link
        if page_name(link) == "compare":
            a, b = self._compared(link)
            return f"/compare?{query({'a': a, 'b': b})}"
        return self._respell(link)

    def _compared(self, link: str) -> tuple[str, str]:
        given = sides(link)
        if not (given.get("a") and given.get("b")):
            raise BadInput("link", "A comparison needs two links, as in /compare?a=LINK&b=LINK.")
        return self._respell(given["a"]), self._respell(given["b"])

    def _respell(self, link: str) -> str:
        if not (named := NAMED.search(link)):
            return respell(link)
        name = unquote(named[1]).strip()
        if (program := self.programs.get(name.lower())) is None:
            near = get_close_matches(name.lower(), self.programs, 1)
            advice = f"Did you mean @{near[0]}?" if near else f"Mark its block with run={name}."
            raise BadInput("program", f"This lesson has no program {quote(name)}. {advice}")
        return with_program(link[: named.start()] + "{}" + link[named.end() :], program)


def with_program(link: str, program: Program) -> str:
    """`link` has `program={}`."""
    own, page = EXHIBIT_OF[program.language], page_name(link)
    if page in EXHIBIT_OF.values() and page != own:
        raise BadInput("program", f"That program opens at /{own}, and not at /{page}.")
    if len(program.text.encode()) > limits.PROGRAM_BYTES:
        raise BadInput("program", f"A program may have at most {limits.PROGRAM_BYTES:,} bytes.")
    filled = pack_program(program.text)
    if page != own and program.language != "guarded" and "lang" not in dict(pairs(link)):
        filled += f"&lang={program.language}"
    return respell(link.replace("={}", f"={filled}", 1))


def is_figure(text: str) -> bool:
    if not (match := ALONE.fullmatch(text.strip())):
        return False
    link = unescapeAll(match["target"] or match["bare"])
    # One word after a slash, and nothing else on the line, can only be meant for an exhibit.
    guessed = re.fullmatch(r"/([\w-]+)(?:\?.*)?", match[0])
    return (
        leads_to_challenge(link) or leads_to_run(link) or bool(guessed and guessed[1] not in PAGES)
    )


def leads_to_challenge(link: str) -> bool:
    return bool(re.search(r"/challenges/[\w-]+/?$", link)) and page_name(link) in ALL_CHALLENGES


def leads_to_run(link: str) -> bool:
    """Another site may have a page called queens, but it will not take our parameters."""
    name, given = page_name(link), {name.lower() for name, _ in pairs(link)}
    if link.startswith("/") and re.split("[/?#]", link)[1] in PAGES:
        return False
    near = bool(re.fullmatch(r"/[^/?#]+/?(?:[?#].*)?", link) or OWN_MACHINE.match(link))
    if name == "compare":
        return near or any(find_word(page_name(side), EXHIBITS) for side in sides(link).values())
    if found := find_word(name, EXHIBITS):
        given = {name for name in given if not TRACKING.fullmatch(name)}
        ours = given & {*PARAMETERS, ASK, *(i.name.lower() for i in EXHIBITS[found].inputs)}
        return near or "program" in ours or 2 * len(ours) >= max(1, len(given))
    # A misspelt exhibit is reported, and not shown as a dead link.
    stepped = given if near else given & {"step", "stride", "flaw"}
    return bool(stepped and get_close_matches(name, EXHIBITS))


def sides(link: str) -> dict[str, str]:
    """A side that was typed with its own “?” keeps the parameters that follow it."""
    found: dict[str, str] = {}
    typed = ""  # the side that is being continued
    for part in link.partition("?")[2].partition("#")[0].split("&"):
        name, _, value = part.partition("=")
        # An exhibit may have an input called a or b, whose value is no link.
        if name in ("a", "b") and (not typed or re.match(rf"{HOST}?/|%2F", value, re.IGNORECASE)):
            typed = name if "?" in value else ""
            found[name] = value if typed else dict(pairs(f"?{part}"))[name]
        elif typed:
            found[typed] += f"&{part}"
    return found
