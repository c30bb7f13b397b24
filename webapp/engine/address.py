"""An address: an exhibit, its inputs and the choices so far. A run is a pure function of it."""

import base64
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self
from urllib.parse import quote, urlencode

from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.engine.exhibit import Exhibit
from webapp.engine.inputs import items, read_integer, read_word

PARAMETERS = ("flaw", "me", "choices", "choose", "seed", "program")


@dataclass(frozen=True, eq=False)
class Address:
    exhibit: Exhibit
    inputs: Mapping[str, Any]
    flaw: str | None = None
    me: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    choose: str | None = None
    seed: int = 0
    program: str | None = None

    @classmethod
    def read(cls, exhibit: Exhibit, typed: Mapping[str, str], program: str | None = None) -> Self:
        """From the text of each parameter. An empty one is absent, unless it is an input."""
        given = {name: text for name, text in typed.items() if text.strip()}
        flaws = [flaw.name for flaw in exhibit.flaws]
        roles = dict.fromkeys(who for role in exhibit.roles for who in role.split(","))
        me = {read_word("me", who, roles) for who in items(given.get("me", ""))}
        choices = tuple(items(given.get("choices", "")))
        if choices and not me:
            raise BadInput("choices", "choices needs me, to say whose choices they are.")
        for who in me:
            typed = {**typed, **exhibit.implied.get(who, {})}

        def word(name: str, allowed: list[str]) -> str | None:
            return read_word(name, given[name], allowed) if name in given else None

        flaw = word("flaw", flaws)
        return cls(
            exhibit,
            {i.name: i.read(typed.get(i.name, i.default)) for i in exhibit.inputs},
            flaw if program is None else None,
            tuple(who for who in roles if who in me),
            choices,
            word("choose", ["first", "random"]),
            read_integer("seed", given.get("seed", "0"), -(2**64), 2**64),
            program,
        )

    @property
    def spelled(self) -> dict[str, str]:
        return {i.name: i.spell(self.inputs[i.name]) for i in self.exhibit.inputs}

    @cached_property
    def link(self) -> str:
        """One spelling for all the ways of typing this address."""
        optional = {i.name for i in self.exhibit.inputs if not i.default}
        inputs = {name: text for name, text in self.spelled.items() if text or name not in optional}
        rest = {
            "flaw": self.flaw,
            "me": ",".join(self.me),
            "choices": ",".join(self.choices),
            "choose": self.choose,
            "seed": self.seed,
            "lang": self.exhibit.language,
            "program": self.program is not None and pack_program(self.program),
        }
        given = inputs | {name: value for name, value in rest.items() if value}
        return f"/{self.exhibit.name}?{query(given)}"

    def link_to(self, **parameters: object) -> str:
        """The link with more parameters, such as `step`."""
        return f"{self.link}&{query(parameters)}".replace("?&", "?")


def query(parameters: Mapping[str, object]) -> str:
    return urlencode(parameters, safe=",:", quote_via=quote)


def pack_program(text: str) -> str:
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpack_program(packed: str) -> str:
    damaged = "The program in this link is damaged. Was the link cut short when it was copied?"
    inflater = zlib.decompressobj()
    try:
        deflated = base64.urlsafe_b64decode(packed.strip() + "==")
        raw = inflater.decompress(deflated, limits.PROGRAM_BYTES + 1)
        text = raw.decode() if inflater.eof else None
    except (ValueError, zlib.error):
        raise BadInput("program", damaged) from None
    if len(raw) > limits.PROGRAM_BYTES:
        raise BadInput("program", f"A program may have at most {limits.PROGRAM_BYTES:,} bytes.")
    if text is None:
        raise BadInput("program", damaged)
    return text
