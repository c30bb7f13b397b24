"""Reading the value of an input that a program declares, as people type it."""

from collections.abc import Sequence
from typing import Any

from webapp.engine import limits
from webapp.engine.errors import BadInput, quote
from webapp.engine.inputs import Input, find_word, items, option, tidy, whole_number
from webapp.language.reading import syntax as tree


def input_field(node: tree.Input) -> Input:
    name, label, default = node.name, node.words or node.name, node.default
    if isinstance(default, bool):
        return _truth(name, label, default)
    if isinstance(default, int):
        return Input(name, label, str(default), "a whole number", lambda text: _number(name, text))
    allowed = f"up to {limits.ARRAY_LENGTH:,} whole numbers, such as 3, -1, 4"

    def read(text: str) -> tuple[int, ...]:
        parts = items(tidy(text).removeprefix("[").removesuffix("]"))
        if len(parts) > limits.ARRAY_LENGTH:
            raise BadInput(name, f"{name} must be {allowed}, but has {len(parts):,}.")
        return tuple(_number(name, part, f"{name}[{n}]") for n, part in enumerate(parts))

    def spelled(array: Sequence[int]) -> str:
        return ",".join(map(str, array))

    return Input(name, label, spelled(default), allowed, read, spelled)


def _number(name: str, text: str, what: str = "") -> int:
    number = whole_number(text)
    if number is None:
        raise BadInput(name, f"{what or name} must be a whole number, not {quote(text)}.")
    return number


def _truth(name: str, label: str, default: bool) -> Input:
    def read(text: str) -> bool:
        word = find_word(text, ("true", "yes", "1", "false", "no", "0"))
        if word is None:
            raise BadInput(name, f"{name} must be true or false, not {quote(text)}.")
        return word in ("true", "yes", "1")

    def spelled(value: Any) -> str:
        return "true" if value else "false"

    control = option(name, label, {"true": "True", "false": "False"}).control
    return Input(name, label, spelled(default), "true or false", read, spelled, control)
