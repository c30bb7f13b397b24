"""How a link to a run is written in a lesson, in any format."""

import re
from difflib import get_close_matches
from urllib.parse import parse_qsl, urlsplit

from webapp.engine.address import query
from webapp.engine.errors import BadInput, quote
from webapp.engine.inputs import find_word, tidy
from webapp.engine.link import PARAMETERS, Link, known_parameters
from webapp.exhibits import split_link

ASK = "ask"  # names the kind of question that is wanted at a link
HOST = r"(?:https?://[^\s/]+|localhost(?::\d+)?|[\w.-]+:\d+)"
# Only a link that was typed by hand has spaces, and such a link has no host.
LINK = rf"(?:{HOST}/\S*|/[\w/-]+(?:\?.*?)?)"
ALONE = re.compile(
    rf"(?:\[(?P<caption>[^\]]*)\]\(<?(?P<target>{LINK})>?\)|<?(?P<bare>{LINK})>?)"
    r"(?: {1,9}\((?P<clicks>\d{1,9}) clicks?\))?",
    re.IGNORECASE,
)


def respell(link: str, own_inputs: bool = True) -> str:
    """The link without its host, or any parameter that a lesson has no use for.

    `own_inputs` are those that the link's program declares, which the first format leaves out.
    """
    exhibit, given = split_link(link)
    adapted = Link.read(exhibit, given).address.exhibit
    exhibit = adapted if own_inputs else exhibit
    names = [*(i.name for i in exhibit.inputs), *PARAMETERS, ASK]
    for name, _ in given:
        if not find_word(name, names) and (near := get_close_matches(name, names, cutoff=0.75)):
            raise BadInput(name, f"{exhibit.name} has no {quote(name)}. Did you mean {near[0]}?")
    known = known_parameters(exhibit, given, strict=False)
    known.pop("embed", None)
    known |= {name: text for name, text in given if name == ASK}
    return f"/{exhibit.name}?{query(known)}".removesuffix("?")


def page_name(link: str) -> str:
    return tidy(re.split("[?#]", link)[0].rstrip("/").rpartition("/")[2]).lower()


def pairs(link: str) -> list[tuple[str, str]]:
    return parse_qsl(urlsplit("?" + link.partition("?")[2]).query, keep_blank_values=True)
