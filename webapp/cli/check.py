"""`truthify check`."""

import sys
from collections.abc import Iterator

import click
from msgspec.structs import asdict

from webapp import checking
from webapp.checking.report import Failure, Finding, Gap, Report
from webapp.cli.arguments import set_up, takes_link
from webapp.cli.runs import stream
from webapp.engine.frames import to_json
from webapp.engine.jobs import finish
from webapp.engine.link import Link
from webapp.engine.words import counted

SIGNS = {"holds": "✓", "fails": "✗", "missing": "?", "unchecked": "-"}
FOR_DRAWING = ("frame", "run")


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@takes_link
def check(link: Link, as_json: bool) -> None:
    """Try a program on many inputs, and prove what can be proved of it."""
    set_up(link)
    report = finish(checking.check(link.address))
    with stream():
        if as_json:
            failures = [
                {name: value for name, value in asdict(failure).items() if name not in FOR_DRAWING}
                for failure in report.failures
            ]
            whole = {name: value for name, value in asdict(report).items() if name != "proving"}
            print(to_json(whole | {"failures": failures}).decode())
        else:
            print(*lines(report, edited=link.address.program is not None), sep="\n")
    sys.exit(report.verdict != "holds")


def strength(finding: Finding, tried: int) -> str:
    if finding.standing == "holds":
        amount = f" on {counted(tried, 'input')}" if tried else ""
        return " (proved)" if finding.proved else f" (tried{amount}, not proved)"
    return {"missing": " (not stated)", "unchecked": " (not checked)"}.get(finding.standing, "")


def lines(report: Report, edited: bool) -> Iterator[str]:
    def where(found: Failure | Gap) -> str:
        """In the user's own text, if there is one, and else in the listing."""
        line = found.place.line if edited and found.place else found.line
        return f"Line {line}. " if line else ""

    for finding in report.obligations:
        if finding.standing != "none":
            yield f"{SIGNS[finding.standing]} {finding.words}{strength(finding, report.tried)}"
        for failure in report.failures:
            if failure.obligation == finding.name:
                yield f"    {where(failure)}{failure.message}"
                yield from [f"    {failure.link}"] if failure.link else []
                if failure.offer:
                    yield f"    The precondition {{ {failure.offer.precondition} }} rules that out."
    yield ""
    yield from (f"{where(gap)}{gap.message}" for gap in (*report.missing, *report.hints))
    yield report.message + ("" if report.verdict == "holds" else f" Tried {report.bound}.")
