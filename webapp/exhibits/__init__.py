"""The exhibits by name, and opening them from links."""

from urllib.parse import parse_qsl, unquote, urlsplit

from webapp.engine.errors import BadInput, quote
from webapp.engine.exhibit import Exhibit
from webapp.engine.inputs import find_word
from webapp.engine.limits import LINK_BYTES
from webapp.engine.link import Link
from webapp.engine.run import Run
from webapp.engine.words import listed
from webapp.exhibits import code, games, programs, recursion, sorting
from webapp.exhibits.programs import program

EXHIBITS = {
    exhibit.name: exhibit
    for exhibit in (
        *recursion.EXHIBITS,
        *programs.EXHIBITS,
        *games.EXHIBITS,
        *sorting.EXHIBITS,
        program.EXHIBIT,
        *code.EXHIBITS,
    )
}


def find_exhibit(name: str) -> Exhibit:
    found = find_word(name, EXHIBITS)
    if found is None:
        raise BadInput("exhibit", f"There is no exhibit {quote(name)}. Try {listed(EXHIBITS)}.")
    return EXHIBITS[found]


def split_link(text: str) -> tuple[Exhibit, list[tuple[str, str]]]:
    """A link's exhibit and query. Any scheme, host and path prefix are ignored."""
    if len(text.encode(errors="replace")) > LINK_BYTES:
        raise BadInput("link", f"A link may have at most {LINK_BYTES:,} bytes.")
    try:
        parts = urlsplit(text.strip())
        pairs = parse_qsl(parts.query, keep_blank_values=True, errors="strict")
    except ValueError:
        message = f"{quote(text)} is damaged. A link looks like /hanoi?disks=3&step=9."
        raise BadInput("link", message) from None
    return find_exhibit(unquote(parts.path).rstrip("/").rpartition("/")[2]), pairs


def read_link(text: str) -> Link:
    return Link.read(*split_link(text))


def open_run(name: str, /, **inputs: object) -> Run:
    """The run of an exhibit or a link, as in `open_run("hanoi", disks=64)`."""
    exhibit, pairs = split_link(name)
    typed = dict(pairs) | {key: str(value) for key, value in inputs.items()}
    return Run(Link.read(exhibit, typed.items(), strict=not pairs).address)
