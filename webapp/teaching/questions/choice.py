"""The question at a viewer's choice point, on which a class votes for the move."""

from dataclasses import replace

from webapp.engine.frames import Choice
from webapp.engine.jobs import Job
from webapp.engine.link import Link
from webapp.engine.outlook import Outlook
from webapp.teaching.questions.question import Option, Question, shown_like

NAME = "choice"
TITLE = "Vote on the move"
NUMBERS_OFFERED = 7


def vote(outlook: Outlook, link: Link) -> Job[Question | None]:
    """Any option is right. A vote on a choice that was already made drops the later ones."""
    now, address = outlook.now, link.address
    frames = [now] if now.choice or not address.me else (yield from outlook.coming())
    point = next((frame for frame in frames if frame.choice), None)
    if not (point and point.choice):
        return None
    taken = point.choice.taken is not None
    earlier = address.choices[: point.counters["choices"] - taken]
    # Making the choice is one action, and carrying it out is the next.
    moved = f"actions:{point.counters['actions'] - taken + 2}"
    options = offered(point.choice)
    asked = shown_like(link, replace(address, choices=earlier), step=point.step)
    return Question(
        NAME,
        f"Which {point.choice.who} shall we take?"
        if address.exhibit.editable
        else "Which move shall we make?",
        options,
        [option.id for option in options],
        {option.id: "The rules allow it." for option in options},
        asked,
        str(point.step),
        asked,
        address.exhibit.editable,
        {
            option.id: shown_like(link, replace(address, choices=(*earlier, option.id)), at=moved)
            for option in options
        },
    )


def offered(choice: Choice) -> list[Option]:
    """All the options, or a few numbers spread evenly over a range."""
    if choice.range is None:
        return [Option(**option) for option in choice.options or ()]
    low, high = map(int, choice.range)
    gaps = NUMBERS_OFFERED - 1
    numbers = sorted({low + (high - low) * n // gaps for n in range(NUMBERS_OFFERED)})
    return [Option(str(number), f"{choice.who} = {number}") for number in numbers]
