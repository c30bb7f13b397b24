"""Whether two runs that have ended agree: in their value, their output, or their arrays."""

import ast
import math

from webapp.code.language import Outcome
from webapp.teaching.exercises.exercise import Miss

SHOWN, NAMED = 2_000, 30  # characters of a value: in full, and in the name of a way to fail


def difference(model: Outcome, answer: Outcome) -> Miss | None:
    """Its `inputs` are left empty."""
    assert model.ending and answer.ending
    wanted, given = model.ending.result, answer.ending.result
    if wanted is not None and not same_value(wanted, given):
        return miss("Gives", wanted, given)
    wanted_text, given_text = tidied(model.output), tidied(answer.output)
    # A stray print must not fail a function that has some other job, and prints nothing.
    is_for_output = wanted_text or (wanted is None and not model.ending.arrays)
    if is_for_output and wanted_text != given_text:
        return miss("Prints", wanted_text, given_text)
    if wanted is None and not wanted_text:
        for name, array in model.ending.arrays.items():
            if not same_value(array, left := answer.ending.arrays.get(name)):
                return miss(f"Leaves {name} as", array, left)
    return None


def has_effect(outcome: Outcome) -> bool:
    """Whether there is anything to compare."""
    ending = outcome.ending
    return bool(ending and (ending.result is not None or ending.arrays or outcome.output.strip()))


def miss(verb: str, wanted: str, given: str | None) -> Miss:
    first = (given or "nothing").partition("\n")[0][:NAMED]
    brief = first + "…" * (first != (given or "nothing"))
    # Both are cut at the same place, and so that their first difference stays in view.
    start = max(0, shared(wanted, given or "") - SHOWN // 2)
    expected, actual = (
        "…" * bool(start) + text[start : start + SHOWN] + "…" * (len(text) > start + SHOWN)
        for text in (wanted, given or "")
    )
    named = f"“{brief}”" if verb == "Prints" and given else brief
    return Miss("", f"{verb} {named}", expected, actual)


def shared(one: str, other: str) -> int:
    """The length of the start that two texts have in common."""
    unlike = (index for index, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(unlike, min(len(one), len(other)))


def tidied(output: str) -> str:
    """Nobody can see a space at the end of a line, or a blank line at the end."""
    return "\n".join(line.rstrip() for line in output.rstrip().split("\n"))


def printed_alike(model: str, answer: str) -> int:
    """How many characters of an answer's output come before its first wrong line."""
    count = 0
    for wanted, given in zip(model.split("\n"), answer.split("\n"), strict=False):
        if wanted.rstrip() != given.rstrip():
            return count + shared(wanted, given)
        count += len(given) + 1
    return count


def same_value(wanted: str, given: str | None) -> bool:
    """A set or a dictionary may be in any order, and a float may be rounded otherwise."""
    if given is None or wanted == given:
        return given is not None
    try:
        return alike(ast.literal_eval(wanted), ast.literal_eval(given))
    except (SyntaxError, ValueError, TypeError, OverflowError, RecursionError, MemoryError):
        return False


def alike(wanted: object, given: object) -> bool:
    if isinstance(wanted, float) and isinstance(given, int | float):
        return math.isclose(wanted, given, rel_tol=1e-9, abs_tol=1e-12)
    if isinstance(wanted, list | tuple) and isinstance(given, type(wanted)):
        return len(wanted) == len(given) and all(map(alike, wanted, given))
    return wanted == given
