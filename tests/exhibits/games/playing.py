"""Playing the games from tests."""

from webapp.engine.tally import Goal
from webapp.exhibits import open_run


def every_game(name, choices=(), **inputs):
    """The last frame of each game that the viewer can play."""
    last = open_run(name, choices=",".join(choices), **inputs).last_frame()
    if last.end.reason != "waiting":
        yield last
        return
    for option in last.choice.options:
        yield from every_game(name, (*choices, option["id"]), **inputs)


def first_failure(run):
    return run.frame_at(Goal("failures", 1))


def false_checks(frame):
    return [check.name for check in frame.checks if check.holds is False]
