"""What tests ask of runs and their frames."""

import pytest

from webapp.engine.run import Run
from webapp.engine.running.tally import Goal
from webapp.exhibits import EXHIBITS, read_link

every_exhibit = pytest.mark.parametrize("exhibit", EXHIBITS.values(), ids=EXHIBITS)


def links_of(exhibit):
    if exhibit.editions:  # Frames of C are the cheapest, and tests/links pins every language.
        return [f"/{exhibit.name}?lang=c", *(flaw.link for flaw in exhibit.editions["c"].flaws)]
    return [exhibit.name, *(item.link for item in (*exhibit.presets, *exhibit.flaws))]


def frame_of(text):
    link = read_link(text)
    return Run(link.address).frame_at(link.goal)


def first_failure(run):
    return run.frame_at(Goal("failures", 1))


def false_checks(frame):
    return [check for check in frame.checks if check.holds is False]


def false_names(frame):
    return [check.name for check in false_checks(frame)]


def output_of(run):
    return [frame.output for frame in run.frames(stride="printed") if frame.output is not None]
