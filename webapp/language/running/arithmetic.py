"""The operations that can fail or grow. Each charges for large operands before it goes on."""

import math
from collections.abc import Callable

from webapp.engine import limits
from webapp.engine.words import counted
from webapp.language.running.store import OverLimit, Store, Undefined, Value, spell

SMALL = 2**128
_TOO_BIG = 10**limits.INTEGER_DIGITS


def _too_big() -> OverLimit:
    return OverLimit(f"A number has grown past the limit of {limits.INTEGER_DIGITS:,} digits.")


def checked_size(store: Store, number: int) -> int:
    if not -SMALL < number < SMALL:
        if abs(number) >= _TOO_BIG:
            raise _too_big()
        store.spend(number.bit_length() // 32)
    return number


def storable(store: Store, value: Value) -> Value:
    """A value that is about to be stored. Sums are not limited until then."""
    return value if type(value) is not int or -SMALL < value < SMALL else checked_size(store, value)


def times(store: Store, left: int, right: int) -> int:
    return checked_size(store, left * right)


def quotient(store: Store, left: int, right: int) -> int:
    if not right:
        raise Undefined(f"{spell(left)} ÷ 0 has no value.")
    return checked_size(store, left) // right


def remainder(store: Store, left: int, right: int) -> int:
    if not right:
        raise Undefined(f"{spell(left)} mod 0 has no value.")
    return checked_size(store, left) % right


def power(store: Store, base: int, exponent: int) -> int:
    if exponent < 0:
        raise Undefined(f"A whole number has no power {spell(exponent)}.")
    if -1 <= base <= 1 and exponent > 2:
        exponent = 2 - exponent % 2
    if (base.bit_length() - 1) * exponent > _TOO_BIG.bit_length():
        raise _too_big()
    return checked_size(store, base**exponent)


def gcd(store: Store, left: int, right: int) -> int:
    if -SMALL < left < SMALL and -SMALL < right < SMALL:
        return math.gcd(left, right)
    return math.gcd(checked_size(store, left), checked_size(store, right))


def joined(store: Store, left: tuple[int, ...], right: tuple[int, ...]) -> tuple[int, ...]:
    if len(left) + len(right) > limits.ARRAY_LENGTH:
        raise OverLimit(f"An array has passed the limit of {limits.ARRAY_LENGTH:,} elements.")
    store.spend((len(left) + len(right)) // 8)
    return left + right


def outside(name: str, array: tuple[int, ...], index: int) -> Undefined:
    has = f"{counted(len(array), 'element')}, from index 0" if array else "no elements"
    return Undefined(f"{name} has no index {spell(index)}: it has {has}.")


def replaced(store: Store, array: tuple[int, ...], index: int, value: int) -> Value:
    store.spend(len(array) // 8)
    return (*array[:index], value, *array[index + 1 :])


COSTLY: dict[str, Callable[[Store, Value, Value], Value]] = {
    "×": times,
    "÷": quotient,
    "mod": remainder,
    "^": power,
    "++": joined,
}
