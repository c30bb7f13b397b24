"""One HTML file that holds a page's script, style and frames. It needs no app, and no request."""

import base64
import hashlib
from typing import Any

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from webapp.engine.jobs import Job
from webapp.engine.link import Link
from webapp.engine.run import Run
from webapp.teaching.exports.recording import Allowance, Recording, record, spelled
from webapp.teaching.exports.spans import Span, within_limit
from webapp.web.routes.replies import boot
from webapp.web.server.assets import DIST, TEMPLATES

templates = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True)


def offline_player(run: Run, link: Link, span: Span) -> Job[str]:
    span = yield from within_limit(run, span)
    return player_page(link, (yield from record(run, link.lang, [span], Allowance())))


def player_page(link: Link, recording: Recording) -> str:
    """It opens at the link's step, or at the nearest that it holds."""
    data = {"link": spelled(link), "recordings": [recording]}
    return offline_page("player", link.address.exhibit.title, data)


def offline_page(entry: str, title: str, data: dict[str, Any]) -> str:
    """The entry has a script in static/js/pages/offline, and a style in static/css/pages."""
    script = (DIST / "offline" / f"{entry}.js").read_text(encoding="utf-8")
    style = (DIST / f"{entry}.css").read_text(encoding="utf-8")
    return templates.get_template("export/offline.html").render(
        title=title,
        policy=f"default-src 'none'; script-src {digest(script)}; style-src {digest(style)}; "
        "img-src data:; base-uri 'none'",
        script=Markup(script),
        style=Markup(style),
        boot=boot(data),
        link=data.get("link"),
        slides=data.get("lesson", {}).get("slides", []),
    )


def digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
