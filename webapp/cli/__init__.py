"""The `truthify` command."""

import io
import sys
from typing import Any

import click

from webapp.cli.check import check
from webapp.cli.export import export
from webapp.cli.open import open_file
from webapp.cli.runs import list_exhibits, run, trace
from webapp.cli.serve import serve
from webapp.engine.errors import BadInput


class Truthify(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """With no command, or only options, it serves."""
        serving = not args or (args[0].startswith("-") and args[0] not in ("--help", "--version"))
        return super().parse_args(ctx, ["serve", *args] if serving else args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BadInput as error:
            click.echo(error.message, err=True)
            ctx.exit(2)


@click.group(cls=Truthify, commands=[serve, open_file, list_exhibits, run, trace, check, export])
@click.version_option(package_name="truthify")
def main() -> None:
    """Watch an algorithm run, and see why it is right. With no command, it serves."""
    # A pipe on Windows is not UTF-8 unless it is told to be.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
