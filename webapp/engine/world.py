"""The state that a run's steppers change, and how one moment of it is described."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from types import GeneratorType
from typing import Any, cast

from msgspec import Struct
from msgspec.structs import replace

from webapp.engine.frames import Guard, Measure, StackEntry, Verdict
from webapp.engine.running.tally import Tally
from webapp.engine.steps import Call, Check, Record, StepKind, Stepper
from webapp.engine.words import plain


class Activation(Struct):
    """A stepper that has begun and not returned. `call` is None for the root and for blocks."""

    stepper: Stepper[Any]
    call: Call | None
    start: Tally
    key: object  # of its summary
    depth: int = 0
    size: int | None = None
    before: Any = None  # what the world saved at the call
    caller: StackEntry | None = None  # cached, since a caller cannot change while it waits

    @property
    def args(self) -> tuple[Any, ...]:
        return self.call.facts if self.call else ()


class Moment(Struct):
    """A step that is about to be shown."""

    record: Record
    facts: tuple[Any, ...]
    calls: list[Activation]  # outermost first, a returning call included
    count: Callable[[str], int]  # a counter's value

    @property
    def kind(self) -> StepKind:
        return self.record.kind


class World(ABC):
    """Each exhibit's subclass holds its state. The describing methods must not change it."""

    checks: tuple[Check, ...] = ()

    @abstractmethod
    def run(self) -> Stepper[None]:
        """The root stepper. It yields a `start` step first, and an End last."""

    def ends_next(self) -> bool:
        """Whether its next step is sure to be its end, which the limit on steps then allows."""
        return False

    @abstractmethod
    def save(self) -> Any:
        """All that a call can change, as a value that will not itself be changed."""

    @abstractmethod
    def restore(self, saved: Any) -> None: ...

    @abstractmethod
    def state(self, moment: Moment) -> dict[str, Any]:
        """What the scene draws."""

    def verdicts(self, moment: Moment) -> list[Verdict]:
        return [self.verdict(check, moment) for check in self.checks]

    def verdict(self, check: Check, moment: Moment) -> Verdict:
        broken = check in moment.record.broken
        holds = not broken if broken or check in moment.kind.checks else None
        witness = plain(check.witness(self, moment)) if broken and check.witness else None
        return Verdict(
            check.name, check.role, check.formula, check.words, holds, check.tone, witness=witness
        )

    def complaint(self, failed: list[Verdict]) -> str:
        """What is added to the sentence of a step that fails checks."""
        return failed[0].witness or f"That breaks {failed[0].formula}."

    def foretells(self, moment: Moment) -> bool:
        """Whether this step, as it is shown, already says what the next action will be."""
        return False

    def measure(self, moment: Moment) -> Measure | None:
        return None

    def guards(self, moment: Moment) -> list[Guard]:
        return []

    def arguments(self, call: Call) -> tuple[Any, ...]:
        return call.facts

    def recast(self, call: Call, arguments: tuple[Any, ...]) -> Call:
        """The call that a stepper has just yielded, with other arguments."""
        return replace(call, facts=arguments)

    def scope(self, call: Call, stepper: Stepper[Any]) -> tuple[dict[str, Any], dict[str, Any]]:
        """A call's arguments and locals. The suspended generator has them, at no cost to a step."""
        routine = call.routine
        suspended = cast("GeneratorType[Any, Any, Any]", stepper).gi_frame
        known = suspended.f_locals if suspended and routine.locals else {}
        locals_ = {name: known[name] for name in routine.locals if name in known}
        return dict(zip(routine.params, call.facts, strict=True)), locals_
