"""Telling links to our own players from links to other sites, wherever they were copied from."""

import re
from difflib import get_close_matches
from urllib.parse import parse_qsl, urlsplit

from markdown_it.common.utils import unescapeAll

from webapp.engine import limits
from webapp.engine.address import query
from webapp.engine.errors import BadInput, quote
from webapp.engine.inputs import find_word, read_integer, tidy
from webapp.engine.link import PARAMETERS, Link, known_parameters
from webapp.exhibits import EXHIBITS, split_link
from webapp.teaching.challenges import CHALLENGES
from webapp.teaching.lessons.blocks import Challenge, Comparison, Player

PAGES = ("", "join", "lessons", "challenges", "derive", "homework", "r", "export")
ASK = "ask"  # names the kind of question that is wanted at a link
HOST = r"(?:https?://[^\s/]+|localhost(?::\d+)?|[\w.-]+:\d+)"
# Only a link that was typed by hand has spaces, and such a link has no host.
LINK = rf"(?:{HOST}/\S*|/[\w/-]+(?:\?.*?)?)"
ALONE = re.compile(
    rf"(?:\[(?P<caption>[^\]]*)\]\(<?(?P<target>{LINK})>?\)|<?(?P<bare>{LINK})>?)"
    r"(?: {1,9}\((?P<clicks>\d{1,9}) clicks?\))?",
    re.IGNORECASE,
)


def read_figure(text: str, line: int) -> Player | Comparison | Challenge | None:
    """What a line shows, if it is one of our links and nothing else."""
    if not (match := ALONE.fullmatch(text.strip())):
        return None
    link, caption = unescapeAll(match["target"] or match["bare"]), match["caption"] or ""
    if re.search(r"/challenges/[\w-]+/?$", link) and page_name(link) in CHALLENGES:
        return Challenge(line, page_name(link))
    if not leads_to_run(link):
        return None
    clicks = read_integer("clicks", match["clicks"] or "0", 0, limits.CLICKS_IN_PLAYER)
    caption = "" if ALONE.fullmatch(caption) else caption
    if page_name(link) == "compare":
        return Comparison(line, *compared(link), caption, clicks)
    return Player(line, respell(link), caption, clicks)


def local(link: str) -> str:
    """A link to one of our runs as a path on this server. Any other is left as it is."""
    if not (re.match(f"{HOST}?/(?!/)", link, re.IGNORECASE) and leads_to_run(link)):
        return link
    if page_name(link) == "compare":
        a, b = compared(link)
        return f"/compare?{query({'a': a, 'b': b})}"
    return respell(link)


def leads_to_run(link: str) -> bool:
    """True of a misspelt exhibit too, so that it is reported and not shown as a dead link."""
    if link.startswith("/"):
        return re.split("[/?#]", link)[1] not in PAGES
    name, given = page_name(link), {name for name, _ in pairs(link)}
    if name == "compare":
        return bool(given & {"a", "b"})
    if found := find_word(name, EXHIBITS):
        # Other sites have a page called search, but not our parameters.
        return not given or bool(given & {*PARAMETERS, *(i.name for i in EXHIBITS[found].inputs)})
    return bool(given & {"step", "stride", "flaw"} and get_close_matches(name, EXHIBITS))


def respell(link: str) -> str:
    """The link without its host, or any parameter that a lesson has no use for."""
    exhibit, given = split_link(link)
    names = [*(i.name for i in exhibit.inputs), *PARAMETERS, ASK]
    for name, _ in given:
        if not find_word(name, names) and (near := get_close_matches(name, names, cutoff=0.75)):
            raise BadInput(name, f"{exhibit.name} has no {quote(name)}. Did you mean {near[0]}?")
    Link.read(exhibit, given)
    known = known_parameters(exhibit, given, strict=False)
    known.pop("embed", None)
    known |= {name: text for name, text in given if name == ASK}
    return f"/{exhibit.name}?{query(known)}".removesuffix("?")


def compared(link: str) -> tuple[str, str]:
    given = dict(pairs(link))
    if not (given.get("a") and given.get("b")):
        raise BadInput("link", "A comparison needs two links, as in /compare?a=LINK&b=LINK.")
    return respell(given["a"]), respell(given["b"])


def page_name(link: str) -> str:
    return tidy(re.split("[?#]", link)[0].rstrip("/").rpartition("/")[2]).lower()


def pairs(link: str) -> list[tuple[str, str]]:
    return parse_qsl(urlsplit("?" + link.partition("?")[2]).query, keep_blank_values=True)
