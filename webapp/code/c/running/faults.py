"""The ways in which a run ends before `main` returns. None knows its line: the stack has that."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from webapp.code.c.running.blocks import Block


class Fault(Exception):
    """Undefined behaviour. The message follows the code at fault, as in `divides by zero.`"""


class PlainFault(Fault):
    """The message is a whole sentence."""


class Refuted(Fault):
    """An assert has failed."""


@dataclass
class BadAccess(Fault):
    problem: Literal["null", "wild", "gone", "outside", "unset", "literal", "unended"]
    block: Block | None
    offset: int
    size: int
    writing: bool


@dataclass
class BadIndex(Fault):
    """A subscript outside an array whose length is part of its type."""

    array: int
    index: int
    length: int
    size: int  # of an element


class OverLimit(Exception):
    """The message is a sentence that names the limit."""


class NeedsInput(Exception):
    """The program reads, and all that was typed has been read."""


@dataclass
class Exit(Exception):
    status: int
