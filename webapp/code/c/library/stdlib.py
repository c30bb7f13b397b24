"""stdlib.h and time.h. The numbers from rand are glibc's, and the clock counts steps."""

from collections.abc import Callable
from functools import partial
from typing import NoReturn

from webapp.code.c import types
from webapp.code.c.library.scanning import read_floating, read_integer
from webapp.code.c.library.signatures import COMPARATOR, provided
from webapp.code.c.running.arithmetic import Number, rounded
from webapp.code.c.running.blocks import POINTER, Block, block_id, kind_of
from webapp.code.c.running.faults import Exit, Fault, PlainFault
from webapp.code.c.running.process import Input, Process
from webapp.code.c.types import Floating, Integer

_EPOCH = 1_735_689_600  # the start of 2025


def _calloc(process: Process, count: int, size: int) -> int:
    pointer = process.allocate(count * size, "calloc")
    process.storage.write(pointer, bytes(count * size))
    return pointer


def _freeable(process: Process, pointer: int) -> Block:
    block = process.storage.blocks.get(block_id(pointer))
    only = "Only memory from malloc can be freed."
    if block is None:
        raise Fault(f"is given a pointer to nothing that exists. {only}")
    if block.home != "heap":
        what = f"the variable {block.name}" if block.name else "a literal"
        raise Fault(f"is given a pointer to {what}. {only}")
    if block.ended is not None:
        raise Fault(f"frees a block for the second time: line {block.ended} has already freed it.")
    if pointer != block.pointer:
        raise Fault(f"is not given the start of its block, which is what {block.name} returned.")
    return block


def _free(process: Process, pointer: int) -> None:
    if pointer:
        process.storage.release(_freeable(process, pointer), process.line())


def _realloc(process: Process, pointer: int, size: int) -> int:
    """The block always moves, so that a pointer to the old one is always caught."""
    if not pointer:
        return process.allocate(size, "realloc")
    contents = process.storage.take(pointer, min(size, _freeable(process, pointer).size))
    _free(process, pointer)
    if moved := size and process.allocate(size, "realloc"):
        process.storage.put(moved, contents)
    return moved


def _exit(_: Process, status: int) -> NoReturn:
    raise Exit(status)


def _abort(_: Process) -> NoReturn:
    raise PlainFault("The program stops itself with abort.")


def _abs(type: Integer, _: Process, number: int) -> int:
    if number == type.low:
        raise Fault(f"overflows: the largest {type.name} is {type.high}.")
    return abs(number)


def _parsed(process: Process, text: int, end: int, read: Callable[[Input], Number]) -> Number:
    source = Input(process.storage.string(text))
    source.skip_space()
    value = read(source)
    if end:
        process.storage.store(POINTER, end, text + (0 if value is None else source.position))
    return value


def _atoi(type: Integer, process: Process, text: int) -> int:
    number = _parsed(process, text, 0, partial(read_integer, base=10)) or 0
    if not type.low <= number <= type.high:
        raise Fault(f"reads a number that does not fit in {types.described(type)}.")
    return number


def _strtol(type: Integer, process: Process, text: int, end: int, base: int) -> int:
    if base == 1 or not 0 <= base <= 36:
        raise Fault(f"is given the base {base}, which must be 0, or from 2 to 36.")
    number = _parsed(process, text, end, partial(read_integer, base=base)) or 0
    if type.signed:
        return max(type.low, min(type.high, number))
    return type.wrap(number) if abs(number) <= type.high else type.high


def _strtod(type: Floating, process: Process, text: int, end: int = 0) -> Number:
    number = _parsed(process, text, end, partial(read_floating, type=type))
    return rounded(0.0, type) if number is None else number


def _srand(process: Process, seed: int) -> None:
    process.storage.spend(500)
    state = [types.INT.wrap(seed or 1)]
    for _ in range(30):
        state.append(16_807 * state[-1] % types.INT.high)
    process.random.clear()
    process.random += state[3:] + state[:3]
    for _ in range(310):
        _rand(process)


def _rand(process: Process) -> int:
    if not (state := process.random):
        _srand(process, 1)
    state.append((state[-3] + state.popleft()) & types.UINT.high)
    return state[-1] >> 1


def _time(process: Process, to: int) -> int:
    now = _EPOCH + len(process.steps) // 1_000_000
    if to:
        process.storage.store(kind_of(types.LONG), to, now)
    return now


def _qsort(process: Process, base: int, count: int, size: int, comparator: int) -> None:
    """Not Python's own sort, whose comparisons differ between versions, and are steps here."""
    storage, compare = process.storage, process.callee(comparator, COMPARATOR)

    def merge_sort(items: range) -> list[int]:
        if len(items) < 2:
            return list(items)
        half = len(items) // 2
        left, right, merged = merge_sort(items[:half])[::-1], merge_sort(items[half:])[::-1], []
        while left and right:
            merged.append((left if compare(left[-1], right[-1]) <= 0 else right).pop())
        return merged + left[::-1] + right[::-1]

    if count and size:
        storage.locate(base, count * size, writing=True)
        places = range(base, base + count * size, size)
        contents = [storage.take(item, size) for item in merge_sort(places)]
        for place, item in zip(places, contents, strict=True):
            storage.put(place, item)


def _bsearch(process: Process, key: int, base: int, count: int, size: int, comparator: int) -> int:
    compare, low, high = process.callee(comparator, COMPARATOR), 0, count
    while low < high:
        middle = (low + high) // 2
        if not (order := compare(key, base + middle * size)):
            return base + middle * size
        low, high = (low, middle) if order < 0 else (middle + 1, high)
    return 0


FUNCTIONS = provided(
    {
        "void *malloc(size_t)": lambda process, size: process.allocate(size, "malloc"),
        "void *calloc(size_t, size_t)": _calloc,
        "void *realloc(void *, size_t)": _realloc,
        "void free(void *)": _free,
        "void exit(int)": _exit,
        "void abort()": _abort,
        "int abs(int)": partial(_abs, types.INT),
        "long labs(long)": partial(_abs, types.LONG),
        "long long llabs(long long)": partial(_abs, types.LLONG),
        "int atoi(char *)": partial(_atoi, types.INT),
        "long atol(char *)": partial(_atoi, types.LONG),
        "long long atoll(char *)": partial(_atoi, types.LLONG),
        "double atof(char *)": partial(_strtod, types.DOUBLE),
        "long strtol(char *, char **, int)": partial(_strtol, types.LONG),
        "long long strtoll(char *, char **, int)": partial(_strtol, types.LLONG),
        "unsigned long strtoul(char *, char **, int)": partial(_strtol, types.ULONG),
        "unsigned long long strtoull(char *, char **, int)": partial(_strtol, types.ULLONG),
        "float strtof(char *, char **)": partial(_strtod, types.FLOAT),
        "double strtod(char *, char **)": partial(_strtod, types.DOUBLE),
        "long double strtold(char *, char **)": partial(_strtod, types.LDOUBLE),
        "void srand(unsigned int)": _srand,
        "int rand()": _rand,
        "void qsort(void *, size_t, size_t, comparator)": _qsort,
        "void *bsearch(void *, void *, size_t, size_t, comparator)": _bsearch,
        "long time(long *)": _time,
        "long clock()": lambda process: len(process.steps),
        "double difftime(long, long)": lambda _, later, earlier: float(later - earlier),
    }
)
