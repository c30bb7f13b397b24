"""The program's calls that have not returned, each with the step at which it was made."""

import traceback
from collections.abc import Mapping
from types import FrameType
from typing import NamedTuple

from .program import Routine


class Active(NamedTuple):
    """A call that has not returned."""

    routine: Routine
    frame: FrameType
    step: int
    line: int


class Calls:
    def __init__(self, routines: Mapping[int, Routine], depth: int) -> None:
        self.routines, self.depth = routines, depth
        self.steps: list[int] = []  # outermost first
        self.unwound: list[tuple[int, int]] = []  # the frame and step of calls that have raised

    def unwind(self, frame: FrameType) -> None:
        self.unwound.append((id(frame), self.steps.pop()))
        del self.unwound[: -self.depth]

    def active(self, frame: FrameType | None, line: int = 0) -> list[Active]:
        """The top level, and then each call. `line` is that of the newest."""
        running: list[tuple[Routine, FrameType]] = []
        while frame:
            if routine := self.routines.get(id(frame.f_code)):
                running.append((routine, frame))
            frame = frame.f_back
        pairs = zip(running[::-1], (-1, *self.steps), strict=False)
        found = [Active(r, f, step, f.f_lineno or r.line) for (r, f), step in pairs]
        return [*found[:-1], found[-1]._replace(line=line)] if found and line else found

    def at_crash(self, error: BaseException) -> list[Active]:
        """Those that were active when an exception was raised, which has since ended them all."""
        steps, found = dict(self.unwound), list[Active]()
        for frame, line in traceback.walk_tb(error.__traceback__):
            routine = self.routines.get(id(frame.f_code))
            if routine and all(frame is not each.frame for each in found[-1:]):
                found.append(Active(routine, frame, steps.get(id(frame), -1), line))
        return found
