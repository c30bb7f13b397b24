"""An exhibit, and what a run's frames share, as plain data."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, TypedDict

from markdown_it import MarkdownIt

from webapp.engine.address import Address
from webapp.engine.exhibit import Comparison, Exhibit, Flaw, Preset
from webapp.engine.frames import portable
from webapp.engine.inputs import Control, Offered, as_options
from webapp.engine.run import Run
from webapp.engine.words import Tone


class InputView(Control):
    name: str
    label: str
    default: str
    allowed: str  # what may be typed, in words


class ExhibitView(TypedDict):
    name: str
    title: str
    topic: str
    blurb: str
    scene: str  # the name of a folder in static/js/scenes
    inputs: list[InputView]
    presets: Sequence[Preset]
    flaws: Sequence[Flaw]
    comparisons: list[Preset]
    roles: list[Offered]  # what `me` may be; an id may hold commas
    strides: list[Offered]  # finest first
    stride: str  # the player's when the link has none
    counters: list[Offered]  # those worth showing and going to
    panels: Sequence[str]  # all that apply
    opens: Sequence[str]  # the panels that are open when the link names none
    blank: bool  # whether it is there to be written in
    derivable: bool  # whether it has a guided derivation
    explanation: str  # HTML of our own, whose links lead to steps


class ListingView(TypedDict):
    language: str  # "python", "c" or "guarded"
    languages: list[str]  # what `lang` may be here
    lines: Sequence[str]
    stops: list[int]  # the lines at which a step can be
    changed: Sequence[int]  # the lines that a flaw wrote
    sound: Sequence[str]  # the lines that a flaw removed or replaced
    tones: dict[str, Tone]  # the colours of names


class RunView(TypedDict):
    """What all the frames of a run share."""

    exhibit: ExhibitView
    link: str  # its address, spelled canonically, with no step, stride or panels
    inputs: dict[str, str]  # spelled canonically
    flaw: str | None
    me: Sequence[str]
    choices: Sequence[str]
    source: str | None  # the text of the program, if the exhibit is one
    starter: str | None  # if it is not, a link to its listing as a program of one's own
    listing: ListingView
    constants: Any  # the exhibit's own data that no step changes


def describe_exhibit(exhibit: Exhibit) -> ExhibitView:
    return {
        "name": exhibit.name,
        "title": exhibit.title,
        "topic": exhibit.topic.title,
        "blurb": exhibit.blurb,
        "scene": exhibit.scene,
        "inputs": [
            InputView(name=i.name, label=i.label, default=i.default, allowed=i.allowed, **i.control)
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


def describe_run(run: Run, lang: str | None = None) -> RunView:
    address, listing = run.address, run.listing(lang)
    # A flaw is a version of the exhibit's own program, so it cannot be put into anyone else's.
    exhibit = address.exhibit if address.program is None else replace(address.exhibit, flaws=())
    editions = exhibit.editions if address.program is None else {}
    return {
        "exhibit": describe_exhibit(exhibit),
        "link": address.link,
        "inputs": address.spelled,
        "flaw": address.flaw,
        "me": address.me,
        "choices": address.choices,
        "source": run.plan.source,
        "starter": starter(run, lang),
        "listing": {
            "language": run.language(lang),
            "languages": list(editions or run.plan.listings),
            "lines": listing.lines,
            "stops": sorted(listing.marks.values()),
            "changed": listing.changed,
            "sound": listing.sound,
            "tones": dict(listing.tones),
        },
        "constants": portable(run.plan.constants),
    }


def starter(run: Run, lang: str | None) -> str | None:
    address, language = run.address, run.language(lang)
    if not address.exhibit.own or address.program is not None:
        return None
    text = address.exhibit.own.starter(language, run.listing(lang).lines)
    return Address.read(address.exhibit.own.adapt(language, text), address.spelled, text).link


@cache
def explanation(path: Path) -> str:
    html: str = MarkdownIt("commonmark", {"html": False}).render(path.read_text(encoding="utf-8"))
    return html
