"""Declaring an exhibit from a program in Python or C."""

import re
from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from msgspec import structs

from webapp.code.annotations import Annotations, Declaration, read_annotations
from webapp.code.language import Invocation, Value
from webapp.code.plan import CodePlan, no_world
from webapp.code.seeking.run import CodeRun
from webapp.engine import limits
from webapp.engine.address import Address
from webapp.engine.cases import Range, bounds_of
from webapp.engine.errors import BadInput
from webapp.engine.exhibit import Exhibit, Recurrence, Topic, milestones
from webapp.engine.inputs import Control, Input, read_word
from webapp.engine.listing import Listing
from webapp.language.reading import syntax as tree
from webapp.language.reading.fields import input_field
from webapp.language.reading.tokens import plain_lines
from webapp.language.showing.recurrence import samples

YOUR_TURN = Topic("Your turn", "Invent, then test.")
STREAMS = ("stdin", "eof")
PLACEHOLDER = re.compile(r"\{\s*(?:(#)(\w+)|(len)\((\w+)\)|(\w+))\s*\}")
CHECKED_INPUTS = 2_000  # at most, where the ranges are ours to choose


def read_stdin(text: str) -> str:
    if len(text) > limits.STDIN_CHARACTERS:
        most = f"{limits.STDIN_CHARACTERS:,} characters"
        raise BadInput("stdin", f"The standard input may have at most {most}.")
    return plain_lines(text)


STDIN = Input(
    "stdin", "Input", "", "what the program reads", read_stdin, control=Control(type="stdin")
)
EOF = Input(
    "eof",
    "End of input",
    "",
    "1, if the program is not to wait for more input",
    lambda text: bool(text.strip()) and read_word("eof", text, "01") == "1",
    lambda closed: "1" if closed else "",
    Control(type="hidden"),
)


def code_exhibit(language: str, text: str, /, **fields: Any) -> Exhibit:
    """`fields` are the Exhibit's. Those that most programs share may be left out."""
    usual: dict[str, Any] = {
        "topic": YOUR_TURN,
        "scene": "memory",
        "presets": (),
        "flaws": (),
        "counters": {"calls": "Calls", "iterations": "Iterations"},
        "strides": {"step": "Line", "actions": "Move", "calls": "Call"},
        "stride": "step",
        "editable": True,
        "run_class": CodeRun,
        "adapt": lambda edited: replace(exhibit, **particulars(language, edited)),
    }
    exhibit: Exhibit = Exhibit(**usual | particulars(language, text) | fields)
    return exhibit


def particulars(language: str, text: str) -> dict[str, Any]:
    """The fields of an exhibit that its program's annotations decide."""
    annotations = read_annotations(plain_lines(text), language)
    declared = annotations.inputs
    ranges = [Range(d.name, d.default, d.values, d.lengths, d.letters) for d in declared]
    inputs = [field_for(each) for each in declared]
    keywords = {clause.keyword for clause in annotations.clauses}
    checks = "invariant" if keywords & {"invariant", "measure"} else "checks"
    reads = annotations.stdin is None and re.search(r"input\s*\(|stdin|scanf|get[cs]|_read_", text)

    streams = ["io"] if reads or re.search("print|put[cs]|stdin|stdout", text) else []

    def shuffle(random: Random) -> dict[str, str]:
        pairs = zip(ranges, inputs, strict=True)
        return {field.name: field.spell(each.drawn(random)) for each, field in pairs}

    return {
        "inputs": (*inputs, STDIN if reads else replace(STDIN, control=EOF.control), EOF),
        "plan": lambda address: code_plan(address, language, text),
        "shuffle": shuffle,
        "bounds": bounds_of(ranges, CHECKED_INPUTS) if ranges else None,
        "panels": ("listing", "io", "stack", "tree", checks, "counters", "cost", "explanation"),
        "opens": ("listing", checks) if checks == "invariant" else ("listing", *streams),
    }


def code_plan(address: Address, language: str, text: str, **changes: Any) -> CodePlan:
    """`changes` are to its invocation, such as `call` or `watched`."""
    source = plain_lines(text)
    invocation = invocation_for(source, read_annotations(source, language), address.inputs)
    invocation = structs.replace(invocation, **changes)
    return CodePlan(
        no_world,
        {language: Listing(tuple(source.removesuffix("\n").split("\n")), {})},
        invocation.steps,
        constants={"stdin": invocation.stdin},
        source=text,
        marks=milestones("printed", "output"),
        recurrence=lambda: cost_model(address),
        language=language,
        invocation=invocation,
    )


def invocation_for(text: str, annotations: Annotations, given: Mapping[str, Any]) -> Invocation:
    inputs = {name: value for name, value in given.items() if name not in STREAMS}
    stdin = filled(annotations.stdin or "", inputs) + given.get("stdin", "")
    closed = bool(given.get("eof")) or annotations.stdin is not None
    # What is typed at a terminal reaches a program with the Enter that follows it.
    ending = "" if closed or not stdin or stdin.endswith("\n") else "\n"
    return Invocation(text, stdin + ending, closed, inputs=inputs)


def filled(template: str, inputs: Mapping[str, Value]) -> str:
    """A `stdin:` comment with each {a} as its elements, and {#a} or {len(a)} as their number."""

    def text(found: re.Match[str]) -> str:
        value = inputs.get(found[2] or found[4] or found[5])
        if value is None:
            return found[0]
        if isinstance(value, int):
            return str(int(value))
        if found[1] or found[3]:
            return str(len(value))
        return value if isinstance(value, str) else " ".join(map(str, value))

    return PLACEHOLDER.sub(text, template).replace("\\n", "\n")


def field_for(declared: Declaration) -> Input:
    name, default = declared.name, declared.default
    if not isinstance(default, str):
        return input_field(tree.Input(name, default, words=declared.words))
    allowed = f"up to {limits.ARRAY_LENGTH:,} characters on one line"

    def read(text: str) -> str:
        if len(text) > limits.ARRAY_LENGTH or not text.isprintable():
            raise BadInput(name, f"{name} must be {allowed}.")
        return text

    return Input(name, declared.words or name, default, allowed, read)


def cost_model(address: Address) -> Recurrence:
    size, sampled, current = samples(address)
    growth = "The points are counted on real runs."
    if len(sampled) == 1:
        growth = "To see how this grows, declare an input in a comment, as in: input n = 8."
    return Recurrence(f"T({size}) = the steps of a run", growth, size, "step", (), sampled, current)
