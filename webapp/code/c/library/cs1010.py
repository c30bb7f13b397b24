"""cs1010.h, the input and output library of NUS's first course in C."""

from collections.abc import Callable
from functools import partial
from typing import Any

from webapp.code.c import types
from webapp.code.c.library.scanning import WORD, read_floating, read_integer
from webapp.code.c.library.signatures import provided
from webapp.code.c.library.stdio import LINE
from webapp.code.c.library.strings import duplicate
from webapp.code.c.running.arithmetic import Number
from webapp.code.c.running.blocks import kind_of
from webapp.code.c.running.faults import Fault
from webapp.code.c.running.process import Input, Process
from webapp.code.c.types import Floating, Integer, Type
from webapp.engine.errors import quote


def _word(process: Process) -> bytes:
    process.input.skip_space()
    word = process.input.take(WORD) if process.input.has_more() else b""
    # As in the library itself, the space that ends a word is taken with it.
    process.input.position = min(process.input.position + 1, len(process.input.data))
    return word


def _number(type: Integer | Floating, process: Process) -> Number:
    if not (word := _word(process)):
        raise Fault("needs a number, but the input has ended.")
    source = Input(word)
    value = read_integer(source, 10) if isinstance(type, Integer) else read_floating(source, type)
    if (
        value is None
        or source.has_more()
        or (isinstance(type, Integer) and type.wrap(value) != value)
    ):
        found = quote(word.decode(errors="replace"))
        raise Fault(f"needs {types.described(type)}, but the input has {found}.")
    return value


def _read_word(process: Process) -> int:
    return duplicate(process, word, "cs1010_read_word") if (word := _word(process)) else 0


def _read_line(process: Process) -> int:
    source = process.input
    return duplicate(process, source.take(LINE), "cs1010_read_line") if source.has_more() else 0


def _array(name: str, type: Type, read: Callable[[Process], Any], process: Process, n: int) -> int:
    storage, size = process.storage, types.size(type) or 0
    pointer = process.allocate(n * size, f"cs1010_read_{name}_array")
    storage.locate(pointer, 0)[0].adopt(type)
    for index in range(n):
        storage.store(kind_of(type), pointer + index * size, read(process))
    return pointer


def _print(
    spell: Callable[[Process, Any], bytes], end: bytes, process: Process, value: Any
) -> None:
    process.print(spell(process, value) + end)


_READERS: dict[str, tuple[Type, Callable[[Process], Any]]] = {
    "long": (types.LONG, partial(_number, types.LONG)),
    "double": (types.DOUBLE, partial(_number, types.DOUBLE)),
    "word": (types.STRING, _read_word),
    "line": (types.STRING, _read_line),
}
_SPELLERS: dict[str, Callable[[Process, Any], bytes]] = {
    "long(long)": lambda _, number: b"%d" % number,
    "size_t(size_t)": lambda _, number: b"%d" % number,
    "double(double)": lambda _, number: b"%.4f" % number,
    "bool(bool)": lambda _, truth: b"true" if truth else b"false",
    "string(char *)": lambda process, text: process.storage.string(text),
    "pointer(void *)": lambda process, pointer: b"%d" % process.storage.address_of(pointer),
}

FUNCTIONS = provided(
    {
        **{f"{types.spell(t)} cs1010_read_{name}()": read for name, (t, read) in _READERS.items()},
        **{
            f"{types.spell(t)}*cs1010_read_{name}_array(size_t)": partial(_array, name, t, read)
            for name, (t, read) in _READERS.items()
        },
        **{
            f"void cs1010_{verb}_{rest}": partial(_print, spell, end)
            for verb, end in (("print", b""), ("println", b"\n"))
            for rest, spell in _SPELLERS.items()
        },
        "size_t cs1010_read_size_t()": partial(_number, types.SIZE),
        "void cs1010_clear_screen()": lambda _: None,  # Earlier output stays in view.
    }
)
