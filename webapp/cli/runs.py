"""`truthify list`, `run` and `trace`."""

import errno
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import click

from webapp.cli.arguments import set_up, takes_link
from webapp.engine.errors import Caution
from webapp.engine.frames import Frame, to_json
from webapp.engine.jobs import finish
from webapp.engine.link import Link
from webapp.engine.position import Position
from webapp.engine.run import Run
from webapp.engine.running.tally import END, Goal
from webapp.engine.words import counted
from webapp.exhibits import EXHIBITS

DEEPEST_INDENT = 12


@click.command("list")
def list_exhibits() -> None:
    """List the exhibits and their inputs."""
    with stream():
        for exhibit in EXHIBITS.values():
            print(f"{exhibit.name}: {exhibit.title}. {exhibit.blurb}")
            for field in exhibit.inputs:
                print(f"  {field.name}={field.default}  ({field.allowed})")
            if exhibit.flaws:
                print(f"  flaws: {', '.join(flaw.name for flaw in exhibit.flaws)}")


@click.command()
@takes_link
def run(link: Link) -> None:
    """Stream what the algorithm prints."""
    set_up(link)
    running = Run(link.address)
    with stream():
        for text in running.printed(link.goal):
            sys.stdout.write(text)
    conclude(running, finish(running.seek(END)))


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print a frame a line, as JSON.")
@takes_link
def trace(link: Link, as_json: bool) -> None:
    """Stream the steps as a table."""
    set_up(link)
    running = Run(link.address)
    stops = running.stops(link.goal, link.stride or "step")
    with stream():
        for number, cursor in enumerate(stops):
            if not (number or as_json):
                print(f"{'step':>6}  {'kind':<6}  line  what happens")
            frame = finish(running.frame_of(cursor, running.listing(link.lang)))
            print(to_json(frame).decode() if as_json else row(frame))
    conclude(running, cursor)


def row(frame: Frame) -> str:
    indent = "· " * min(DEEPEST_INDENT, len(frame.stack) - 1)
    failed = "".join(f"  ✗ {check.name}" for check in frame.checks if check.holds is False)
    printed = "" if frame.output is None else f"  » {frame.output}"
    return (
        f"{frame.step:>6}  {frame.kind:<6}  {frame.line:>4}  {indent}{frame.say}{failed}{printed}"
    )


@contextmanager
def stream() -> Iterator[None]:
    """End quietly when the reader has had enough, as `head` does."""
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows gives the second.
            raise
        # Python flushes again as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(0)


def warn(warnings: Iterable[Caution]) -> None:
    for warning in warnings:
        click.echo(f"Warning, line {warning.at[0]}: {warning.message}", err=True)


def conclude(running: Run, last: Position) -> None:
    """Say on standard error whatever the output does not, and exit with 1 if the run went wrong."""
    warn(running.plan.warnings)
    failures = last.count("failures")
    first = running.frame_at(Goal("failures", 1)) if failures else None
    if first:
        steps = counted(failures, "step")
        click.echo(f"{steps} failed a check, first step {first.step}: {first.say}", err=True)
    if last.reason != "done" or not last.count("printed"):
        ending = finish(running.frame_of(last, running.listing()))
        if not first or first.step != ending.step:
            click.echo(ending.say, err=True)
    sys.exit(bool(failures) or last.reason in ("stuck", "limit"))
