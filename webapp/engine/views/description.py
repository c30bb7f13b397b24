"""An exhibit, and what a run's frames share, as plain data. See static/js/wire.js."""

from functools import cache
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt

from webapp.engine.exhibit import Comparison, Exhibit, Preset
from webapp.engine.frames import portable
from webapp.engine.inputs import as_options
from webapp.engine.run import Run


def describe_exhibit(exhibit: Exhibit) -> dict[str, Any]:
    return {
        "name": exhibit.name,
        "title": exhibit.title,
        "topic": exhibit.topic.title,
        "blurb": exhibit.blurb,
        "scene": exhibit.scene,
        "inputs": [
            {"name": i.name, "label": i.label, "default": i.default, "allowed": i.allowed}
            | dict(i.control)
            for i in exhibit.inputs
        ],
        "presets": exhibit.presets,
        "flaws": exhibit.flaws,
        "comparisons": comparisons(exhibit),
        "roles": as_options(exhibit.roles),
        "strides": as_options(exhibit.strides),
        "stride": exhibit.stride,
        "counters": as_options(exhibit.counters),
        "panels": exhibit.panels,
        "opens": exhibit.opens,
        "blank": exhibit.blank,
        "derivable": exhibit.derivation is not None,
        "explanation": explanation(exhibit.explanation),
    }


def comparisons(exhibit: Exhibit) -> list[Preset]:
    """The exhibit's own, and the right program beside each flaw."""
    flawed = [
        Comparison(f"Beside the flaw: {flaw.title}", without_flaw(flaw.link), flaw.link)
        for flaw in exhibit.flaws
    ]
    return [Preset(pair.title, pair.link) for pair in (*exhibit.comparisons, *flawed)]


def without_flaw(link: str) -> str:
    path, _, parameters = link.partition("?")
    kept = [pair for pair in parameters.split("&") if not pair.startswith("flaw=")]
    return f"{path}?{'&'.join(kept)}"


def describe_run(run: Run, lang: str | None = None) -> dict[str, Any]:
    address, listing = run.address, run.listing(lang)
    return {
        "exhibit": describe_exhibit(address.exhibit),
        "link": address.link,
        "inputs": address.spelled,
        "flaw": address.flaw,
        "me": address.me,
        "choices": address.choices,
        "source": run.plan.source,
        "listing": {
            "language": run.language(lang),
            "languages": list(run.plan.listings),
            "lines": listing.lines,
            "stops": sorted(listing.marks.values()),
            "changed": listing.changed,
            "sound": listing.sound,
            "tones": dict(listing.tones),
        },
        "constants": portable(run.plan.constants),
    }


@cache
def explanation(path: Path) -> str:
    html: str = MarkdownIt("commonmark", {"html": False}).render(path.read_text(encoding="utf-8"))
    return html
