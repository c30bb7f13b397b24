"""What a language does for us: it reads a program, traces one run, and tries many inputs.

All three are pure functions of plain data, and are called in a worker. Lines count from 1, in the
text as it was typed.

A run's step 0 is its start and its last step is its end. Each step between is a line about to run,
a call just made, or a return about to be made. A line is a step when control comes to it from
another line, or goes round a loop, but not when a call returns into it. So a loop's first line is
one step for each test. The `call:` comment is a line like any other.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from msgspec import Struct

from webapp.code.memory import Memory
from webapp.engine import limits
from webapp.engine.errors import Caution
from webapp.engine.frames import Guard
from webapp.engine.jobs import Job
from webapp.engine.steps import Reason

START, LINE, CALL, RETURN, END = b"slcre"
TESTS_SHOWN = 12

Value: TypeAlias = bool | int | str | tuple[int, ...]  # of an input


class Problem(Struct):
    line: int
    column: int
    message: str


class Function(Struct):
    name: str
    line: int
    last: int
    parameters: list[str]  # as written: a, or long *a
    example: str = ""  # a call with likely arguments, if the function can be called from outside


class Loop(Struct):
    line: int  # of its test
    first: int
    last: int


class Outline(Struct):
    """What is known of a program without running it. With an `error`, the rest may be empty."""

    error: Problem | None = None  # the first, or something that is not supported
    warnings: list[Problem] = []  # clauses that are ignored, since they do not parse or stand amiss
    functions: list[Function] = []
    loops: list[Loop] = []
    stops: list[int] = []  # the lines that can be steps
    actions: list[int] = []  # those of them that assign, or call something for its effect
    asserts: dict[int, str] = {}  # the formula of the `assert` on each line that has one
    idle: bool = False  # whether it has only definitions, or no main, whatever `call:` says

    def cautions(self) -> list[Caution]:
        return [Caution(each.message, (each.line, each.column)) for each in self.warnings]


class Invocation(Struct, frozen=True):
    """One run. The clauses to check are in the text, for `read_annotations` to find."""

    text: str
    stdin: str = ""
    closed: bool = False  # whether reading past `stdin` meets the end of the file, or else waits
    call: str | None = None  # in place of the text's own `call:`
    inputs: dict[str, Value] = {}  # which the call sees, as do Python's top level and C's formulas
    watched: bool = False  # whether a trace has `sightings` and `comparisons`
    limit: int | None = None  # on its steps, in place of the usual one

    @property
    def steps(self) -> int:
        return self.limit or limits.CODE_STEPS


class Wanted(Struct, frozen=True):
    """How far to trace, and what to keep. Steps are in rising order."""

    until: int  # Stop after this step. At the invocation's `steps`, that is an end, at the limit.
    snapshots: Sequence[int] = ()
    labels: Sequence[int] = ()  # calls and returns


class Judgement(Struct, omit_defaults=True):
    """How one clause stands at a step.

    `requires` and `size` are due at the call, `ensures` at the return, and a loop's clauses at each
    step of its test. A measure or size holds if it is at least 0, and less than `previous`. A
    clause that has no value does not hold, and its witness says why.
    """

    line: int  # of the clause
    holds: bool | None  # None where it is not due
    values: str | None = None  # the formula with the values put in
    witness: str | None = None  # a sentence on what makes it false
    region: dict[str, Any] | None = None  # as in the notation, with a block's id as `array`
    value: int | None = None  # of a measure or size
    previous: int | None = None  # at the loop's last test, or in the nearest call of this function
    first: bool = False  # whether this is the loop's first test since it was reached
    tested: list[int] = []  # a measure at the last TESTS_SHOWN tests since the loop was reached


class Call(Struct, omit_defaults=True):
    """A call on the stack, with values as short texts. One that is not drawn may omit them."""

    name: str
    step: int
    line: int  # that it is at, or waits at
    args: dict[str, str] = {}
    locals: dict[str, str] = {}


class Snapshot(Struct, omit_defaults=True):
    step: int
    memory: Memory
    stack: list[Call] = []  # outermost first, a returning call included
    # Those that are due, and always those of the innermost annotated loop around the line.
    judgements: list[Judgement] = []
    tested: Guard | None = None  # the last test of an `if` or a loop since the step before
    result: str | None = None  # at a return, the value as a short text, if there is one
    yielded: bool = False  # whether this return is a yield, or this call resumes after one
    raised: str | None = None  # an exception that is on its way, as in "KeyError: 3"
    read: int = 0  # how many characters of `stdin` have been taken


class Ending(Struct, omit_defaults=True):
    """At `stuck` and `waiting`, the last step is on the line at fault, with the stack as it was."""

    reason: Reason
    message: str = ""  # whole sentences; at `done`, only what is worth adding, such as leaks
    result: str | None = None  # the value of the call, as the language writes it
    assertion: bool = False  # whether an `assert` is what failed
    status: int = 0  # given to exit, or returned by main
    arrays: dict[str, str] = {}  # after an attempt, what has become of each input that is one


class Sighting(Struct):
    """A call or a return, with its function's parameters and the global arrays, as plain data.

    An array is a list of numbers, characters or such lists, with None for a cell never set. A
    function that does not call itself may be left out.
    """

    step: int
    function: str
    values: dict[str, Any]


class Trace(Struct):
    kinds: bytes  # for each step, one of START, LINE, CALL, RETURN and END
    lines: bytes  # for each step, its line, as array("H").tobytes(); a call's is its function's
    ending: Ending | None  # None if it was stopped at `until`
    output: str = ""
    # For each write, the first step that shows it, and the length of the output after it.
    writes: list[tuple[int, int]] = []
    failures: list[int] = []  # each step at which a clause does not hold
    snapshots: list[Snapshot] = []  # those wanted, and always that of an end
    labels: dict[int, str] = {}  # those wanted: fib(3) for a call, and the value for a return
    sightings: list[Sighting] = []
    # The step after each comparison that has a subscript in it. A step may be there twice.
    comparisons: list[int] = []


class Outcome(Struct, omit_defaults=True):
    """A run that is not traced. It stops at its first false clause, and then has no ending."""

    steps: int  # the number of its last step
    ending: Ending | None
    output: str = ""
    admitted: bool = True  # False if the false clause is a `requires` of the outermost call
    judged: list[tuple[int, bool]] = []  # the `line` and `first` of the judgements that were due


@dataclass(frozen=True)
class Language:
    """`trace` and `attempt` are given only texts that `read` has found no error in.

    `attempt` is given invocations that share a text, and the step at which each ends at a limit.
    It may be dropped before it has yielded an outcome for each.
    """

    name: str
    title: str
    read: Callable[[str], Outline]
    trace: Callable[[Invocation, Wanted], Trace]
    attempt: Callable[[Sequence[Invocation], int], Iterator[Outcome]]
    prepare: Callable[[], Job[None]] | None = None  # waits for a set-up that is done only once
