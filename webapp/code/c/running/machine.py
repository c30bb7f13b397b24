"""One run of a translated program, with the names that its Python uses."""

import sys
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from types import FrameType
from typing import Any, NoReturn

from webapp.code.c import types
from webapp.code.c.compiling.program import Program
from webapp.code.c.compiling.symbols import Routine, Site, Variable
from webapp.code.c.library import FUNCTIONS
from webapp.code.c.running import arithmetic
from webapp.code.c.running.blocks import POINTER, Block, block_id, kind_of
from webapp.code.c.running.faults import BadIndex, Fault, OverLimit, PlainFault, Refuted
from webapp.code.c.running.process import Input, Process
from webapp.code.c.types import Array, Floating, Function, Integer, Pointer, Type
from webapp.code.language import START, Invocation
from webapp.engine import limits


def _raise(kind: Callable[..., Exception], *arguments: object) -> NoReturn:
    raise kind(*arguments)


def _unsequenced(name: str) -> NoReturn:
    raise Fault(f"changes {name} and also uses it, and C does not say which comes first.")


def _bad_length(length: int) -> NoReturn:
    raise Fault(f"is {length}, and an array cannot have a negative length.")


_ARITHMETIC = "single extended overflow quotient remainder over_zero bad_shift truncated"
# These, what a machine adds and the hooks that it is given are all that a program can name.
_NAMES: dict[str, Any] = {
    **{name: getattr(arithmetic, name) for name in _ARITHMETIC.split()},
    "len": len,
    "float": float,
    "array": Array,
    "unsequenced": _unsequenced,
    "bad_length": _bad_length,
    "bad_index": partial(_raise, BadIndex),
    "refuted": partial(_raise, Refuted),
    "unset": partial(_raise, Fault, "is read before it has been given a value."),
    "unrelated": partial(_raise, Fault, "sets one pointer against another in a different block."),
    "too_deep": partial(
        _raise, OverLimit, f"Calls are nested more than the limit of {limits.CALL_DEPTH:,} deep."
    ),
}


