"""`truthify open`."""

from typing import Any

import click

from webapp.cli.arguments import takes_link
from webapp.cli.serve import serve, start
from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.engine.link import Link
from webapp.engine.running.tally import END, START


@click.command("open")
@takes_link
def open_file(link: Link, **options: Any) -> None:
    """Serve Truthify, and open a program in a browser."""
    counter, value = link.goal
    place = {"step": "end"} if link.goal == END else {"at": f"{counter}:{value}"}
    path = link.address.link if link.goal == START else link.address.link_to(**place)
    if len(path) > limits.LINK_BYTES:
        most = f"a link may have at most {limits.LINK_BYTES:,} bytes"
        raise BadInput("program", f"This is too long to open, since {most}. Try truthify run.")
    start(path, **options)


open_file.params += serve.params
