"""The inputs that a program declares for itself, as an exhibit's inputs, setting and bounds."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from random import Random

from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.engine.exhibit import Bounds
from webapp.engine.link import PARAMETERS
from webapp.engine.running.caches import cached
from webapp.engine.running.pauses import pause, pausing
from webapp.engine.words import counted, listed
from webapp.language.compiling.claim import false_among
from webapp.language.compiling.compiler import compile_program
from webapp.language.kinds import ARRAY, BOOLEAN, Kind, kind_of
from webapp.language.reading import syntax as tree
from webapp.language.reading.fields import input_field
from webapp.language.reading.parser import TREE_BYTES, parse
from webapp.language.reading.syntax import ProgramError
from webapp.language.running.store import OverLimit, Store, Value, spell
from webapp.language.setting import Setting

NUMBERS, ELEMENTS, LENGTHS = (0, 5), (-1, 1), (0, 4)  # where a declaration gives no range
GUESSES = 200
_OPEN = Setting({}, open=True)


class Declared:
    def __init__(self, nodes: Sequence[tree.Input]) -> None:
        self.nodes = nodes
        for node in nodes:
            if node.name in (*PARAMETERS, "count"):
                message = (
                    f"Links already give {node.name} a meaning. Call this input something else."
                )
                raise ProgramError(node.at, message)
            if type(node.default) is bool and node.values:
                raise ProgramError(node.at, "An input that is true or false takes no range.")
            if type(node.default) is not tuple and node.lengths:
                raise ProgramError(node.at, "Only an array has a length.")
            length = len(node.default) if isinstance(node.default, tuple) else 0
            if max(_lengths(node)[-1], length) > limits.ARRAY_LENGTH:
                raise ProgramError(node.at, f"The limit is {limits.ARRAY_LENGTH:,} elements.")
        arrays = [node.name for node in nodes if type(node.default) is tuple]
        given = {node.name: kind_of(node.default) for node in nodes}
        self.setting = Setting(given, array=arrays[0] if len(arrays) == 1 else "")
        self.inputs = tuple(map(input_field, nodes))
        words = listed(
            [_words(node) for node in nodes] or ["the program, which has no inputs"], "and"
        )
        self.bounds = Bounds(words, self._cases)

    def shuffle(self, random: Random) -> dict[str, str]:
        pairs = zip(self.nodes, self.inputs, strict=True)
        return {node.name: field.spell(_drawn(node, random)) for node, field in pairs}

    def _cases(self) -> Iterator[dict[str, Value]]:
        if prod(map(_count, self.nodes)) > limits.CHECK_INPUTS:
            raise BadInput(
                "program",
                f"The inputs’ ranges make more than the limit of {limits.CHECK_INPUTS:,} cases to "
                "check. Narrow them, as in input n = 5 in 0..9.",
            )
        names = [node.name for node in self.nodes]
        sized = [[(_weight(value), value) for value in _values(node)] for node in self.nodes]
        for case in sorted(product(*sized), key=lambda case: sum(weight for weight, _ in case)):
            yield {name: value for name, (_, value) in zip(names, case, strict=True)}


@cached(limits.SMALL_CACHE_BYTES, lambda _, text: TREE_BYTES * len(text))
@pausing()
def declared(text: str) -> Declared:
    """A program that declares no inputs has as inputs whatever it reads before assigning it."""
    nodes = [node for node in parse(text).declarations if isinstance(node, tree.Input)]
    return Declared(nodes or _inferred(text))


def _inferred(text: str) -> list[tree.Input]:
    code = compile_program(text, _OPEN)
    needed = code.flow.needed(code.program.body)
    blanks: dict[Kind, Value] = {ARRAY: (), BOOLEAN: False}
    nodes = [
        tree.Input(name, blanks.get(variable.kind.settled, 0))
        for name, variable in code.main.scope.globals.items()
        if name in needed
    ]
    # Of some guesses that meet the precondition, the largest is the likeliest to do something.
    random, guesses = Random(0), []
    store = Store({})
    for _ in range(GUESSES):
        pause()
        store.variables = {node.name: _drawn(node, random) for node in nodes}
        try:
            if not false_among(code.main.entry.claims, store):
                guesses.append(store.variables)
        except OverLimit:
            break
    best = max(guesses, key=_spread, default=store.variables)
    return [tree.Input(node.name, best[node.name]) for node in nodes]


def _spread(case: dict[str, Value]) -> tuple[int, int]:
    numbers = [value for value in case.values() if type(value) is int] or [0]
    return max(numbers) - min(numbers), sum(map(_weight, case.values()))


def _ends(node: tree.Input) -> tuple[int, int]:
    return node.values or (ELEMENTS if type(node.default) is tuple else NUMBERS)


def _lengths(node: tree.Input) -> tuple[int, int]:
    return node.lengths or LENGTHS


def _count(node: tree.Input) -> int:
    """How many values it has, or some number past the limit."""
    (low, high), (shortest, longest) = _ends(node), _lengths(node)
    width = min(high - low + 1, limits.CHECK_INPUTS + 1)
    if type(node.default) is tuple:
        # Long arrays count for more, since they take more room.
        return sum(width ** min(n, 20) * (1 + n // 20) for n in range(shortest, longest + 1))
    return 2 if type(node.default) is bool else width


def _values(node: tree.Input) -> Sequence[Value]:
    (low, high), (shortest, longest) = _ends(node), _lengths(node)
    numbers = range(low, high + 1)
    if type(node.default) is tuple:
        return [
            a
            for n in range(shortest, longest + 1)
            for a in (product(numbers, repeat=n) if n else [()])
        ]
    return (False, True) if type(node.default) is bool else numbers


def _drawn(node: tree.Input, random: Random) -> Value:
    if type(node.default) is tuple:
        length = len(node.default) or _lengths(node)[-1]
        low, high = _ends(node)
        low, high = min((low, *node.default)), max((high, *node.default))
        return tuple(random.randint(low, high) for _ in range(length))
    return random.random() < 0.5 if type(node.default) is bool else random.randint(*_ends(node))


def _weight(value: Value) -> int:
    """Smaller cases come first, and a shorter array is smaller whatever is in it."""
    if type(value) is tuple:
        return 1_000 * len(value) + sum(map(_weight, value))
    return int(2 * abs(value) + (value < 0))


def _words(node: tree.Input) -> str:
    if type(node.default) is bool:
        return f"{node.name} true or false"
    numbers = "from {} to {}".format(*map(spell, _ends(node)))
    if type(node.default) is not tuple:
        return f"every {node.name} {numbers}"
    shortest, longest = _lengths(node)
    return f"every {node.name} of {shortest} to {counted(longest, 'value')} {numbers}"
