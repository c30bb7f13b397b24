"""The range of steps that an export covers."""

from typing import NamedTuple, Self

from webapp.engine import limits
from webapp.engine.errors import BadInput, quote
from webapp.engine.inputs import tidy, whole_number
from webapp.engine.jobs import Job
from webapp.engine.run import Run
from webapp.engine.running.tally import END, Goal


class Span(NamedTuple):
    """Both ends are included. Past the end of the run means the end."""

    first: int = 0
    last: int = END.value

    @classmethod
    def read(cls, first: str = "", last: str = "") -> Self:
        span = cls(read_step("from", first, 0), read_step("to", last, END.value))
        if span.last < span.first:
            raise BadInput("to", f"to must be at least from, which is {tidy(first)}.")
        return span


def read_step(name: str, typed: str, default: int) -> int:
    text = tidy(typed)
    step = END.value if text.lower() == "end" else whole_number(text) if text else default
    if step is None or step < 0:
        raise BadInput(name, f"{name} must be a step from 0, or end, not {quote(text)}.")
    return step


def within_limit(run: Run, span: Span) -> Job[Span]:
    """The steps of the span that the run has, unless they are too many for one file."""
    most = limits.FRAMES_IN_EXPORT
    cursor = yield from run.seek(Goal("step", span.first))
    first = cursor.count()
    yield from cursor.advance(Goal("step", min(span.last, first + most)))
    if cursor.count() == first + most:
        example = f"from {first} to {first + most - 1}"
        raise BadInput(
            "to", f"A file holds at most {most:,} steps. Give a range, such as {example}."
        )
    return Span(first, cursor.count())
