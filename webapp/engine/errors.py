"""Refusals. After BadInput the user must change the request; after Later, try it again."""

from typing import NotRequired, TypedDict

from msgspec import Struct


class Refusal(TypedDict):
    """Any of these errors, as a client is told of it."""

    input: str | None
    message: str
    retry: NotRequired[int]  # seconds after which the same request may work


class BadInput(ValueError):
    """Says what was wrong and what would be right. `input` names the field, if there is one."""

    def __init__(self, input: str | None, message: str) -> None:
        super().__init__(message)
        self.input = input
        self.message = message


class Denied(BadInput):
    """A key or a password is missing or wrong."""


class Missing(BadInput):
    """There is no such room or lesson."""


class Later(Exception):
    """Nothing is wrong with the request. It may work after `seconds`."""

    seconds = 5


class TooOften(Later):
    def __init__(self, what: str, most: int, seconds: int) -> None:
        super().__init__(f"Too many {what}: the limit is {most:,}. Try again in {seconds} s.")
        self.seconds = seconds


class Unavailable(Later):
    def __init__(self, message: str = "The server cannot reach its database just now.") -> None:
        super().__init__(message)


def quote(text: str) -> str:
    """What the user typed, short enough to stand in a message."""
    shown = text if len(text) <= 40 else text[:39] + "…"
    return "“" + "".join(c if c.isprintable() else repr(c)[1:-1] for c in shown) + "”"


class Caution(Struct, frozen=True):
    """A warning about a program that runs, but perhaps not as its writer meant."""

    message: str
    at: tuple[int, int]  # the line and the column, each from 1
