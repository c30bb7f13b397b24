"""The precondition that would rule out a counterexample from beyond an input's declared range."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from msgspec.structs import replace

from webapp.checking.report import Failure, Offer
from webapp.engine.address import Address
from webapp.language.reading import syntax as tree
from webapp.language.reading.parser import parse
from webapp.language.reading.syntax import ProgramError
from webapp.language.showing.printer import literal


def with_offer(failure: Failure, address: Address, text: str) -> Failure:
    if failure.link is None:
        return failure
    typed = dict(parse_qsl(urlsplit(failure.link).query, keep_blank_values=True))
    inputs = {i.name: i.read(typed[i.name]) for i in address.exhibit.inputs if i.name in typed}
    program = parse(text)
    precondition = " ∧ ".join(_broken_bounds(program, inputs))
    mended = precondition and _added(text, program, precondition)
    return replace(failure, offer=Offer(precondition, mended) if mended else None)


def _broken_bounds(program: tree.Program, inputs: Mapping[str, Any]) -> Iterator[str]:
    """Only the ends that these inputs are beyond: the other ends may be there just for speed."""
    for node in program.declarations:
        if not (isinstance(node, tree.Input) and node.name in inputs):
            continue
        name, value = node.name, inputs[node.name]
        if not isinstance(value, tuple):
            yield from _ends(name, node.values, [value])
            continue
        yield from _ends(f"#{name}", node.lengths, [len(value)])
        dummy = "j" if name == "i" else "i"
        for end in _ends(f"{name}[{dummy}]", node.values, list(value)):
            yield f"(∀{dummy} : 0 ≤ {dummy} < #{name} : {end})"


def _ends(what: str, ends: tuple[int, int] | None, values: list[int]) -> Iterator[str]:
    if ends and any(value < ends[0] for value in values):
        yield f"{literal(ends[0])} ≤ {what}"
    if ends and any(value > ends[1] for value in values):
        yield f"{what} ≤ {literal(ends[1])}"


def _added(text: str, program: tree.Program, precondition: str) -> str | None:
    """On the last line before the first statement at which it changes nothing else."""
    lines = text.splitlines(keepends=True)
    first = program.body[0].at.line if program.body else 1
    for line in range(first - 1, max(-1, first - 30), -1):
        mended = "".join([*lines[:line], f"{{ {precondition} }}\n", *lines[line:]])
        with suppress(ProgramError):
            new = parse(mended)
            same_declarations = new.declarations == program.declarations
            if same_declarations and new.body and new.body[1:] == program.body:
                return mended
    return None
