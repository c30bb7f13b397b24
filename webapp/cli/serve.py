"""`truthify serve`."""

import gc
import re
import webbrowser
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from webapp.engine.errors import BadInput, quote
from webapp.web.settings import Settings

Command = TypeVar("Command", bound=Callable[..., None])


def option(flag: str, help: str, **details: Any) -> Callable[[Command], Command]:
    variable = "TRUTHIFY" + flag[1:].replace("-", "_").upper()
    return click.option(flag, help=help, envvar=variable, show_envvar=True, **details)


@click.command()
@option("--host", f"The address to listen on; {Settings.host} by default.")
@option(
    "--port", f"{Settings.port} by default; 0 takes any free one.", type=click.IntRange(0, 65535)
)
@option("--lan", "Let phones on the same network connect.", is_flag=True)
@option("--no-browser", "Do not open a browser.", is_flag=True)
@option("--public-url", "The address to put in shared links and QR codes.", metavar="URL")
@option("--data", "The folder for the database.", type=click.Path(file_okay=False, path_type=Path))
@option("--database", "A database to use in its place, such as postgresql://…", metavar="URL")
@option("--queue", "The Redis that joins several servers, as redis://…", metavar="URL")
@option("--password", "Needed to create rooms and lessons.")
@option("--proxies", "How many reverse proxies stand in front.", type=click.IntRange(0))
def serve(**options: Any) -> None:
    """Serve Truthify, and open it in a browser."""
    start("", **options)


def start(path: str, lan: bool, no_browser: bool, **given: Any) -> None:
    """`path` is the page to open."""
    gc.disable()  # Importing makes no garbage worth the time. The launcher turns it back on.
    # Patching must come before Flask is imported, and the other commands need neither.
    from gevent import monkey

    monkey.patch_all()
    from webapp.web.routes.links import EVERY_INTERFACE, lan_address
    from webapp.web.server import launcher

    def ready(settings: Settings) -> None:
        everywhere = settings.host in EVERY_INTERFACE
        host = "127.0.0.1" if everywhere else settings.host
        url = f"http://{f'[{host}]' if ':' in host else host}:{settings.port}"
        click.echo(f"Truthify is at {url}  (Ctrl+C stops it)")
        if settings.public_url:
            click.echo(f"Others open {settings.public_url}")
        elif everywhere and (address := lan_address()):
            click.echo(f"Phones on this network open http://{address}:{settings.port}")
        elif everywhere:
            click.echo("This computer is on no network, so phones cannot reach it yet.")
        if path:
            click.echo(f"Your program is at {url}{path}")
        if not no_browser:
            import gevent

            gevent.spawn(webbrowser.open, url + path)

    if lan:
        given["host"] = EVERY_INTERFACE[0]
    if (url := given["public_url"]) and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", url):
        example = "https://example.edu/truthify"
        raise BadInput("public-url", f"--public-url must be like {example}, not {quote(url)}.")
    launcher.serve(
        Settings(**{name: value for name, value in given.items() if value is not None}), ready
    )
