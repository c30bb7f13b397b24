"""How every command names a run: an exhibit, a link or a file, and then `NAME=VALUE…`."""

import os
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import IO, Any

import click

from webapp.code.languages import SUFFIXES, prepare
from webapp.engine import limits
from webapp.engine.errors import BadInput, quote
from webapp.engine.link import Link, known_parameters
from webapp.exhibits import split_link


def takes_link(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command its arguments as one Link."""

    @click.argument("exhibit")
    @click.argument("settings", nargs=-1, metavar="[NAME=VALUE]...")
    @click.option("--program", type=click.File("rb"), help="Use the program in this file.")
    @click.option("--stdin", type=click.File("rb"), help="Give it this file as its input.")
    @wraps(command)
    def read(
        exhibit: str,
        settings: tuple[str, ...],
        program: IO[bytes] | None,
        stdin: IO[bytes] | None,
        **rest: Any,
    ) -> None:
        if (own := file_named(exhibit)) and not program:
            exhibit = language_of(own.name) or "program"
            with own.open("rb") as file:
                text: str | None = read_program(file)
        else:
            text = read_program(program) if program else None
        if program and (language := language_of(program.name)):
            exhibit = language if exhibit in ("program", *SUFFIXES.values()) else exhibit
            settings = (f"lang={language}", *settings)
        if stdin:
            given = decoded(stdin.read(4 * limits.STDIN_CHARACTERS + 4), stdin.name, "stdin")
            settings = (f"stdin={given}", "eof=1", *settings)
        command(read_arguments(exhibit, settings, text), **rest)

    return read


def set_up(link: Link) -> None:
    """Wait for the link's language, saying why if that takes long."""
    if link.address.exhibit.run_class:
        [language] = link.address.exhibit.plan(link.address).listings
        for waited, _ in enumerate(prepare(language)):
            if not waited:
                click.echo("Setting up Python, which is done only once…", err=True)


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
    return decoded(raw, file.name, "program")


def decoded(raw: bytes, name: str, field: str) -> str:
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise BadInput(field, f"{name} is not UTF-8 text. Save it as UTF-8.") from None


def language_of(name: str) -> str | None:
    return SUFFIXES.get(Path(str(name)).suffix.lower())


def file_named(target: str) -> Path | None:
    """An exhibit's name has no suffix, and a link with one has a query before it."""
    path = Path(target)
    if "?" in target or not (language_of(target) or (path.suffix and path.is_file())):
        return None
    if not (path.is_file() and os.access(path, os.R_OK)):
        raise BadInput("program", f"There is no file {quote(target)} that can be read.")
    return path
