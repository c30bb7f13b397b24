"""A guided derivation: its picture at each place of the boundaries, and its answers in turn."""

from collections.abc import Mapping
from itertools import product
from typing import Any

from webapp.engine.derivation import Derivation, Sketch
from webapp.engine.errors import Missing
from webapp.engine.exhibit import Exhibit
from webapp.engine.jobs import Job
from webapp.language.reading.holes import pose
from webapp.teaching.challenges.grading import Grade, grade_holes


def derivation_of(exhibit: Exhibit) -> Derivation:
    if exhibit.derivation is None:
        raise Missing("derive", f"{exhibit.title} has no guided derivation.")
    return exhibit.derivation


def guide(exhibit: Exhibit) -> dict[str, Any]:
    """As plain data. The model answers are in it, since a student may ask to be shown one."""
    derivation = derivation_of(exhibit)
    sketch, models = derivation.sketch, {h.name: h.model for h in derivation.skeleton.holes}
    last = sketch.cells - (not sketch.between)
    places = [each for each in product(range(last + 1), repeat=2) if sketch.allowed(*each)]
    return {
        "sketch": {
            "boundaries": sketch.boundaries,
            "start": sketch.start,
            "last": last,
            "between": sketch.between,
            "ends": sketch.ends,
            "places": {f"{low},{high}": _picture(sketch, low, high) for low, high in places},
            "goals": [
                {"task": goal.task, "formula": goal.formula, "moral": goal.moral}
                for goal in sketch.goals
            ],
        },
        "leads": [lead._asdict() | {"model": models[lead.hole]} for lead in derivation.leads],
        **pose(derivation.skeleton),
    }


def _picture(sketch: Sketch, low: int, high: int) -> dict[str, Any]:
    return {
        "cells": [sketch.cell(index, low, high)._asdict() for index in range(sketch.cells)],
        "clauses": [clause._asdict() for clause in sketch.clauses(low, high)],
        "reached": [goal.reached(low, high) for goal in sketch.goals],
    }


def grade_so_far(exhibit: Exhibit, typed: Mapping[str, str]) -> Job[Grade]:
    """The model fills the later holes, so an answer passes just if the program can be finished."""
    return grade_holes(f"/{exhibit.name}", derivation_of(exhibit).skeleton, typed, [""])