class Machine:
    def __init__(self, program: Program, invocation: Invocation) -> None:
        self.program = program
        self.inputs = invocation.inputs
        source = Input(invocation.stdin.encode(errors="replace"), is_open=not invocation.closed)
        self.process = Process(source, self._line, self._callee)
        self.storage, self.steps = self.process.storage, self.process.steps
        self.steps.append(START << 16 | 1)
        self._routines: dict[int, Routine] = {}
        self.input_arrays: dict[str, int] = {}
        storage = self.storage
        self.names: dict[str, Any] = {
            **_NAMES,
            **{f"cells{kind}": cells for kind, cells in storage.cells.items()},
            **{f"get{kind}": cells.get for kind, cells in storage.cells.items()},
            **{
                it.code: partial(FUNCTIONS[it.name].function, self.process)
                for it in program.library
            },
            "__builtins__": {},
            "k": program.constants,
            "steps": self.steps,
            "log": self.steps.append,
            "left": 0,  # how many steps pass before `due` is called
            "depth": 0,
            "tested": None,
            "load": storage.load,
            "store": storage.store,
            "take": storage.take,
            "put": storage.put,
            "write": storage.write,
            "spend": storage.spend,
            "address_of": storage.address_of,
            "clear": lambda pointer, size: storage.write(pointer, bytes(size)),
            "pointer_at": self._pointer_at,
            "allocate": self._allocate,
            "release": self._release,
            "adopt": self._adopt,
            "callee": self._callee,
            "no_result": self._no_result,
            "input_number": self._input_number,
            "input_array": self._input_array,
            "input_length": self._input_length,
        }

    def set_up(self) -> None:
        exec(self.program.code, self.names)
        for home, subject in self.program.statics:
            if isinstance(subject, Routine):
                self._routines[self.storage.allocate(0, home, subject.name, 0).pointer] = subject
            elif isinstance(subject, bytes):
                block = self._block(Array(types.CHAR, len(subject)), home, "", 0)
                self.storage.fill(block, 0, subject)
            else:
                block = self._block(subject.type, home, subject.name, subject.line)
                self.storage.fill(block, 0, bytes(block.size))
        self.names["setup"]()

    def run(self) -> Any:
        """The value of the call, or else of `main`."""
        if self.program.result is not None:
            return self.names["entry"]()
        if (main := self.program.main) is None:
            return None
        if not main.parameters:
            return self.names[main.code]()
        name = self._block(Array(types.CHAR, 8), "static", "", 0).pointer
        argv = self._block(Array(types.STRING, 2), "static", "", 0).pointer
        self.storage.write(name, b"program\0")
        self.storage.store(POINTER, argv, name)
        self.storage.store(POINTER, argv + 8, 0)
        return self.names[main.code](1, argv)

    def close(self) -> None:
        """The names and their functions refer to each other, and would wait for the collector."""
        self.names.clear()
        self.storage.clear()

    def frames(self, innermost: FrameType | None = None) -> Iterator[FrameType]:
        """The program's own, from the innermost outwards."""
        frame: FrameType | None = innermost or sys._getframe()
        while frame:
            if frame.f_globals is self.names:
                yield frame
            frame = frame.f_back

    def site(self, frame: FrameType) -> Site:
        return self.program.sites[frame.f_lineno - 1]

    def _line(self) -> int:
        return self.site(next(self.frames())).line

    def _block(self, type: Type, home: Any, name: str, line: int) -> Block:
        block = self.storage.allocate(types.size(type) or 0, home, name, line)
        block.type = type
        return block

    def _allocate(self, variable: Variable, type: Type | None, earlier: int | None) -> int:
        if type is None:
            raise PlainFault(f"This jump passes over {variable.name}, whose length is a variable.")
        if earlier and self.storage.blocks[block_id(earlier)].type == type:
            return earlier
        self._release(earlier)
        return self._block(type, "stack", variable.name, variable.line).pointer

    def _release(self, pointer: int | None) -> None:
        if pointer:
            self.storage.release(self.storage.blocks[block_id(pointer)])

    def _adopt(self, pointer: int, target: Type) -> None:
        if (block := self.storage.blocks.get(block_id(pointer))) and block.pointer == pointer:
            block.adopt(target)

    def _pointer_at(self, address: int) -> int:
        self.storage.spend(len(self.storage.blocks))
        return self.storage.pointer_at(types.ULONG.wrap(address))

    def _callee(self, pointer: int, expected: Function) -> Any:
        if (routine := self._routines.get(pointer)) is None:
            raise Fault("calls " + ("something that is not a function." if pointer else "NULL."))
        if _passing(routine.type) != _passing(expected):
            real, used = types.spell(routine.type), types.spell(expected)
            raise Fault(f"calls {routine.name} as if it were {used}, but it is {real}.")
        return self.names[routine.code]

    def _no_result(self) -> None:
        """A function may end with no value, so long as its caller wants none."""
        frame = next(self.frames())
        caller, routine = frame.f_back, self.site(frame).routine
        assert caller and routine
        if caller.f_globals is not self.names or self.site(caller).needs_result:
            wanted = types.described(routine.type.result)
            raise PlainFault(f"{routine.name} ends without returning {wanted}.")

    def _input_number(self, name: str, type: Type) -> Any:
        return _fitted(name, self.inputs[name], type)

    def _input_items(self, name: str) -> list[int]:
        value = self.inputs[name]
        if isinstance(value, str):
            return [*map(types.CHAR.wrap, value.encode(errors="replace")), 0]
        assert not isinstance(value, int)
        return list(value)

    def _input_length(self, name: str) -> int:
        return len(self._input_items(name)) - isinstance(self.inputs[name], str)

    def _input_array(self, name: str, element: Type) -> int:
        if name not in self.input_arrays:
            items, size = self._input_items(name), types.size(element) or 0
            self.input_arrays[name] = start = self._block(
                Array(element, len(items)), "static", name, 0
            ).pointer
            for index, item in enumerate(items):
                value = _fitted(f"{name}[{index}]", item, element)
                self.storage.store(kind_of(element), start + index * size, value)
        return self.input_arrays[name]


def _fitted(name: str, number: Any, type: Type) -> Any:
    if isinstance(type, Floating):
        return arithmetic.rounded(Fraction(number), type)
    assert isinstance(type, Integer)
    if not type.low <= number <= type.high:
        raise PlainFault(
            f"The input {name} is {number}, which does not fit in {types.described(type)}."
        )
    return int(number)


def _passing(type: Function) -> tuple[object, ...]:
    """All pointers are passed alike, which lets qsort be given a cast comparison."""
    passed = (type.result, *(type.parameters or ()))
    return type.variadic, *(Pointer if isinstance(each, Pointer) else each for each in passed)
