"""`truthify export`."""

from pathlib import Path

import click

from webapp.cli.arguments import set_up, takes_link
from webapp.engine.errors import BadInput
from webapp.engine.jobs import finish
from webapp.engine.link import Link
from webapp.engine.run import Run
from webapp.engine.running.tally import Goal
from webapp.engine.words import counted
from webapp.teaching.exports.spans import Span, within_limit


@click.command()
@click.option("-o", "--output", type=Path, required=True, metavar="FILE.html", help="Write here.")
@click.option("--from", "first", default="", metavar="STEP", help="The first step to hold.")
@click.option("--to", "last", default="", metavar="STEP", help="The last step to hold.")
@takes_link
def export(link: Link, output: Path, first: str, last: str) -> None:
    """Write a player that works offline."""
    # It imports Flask, which `serve` must not find loaded before it has patched.
    from webapp.web.routes.offline import offline_player

    set_up(link)
    run = Run(link.address)
    span = finish(within_limit(run, Span.read(first, last)))
    page = finish(offline_player(run, link, span))
    try:
        output.write_bytes(page.encode())
    except OSError as error:
        raise BadInput("output", f"Cannot write {output}: {error.strerror}.") from None
    click.echo(f"Wrote {output}, with steps {span.first:,} to {span.last:,}.", err=True)
    final = run.frame_at(Goal("step", span.last))
    if failures := final.counters["failures"]:
        click.echo(f"{counted(failures, 'step')} failed a check.", err=True)
    stopped = final.end and final.end.reason in ("stuck", "limit")
    if stopped:
        click.echo(final.say, err=True)
    raise SystemExit(int(bool(failures or stopped)))
