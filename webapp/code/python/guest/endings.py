"""Putting the end of a run into words."""

import traceback
from contextlib import suppress
from typing import Any

from .surroundings import without_addresses
from .values import SCALARS, short

RESULT_CHARACTERS = 100_000
MESSAGE_CHARACTERS = 500


class Stop(BaseException):
    """Leaves a trial that is over."""


def returned(result: object, inputs: dict[str, Any]) -> dict[str, Any]:
    """Results are compared with a model's, so one of plain data is written in full."""
    text = None
    if result is not None:
        text = short(result, 200)
        with suppress(Exception):
            if type(result) in (*SCALARS, list, tuple, dict, set):
                text = without_addresses(repr(result))[:RESULT_CHARACTERS]
    arrays = {}
    with suppress(Exception):
        lists = {name: value for name, value in inputs.items() if type(value) is list}
        arrays = {name: without_addresses(repr(value)) for name, value in lists.items()}
    return {"reason": "done", "result": text, "arrays": arrays}


def raised(error: BaseException) -> dict[str, Any]:
    if isinstance(error, SystemExit):
        code = error.code or 0
        if type(code) is int:
            return {"reason": "done", "status": code % 256}
        return {"reason": "done", "status": 1, "message": f"It exits with {short(code, 200)}."}
    message, name = type(error).__name__, getattr(error, "name", None)
    with suppress(Exception):  # Its `__str__` may be the program's.
        if detail := without_addresses(str(error))[:MESSAGE_CHARACTERS]:
            message += f": {detail}"
    message += "" if message.endswith((".", "?", "!")) else "."
    if isinstance(error, NameError | AttributeError):
        suggest = traceback._compute_suggestion_error  # type: ignore[attr-defined]
        with suppress(Exception):
            if meant := suggest(error, error.__traceback__, name):
                message += f" Did you mean {meant}?"
    return {"reason": "stuck", "message": message, "assertion": type(error) is AssertionError}
