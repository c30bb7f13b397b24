"""Runs and lessons as files, and the worksheet."""

from flask import Blueprint, Response, render_template, request
from msgspec import json

from webapp.engine import limits
from webapp.engine.inputs import read_integer
from webapp.engine.link import Link
from webapp.engine.running.pauses import pause, pausing
from webapp.exhibits import read_link, split_link
from webapp.teaching.exports.lesson import offline_lesson
from webapp.teaching.exports.recording import spelled
from webapp.teaching.exports.spans import Span, within_limit
from webapp.teaching.exports.table import require_fit
from webapp.teaching.exports.worksheet import MODES, caption, make_worksheet
from webapp.teaching.heavy import record_span, trace_csv
from webapp.teaching.lessons import pictures
from webapp.web.routes.links import requested_link, require
from webapp.web.routes.offline import offline_page, player_page
from webapp.web.services import services
from webapp.workers import in_worker

WORKSHEET_ROWS = 20

blueprint = Blueprint("export", __name__, url_prefix="/export")


@blueprint.get("/<exhibit>.html")
def player_file(exhibit: str) -> Response:
    link, span = requested(exhibit)
    span = services().runs.do(link.address, lambda run: within_limit(run, span))
    job = in_worker(record_span, requested_link(exhibit), span, subject=link.address.link)
    page = player_page(link, services().pacer.do(job))
    return attachment(page, "text/html", f"{link.address.exhibit.name}.html")


@blueprint.get("/lessons/<id>.html")
def lesson_file(id: str) -> Response:
    require("read lesson", id)
    library = services().library
    lesson = library.sound(library.source(id))
    data = offline_lesson(lesson, services().runs.do_in_series)
    with services().database.reading() as connection:
        shown = pictures.embedded(connection, json.encode(data["lesson"]).decode())
    page = offline_page("lesson", lesson.title, data | {"lesson": json.decode(shown)})
    return attachment(page, "text/html", f"lesson-{id.lower()}.html")


@blueprint.get("/<exhibit>.csv")
def trace_file(exhibit: str) -> Response:
    link, span = requested(exhibit)
    services().runs.do(link.address, lambda run: require_fit(run, link, span))
    job = in_worker(trace_csv, requested_link(exhibit), span, subject=link.address.link)
    return attachment(services().pacer.do(job), "text/csv", f"{link.address.exhibit.name}.csv")


@blueprint.get("/<exhibit>/worksheet")
def worksheet(exhibit: str) -> str:
    link, span = requested(exhibit)
    link = link.at_usual_stride()
    typed = request.args.get("rows") or str(WORKSHEET_ROWS)
    rows = read_integer("rows", typed, 1, limits.ROWS_IN_WORKSHEET)

    _, parameters = split_link(spelled(link))
    sheet = services().runs.do(
        link.address, lambda run: make_worksheet(run, link, span, rows, request.args)
    )
    with pausing():
        return render_template(
            "export/worksheet.html",
            title=f"{link.address.exhibit.title}: worksheet",
            link=link,
            back=spelled(link),
            parameters=[(name, text) for name, text in parameters if name != "stride"],
            caption=caption(link.address),
            span=span,
            rows=rows,
            most=limits.ROWS_IN_WORKSHEET,
            choices=MODES,
            pause=pause,
            **sheet._asdict(),
        )


def requested(exhibit: str) -> tuple[Link, Span]:
    span = Span.read(request.args.get("from", ""), request.args.get("to", ""))
    return read_link(requested_link(exhibit)), span


def attachment(text: str, mimetype: str, filename: str) -> Response:
    reply = Response(text, mimetype=mimetype)
    reply.headers.set("Content-Disposition", "attachment", filename=filename)
    return reply
