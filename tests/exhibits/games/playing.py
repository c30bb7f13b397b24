"""Playing the games from tests."""

from webapp.exhibits import open_run


def every_game(name, choices=(), **inputs):
    """The last frame of each game that the viewer can play."""
    last = open_run(name, choices=",".join(choices), **inputs).last_frame()
    if last.end.reason != "waiting":
        yield last
        return
    for option in last.choice.options:
        yield from every_game(name, (*choices, option["id"]), **inputs)


def play_at_random(name, random, turns, **inputs):
    """The last frame of a game in which the viewer makes up to so many moves."""
    choices = []
    while True:
        last = open_run(name, choices=",".join(choices), **inputs).last_frame()
        if not last.choice or len(choices) == turns:
            return last
        choices.append(random.choice(last.choice.options)["id"])
