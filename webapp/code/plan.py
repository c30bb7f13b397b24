"""What a run of Python or C is made from, and how an exhibit watches one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NoReturn, Protocol

from webapp.code.language import Invocation, Snapshot, Trace
from webapp.engine.exhibit import Plan
from webapp.engine.frames import Frame
from webapp.engine.jobs import Job


class Watcher(Protocol):
    """What an exhibit makes of a trace: counters, checks and state of its own."""

    @property
    def rises(self) -> Mapping[str, Sequence[int]]:
        """For each of its counters, the step of each unit. Its failures add to the program's."""

    def amend(self, frame: Frame, snapshot: Snapshot | None) -> None:
        """Add to a frame's state, checks and sentence. A brief frame has no snapshot."""


def no_world() -> NoReturn:
    raise TypeError("A traced program has no steppers.")


@dataclass(frozen=True)
class CodePlan(Plan):
    """`watch` is given each counting pass, of which the first may stop short of the end."""

    language: str = field(kw_only=True)
    invocation: Invocation = field(kw_only=True)
    watch: Callable[[Trace], Job[Watcher]] | None = field(default=None, kw_only=True)
