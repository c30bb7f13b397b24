"""The inputs of a program of one's own, declared or inferred, as an exhibit's inputs and bounds."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from random import Random

from webapp.engine import limits
from webapp.engine.cases import Range, bounds_of, size_of_case
from webapp.engine.errors import Caution
from webapp.engine.link import PARAMETERS
from webapp.engine.running.caches import cached
from webapp.engine.running.pauses import pause, pausing
from webapp.language.compiling.claim import false_among
from webapp.language.compiling.compiler import Code, compile_program
from webapp.language.compiling.scope import as_product
from webapp.language.kinds import ARRAY, BOOLEAN, Kind, kind_of
from webapp.language.reading import syntax as tree
from webapp.language.reading.fields import input_field
from webapp.language.reading.parser import TREE_BYTES, parse
from webapp.language.reading.syntax import Place, ProgramError
from webapp.language.running.store import OverLimit, Store, Value
from webapp.language.setting import Setting

GUESSES = 200
_BLANKS: dict[Kind, Value] = {ARRAY: (), BOOLEAN: False}
_VARIED_ELEMENTS = (-9, 9)


class Declared:
    """`unvaried` are inputs that a link may give, but that a check has no reason to vary."""

    def __init__(
        self,
        nodes: Sequence[tree.Input],
        unvaried: Collection[str] = (),
        unassigned: Sequence[Caution] = (),
        warnings: Sequence[Caution] = (),
    ) -> None:
        self.nodes = nodes
        for node in nodes:
            _refuse_if_unusable(node)
        arrays = [node.name for node in nodes if type(node.default) is tuple]
        self.setting = Setting(
            {node.name: kind_of(node.default) for node in nodes},
            array=arrays[0] if len(arrays) == 1 else "",
            unassigned=tuple(unassigned),
            warnings=tuple(warnings),
        )
        self.inputs = tuple(map(input_field, nodes))
        self.bounds = bounds_of([range_of(node) for node in nodes if node.name not in unvaried])

    def shuffle(self, random: Random) -> dict[str, str]:
        pairs = zip(self.nodes, self.inputs, strict=True)
        return {node.name: field.spell(range_of(node).drawn(random)) for node, field in pairs}


def range_of(node: tree.Input) -> Range:
    return Range(node.name, node.default, node.values, node.lengths)


def _refuse_if_unusable(node: tree.Input) -> None:
    if node.name in (*PARAMETERS, "count"):
        message = f"Links already give {node.name} a meaning. Call this input something else."
        raise ProgramError(node.at, message)
    if type(node.default) is bool and node.values:
        raise ProgramError(node.at, "An input that is true or false takes no range.")
    if type(node.default) is not tuple and node.lengths:
        raise ProgramError(node.at, "Only an array has a length.")
    length = len(node.default) if isinstance(node.default, tuple) else 0
    if max((length, *(node.lengths or ()))) > limits.ARRAY_LENGTH:
        raise ProgramError(node.at, f"The limit is {limits.ARRAY_LENGTH:,} elements.")


@cached(limits.SMALL_CACHE_BYTES, lambda _, text: TREE_BYTES * len(text))
@pausing()
def declared(text: str) -> Declared:
    """With no `input`, or with `con` or `var`, whatever it reads before assigning is an input."""
    program = parse(text)
    own = [node for node in program.declarations if isinstance(node, tree.Input)]
    if own and not program.variables:
        return Declared(own)
    given = {node.name: kind_of(node.default) for node in own}
    code = compile_program(text, Setting(given, open=True))
    program = code.program
    read_first = code.flow.read_first(program.body)
    constants = {name for each in program.variables if each.constant for name in each.names}
    # Links that are already shared count on every input that `needed` finds, even an idle one.
    wanted = read_first | constants if program.variables else code.flow.needed(program.body)
    names = [name for name in code.main.scope.globals if name in wanted and name not in given]
    places = _first_places(program)
    defaults = _guessed(code, own, names)
    inferred = [tree.Input(n, defaults[n], at=places.get(n, Place(1, 1))) for n in names]
    partly = code.flow.assigned_before_any_read(program.body)
    unassigned = {name: partly[name] for name in names if name in read_first and name in partly}
    return Declared(
        [*own, *inferred],
        {name for name in names if name not in read_first | constants} | unassigned.keys(),
        [_may_have_no_value(name, at) for name, at in unassigned.items()],
        list(_products(code, inferred)),
    )


def _first_places(program: tree.Program) -> dict[str, Place]:
    nodes = [node for node in tree.walk(program) if isinstance(node, tree.Name | tree.Apply)]
    places = {node.name: node.at for node in sorted(nodes, key=lambda n: n.at, reverse=True)}
    return places | {name: each.at for each in program.variables for name in each.names}


def _guessed(code: Code, own: Sequence[tree.Input], names: Sequence[str]) -> Mapping[str, Value]:
    """Of some guesses that meet the precondition, the largest is the likeliest to do something."""
    blanks = {name: _BLANKS.get(code.main.scope.globals[name].kind.settled, 0) for name in names}
    elements = _VARIED_ELEMENTS if code.program.variables else None
    ranges = [Range(n, blank, elements if blank == () else None) for n, blank in blanks.items()]
    random, guesses, store = Random(0), [], Store({})
    for _ in range(GUESSES):
        pause()
        store.variables = {node.name: node.default for node in own}
        store.variables |= {each.name: each.drawn(random) for each in ranges}
        try:
            if not false_among(code.main.entry.claims, store):
                guesses.append(store.variables)
        except OverLimit:
            break
    return max(guesses, key=_variety, default=store.variables)


def _variety(case: Mapping[str, Value]) -> tuple[int, int]:
    numbers = [value for value in case.values() if type(value) is int] or [0]
    return max(numbers) - min(numbers), size_of_case(case)


def _may_have_no_value(name: str, at: Place) -> Caution:
    return Caution(
        f"{name} may have no value when it is read, since a run can miss this assignment. For now "
        f"it is taken as an input. Assign it earlier, or declare the inputs, as in input n = 3.",
        at,
    )


def _products(code: Code, inferred: Sequence[tree.Input]) -> Iterator[Caution]:
    declared_names = {name for each in code.program.variables for name in each.names}
    for node in inferred:
        product = as_product(node.name, code.main.scope.globals)
        if product and node.name not in declared_names:
            message = f"{node.name} is one name, taken as an input. To multiply, write {product}."
            yield Caution(message, node.at)
