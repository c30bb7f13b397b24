"""A guided derivation: its picture at each place of the boundaries, and its answers in turn."""

from collections.abc import Mapping
from itertools import product
from typing import Any

from webapp.engine.derivation import Derivation, Skeleton, Sketch
from webapp.engine.errors import Missing
from webapp.engine.exhibit import Exhibit
from webapp.engine.jobs import Job
from webapp.language.reading.holes import pose
from webapp.teaching.exercises import Exercise, Grade
from webapp.teaching.exercises.grading import read_answers
from webapp.teaching.exercises.guarded import grade_guarded

# The rows of other obligations would give later answers away.
TAUGHT = ("initially", "preserved", "sufficient", "decreases", "assertion")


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
        "leads": [
            {"hole": hole, "task": task, "hint": hint, "unmet": unmet, "model": models[hole]}
            for hole, task, hint, unmet, _ in derivation.leads
        ],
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
    derivation = derivation_of(exhibit)
    skeleton, answered = (
        derivation.skeleton,
        [each for each in derivation.leads if each.hole in typed],
    )
    if answered and answered[-1].stand_in:
        skeleton = Skeleton(answered[-1].stand_in, skeleton.holes)
    exercise = Exercise("guarded", exhibit.name, skeleton, trials=((),))
    graded, report = yield from grade_guarded(exercise, read_answers(exercise, typed))
    if answered:
        lines = _lines_of(skeleton, answered[-1].hole)
        graded.rows = [r for r in report.rows if r.place.line in lines and r.obligation in TAUGHT]
    return graded


def _lines_of(skeleton: Skeleton, hole: str) -> range:
    """Its own, and that of an assertion which directly follows it. An answer takes one line."""
    lines = skeleton.text.splitlines()
    own = next(n for n, line in enumerate(lines, 1) if f"⟦{hole}⟧" in line)
    return range(own, own + 1 + lines[own].lstrip().startswith("{"))
