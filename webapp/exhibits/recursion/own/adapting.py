"""Makes an exhibit for a student's program from one of ours."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from webapp.code.annotations import COMMENT_MARKS, read_annotations
from webapp.code.exhibit import code_plan, particulars
from webapp.code.language import Trace, Value
from webapp.code.plan import CodePlan, Watcher
from webapp.code.seeking.run import CodeRun
from webapp.engine.address import Address
from webapp.engine.errors import BadInput
from webapp.engine.exhibit import Exhibit, OwnPrograms, Recurrence
from webapp.engine.jobs import Job
from webapp.exhibits.recursion.own.watching import Picture, Watched, watched
from webapp.language.reading.tokens import plain_lines

PANELS = ("listing", "io", "stack", "tree", "checks", "counters", "cost", "explanation")
READS = re.compile(r"input\s*\(|stdin|scanf|get[cs]|_read_")


@dataclass(frozen=True)
class Adaptation:
    """Each function is given the values of the exhibit's inputs."""

    calls: Mapping[str, str]  # for each language, what runs our own listing
    given: Callable[[Mapping[str, Any]], dict[str, Value]]  # what a call sees; the size is first
    picture: Callable[[Watched, Mapping[str, Any]], Picture]
    counters: Mapping[str, str]  # the first is the one that the cost plot shows
    strides: Mapping[str, str]
    stride: str
    unused: tuple[str, ...] = ()  # inputs that only choose among our own listings


def with_own_programs(exhibit: Exhibit, how: Adaptation) -> Exhibit:
    def starter(language: str, lines: Sequence[str]) -> str:
        mark = COMMENT_MARKS[language]
        return "\n".join([*lines, "", f"{mark} call: {how.calls[language]}", ""])

    own = OwnPrograms(starter, lambda language, text: _adapted(exhibit, how, language, text))
    return replace(exhibit, own=own)


def _adapted(ours: Exhibit, how: Adaptation, language: str, text: str) -> Exhibit:
    notes = read_annotations(plain_lines(text), language)
    inputs = [each for each in ours.inputs if each.name not in how.unused]
    names = {each.name for each in ours.inputs}
    inputs += [each for each in particulars(language, text)["inputs"] if each.name not in names]
    seen = "|".join(how.given({each.name: each.read(each.default) for each in ours.inputs}))
    said = notes.call or notes.stdin
    takes_size = re.search(rf"\b({seen})\b", said) if said else READS.search(text)
    return replace(
        ours,
        inputs=tuple(inputs),
        plan=lambda address: _plan(ours, how, address, language, text),
        bounds=ours.bounds if takes_size else None,
        presets=(),
        flaws=(),
        comparisons=(),
        roles={},
        questions=(),
        counters=how.counters,
        strides=how.strides,
        stride=how.stride,
        panels=PANELS,
        opens=("listing", "checks"),
        editable=True,
        language=language,
        run_class=CodeRun,
    )


def _plan(ours: Exhibit, how: Adaptation, address: Address, language: str, text: str) -> CodePlan:
    given, notes = how.given(address.inputs), read_annotations(plain_lines(text), language)
    (name, size), *_ = given.items()
    if language == "c" and not str(size).isascii():
        raise BadInput(name, f"A char of C holds only a plain letter or sign, so {name} must too.")
    inputs = {**address.inputs, **given}
    if not (notes.call or notes.stdin or inputs["stdin"]):
        inputs |= {"stdin": f"{size}\n", "eof": True}
    plan = code_plan(replace(address, inputs=inputs), language, text, watched=True)

    def watch(trace: Trace) -> Job[Watcher]:
        picture = how.picture(
            (yield from watched(language, plan.invocation, trace)), address.inputs
        )
        yield from picture.watch()
        return picture

    return replace(plan, watch=watch, recurrence=lambda: _recurrence(ours, how, address))


def _recurrence(ours: Exhibit, how: Adaptation, address: Address) -> Recurrence:
    """Our own sizes, with no formula, since the program may not follow ours."""
    usual = {each.name: each.read(each.default) for each in ours.inputs}
    make = ours.plan(Address(ours, {**usual, **address.inputs})).recurrence
    assert make
    model, (counter, words) = make(), next(iter(how.counters.items()))
    return replace(
        model,
        formula=f"T(k) = the {words.lower()} of a run",
        growth="The points are counted on real runs.",
        counter=counter,
        levels=(),
        samples={
            size: inputs for size, inputs in model.samples.items() if size <= max(model.current, 5)
        },
    )
