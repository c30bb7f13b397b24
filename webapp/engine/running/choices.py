"""Resolving a choice point, as the address says."""

from hashlib import sha256

from webapp.engine.address import Address
from webapp.engine.errors import BadInput, quote
from webapp.engine.inputs import find_word, whole_number
from webapp.engine.steps import AT_RANDOM, Choose
from webapp.engine.words import listed


def viewers_choice(address: Address, point: Choose, index: int) -> str:
    """The address's choice number `index`, which must be one of the options."""
    typed, options = address.choices[index], point.options
    if isinstance(options, range):
        number = whole_number(typed)
        if number is not None and number in options:
            return str(number)
        allowed = f"a whole number from {options[0]:,} to {options[-1]:,}"
    elif taken := find_word(typed, options):
        return taken
    else:
        allowed = listed(options)
    raise BadInput("choices", f"Choice {index + 1} must be {allowed}, not {quote(typed)}.")


def others_choice(address: Address, point: Choose, index: int) -> str:
    """The choice number `index` among those that the viewer does not make."""
    rule = point.rule
    if address.choose and not point.fixed:
        rule = AT_RANDOM if address.choose == "random" else None
    if rule is None:
        return str(next(iter(point.options)))
    if rule != AT_RANDOM:
        return rule
    # A hash, unlike a random number generator, survives skipping and new versions of Python.
    draw = int.from_bytes(sha256(f"{address.seed}:{index}".encode()).digest())
    if isinstance(point.options, range):
        return str(point.options.start + draw % (point.options.stop - point.options.start))
    return list(point.options)[draw % len(point.options)]
