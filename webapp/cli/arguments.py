"""`EXHIBIT NAME=VALUE… [--program FILE]`, or a whole link: how every command names a run."""

from collections.abc import Callable
from functools import wraps
from typing import IO, Any

import click

from webapp.engine import limits
from webapp.engine.errors import BadInput, quote
from webapp.engine.link import Link, known_parameters
from webapp.exhibits import split_link


def takes_link(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command its arguments as one Link."""

    @click.argument("exhibit")
    @click.argument("settings", nargs=-1, metavar="[NAME=VALUE]...")
    @click.option("--program", type=click.File("rb"), help="Use the program in this file.")
    @wraps(command)
    def read(
        exhibit: str, settings: tuple[str, ...], program: IO[bytes] | None, **rest: Any
    ) -> None:
        command(
            read_arguments(exhibit, settings, read_program(program) if program else None), **rest
        )

    return read


def read_arguments(target: str, settings: tuple[str, ...], program: str | None) -> Link:
    exhibit, linked = split_link(target)
    typed = []
    for setting in settings:
        name, equals, value = setting.partition("=")
        if not equals:
            raise BadInput(None, f"Write {quote(setting)} as NAME=VALUE, such as step=9.")
        typed.append((name, value))
    replaced = {name for name, _ in typed}
    if replaced & {"step", "at"}:
        replaced |= {"step", "at"}
    kept = [pair for pair in linked if pair[0] not in replaced]
    link = Link.read(exhibit, kept + typed, program)
    # A link may have picked up others' parameters on its way, but a typed name must be ours.
    known_parameters(link.address.exhibit, typed, strict=True)
    return link


def read_program(file: IO[bytes]) -> str:
    raw = file.read(limits.PROGRAM_BYTES + 1)
    if len(raw) > limits.PROGRAM_BYTES:
        raise BadInput("program", f"A program may have at most {limits.PROGRAM_BYTES:,} bytes.")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise BadInput("program", f"{file.name} is not UTF-8 text. Save it as UTF-8.") from None
