"""What is wrong with a run's output: the lines that repeat, and the orders that are missing."""

from collections.abc import Iterator
from itertools import permutations
from typing import TYPE_CHECKING, NamedTuple

from webapp.engine.limits import SMALL_CACHE_BYTES
from webapp.engine.running.caches import cached, weight
from webapp.engine.steps import Call, Routine, Step

if TYPE_CHECKING:
    from webapp.exhibits.recursion.permute.stepper import Permute

LETTERS_COMPARED = 6  # A frame holds no history, so the lines are made again, all 720 of them.


class Faults(NamedTuple):
    repeats: dict[int, int]  # from a line's number to that of the first line that reads the same
    repeated: list[str]
    missing: list[str]


NONE_KNOWN = Faults({}, [], [])


@cached(SMALL_CACHE_BYTES, lambda faults, *_: weight(faults))
def faults_of(world: "type[Permute]", text: tuple[str, ...], routine: Routine) -> Faults:
    if len(text) > LETTERS_COMPARED:
        return NONE_KNOWN
    lines = list(printed_by(world(text, routine), routine, 0))
    firsts = {line: number for number, line in reversed(list(enumerate(lines, 1)))}
    repeats = {n: firsts[line] for n, line in enumerate(lines, 1) if firsts[line] != n}
    orders = dict.fromkeys(map("".join, permutations(text)))
    repeated = dict.fromkeys(lines[n - 1] for n in repeats)
    return Faults(repeats, list(repeated), [order for order in orders if order not in firsts])


def printed_by(world: "Permute", routine: Routine, curr: int) -> Iterator[str]:
    for record in routine.stepper(world, curr):
        if isinstance(record, Call):
            yield from printed_by(world, routine, *record.facts)
        elif isinstance(record, Step) and record.kind.prints:
            yield record.kind.prints(world)
