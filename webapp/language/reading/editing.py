"""What an editor needs to know of a text: the link that runs it, and how it is laid out."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct

from webapp.engine import limits
from webapp.engine.address import Address
from webapp.engine.errors import BadInput, Caution
from webapp.engine.exhibit import Exhibit
from webapp.engine.link import Link
from webapp.engine.running.pauses import pausing
from webapp.language.reading.syntax import Program, walk
from webapp.language.running.interpreter import Interpreter
from webapp.language.showing.page import Page

ROOM_TO_SHOW = 200  # bytes of a link that are left for its step, stride and panels


class Reading(Struct):
    link: str
    lines: dict[int, int]  # for each line of the listing, its line in the text
    typeset: str
    warnings: list[Caution]


def read_edit(address: Address) -> Reading:
    """For a program in the notation. Raises ProgramError."""
    plan = address.exhibit.plan(address)
    world = plan.world()
    assert isinstance(world, Interpreter)
    return laid_out(address.link, world.code.program, plan.warnings)


def edited(exhibit: Exhibit, before: Address, text: str) -> Address:
    """The address at which `text`, in any language, takes the place of the program at `before`."""
    fresh = Link.read(exhibit, [("lang", before.exhibit.language or "")], program=text).address
    address = Address.read(fresh.exhibit, _still_wanted(before, fresh.exhibit), text)
    if len(address.link) > limits.LINK_BYTES - ROOM_TO_SHOW:
        raise BadInput(
            "program",
            f"This is too long to run, since a link may have at most {limits.LINK_BYTES:,} bytes. "
            "Shorten it, or save it as a file and give that to truthify run --program.",
        )
    return address


@pausing()
def laid_out(link: str, program: Program, warnings: Sequence[Caution]) -> Reading:
    listing, lines = Page(program, words=False), dict[int, int]()
    for node in walk(program):
        with suppress(KeyError):
            lines.setdefault(listing.line(node), node.at.line)
    return Reading(link, lines, str(Page(program)), list(warnings))


def _still_wanted(before: Address, edited: Exhibit) -> dict[str, str]:
    """An input keeps its value, unless the edit gives it a new default or another kind."""
    defaults = {each.name: each.default for each in before.exhibit.inputs}
    return {
        each.name: before.spelled[each.name]
        for each in edited.inputs
        if defaults.get(each.name) == each.default
    }
