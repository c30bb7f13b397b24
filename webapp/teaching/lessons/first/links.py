"""Telling links to our own players from links to other sites, wherever they were copied from."""

import re
from difflib import get_close_matches

from markdown_it.common.utils import unescapeAll

from webapp.engine import limits
from webapp.engine.address import query
from webapp.engine.errors import BadInput
from webapp.engine.inputs import find_word, read_integer
from webapp.engine.link import PARAMETERS
from webapp.exhibits import EXHIBITS
from webapp.teaching.challenges import CHALLENGES
from webapp.teaching.lessons.blocks import Challenge, Comparison, Player
from webapp.teaching.lessons.links import ALONE, HOST, page_name, pairs, respell

# An exhibit that came later must not turn a stored link to another site into a player.
NAMES = (
    *("hanoi", "permute", "queens", "ninety-one", "pebbles", "flag", "search"),
    *("chase", "farm", "bag", "chameleons", "program"),
)
PAGES = ("", "join", "lessons", "challenges", "derive", "homework", "r", "export")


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
    return Player(line, respell(link, own_inputs=False), caption, clicks)


def local(link: str) -> str:
    """A link to one of our runs as a path on this server. Any other is left as it is."""
    if not (re.match(f"{HOST}?/(?!/)", link, re.IGNORECASE) and leads_to_run(link)):
        return link
    if page_name(link) == "compare":
        a, b = compared(link)
        return f"/compare?{query({'a': a, 'b': b})}"
    return respell(link, own_inputs=False)


def leads_to_run(link: str) -> bool:
    """True of a misspelt exhibit too, so that it is reported and not shown as a dead link."""
    if link.startswith("/"):
        return re.split("[/?#]", link)[1] not in PAGES
    name, given = page_name(link), {name for name, _ in pairs(link)}
    if name == "compare":
        return bool(given & {"a", "b"})
    if found := find_word(name, NAMES):
        # Other sites have a page called search, but not our parameters.
        return not given or bool(given & {*PARAMETERS, *(i.name for i in EXHIBITS[found].inputs)})
    return bool(given & {"step", "stride", "flaw"} and get_close_matches(name, NAMES))


def compared(link: str) -> tuple[str, str]:
    given = dict(pairs(link))
    if not (given.get("a") and given.get("b")):
        raise BadInput("link", "A comparison needs two links, as in /compare?a=LINK&b=LINK.")
    return respell(given["a"], own_inputs=False), respell(given["b"], own_inputs=False)
