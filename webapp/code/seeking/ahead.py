"""What a question on a traced run is made from."""

from typing import NamedTuple

from webapp.code.seeking.run import CodeRun
from webapp.engine.frames import Frame
from webapp.engine.jobs import Job
from webapp.engine.running.tally import Goal


class Ahead(NamedTuple):
    """The frame on screen, and the one after it."""

    run: CodeRun
    now: Frame
    next: Frame

    def at(self, goal: Goal) -> Job[Frame]:
        return (yield from self.run.frame_of((yield from self.run.seek(goal)), self.run.listing()))
